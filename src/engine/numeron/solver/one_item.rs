//! The search for the least total of calls when one item may be used, free, at any time.
//!
//! An item that will be used in any case is best used at once. Waiting pays only because the
//! choice of item can then follow the answers, so every call is tried with the item kept too.

use super::memory::{Fingerprint, Memory};
use super::optimal::{Depth, GaveUp, NO_LIMIT, Prover, floors, sum_of_groups};
use super::sieve::Sieve;
use super::split::Split;
use super::symmetry::{CallLists, Symmetry};
use crate::engine::numeron::items::questions;
use crate::game_core::numeron::{Code, ItemSet, Length, Question};
use crate::support::Stop;

/// Splitting a set is about as slow as sifting this many calls.
const SPLIT_WORK: usize = 400;

/// What is known about the least total of a set of secrets, with the item unspent.
#[derive(Clone, Copy)]
struct Bound {
    /// The total is at least this.
    total: u64,
    /// A question that reaches it, once it is known to be exact.
    question: Option<Question>,
}

/// Branch and bound, like [`Prover`], to which it hands each set once the item is spent.
pub struct ItemProver<'a> {
    spent: Prover<'a>,
    items: Vec<Question>,
    sieve: Sieve,
    calls: CallLists,
    known: Memory<Bound>,
}

impl<'a> ItemProver<'a> {
    /// A prover for sets of up to `most` secrets, and one use of any one of `items`.
    pub fn new(length: Length, items: ItemSet, most: usize, work: u64, stop: &'a Stop) -> Self {
        // HIGH&LOW has the most answers, except that SLASH has nine at two digits.
        let most_answers = match length.get() {
            2 => 9,
            places => 1 << places,
        };
        ItemProver {
            spent: Prover::new(length, most, work, stop),
            items: questions(items),
            sieve: Sieve::new(length, floors(length, most, most_answers)),
            calls: CallLists::new(length),
            known: Memory::default(),
        }
    }

