//! Reads text that people type and paste. `docs/othello-files.md` has the grammar.
//!
//! [`line`] says what kind a line is, [`words`] finds the moves in one, [`rows`] reads a drawn
//! board, [`draft`] plays a game, and [`games`] decides where one game ends.

mod draft;
mod games;
mod line;
mod link;
mod rows;
mod words;

pub(super) use draft::read_moves;
pub(super) use games::Games;
pub(super) use line::{holds_game, is_moves};
pub(super) use words::{bare_moves, parse_move, squares_in};
