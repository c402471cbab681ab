//! A player's records. Nothing is stored for them: they follow from the saved games.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use jiff::civil::Date;

use super::StoreError;
use super::games::{SavedGame, Slot};
pub use super::reports::{DailyGames, today};
use crate::engine::{numeron as numeron_engine, othello as othello_engine};
use crate::game_core::numeron::{Length, Outcome};
use crate::game_core::seat::Seat;
use crate::session::othello::Opening;
use crate::session::{
    NumeronSession, OthelloSession, RecordFlags, Session, daily, numeron, othello,
};

#[derive(Debug, Default)]
pub struct Records {
    pub unaided: Book,
    /// Games with help, undo or a chosen seed.
    pub apart: Book,
    pub daily: Daily,
    pub finished: usize,
    pub unfinished: usize,
    /// Finished games that say nothing about the player's level, and so are in neither book.
    pub unrated: usize,
    /// The files that were skipped.
    pub problems: Vec<StoreError>,
}

/// The results of one class of games.
#[derive(Debug, Default)]
pub struct Book {
    pub solo: BTreeMap<Length, Solo>,
    pub duels: Ladder<numeron_engine::Level>,
    pub othello: Ladder<othello_engine::Level>,
}

/// The solo games of one length.
#[derive(Debug, Default)]
pub struct Solo {
    /// For each number of calls, the games that were won in so many.
    pub wins_by_calls: BTreeMap<usize, usize>,
    pub gave_up: usize,
}

/// The results against each level of the CPU.
#[derive(Debug)]
pub struct Ladder<L> {
    pub levels: BTreeMap<L, Tally>,
    pub streak: Streak,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: usize,
    pub lost: usize,
    pub drawn: usize,
}

/// Wins, or days, in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: usize,
    pub best: usize,
}

#[derive(Debug, Default)]
pub struct Daily {
    pub solved: usize,
    pub streak: Streak,
    /// Today's game, if it has been begun.
    today: Option<SavedGame>,
}

/// A game's levels of the CPU.
pub trait Rung: Copy + Ord {
    /// The level of a new player's first game.
    const USUAL: Self;

    /// Every level, weakest first.
    fn ladder() -> Vec<Self>;
}

impl Rung for numeron_engine::Level {
    const USUAL: Self = Self::Normal;

    fn ladder() -> Vec<Self> {
        Self::ALL.into()
    }
}

impl Rung for othello_engine::Level {
    const USUAL: Self = Self::DEFAULT;

    fn ladder() -> Vec<Self> {
        Self::all().collect()
    }
}

/// What a finished game adds to a book. `Greater` is a win for the person.
enum Entry {
    /// The calls, or `None` for giving up.
    Solo(Length, Option<usize>),
    Duel(numeron_engine::Level, Ordering),
    Othello(othello_engine::Level, Ordering),
}

impl Records {
    /// The local date, which decides the daily game.
    pub fn today() -> Date {
        jiff::Zoned::now().date()
    }

    /// Goes through the saved games, which may come in any order.
    pub fn of(games: impl Iterator<Item = Result<SavedGame, StoreError>>, today: Date) -> Records {
        let (mut records, mut entries, mut days) = (Records::default(), vec![], BTreeSet::new());
        for game in games {
            let Ok(game) = game.map_err(|problem| records.problems.push(problem)) else {
                continue;
            };
            let (entry, day) = match &game.session {
                Session::Numeron(session) => (Entry::of_numeron(session), session.daily()),
                Session::Othello(session) => (Entry::of_othello(session), None),
                Session::Assistant(_) | Session::Remote(_) => (None, None),
            };
            if let Some((Entry::Solo(_, Some(_)), _)) = entry {
                days.extend(day);
            }
            let is_finished = game.session.is_finished();
            records.finished += usize::from(is_finished);
            records.unfinished += usize::from(!is_finished);
            records.unrated += usize::from(is_finished && entry.is_none());
            entries.extend(entry.map(|entry| (game.saved, entry)));
            if day == Some(today) {
                records.daily.meet_todays(game);
            }
        }
        entries.sort_by_key(|&(saved, _)| saved);
        for (_, (entry, marks)) in entries {
            match marks == RecordFlags::default() {
                true => records.unaided.add(entry),
                false => records.apart.add(entry),
            }
        }
        records.daily.solved = days.len();
        records.daily.streak = Streak::of_days(&days, today);
        records
    }
}

impl Entry {
    fn of_numeron(session: &NumeronSession) -> Option<(Entry, RecordFlags)> {
        let outcome = session.record().outcome()?;
        let entry = match session.seating() {
            numeron::Seating::Solo => {
                let found = outcome == Outcome::Won(Seat::First);
                let calls = found.then(|| session.record().calls_by(Seat::First));
                Entry::Solo(session.length(), calls)
            }
            numeron::Seating::Cpu { level, person } => {
                let winner = match outcome {
                    Outcome::Won(seat) => Some(seat),
                    Outcome::Resigned(seat) => Some(seat.other()),
                    Outcome::Draw => None,
                };
                Entry::Duel(level, result_for(person, winner))
            }
            numeron::Seating::Shared | numeron::Seating::Remote { .. } => return None,
        };
        Some((entry, session.marks()))
    }

