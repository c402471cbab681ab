//! What Othello's screens are drawn with.

pub mod board;
pub mod counts;
pub mod cursor;
mod disc;
pub mod flip;
pub mod move_list;
mod oval;
