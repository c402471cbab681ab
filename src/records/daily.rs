//! The days on which the daily Numer0n was solved.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::Streak;
use crate::game_core::numeron::Outcome;
use crate::game_core::seat::Seat;
use crate::session::NumeronSession;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Daily {
    pub solved: usize,
    pub streak: Streak,
}

impl Daily {
    /// The date of a game, if it is a daily that was begun on its day, and its number was found.
    pub fn day_solved(game: &NumeronSession) -> Option<Date> {
        let is_won = game.record().outcome() == Some(Outcome::Won(Seat::First));
        game.daily().filter(|_| is_won && !game.marks().seeded)
    }

    /// A run that reaches yesterday is still current, since today can yet be played.
    pub fn of_days(solved: impl IntoIterator<Item = Date>, today: Date) -> Daily {
        let days = BTreeSet::from_iter(solved);
        let follows = |day: Date| day.yesterday().is_ok_and(|eve| days.contains(&eve));
        let mut streak = Streak::default();
        for &day in &days {
            if !follows(day) {
                streak.note(false);
            }
            streak.note(true);
        }
        if !days.contains(&today) && !follows(today) {
            streak.note(false);
        }
        Daily {
            solved: days.len(),
            streak,
        }
    }
}
