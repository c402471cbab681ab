//! The results against the levels of the CPU, and the level to try next.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::{Streak, Tally};
use crate::engine::{numeron as numeron_engine, othello as othello_engine};

/// The results against each level of the CPU.
#[derive(Debug)]
pub struct Ladder<L> {
    pub levels: BTreeMap<L, Tally>,
    pub streak: Streak,
}

/// A game's levels of the CPU.
pub trait CpuLevel: Copy + Ord {
    /// The level of a new player's first game.
    const USUAL: Self;

    fn weakest_first() -> Vec<Self>;
}

impl CpuLevel for numeron_engine::Level {
    const USUAL: Self = Self::Normal;

    fn weakest_first() -> Vec<Self> {
        Self::ALL.into()
    }
}

impl CpuLevel for othello_engine::Level {
    const USUAL: Self = Self::DEFAULT;

    fn weakest_first() -> Vec<Self> {
        Self::all().collect()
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

impl<L: CpuLevel> Ladder<L> {
    /// A level is too hard for now once it leads by this many games.
    const OUTCLASSED: usize = 3;

    pub(super) fn add(&mut self, level: L, result: Ordering) {
        self.levels.entry(level).or_default().add(result);
        self.streak.note(result.is_gt());
    }

    /// One above the strongest level that the player leads. With no lead it is the weakest level
    /// tried, or the one below if that is too hard.
    pub fn next_level(&self) -> L {
        let mut levels = self.levels.iter();
        if let Some((&led, _)) = levels.clone().rfind(|(_, tally)| tally.won > tally.lost) {
            return (L::weakest_first().into_iter().find(|&level| level > led)).unwrap_or(led);
        }
        match levels.next() {
            Some((&weakest, tally)) if tally.lost >= tally.won + Self::OUTCLASSED => {
                (L::weakest_first()
                    .into_iter()
                    .rfind(|&level| level < weakest))
                .unwrap_or(weakest)
            }
            Some((&weakest, _)) => weakest,
            None => L::USUAL,
        }
    }
}
