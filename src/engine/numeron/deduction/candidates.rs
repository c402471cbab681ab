//! The secrets that are still possible, and how likely each is.

use std::collections::BTreeMap;

use rand::RngExt;

use super::Contradiction;
use super::block::{Block, lowest_of_block};
use crate::game_core::chance::Chance;
use crate::game_core::numeron::{Answer, Clue, Code, Digit, DigitSet, Half, Length, Place};

/// An exact set of codes. All 3,628,800 of ten digits take under a megabyte.
///
/// The chances assume that the keeper chose evenly: the secret, the order after SHUFFLE, and the
/// digit after CHANGE.
#[derive(Clone)]
pub struct Candidates {
    length: Length,
    /// None is empty, and they ascend by their lowest code.
    blocks: Vec<Block>,
}

/// The candidates that give one answer to a call.
#[derive(Clone, Copy)]
pub struct Group {
    pub answer: Answer,
    pub count: u32,
    pub chance: f64,
}

/// How the chances of the candidates are spread.
#[derive(Clone, Copy)]
pub struct Odds {
    /// The chance of the likeliest.
    pub best: f64,
    /// All are as likely as each other.
    pub even: bool,
    /// The entropy: how much is still to be learned.
    pub bits: f64,
}

impl Candidates {
    pub fn all(length: Length) -> Candidates {
        let sets = (0..1 << 10).map(DigitSet);
        let fitting = sets.filter(|set| set.len() == length.get());
        Candidates::in_any_order(length, fitting.map(|set| (set, 1.0)))
    }

    fn in_any_order(length: Length, sets: impl Iterator<Item = (DigitSet, f64)>) -> Candidates {
        let mut blocks = Vec::new();
        for (digits, weight) in sets {
            Block::push_all(digits, weight, &mut blocks);
        }
        blocks.sort_by_cached_key(Block::lowest);
        Candidates { length, blocks }
    }

    /// What the clues leave, which is at least one code.
    pub fn after(length: Length, clues: &[Clue]) -> Result<Candidates, Contradiction> {
        let mut candidates = Candidates::all(length);
        for (index, &clue) in clues.iter().enumerate() {
            candidates.learn(clue);
            if candidates.is_empty() {
                return Err(Contradiction { clue: index });
            }
        }
        Ok(candidates)
    }

    /// Takes in one more clue. One that does not fit the length leaves nothing.
    pub fn learn(&mut self, clue: Clue) {
        match clue {
            _ if !clue.fits(self.length) => self.blocks.clear(),
            Clue::Call { call, answer } => {
                let called = call.digit_set();
                self.keep_sets(|digits| shared(digits, called) == answer.eat + answer.bite);
                self.keep_matches(&each_digit(call), answer.eat);
            }
            Clue::HighLow(halves) => {
                let of_half = |half| Digit::all().filter(|digit| digit.half() == half).collect();
                let wanted: Vec<DigitSet> = halves.iter().map(of_half).collect();
                self.keep_matches(&wanted, self.length.get());
            }
            Clue::Slash(span) => self.keep_sets(|digits| {
                digits.0.ilog2() - digits.0.trailing_zeros() == u32::from(span)
            }),
            Clue::Target { digit, place: None } => self.keep_sets(|digits| !digits.contains(digit)),
            Clue::Target {
                digit,
                place: Some(place),
            }
            | Clue::Reveal { place, digit } => {
                let mut wanted = vec![DigitSet::default(); self.length.digits()];
                wanted[place.index()] = DigitSet::from_iter([digit]);
                self.keep_matches(&wanted, 1);
            }
            Clue::Shuffle => self.shuffle(),
            Clue::Change { place, half } => self.change(place, half),
        }
    }

    fn keep_sets(&mut self, keep: impl Fn(DigitSet) -> bool) {
        self.blocks.retain(|block| keep(block.digits));
    }

    /// Keeps the codes in which exactly `count` places hold a digit that is wanted there.
    fn keep_matches(&mut self, wanted: &[DigitSet], count: u8) {
        self.blocks.retain_mut(|block| {
            block.live = block.matches(wanted)(count.into());
            !block.live.is_empty()
        });
    }

    fn shuffle(&mut self) {
        let total = self.total_weight();
        let mut sets = BTreeMap::new();
        for block in &self.blocks {
            *sets.entry(block.digits.0).or_default() += block.weight_of(block.live) / total;
        }
        let sets = (sets.into_iter()).map(|(set, weight)| (DigitSet(set), f64::max(weight, 1e-99)));
        *self = Candidates::in_any_order(self.length, sets);
    }

    fn change(&mut self, place: Place, half: Half) {
        let scale = 1.0 / self.total_weight();
        let mut changed = BTreeMap::new();
        for block in self.blocks.drain(..) {
            block.change(place, half, scale, &mut changed);
        }
        self.blocks.extend(changed.into_values());
    }

