//! `biteflip players`

use std::io::{self, Write};

use anyhow::{Result, anyhow};
use clap::{Args, Subcommand};
use serde_json::json;

use super::{Frontend, complain, print_json};
use crate::store::Problem;
use crate::store::players::usual_face;
use crate::text::Say;
use crate::text::players::PlayersText;
use crate::text::saving::not_saved;

const EXAMPLES: &str = "\
Examples:
  biteflip players                   List the players
  biteflip players add Hana          Add one
  biteflip --player Hana stats       See that player's records";

/// List the players, each of whom has their own games, stars and records
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Players {
    #[command(subcommand)]
    command: Option<Command>,
    /// Print one JSON object a line
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Add a player
    Add {
        /// Any text of up to 20 characters
        name: String,
    },
}

impl Players {
    pub fn run(self, frontend: &Frontend) -> Result<()> {
        let store = frontend.store()?;
        let (preferences, problem) = frontend.preferences(&store);
        let language = preferences.language();
        // A list that may lack someone is a failure.
        let (failure, warning) = match problem {
            Some(problem)
                if self.command.is_none() && matches!(problem.problem, Problem::Unlistable(_)) =>
            {
                (Some(problem), None)
            }
            problem => (None, problem),
        };
        warning.inspect(|problem| complain(&problem.say(language)));
        let Some(Command::Add { name }) = &self.command else {
            (preferences.players.iter())
                .try_for_each(|it| self.print(&it.name, &it.say(language)))?;
            return failure.map_or(Ok(()), |problem| Err(anyhow!(problem.say(language))));
        };
        let face = usual_face(preferences.players.len());
        (store.add_player(name, face)).map_err(|error| anyhow!(not_saved(&error, language)))?;
        let added = PlayersText::Added {
            name: name.trim().into(),
        };
        self.print(name.trim(), &added.say(language))
    }

    fn print(&self, name: &str, line: &str) -> Result<()> {
        match self.json {
            true => print_json(&json!({ "name": name })),
            false => Ok(writeln!(io::stdout(), "{line}")?),
        }
    }
}
