//! Search and advice for both games, with no I/O.

pub mod numeron;
pub mod othello;
