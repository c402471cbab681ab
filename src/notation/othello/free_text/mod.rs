//! Reads text that people type and paste, by one rule: whatever looks like a move, a board or a
//! game is either used, or reported.
//!
//! [`lines`] recognises the structure: boards, links, headings, labelled lines and lines of moves.
//! [`words`] and [`phrases`] find the moves in a line, and how sure each is. [`games`] decides where
//! one game ends, and [`moves`] plays it. Only `moves` may leave a token out, and it says when it does.

mod diagram;
mod draft;
mod games;
mod grid;
mod labels;
mod lines;
mod links;
mod moves;
mod numbered_diagram;
mod numbering;
mod phrases;
mod quotations;
mod remarks;
mod roles;
mod token;
mod words;

pub(super) use games::{Games, opens_game};
pub(super) use labels::Field;
pub(super) use lines::stray_lines;
pub(super) use moves::{bare_moves, read_moves};
pub(super) use words::parse_move;
