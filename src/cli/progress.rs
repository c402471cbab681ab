//! `biteflip progress`

use std::io::{self, Write};

use anyhow::{Result, anyhow};
use clap::Args;
use serde::Serialize;

use super::{Frontend, print_json};
use crate::learn::Topic;
use crate::learn::path::GameKind;
use crate::text::Say;
use crate::text::progress::{self, ProgressText};

/// Print what a player has learned, what is hard now, and a question to ask
#[derive(Args)]
pub struct Progress {
    /// Print one JSON object a line, for each idea of both games
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Line {
    game: GameKind,
    idea: String,
    taught: bool,
    tried: u32,
    solved: u32,
}

impl Progress {
    pub fn run(self, frontend: &Frontend) -> Result<()> {
        let store = frontend.store()?;
        let language = frontend.preferences(&store).0.language().for_adults();
        let progress = store
            .progress()
            .map_err(|error| anyhow!(error.say(language)))?;
        let mut pages = Vec::new();
        for game in [GameKind::Othello, GameKind::Numeron] {
            for topic in Topic::all(game).into_iter().filter(|_| self.json) {
                let recall = progress.recall(topic);
                print_json(&Line {
                    game,
                    idea: topic.name(),
                    taught: progress.is_taught(topic),
                    tried: recall.tried,
                    solved: recall.solved,
                })?;
            }
            let mut parts = Vec::from(progress::summary(&progress, game, language));
            if let Some(question) = progress::question(&progress, game, language) {
                parts.push((
                    ProgressText::Ask,
                    format!("{}\n{}", question.diagram, question.words),
                ));
                parts.push((ProgressText::Answer, question.answer));
            }
            let title = ProgressText::Title { game }.say(language);
            pages.push(format!("{title}  {}", progress.stars(game).say(language)));
            pages.extend(parts.into_iter().map(|(heading, text)| {
                format!(
                    "{}\n  {}",
                    heading.say(language),
                    text.replace('\n', "\n  ")
                )
            }));
        }
        if !self.json {
            writeln!(io::stdout(), "{}", pages.join("\n\n"))?;
        }
        Ok(())
    }
}
