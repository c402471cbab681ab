//! The search, from the top down:
//!
//! - `deepening` searches a position ever deeper, on one thread or several (`team`);
//! - `tree` is the alpha-beta search itself, helped by `ordering`, `proof`, `history`, `probcut` and `table`;
//! - `leaves` is its last ply in the midgame, which keeps its `estimates`;
//! - `endgame`, `children` and `last_squares` solve the last empty squares by counting alone.

mod children;
mod deepening;
mod endgame;
mod estimates;
mod history;
mod last_squares;
mod late_table;
mod leaves;
mod ordering;
mod probcut;
mod proof;
mod reach;
pub mod stability;
mod table;
mod team;
#[cfg(test)]
mod tests;
mod tree;

#[cfg(feature = "train")]
pub use probcut::{error_terms, shallow_depth};
#[cfg(feature = "train")]
pub use reach::Confidence;
pub use reach::Reach;
pub use team::{Limit, Memory, Search};
