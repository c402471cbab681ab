//! The clocks of a game. They read no time themselves: they are told how much has been spent.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::game_core::othello::{Color, Ply};

/// What each side starts with, and what it gains with every move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    initial_ms: u32,
    increment_ms: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a clock is MINUTES or MINUTES+SECONDS, such as 5, 0.5 or 3+2, with more than 0 and at most 600 minutes, and 0 to 600 seconds"
)]
pub struct NotATimeControl;

impl TimeControl {
    pub const fn new(minutes: u32, increment_seconds: u32) -> TimeControl {
        TimeControl {
            initial_ms: minutes * 60_000,
            increment_ms: increment_seconds * 1000,
        }
    }

    pub fn initial(self) -> Duration {
        Duration::from_millis(self.initial_ms.into())
    }

    pub fn increment(self) -> Duration {
        Duration::from_millis(self.increment_ms.into())
    }
}

impl FromStr for TimeControl {
    type Err = NotATimeControl;

    fn from_str(text: &str) -> Result<TimeControl, NotATimeControl> {
        let milliseconds = |number: &str, unit: f64| match number.trim().parse::<f64>() {
            Ok(number @ 0.0..=600.0) => Ok((number * unit).round() as u32),
            _ => Err(NotATimeControl),
        };
        let (minutes, seconds) = text.split_once('+').unwrap_or((text, "0"));
        match (milliseconds(minutes, 60e3)?, milliseconds(seconds, 1e3)?) {
            (0, _) => Err(NotATimeControl),
            (initial_ms, increment_ms) => Ok(TimeControl {
                initial_ms,
                increment_ms,
            }),
        }
    }
}

/// Writes what [`FromStr`] reads.
impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", f64::from(self.initial_ms) / 60e3)?;
        match self.increment_ms {
            0 => Ok(()),
            increment => write!(f, "+{}", f64::from(increment) / 1e3),
        }
    }
}

/// The time that each move took. What a side has left follows from that, so undo gives time back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    control: TimeControl,
    /// One for each ply, undone ones too. A pass, or a move that was dealt or brought, has none.
    moves_ms: Vec<Option<u32>>,
    /// Spent on the move that is due.
    spent_ms: u32,
}

impl Clock {
    pub(super) fn new(control: TimeControl) -> Clock {
        Clock {
            control,
            moves_ms: Vec::new(),
            spent_ms: 0,
        }
    }

    pub fn control(&self) -> TimeControl {
        self.control
    }

    /// How long the ply with this index took.
    pub fn time_of(&self, ply: usize) -> Option<Duration> {
        let milliseconds = (*self.moves_ms.get(ply)?)?;
        Some(Duration::from_millis(milliseconds.into()))
    }

    /// What a side had left when `plies` had been played.
    pub(super) fn left_after(&self, plies: &[Ply], color: Color) -> Duration {
        let own = (0..plies.len()).filter(|&ply| plies[ply].before.turn() == color);
        own.filter_map(|ply| self.time_of(ply))
            .fold(self.control.initial(), |left, time| {
                left.saturating_sub(time) + self.control.increment()
            })
    }

    pub(super) fn spent(&self) -> Duration {
        Duration::from_millis(self.spent_ms.into())
    }

    pub(super) fn set_spent(&mut self, spent: Duration) {
        self.spent_ms = spent.as_millis().try_into().unwrap_or(u32::MAX);
    }

    /// Books what was spent to the ply with this index, and forgets any later ones.
    pub(super) fn finish_move(&mut self, ply: usize) {
        self.moves_ms.resize(ply, None);
        self.moves_ms.push(Some(std::mem::take(&mut self.spent_ms)));
    }
}
