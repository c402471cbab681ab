//! The `--threads` flag of the commands that run the Othello engine.

use std::num::NonZero;
use std::thread;

use clap::Args;

use crate::engine::othello::Engine;

/// Threads that share one tree gain little beyond this many.
const MOST_BY_DEFAULT: usize = 16;

#[derive(Args)]
pub struct Threads {
    /// How many threads to search on [default: one for each core, up to 16]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl Threads {
    pub fn engine(&self) -> Engine {
        let cores = || {
            thread::available_parallelism()
                .map_or(1, NonZero::get)
                .min(MOST_BY_DEFAULT)
        };
        Engine::new(self.threads.map_or_else(cores, usize::from))
    }
}
