//! The ten levels, and how each of them thinks.

use std::fmt;
use std::str::FromStr;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::game_core::chance::Chance;

/// How well the CPU plays, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

/// The number or text is not a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is a number from 1 to 10")]
pub struct NotALevel;

/// How a level that errs on purpose sees a move. All amounts are in discs.
#[derive(Clone, Copy, Debug)]
pub(super) struct MoveBias {
    /// How many moves it looks ahead, its own included. At 0 it does not judge positions at all.
    pub depth: u8,
    /// Its liking for each disc flipped: the beginner's mistake.
    pub greed: f32,
    /// Its liking for a corner, beyond what it sees in the position.
    pub corner: f32,
    /// A move that seems this much worse is played about a third as often.
    pub temperature: f32,
}

/// How a level finds its move.
#[derive(Clone, Copy, Debug)]
pub(super) enum Style {
    /// Draws a move by how much it likes each.
    Human(MoveBias),
    /// Plays the best move at a depth.
    Depth(u8),
    /// Searches as deep as the time allows.
    FullStrength,
}

impl Level {
    /// The level of a new player's first game.
    pub const DEFAULT: Level = Level(2);
    /// Full strength.
    pub const STRONGEST: Level = Level(10);

    pub const fn new(number: u8) -> Option<Level> {
        match number {
            1..=10 => Some(Level(number)),
            _ => None,
        }
    }

    pub const fn get(self) -> u8 {
        self.0
    }

    /// Every level, weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Level> + ExactSizeIterator + Clone {
        (1..=10).map(Level)
    }

    /// How it finds its next move.
    pub(super) fn style(self, chance: &mut Chance) -> Style {
        let human = |depth, greed, corner, temperature| {
            Style::Human(MoveBias {
                depth,
                greed,
                corner,
                temperature,
            })
        };
        match self.0 {
            1 => human(0, 1.0, 0.0, 12.0),
            2 => human(1, 1.0, 6.0, 29.0),
            3 => human(1, 0.8, 4.0, 12.5),
            4 => human(1, 0.6, 2.0, 8.2),
            5 => human(2, 0.4, 1.0, 6.5),
            6 => human(2, 0.2, 0.0, 4.9),
            7 => human(3, 0.0, 0.0, 3.2),
            8 => Style::Depth(2 + u8::from(chance.random_ratio(1, 3))),
            9 => Style::Depth(6 + u8::from(chance.random_ratio(1, 3))),
            _ => Style::FullStrength,
        }
    }
}

impl Default for Level {
    fn default() -> Level {
        Level::DEFAULT
    }
}

impl TryFrom<u8> for Level {
    type Error = NotALevel;

    fn try_from(number: u8) -> Result<Level, NotALevel> {
        Level::new(number).ok_or(NotALevel)
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> u8 {
        level.0
    }
}

impl FromStr for Level {
    type Err = NotALevel;

    fn from_str(text: &str) -> Result<Level, NotALevel> {
        text.parse().ok().and_then(Level::new).ok_or(NotALevel)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