    fn of_othello(session: &OthelloSession) -> Option<(Entry, RecordFlags)> {
        let (othello::Seating::Cpu { level, person }, Opening::Standard | Opening::Balanced) =
            (session.seating(), session.opening())
        else {
            return None;
        };
        let result = result_for(person, session.outcome()?.winner());
        Some((Entry::Othello(level, result), session.flags()))
    }
}

fn result_for<S: PartialEq>(person: S, winner: Option<S>) -> Ordering {
    match winner {
        Some(winner) if winner == person => Ordering::Greater,
        Some(_) => Ordering::Less,
        None => Ordering::Equal,
    }
}

impl Book {
    fn add(&mut self, entry: Entry) {
        match entry {
            Entry::Solo(length, calls) => {
                let solo = self.solo.entry(length).or_default();
                match calls {
                    Some(calls) => *solo.wins_by_calls.entry(calls).or_default() += 1,
                    None => solo.gave_up += 1,
                }
            }
            Entry::Duel(level, result) => self.duels.add(level, result),
            Entry::Othello(level, result) => self.othello.add(level, result),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.solo.is_empty() && self.duels.levels.is_empty() && self.othello.levels.is_empty()
    }
}

impl Solo {
    const MOST_BARS: usize = 12;

    /// The least average that any strategy reaches without items, where that is proven.
    pub fn best_possible(length: Length) -> Option<f64> {
        const LEAST_TOTALS: [u32; 4] = [55, 451, 3_575, 26_274];
        let total = *LEAST_TOTALS.get(length.digits() - 1)?;
        Some(f64::from(total) / f64::from(length.secrets()))
    }

    pub fn won(&self) -> usize {
        self.wins_by_calls.values().sum()
    }

    pub fn one_calls(&self) -> usize {
        self.wins_by_calls.get(&1).copied().unwrap_or(0)
    }

    pub fn best(&self) -> Option<usize> {
        self.wins_by_calls.keys().next().copied()
    }

    pub fn average(&self) -> Option<f64> {
        let wins = self.wins_by_calls.iter();
        let total: usize = wins.map(|(calls, games)| calls * games).sum();
        (total > 0).then(|| total as f64 / self.won() as f64)
    }

    /// The games won in each range of calls. Long games widen the ranges, so the bars stay few.
    pub fn histogram(&self) -> Vec<(RangeInclusive<usize>, usize)> {
        let most = self.wins_by_calls.keys().last().copied().unwrap_or(0);
        let width = most.div_ceil(Solo::MOST_BARS).max(1);
        let bar = |first: usize| {
            let calls = first..=first + width - 1;
            let games = self.wins_by_calls.range(calls.clone());
            (calls, games.map(|(_, games)| games).sum())
        };
        (1..=most).step_by(width).map(bar).collect()
    }
}

impl<L> Default for Ladder<L> {
    fn default() -> Self {
        Ladder {
            levels: BTreeMap::new(),
            streak: Streak::default(),
        }
    }
}

impl<L: Rung> Ladder<L> {
    /// A level is too hard for now once it leads by this many games.
    const OUTCLASSED: usize = 3;

    fn add(&mut self, level: L, result: Ordering) {
        let tally = self.levels.entry(level).or_default();
        match result {
            Ordering::Greater => tally.won += 1,
            Ordering::Less => tally.lost += 1,
            Ordering::Equal => tally.drawn += 1,
        }
        self.streak.note(result.is_gt());
    }

    /// One above the strongest level that the player leads. With no lead it is the weakest level
    /// tried, or the one below if that is too hard.
    pub fn next_level(&self) -> L {
        let mut levels = self.levels.iter();
        if let Some((&led, _)) = levels.clone().rfind(|(_, tally)| tally.won > tally.lost) {
            return (L::ladder().into_iter().find(|&level| level > led)).unwrap_or(led);
        }
        match levels.next() {
            Some((&weakest, tally)) if tally.lost >= tally.won + Self::OUTCLASSED => {
                (L::ladder().into_iter().rfind(|&level| level < weakest)).unwrap_or(weakest)
            }
            Some((&weakest, _)) => weakest,
            None => L::USUAL,
        }
    }
}

impl Streak {
    fn note(&mut self, goes_on: bool) {
        self.current = if goes_on { self.current + 1 } else { 0 };
        self.best = self.best.max(self.current);
    }

    /// A run that reaches yesterday is still current, since today can yet be played.
    fn of_days(days: &BTreeSet<Date>, today: Date) -> Streak {
        let follows = |day: Date| day.yesterday().is_ok_and(|eve| days.contains(&eve));
        let mut streak = Streak::default();
        for &day in days {
            if !follows(day) {
                streak.note(false);
            }
            streak.note(true);
        }
        if !days.contains(&today) && !follows(today) {
            streak.note(false);
        }
        streak
    }
}

impl Daily {
    /// Two running copies can each deal today's game. A finished one counts before any other.
    fn meet_todays(&mut self, game: SavedGame) {
        let rank = |game: &SavedGame| (game.session.is_finished(), game.saved);
        self.today = self.today.take().into_iter().chain([game]).max_by_key(rank);
    }

    /// Today's game to play or to look at: the saved one, or else a new one.
    pub fn todays_game(&self, today: Date) -> (NumeronSession, Slot) {
        match &self.today {
            Some(SavedGame {
                session: Session::Numeron(session),
                slot,
                ..
            }) => (session.clone(), slot.clone()),
            _ => (daily::game(today), Slot::default()),
        }
    }
}
