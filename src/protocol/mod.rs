//! The Othello engine for other programs, over NBoard and GTP. `docs/protocols.md` lists the commands.

mod gogui;
pub mod gtp;
pub mod nboard;
#[cfg(test)]
mod tests;

use std::time::Duration;

use crate::engine::othello::{Choice, Engine, Level, Strength, Terms};
use crate::game_core::chance::Chance;
use crate::game_core::othello::Position;
use crate::support::Stop;

const NAME: &str = "biteflip";

/// The engine with the options that it was started with.
pub struct Player {
    pub engine: Engine,
    /// `None` leaves the strength to the controller, and is full strength until that sets one.
    pub strength: Option<Strength>,
    pub book: bool,
    pub chance: Chance,
}

impl Player {
    fn strength(&self, asked: Option<Strength>) -> Strength {
        self.strength
            .or(asked)
            .unwrap_or(Strength::Level(Level::STRONGEST))
    }

    fn choose(
        &mut self,
        position: Position,
        asked: Option<Strength>,
        most_time: Option<Duration>,
        stop: &Stop,
    ) -> Option<Choice> {
        let terms = Terms {
            strength: self.strength(asked),
            book: self.book,
            most_time,
        };
        self.engine
            .choose_on(terms, position, &mut self.chance, stop)
    }
}

/// One move's share of the time that must last for `moves` of them. Some is kept back for delays.
fn share(left: Duration, moves: u32) -> Duration {
    (left / 10 * 9).saturating_sub(Duration::from_millis(100)) / moves.max(1)
}

/// How many more moves the side to move should save time for. The last few take none.
fn moves_to_think_about(position: Position) -> u32 {
    u32::from(position.empties().len().saturating_sub(14)) / 2 + 3
}
