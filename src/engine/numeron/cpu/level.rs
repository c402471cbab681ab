//! How well the CPU plays.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The CPU's strength, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// Forgets older clues, and uses items on a whim.
    Easy,
    /// Calls any number that fits every clue.
    Normal,
    /// Calls the candidate that tells the most, and times its items.
    Hard,
    /// Probes, weighs the candidates, and plays the race against the opponent.
    Master,
}

impl Level {
    pub const ALL: [Level; 4] = [Level::Easy, Level::Normal, Level::Hard, Level::Master];

    /// The name in flags and files.
    pub fn name(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Normal => "normal",
            Level::Hard => "hard",
            Level::Master => "master",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Level, Self::Err> {
        (Level::ALL.into_iter())
            .find(|level| level.name().eq_ignore_ascii_case(text))
            .ok_or("a level is easy, normal, hard or master")
    }
}
