//! Games as text and files.

pub mod numeron;
pub mod othello;
