//! A game in progress: one controller for each game, and keeping two terminals in step. No I/O.

pub mod numeron;
pub mod othello;
pub mod sync;
