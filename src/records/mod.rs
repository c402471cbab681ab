//! A player's records. Nothing is stored for them: they follow from the saved games.

mod daily;
mod ladder;
mod rivalry;
mod solo;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;
use std::collections::BTreeMap;

use jiff::Timestamp;
use jiff::civil::Date;

pub use daily::Daily;
pub use ladder::{CpuLevel, Ladder};
pub use rivalry::Rivalry;
pub use solo::{Solo, SoloRule};

use crate::engine::othello::{PacedGame, Skill};
use crate::engine::{numeron as numeron_engine, othello as othello_engine};
use crate::game_core::numeron::Length;
use crate::game_core::seat::Seat;
use crate::session::othello::Opening;
use crate::session::{NumeronSession, OthelloSession, RecordFlags, Session, numeron, othello};

#[derive(Debug, Default)]
pub struct Records {
    pub unaided: Results,
    /// Games with help, undo or a chosen seed.
    pub assisted: Results,
    pub daily: Daily,
    /// The games against the opponent that keeps pace, oldest first. It learns from assisted ones too.
    pub paced: Vec<PacedGame>,
    pub finished: usize,
    pub unfinished: usize,
    /// Finished games that say nothing about the player's level, and so are in no table.
    pub unrated: usize,
}

/// The results of one class of games.
#[derive(Debug, Default)]
pub struct Results {
    pub solo: BTreeMap<SoloRule, Solo>,
    pub duels: Ladder<numeron_engine::Level>,
    pub othello: Ladder<othello_engine::Level>,
    /// Othello against any level with corners given, which says nothing of that level.
    pub with_corners: Tally,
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

/// What a finished game adds to the results. `Greater` is a win for the person.
enum Counted {
    /// The calls, or `None` for giving up.
    Solo(SoloRule, Option<usize>),
    Duel(numeron_engine::Level, Ordering),
    Othello(othello_engine::Level, Ordering),
    WithCorners(Ordering),
    Paced(PacedGame),
}

impl Records {
    /// Goes through games with the times at which they were saved. They may come in any order.
    pub fn of(games: impl Iterator<Item = (Timestamp, Session)>, today: Date) -> Records {
        let mut records = Records::default();
        let mut entries = Vec::new();
        let mut solved_days = Vec::new();
        for (saved, session) in games {
            let entry = match &session {
                Session::Numeron(game) => {
                    solved_days.extend(Daily::day_solved(game));
                    Counted::of_numeron(game)
                }
                Session::Othello(game) => Counted::of_othello(game),
                Session::Assistant(_) | Session::Remote(_) => None,
            };
            let is_finished = session.is_finished();
            records.finished += usize::from(is_finished);
            records.unfinished += usize::from(!is_finished);
            records.unrated += usize::from(is_finished && entry.is_none());
            entries.extend(entry.map(|entry| (saved, entry)));
        }
        entries.sort_by_key(|&(saved, _)| saved);
        for (_, (entry, flags)) in entries {
            let results = match flags == RecordFlags::default() {
                true => &mut records.unaided,
                false => &mut records.assisted,
            };
            match entry {
                Counted::Solo(rule, calls) => results.solo.entry(rule).or_default().add(calls),
                Counted::Duel(level, result) => results.duels.add(level, result),
                Counted::Othello(level, result) => results.othello.add(level, result),
                Counted::WithCorners(result) => results.with_corners.add(result),
                Counted::Paced(game) => records.paced.push(game),
            }
        }
        records.daily = Daily::of_days(solved_days, today);
        records
    }

    /// How well the opponent that keeps pace is to play in the next game.
    pub fn next_skill(&self) -> Skill {
        Skill::after(self.paced.iter().copied())
    }
}

impl Counted {
    fn of_numeron(session: &NumeronSession) -> Option<(Counted, RecordFlags)> {
        let record = session.record();
        let winner = record.outcome()?.winner();
        let entry = match session.seating() {
            numeron::Seating::Solo => {
                let calls = (winner == Some(Seat::First)).then(|| record.calls_by(Seat::First));
                Counted::Solo(record.rules().into(), calls)
            }
            numeron::Seating::Cpu { level, person } => {
                Counted::Duel(level, result_for(person, winner))
            }
            numeron::Seating::Shared | numeron::Seating::Remote { .. } => return None,
        };
        Some((entry, session.marks()))
    }

    fn of_othello(session: &OthelloSession) -> Option<(Counted, RecordFlags)> {
        if let Some(game) = session.paced_game() {
            return Some((Counted::Paced(game), session.flags()));
        }
        let othello::Seating::Cpu { level, person } = session.seating() else {
            return None;
        };
        let result = result_for(person, session.outcome()?.winner());
        let entry = match session.opening() {
            Opening::Standard | Opening::Balanced => Counted::Othello(level, result),
            Opening::Handicap { .. } => Counted::WithCorners(result),
            Opening::Given => return None,
        };
        Some((entry, session.flags()))
    }
}

fn result_for<S: PartialEq>(person: S, winner: Option<S>) -> Ordering {
    match winner {
        Some(winner) if winner == person => Ordering::Greater,
        Some(_) => Ordering::Less,
        None => Ordering::Equal,
    }
}

impl Results {
    /// The solo games of each length, whatever their items.
    pub fn solo_by_length(&self) -> BTreeMap<Length, Solo> {
        let mut lengths = BTreeMap::<Length, Solo>::new();
        for (rule, solo) in &self.solo {
            lengths.entry(rule.length).or_default().merge(solo);
        }
        lengths
    }

    pub fn is_empty(&self) -> bool {
        self.solo.is_empty()
            && self.duels.levels.is_empty()
            && self.othello.levels.is_empty()
            && self.with_corners.games() == 0
    }
}

impl Tally {
    fn add(&mut self, result: Ordering) {
        match result {
            Ordering::Greater => self.won += 1,
            Ordering::Less => self.lost += 1,
            Ordering::Equal => self.drawn += 1,
        }
    }

    pub fn games(self) -> usize {
        self.won + self.lost + self.drawn
    }
}

impl Streak {
    fn note(&mut self, goes_on: bool) {
        self.current = if goes_on { self.current + 1 } else { 0 };
        self.best = self.best.max(self.current);
    }
}
