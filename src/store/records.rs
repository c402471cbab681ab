//! Reads the saved games that a player's records follow from.

use jiff::civil::Date;

use super::games::Slot;
use super::listing::{ANY, PACED, read_all};
use super::{Store, StoreError};
use crate::engine::othello::Skill;
use crate::learn::path::Progress;
use crate::records::{Daily, Records};
use crate::session::numeron::daily;
use crate::session::{NumeronSession, Session};
use crate::support::Stop;

/// The local date, which decides the daily game.
pub fn today() -> Date {
    jiff::Zoned::now().date()
}

/// The daily Numer0n as it stands on one day.
#[derive(Debug)]
pub struct DailyGames {
    pub record: Daily,
    /// That day's game to play or to look at: the saved one, or else a new one.
    pub game: NumeronSession,
    pub slot: Slot,
}

impl Store {
    /// The player's progress as of today.
    pub fn progress(&self) -> Result<Progress, StoreError> {
        let mut progress: Progress = self.read()?;
        progress.today = today();
        Ok(progress)
    }

    /// The records, and the files that were skipped. Fails if the folder of games cannot be read.
    pub fn records(
        &self,
        today: Date,
        stop: &Stop,
    ) -> Result<(Records, Vec<StoreError>), StoreError> {
        let list = self.list_games()?;
        let mut skipped = Vec::new();
        let games = (list.read_from(0).take_while(|_| !stop.is_raised()))
            .filter_map(|game| game.map_err(|problem| skipped.push(problem)).ok())
            .map(|game| (game.saved, game.session));
        Ok((Records::of(games, today), skipped))
    }

    /// How well the opponent that keeps pace is to play in this player's next game.
    pub fn next_skill(&self) -> Skill {
        let games = read_all(self.list(false, |name| name.ends_with(PACED))).flatten();
        Records::of(games.map(|game| (game.saved, game.session)), today()).next_skill()
    }

    pub fn daily(&self, today: Date) -> Result<DailyGames, StoreError> {
        self.daily_of(today, today)
    }

    /// Replays the daily games alone.
    pub fn daily_of(&self, day: Date, today: Date) -> Result<DailyGames, StoreError> {
        let is_daily = |name: &str| name.starts_with("daily-") && name.ends_with(ANY);
        let (list, mut solved) = (self.list(false, is_daily)?, Vec::new());
        let (mut game, mut slot) = (daily::game_on(day, today), Slot::default());
        for saved in list.read_from(0).flatten() {
            if let Session::Numeron(played) = saved.session {
                solved.extend(Daily::day_solved(&played));
                if played.daily() == Some(day) {
                    (game, slot) = (played, saved.slot);
                }
            }
        }
        let record = Daily::of_days(solved, today);
        Ok(DailyGames { record, game, slot })
    }
}
