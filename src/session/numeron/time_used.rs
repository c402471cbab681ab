//! The clock of a turn.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::game_core::numeron::Record;
use crate::game_core::seat::{PerSeat, Seat};

/// How long each seat has taken in one turn. The other seat takes time too, to answer DOUBLE.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeUsed {
    /// The duel, and the turn in it. Any other turn has its whole time.
    turn: (usize, usize),
    used: PerSeat<Duration>,
}

impl TimeUsed {
    fn of(self, record: &Record) -> TimeUsed {
        let turn = (record.duel(), record.turn());
        let used = if self.turn == turn {
            self.used
        } else {
            PerSeat::default()
        };
        TimeUsed { turn, used }
    }

    pub fn add(&mut self, record: &Record, seat: Seat, time: Duration) {
        *self = self.of(record);
        self.used[seat] = self.used[seat].saturating_add(time);
    }

    /// `None` in a game without a clock.
    pub fn left(self, record: &Record, seat: Seat) -> Option<Duration> {
        Some(
            record
                .rules()
                .turn_time()?
                .saturating_sub(self.of(record).used[seat]),
        )
    }

    pub fn is_none(&self) -> bool {
        self.used == PerSeat::default()
    }
}
