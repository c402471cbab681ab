//! The Othello engine. `docs/othello-engine.md` explains how it works.

mod accuracy;
mod analysis;
pub mod board;
pub mod book;
mod choice;
pub mod coach;
pub mod eval;
mod huge_pages;
pub mod kernels;
mod level;
mod review;
pub mod search;
mod skill;
mod solution;
#[cfg(test)]
mod tests;
mod verdicts;

pub use accuracy::{Accuracy, Grade, Phase};
pub use analysis::{Analysis, MoveValue};
pub use book::balanced_opening;
pub use choice::{Choice, Strength, Terms};
pub use level::Level;
pub use review::{Basis, Effort, MoveReview};
pub use skill::{PacedGame, Skill};
pub use solution::{Forecast, Solution};
pub use verdicts::Verdicts;

use eval::Network;
use search::{Limit, Memory, Search};

/// The size of the table for thinking that lasts seconds.
const GAME_TABLE_BYTES: usize = 32 << 20;

/// Chooses, values, solves and reviews moves, one job at a time. It remembers what it has searched,
/// so a later job about the same game is quicker.
pub struct Engine {
    threads: usize,
    memory: Option<Memory>,
}

impl Engine {
    /// Allocates nothing until a job needs it.
    pub fn new(threads: usize) -> Engine {
        Engine {
            threads,
            memory: None,
        }
    }

    /// One thread for each core, up to the number beyond which a shared tree gains little.
    pub fn on_every_core() -> Engine {
        const MOST_THREADS: usize = 16;
        Engine::new(
            std::thread::available_parallelism()
                .map_or(1, usize::from)
                .min(MOST_THREADS),
        )
    }

    /// Begins a job with a table of at least `bytes`.
    fn search(&mut self, bytes: usize, limit: Limit) -> Search<'_> {
        self.memory.take_if(|memory| memory.bytes() < bytes);
        let memory = self
            .memory
            .get_or_insert_with(|| Memory::new(bytes, self.threads));
        Search::new(Network::embedded(), memory, limit)
    }
}
