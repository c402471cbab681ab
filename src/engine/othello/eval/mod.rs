//! The evaluation: a small network whose inputs are patterns of squares.
//!
//! It looks at the board in eight *views*: from each corner, along each of its two edges. Every
//! pattern selects a row of weights, which adds to the sums of the two views that see it. So a view's
//! sums describe one part of the board, and patterns that lie together can depend on each other. A
//! head for the number of empty squares pools the views into a value. All phases of the game share
//! the rows, so they learn from every position.

mod mobility;
mod network;
mod patterns;
mod weights_file;

#[cfg(feature = "train")]
pub use super::huge_pages::table as large_table;
pub use mobility::{MOBILITY_VIEWS, Mobility};
#[cfg(any(test, feature = "train"))]
pub use network::phase;
#[cfg(feature = "train")]
pub use network::{HEAD_SCALE, PHASES, ROW_SCALE};
pub use network::{Head, Network, Rows, WIDTH};
pub use patterns::{Features, PATTERN_VIEWS, PATTERNS, PLACES, VIEWS};
#[cfg(feature = "train")]
pub use patterns::{ROWS, mirror_rows};
