//! The file of a player's stars.

use super::Document;
pub use crate::session::path::Progress;

impl Document for Progress {
    const FILE: &'static str = "progress.json";
}
