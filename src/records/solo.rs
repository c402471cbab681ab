//! The results of solo Numer0n.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::engine::numeron::best_average;
use crate::game_core::numeron::{ItemRule, Length, Rules};

/// What makes one solo game comparable with another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SoloRule {
    pub length: Length,
    pub items: ItemRule,
}

impl SoloRule {
    /// The average of the best play under this rule, where that is known.
    pub fn best_possible(self) -> Option<f64> {
        best_average(Rules {
            items: self.items,
            ..Rules::solo(self.length)
        })
    }
}

impl From<Rules> for SoloRule {
    fn from(Rules { length, items, .. }: Rules) -> SoloRule {
        SoloRule { length, items }
    }
}

impl Ord for SoloRule {
    fn cmp(&self, other: &SoloRule) -> Ordering {
        (self.length, self.items as u8).cmp(&(other.length, other.items as u8))
    }
}

impl PartialOrd for SoloRule {
    fn partial_cmp(&self, other: &SoloRule) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[derive(Debug, Default)]
pub struct Solo {
    /// For each number of calls, the games that were won in so many.
    pub wins_by_calls: BTreeMap<usize, usize>,
    pub gave_up: usize,
}

impl Solo {
    pub const MOST_BARS: usize = 12;

    /// `calls` is `None` for giving up.
    pub(super) fn add(&mut self, calls: Option<usize>) {
        match calls {
            Some(calls) => *self.wins_by_calls.entry(calls).or_default() += 1,
            None => self.gave_up += 1,
        }
    }

    pub(super) fn merge(&mut self, other: &Solo) {
        self.gave_up += other.gave_up;
        for (&calls, games) in &other.wins_by_calls {
            *self.wins_by_calls.entry(calls).or_default() += games;
        }
    }

    /// The least average that any strategy reaches without items, where that is proven.
    pub fn best_without_items(length: Length) -> Option<f64> {
        let rule = SoloRule {
            length,
            items: ItemRule::None,
        };
        rule.best_possible()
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
    pub fn histogram(&self, most_bars: usize) -> Vec<(RangeInclusive<usize>, usize)> {
        let most = self.wins_by_calls.keys().last().copied().unwrap_or(0);
        let width = most.div_ceil(most_bars).max(1);
        let bar = |first: usize| {
            let calls = first..=first + width - 1;
            let games = self.wins_by_calls.range(calls.clone());
            (calls, games.map(|(_, games)| games).sum())
        };
        (1..=most).step_by(width).map(bar).collect()
    }
}
