//! Reads text that people type and paste. `docs/othello-files.md` has the grammar.

mod draft;
mod games;
mod line;
mod link;
mod rows;
mod words;

pub(super) use draft::read_moves;
pub(super) use games::Games;
pub(super) use line::{Line, Moves};
pub use words::parse_move;
pub(super) use words::{bare_moves, squares_in};
