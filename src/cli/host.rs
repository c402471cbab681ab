//! `biteflip host`

use anyhow::{Result, anyhow};
use clap::{Args, Subcommand};

use super::{Frontend, numeron, othello};
use crate::game_core::numeron::Format;
use crate::game_core::seat::Seat;
use crate::net;
use crate::session::numeron::Mode;
use crate::session::remote::{Contact, DEFAULT_PORT, JoinCode, RemoteSession, Role, Rules, Terms};
use crate::session::{Seed, Session};
use crate::store::listing::RemoteSave;
use crate::store::{Store, StoreError};
use crate::text::remote::{NotResumed, RemoteText};
use crate::text::{Language, Say};
use crate::ui::screens::{self, remote::Invitation};

const EXAMPLES: &str = "\
Examples:
  biteflip host numeron --digits 4       Wait for another terminal on this computer
  biteflip host othello --lan            Let a friend on your network join
  biteflip host othello --new --aids     Leave an unfinished game, and allow hints";

/// Host a game for another terminal, or resume an unfinished one
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Host {
    #[command(subcommand)]
    game: Game,
    /// The port to listen on; 0 takes any that is free [default: 7464]
    #[arg(long, global = true, value_name = "N")]
    port: Option<u16>,
    /// Let other computers join
    #[arg(long, global = true)]
    lan: bool,
    /// The code that the guest must give [default: eight random digits]
    #[arg(long, global = true)]
    code: Option<JoinCode>,
    /// Start a new game even if one is unfinished
    #[arg(long, global = true)]
    new: bool,
    /// Allow both players hints and deduction aids
    #[arg(long, global = true)]
    aids: bool,
}

#[derive(Subcommand)]
enum Game {
    /// Host a duel or a match of Numer0n
    Numeron(numeron::RuleOptions),
    /// Host a game of Othello
    Othello(othello::RuleOptions),
}

impl Host {
    pub fn run(self, frontend: &Frontend) -> Result<()> {
        let (terms, seed) = self.terms();
        frontend.require_screen()?;
        let (unfinished, problem) = self.unfinished(&terms, &frontend.store()?);
        let Some((mut session, slot)) = unfinished else {
            let role = self.role(self.port.unwrap_or(DEFAULT_PORT))?;
            let contact = Contact {
                code: self.code.unwrap_or_else(JoinCode::fresh),
                role,
            };
            let session = RemoteSession::new(contact, terms, seed)?;
            let note = problem.map(NotResumed);
            let note = note.as_ref().map(|note| note as &dyn Say);
            return frontend.show(Box::new(Invitation::new(session)), note);
        };
        if let Role::Host { port, .. } = session.contact.role {
            session.contact.role =
                self.role(self.port.filter(|&asked| asked != 0).unwrap_or(port))?;
        }
        let differs = (&session.terms().rules, session.terms().aids) != (&terms.rules, terms.aids);
        let note = differs.then_some(&RemoteText::Resumed as &dyn Say);
        frontend.show(screens::play(Session::Remote(session.into()), slot), note)
    }

    fn terms(&self) -> (Terms, Seed) {
        let (rules, seat, seed) = match &self.game {
            Game::Numeron(options) => {
                let rules = options.setup(Mode::Two).rules(Format::Duel);
                (Rules::Numeron(rules), Seat::First, options.seed())
            }
            Game::Othello(options) => {
                let (setup, seed) = (options.setup(), options.seed());
                (
                    Rules::othello(setup.opening, setup.clock, seed),
                    setup.color.settle(seed).seat(),
                    seed,
                )
            }
        };
        (Terms::new(rules, seat, self.aids), seed)
    }

    fn role(&self, port: u16) -> Result<Role> {
        let lan = self.lan;
        net::check_port(port, lan).map_err(|error| {
            anyhow!(
                "cannot listen on port {port}. {}",
                error.say(Language::English)
            )
        })?;
        Ok(Role::Host { port, lan })
    }

    /// The latest game of this kind that was hosted here, and is neither finished nor being played.
    /// Another code means another game. Beside it comes the newest file that could not be read.
    fn unfinished(
        &self,
        wanted: &Terms,
        store: &Store,
    ) -> (Option<RemoteSave>, Option<StoreError>) {
        if self.new {
            return (None, None);
        }
        let mut problem = None;
        let mut games = (store.remote_games())
            .filter_map(|game| game.map_err(|error| _ = problem.get_or_insert(error)).ok());
        let found = games.find(|(game, _)| {
            game.contact.role.is_host()
                && game.is_unfinished()
                && !store.is_seat_held(&game.contact)
                && game.terms().rules.is_same_game(&wanted.rules)
                && (self.code.as_ref()).is_none_or(|code| *code == game.contact.code)
        });
        drop(games);
        (found, problem)
    }
}