    fn total_weight(&self) -> f64 {
        (self.blocks.iter())
            .map(|block| block.weight_of(block.live))
            .sum()
    }

    /// The chance of these among the `earlier` candidates, of which an answer has left them.
    pub fn chance_within(&self, earlier: &Candidates) -> f64 {
        self.total_weight() / earlier.total_weight()
    }

    pub fn length(&self) -> Length {
        self.length
    }

    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    pub fn count(&self) -> u32 {
        self.blocks.iter().map(|block| block.live.len()).sum()
    }

    pub fn contains(&self, code: Code) -> bool {
        self.blocks
            .binary_search_by_key(&lowest_of_block(code), Block::lowest)
            .is_ok_and(|found| self.blocks[found].holds(code))
    }

    /// The digits that some candidate has at a place.
    pub fn digits_at(&self, place: Place) -> DigitSet {
        let stands_there = |&digit: &Digit| {
            let wanted = DigitSet::from_iter([digit]);
            (self.blocks.iter()).any(|block| !block.having(place.index(), wanted).is_empty())
        };
        Digit::all().filter(stands_there).collect()
    }

    /// The lowest candidates, ascending.
    pub fn lowest(&self, most: usize) -> Vec<Code> {
        let mut codes = Vec::new();
        for same_head in self.blocks.chunk_by(|a, b| a.head() == b.head()) {
            let wanted = most.saturating_sub(codes.len());
            for block in same_head {
                codes.extend(block.live.iter().take(wanted).map(|at| block.code(at)));
            }
        }
        codes.sort_unstable();
        codes.truncate(most);
        codes
    }

    pub fn odds(&self) -> Odds {
        let total = self.total_weight();
        let (mut least, mut best, mut bits) = (1.0_f64, 0.0_f64, 0.0);
        for block in &self.blocks {
            block.for_each_weight(|weight, count| {
                let chance = weight / total;
                least = least.min(chance);
                best = best.max(chance);
                bits -= f64::from(count) * chance * chance.log2();
            });
        }
        let even = best - least <= best * 1e-6;
        Odds { best, even, bits }
    }

    /// Every candidate with its chance; or, if there are more than `most`, that many drawn by
    /// their chances.
    pub fn sample(&self, most: usize, chance: &mut Chance) -> Vec<(Code, f32)> {
        if self.count() as usize > most {
            let drawn = self.draw(most, chance).into_iter();
            return drawn.map(|code| (code, 1.0 / most as f32)).collect();
        }
        let total = self.total_weight();
        let mut all = Vec::new();
        for block in &self.blocks {
            let weighed = |index| (block.code(index), (block.weight(index) / total) as f32);
            all.extend(block.live.iter().map(weighed));
        }
        all.sort_unstable_by_key(|&(code, _)| code);
        all
    }

    /// Draws one code from each of `count` equal slices of the weight, which covers the
    /// candidates more evenly than free draws would.
    pub fn draw(&self, count: usize, chance: &mut Chance) -> Vec<Code> {
        let slice = self.total_weight() / count as f64;
        let mut drawn = Vec::with_capacity(count);
        let (mut next, mut passed) = (slice * chance.random::<f64>(), 0.0);
        for (index, block) in self.blocks.iter().enumerate() {
            let end = passed + block.weight_of(block.live);
            let is_last = index + 1 == self.blocks.len();
            while drawn.len() < count && (next < end || is_last) {
                drawn.push(block.code_at_weight(next - passed));
                next = slice * (drawn.len() as f64 + chance.random::<f64>());
            }
            passed = end;
        }
        drawn
    }

    /// The groups into which a call splits the candidates.
    pub fn split(&self, call: Code) -> Vec<Group> {
        let (wanted, called) = (each_digit(call), call.digit_set());
        let total = self.total_weight();
        let mut groups = BTreeMap::new();
        for block in &self.blocks {
            let (with_eats, shared) = (block.matches(&wanted), shared(block.digits, called));
            for eat in 0..=shared {
                let members = with_eats(eat.into());
                if !members.is_empty() {
                    let bite = shared - eat;
                    let group = groups.entry((eat, bite)).or_insert(Group {
                        answer: Answer { eat, bite },
                        count: 0,
                        chance: 0.0,
                    });
                    group.count += members.len();
                    group.chance += block.weight_of(members) / total;
                }
            }
        }
        groups.into_values().collect()
    }
}

fn shared(a: DigitSet, b: DigitSet) -> u8 {
    DigitSet(a.0 & b.0).len()
}

fn each_digit(code: Code) -> Vec<DigitSet> {
    let alone = |&digit| DigitSet::from_iter([digit]);
    code.digits().iter().map(alone).collect()
}
