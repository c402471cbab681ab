//! The evaluation: a small network whose inputs are patterns of squares.
//!
//! Each pattern on the board, and each side's number of moves, selects a row of 32 weights. The rows
//! are added up, and a head that depends on the number of empty squares turns the 32 sums into a
//! value. All phases of the game share the rows, so they learn from every position.

mod network;
mod patterns;

#[cfg(any(test, feature = "train"))]
pub use network::phase;
#[cfg(feature = "train")]
pub use network::{HEAD_SCALE, PHASES, ROW_SCALE};
pub use network::{Head, Network, Row, Rows, WIDTH};
pub use patterns::{Features, PATTERNS, PLACES};
#[cfg(feature = "train")]
pub use patterns::{ROWS, mobility_rows, twins};
