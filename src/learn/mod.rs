//! The course of each game: its tasks, the path through them, and a player's progress.

pub mod character;
pub mod numeron;
pub mod othello;
pub mod path;
