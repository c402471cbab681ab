//! The course of each game: its tasks, the path through them, and a player's progress.

pub mod character;
pub mod lesson;
pub mod numeron;
pub mod othello;
pub mod path;
pub mod runner;
mod topic;

pub use topic::Topic;
