//! The file of a player's stars.

use super::Document;
pub use crate::learn::path::Progress;

impl Document for Progress {
    const FILE: &'static str = "progress.json";
}