    /// The prover for what follows the item.
    pub fn spent(&mut self) -> &mut Prover<'a> {
        &mut self.spent
    }

    /// A call or an item with the least total. A tie goes to the item.
    pub fn question(&mut self, secrets: &[Code], symmetry: &Symmetry) -> Result<Question, GaveUp> {
        (self.solve(secrets, symmetry, NO_LIMIT)?.question).ok_or(GaveUp)
    }

    /// The item with the least total, if it must be used now and any tells something.
    pub fn item(&mut self, secrets: &[Code], symmetry: &Symmetry) -> Option<Question> {
        self.best_item(secrets, symmetry, NO_LIMIT).ok()?.question
    }

    /// Whether a question does as well as another.
    pub fn is_as_good(
        &mut self,
        [question, other]: [Question; 2],
        secrets: &[Code],
        symmetry: &Symmetry,
    ) -> Result<bool, GaveUp> {
        let total = self.total_after(other, secrets, symmetry, NO_LIMIT)?;
        Ok(self.total_after(question, secrets, symmetry, total + 1)? <= total)
    }

    /// The least total if it is below `limit`, and otherwise a bound of at least `limit`.
    fn solve(
        &mut self,
        secrets: &[Code],
        symmetry: &Symmetry,
        limit: u64,
    ) -> Result<Bound, GaveUp> {
        let floor = self.estimate(secrets, symmetry)?;
        if floor.question.is_some() || floor.total >= limit {
            return Ok(floor);
        }
        let mut best = self.best_item(secrets, symmetry, limit)?;
        for (at_least, call) in self.calls_below(secrets, symmetry, best.total)? {
            if at_least.max(floor.total) >= best.total {
                break;
            }
            self.improve(&mut best, Question::Call(call), secrets, symmetry)?;
        }
        self.known.insert(Fingerprint::of(secrets), best);
        Ok(best)
    }

    /// Like [`Self::solve`], with the item used at once.
    fn best_item(
        &mut self,
        secrets: &[Code],
        symmetry: &Symmetry,
        limit: u64,
    ) -> Result<Bound, GaveUp> {
        let mut best = Bound {
            total: limit,
            question: None,
        };
        for (at_least, item, _) in self.item_splits(secrets)? {
            if at_least < best.total {
                self.improve(&mut best, item, secrets, symmetry)?;
            }
        }
        Ok(best)
    }

    fn improve(
        &mut self,
        best: &mut Bound,
        question: Question,
        secrets: &[Code],
        symmetry: &Symmetry,
    ) -> Result<(), GaveUp> {
        let total = self.total_after(question, secrets, symmetry, best.total)?;
        if total < best.total {
            let question = Some(question);
            *best = Bound { total, question };
        }
        Ok(())
    }

    /// The items that tell something, each with its floor, the most promising first.
    fn item_splits(&mut self, secrets: &[Code]) -> Result<Vec<(u64, Question, Split)>, GaveUp> {
        (self.spent).spend(SPLIT_WORK * secrets.len() * self.items.len())?;
        let mut splits = Vec::new();
        for &item in &self.items {
            let split = Split::by(item, secrets);
            if split.largest() < secrets.len() {
                let floors = split.groups().map(|group| self.spent.floor(group.len()));
                splits.push((floors.sum(), item, split));
            }
        }
        splits.sort_by_key(|&(floor, ..)| floor);
        Ok(splits)
    }

    /// The calls that may total less than `limit`, each with its floor, the most promising first.
    fn calls_below(
        &mut self,
        secrets: &[Code],
        symmetry: &Symmetry,
        limit: u64,
    ) -> Result<Vec<(u64, Code)>, GaveUp> {
        let (mut options, size) = (Vec::new(), secrets.len() as u64);
        // After a call, all secrets but one need another.
        if limit >= 2 * size {
            let calls = self.calls.distinct(secrets, &symmetry.keeping_distances());
            self.spent.spend(calls.codes().len() * secrets.len())?;
            self.sieve.load(secrets);
            self.sieve.sift(&calls, limit - size, |call, price| {
                options.push((size + price, call));
                limit - size
            });
            options.sort_by_key(|&(floor, _)| floor);
        }
        Ok(options)
    }

    /// The least total that starts with a question, or any figure from `limit` up if it is no less.
    fn total_after(
        &mut self,
        question: Question,
        secrets: &[Code],
        symmetry: &Symmetry,
        limit: u64,
    ) -> Result<u64, GaveUp> {
        self.spent.spend(SPLIT_WORK * secrets.len())?;
        let split = Split::by(question, secrets);
        if split.largest() == secrets.len() {
            return Ok(NO_LIMIT);
        }
        let sizes = split.groups().map(<[Code]>::len);
        let Question::Call(call) = question else {
            let floors = sizes.map(|size| self.spent.floor(size)).collect();
            return sum_of_groups(&split, floors, limit, |group, depth| {
                self.after_item(question, group, symmetry, depth)
            });
        };
        let floors = sizes.map(|size| self.sieve.price(size)).collect();
        let symmetry = symmetry.after(call);
        let bound = |group: &[Code], depth| match depth {
            Depth::OneAhead => Ok(self.estimate(group, &symmetry)?.total),
            Depth::Full { limit } => Ok(self.solve(group, &symmetry, limit)?.total),
        };
        let size = secrets.len() as u64;
        Ok(size + sum_of_groups(&split, floors, limit.saturating_sub(size), bound)?)
    }

    /// A bound for one group of an item's answers.
    fn after_item(
        &mut self,
        item: Question,
        group: &[Code],
        symmetry: &Symmetry,
        depth: Depth,
    ) -> Result<u64, GaveUp> {
        let clue = item.put_to(group[0]).ok_or(GaveUp)?;
        (self.spent).at_least(group, &symmetry.after_clue(clue), depth)
    }

    /// A bound from looking one call ahead, or a better one from memory.
    fn estimate(&mut self, secrets: &[Code], symmetry: &Symmetry) -> Result<Bound, GaveUp> {
        if let &[only] = secrets {
            let question = Some(Question::Call(only));
            return Ok(Bound { total: 1, question });
        }
        let name = Fingerprint::of(secrets);
        if let Some(&bound) = self.known.get(&name) {
            return Ok(bound);
        }
        let mut total = NO_LIMIT;
        for (floor, item, split) in self.item_splits(secrets)? {
            if floor < total {
                let bound = |group| self.after_item(item, group, symmetry, Depth::OneAhead);
                total = total.min(split.groups().map(bound).sum::<Result<_, _>>()?);
            }
        }
        if let Some(&(floor, _)) = self.calls_below(secrets, symmetry, total)?.first() {
            total = floor;
        }
        let question = None;
        self.known.insert(name, Bound { total, question });
        Ok(Bound { total, question })
    }
}
