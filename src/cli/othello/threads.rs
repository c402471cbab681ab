//! The `--threads` flag of the commands that run the Othello engine.

use clap::Args;

use crate::engine::othello::Engine;

#[derive(Args)]
pub struct Threads {
    /// How many threads to search on [default: one for each core, up to 16]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl Threads {
    pub fn engine(&self) -> Engine {
        self.threads
            .map_or_else(Engine::on_every_core, |threads| Engine::new(threads.into()))
    }
}
