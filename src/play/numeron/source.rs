//! Where a game is kept: here alone, or in step with another terminal.

use crate::game_core::numeron::{Code, Intent, Refusal};
use crate::game_core::seat::Seat;
use crate::play::sync::RemoteGame;
use crate::session::NumeronSession;

pub enum Source {
    Local(Box<NumeronSession>),
    Remote(Box<RemoteGame>),
}

impl Source {
    pub fn session(&self) -> &NumeronSession {
        match self {
            Source::Local(session) => session,
            Source::Remote(game) => game.numeron().expect("it was opened as Numer0n"),
        }
    }

    pub fn keep_secret(&mut self, seat: Seat, secret: Code) -> Result<(), Refusal> {
        match self {
            Source::Local(session) => session.keep_secret(seat, secret),
            Source::Remote(game) => game.keep_secret(secret).or(Err(Refusal::NotNow)),
        }
    }

    pub fn act(&mut self, seat: Seat, intent: Intent) -> Result<(), Refusal> {
        match self {
            Source::Local(session) => session.act(seat, intent),
            Source::Remote(game) => game.act(intent).or(Err(Refusal::NotNow)),
        }
    }

    pub fn begin_next_duel(&mut self) -> Result<(), Refusal> {
        match self {
            Source::Local(session) => session.begin_next_duel(),
            Source::Remote(game) => game.begin_next_duel().or(Err(Refusal::NotNow)),
        }
    }

    pub fn mark_helped(&mut self) {
        match self {
            Source::Local(session) => session.mark_helped(),
            Source::Remote(game) => game.mark_helped(),
        }
    }
}
