//! The search for the least total of calls over a set of equally likely secrets.

use super::memory::{Fingerprint, Memory};
use super::sieve::{Sieve, misses};
use super::split::{Split, leaves_only_pairs};
use super::symmetry::{CallLists, Symmetry};
use crate::engine::numeron::columns::Columns;
use crate::game_core::numeron::{Code, Length};
use crate::support::Stop;

/// Higher than any total, and low enough to add to.
pub(super) const NO_LIMIT: u64 = 1 << 40;

/// The search was stopped, or ran out of work.
#[derive(Debug)]
pub struct GaveUp;

/// What is known about the least total of a set of secrets.
#[derive(Clone, Copy)]
struct Bound {
    /// The total is at least this.
    total: u64,
    /// A call that reaches it, once it is known to be exact.
    call: Option<Code>,
}

/// How far to look for a bound on a total.
#[derive(Clone, Copy)]
pub(super) enum Depth {
    OneAhead,
    /// To the end: the bound is exact if it is below the limit.
    Full {
        limit: u64,
    },
}

/// Branch and bound, with a memory of the sets that it has met. Sets are always ascending.
pub struct Prover<'a> {
    length: Length,
    sieve: Sieve,
    calls: CallLists,
    known: Memory<Bound>,
    shallowest: Memory<(u8, Code)>,
    /// How many more pairs of a call and a secret may be compared.
    work: u64,
    stop: &'a Stop,
}

impl<'a> Prover<'a> {
    /// A prover for sets of up to `most` secrets.
    pub fn new(length: Length, most: usize, work: u64, stop: &'a Stop) -> Prover<'a> {
        Prover {
            length,
            sieve: Sieve::new(length, floors(length, most, 1)),
            calls: CallLists::new(length),
            known: Memory::default(),
            shallowest: Memory::default(),
            work,
            stop,
        }
    }

    /// A call with the least total. Up to two digits, where all such calls are quickly listed, it
    /// is also the one with the shortest worst case.
    pub fn call(&mut self, secrets: &[Code], symmetry: &Symmetry) -> Result<Code, GaveUp> {
        if self.length.get() <= 2 {
            return Ok(self.shallowest(secrets, symmetry)?.1);
        }
        self.solve(secrets, symmetry, NO_LIMIT)?.call.ok_or(GaveUp)
    }

    /// Of the calls with the least total, the one with the shortest worst case, and that case.
    fn shallowest(&mut self, secrets: &[Code], symmetry: &Symmetry) -> Result<(u8, Code), GaveUp> {
        if secrets.len() <= 2 {
            return Ok((secrets.len() as u8, secrets[0]));
        }
        let name = Fingerprint::of(secrets);
        if let Some(&known) = self.shallowest.get(&name) {
            return Ok(known);
        }
        let limit = self.solve(secrets, symmetry, NO_LIMIT)?.total + 1;
        let mut best = Vec::new();
        for (_, call) in self.options(secrets, symmetry, limit)? {
            if self.total_after(call, secrets, symmetry, limit)? < limit {
                let mut deepest = 0;
                for group in Split::new(call, secrets).groups() {
                    deepest = deepest.max(self.shallowest(group, &symmetry.after(call))?.0);
                }
                best.push((deepest + 1, call));
            }
        }
        let preference = |(worst, call): &(u8, Code)| (*worst, !secrets.contains(call));
        let best = best.into_iter().min_by_key(preference).ok_or(GaveUp)?;
        self.shallowest.insert(name, best);
        Ok(best)
    }

    /// Drops all that was learned, so that the next result does not depend on earlier ones.
    pub fn forget(&mut self) {
        self.known.clear();
        self.shallowest.clear();
    }

    /// Whether a call reaches the least total.
    pub fn is_best(
        &mut self,
        call: Code,
        secrets: &[Code],
        symmetry: &Symmetry,
    ) -> Result<bool, GaveUp> {
        let least = self.solve(secrets, symmetry, NO_LIMIT)?.total;
        Ok(self.total_after(call, secrets, symmetry, least + 1)? <= least)
    }

    /// The total of a set of this size if every call could hit and could get every answer.
    pub(super) fn floor(&self, size: usize) -> u64 {
        self.sieve.price(size)
    }

    /// A total that a set cannot beat.
    pub(super) fn at_least(
        &mut self,
        secrets: &[Code],
        symmetry: &Symmetry,
        depth: Depth,
    ) -> Result<u64, GaveUp> {
        let bound = match depth {
            Depth::OneAhead => self.estimate(secrets, symmetry),
            Depth::Full { limit } => self.solve(secrets, symmetry, limit),
        };
        Ok(bound?.total)
    }

    /// The least total if it is below `limit`, and otherwise a bound of at least `limit`.
    fn solve(
        &mut self,
        secrets: &[Code],
        symmetry: &Symmetry,
        limit: u64,
    ) -> Result<Bound, GaveUp> {
        let floor = self.estimate(secrets, symmetry)?;
        if floor.call.is_some() || floor.total >= limit {
            return Ok(floor);
        }
        let mut best = Bound {
            total: limit,
            call: None,
        };
        for (at_least, call) in self.options(secrets, symmetry, limit)? {
            if at_least.max(floor.total) >= best.total {
                break;
            }
            let total = self.total_after(call, secrets, symmetry, best.total)?;
            if total < best.total {
                let call = Some(call);
                best = Bound { total, call };
            }
        }
        self.known.insert(Fingerprint::of(secrets), best);
        Ok(best)
    }

    /// The calls that may total less than `limit`, each with its floor, the most promising first.
    fn options(
        &mut self,
        secrets: &[Code],
        symmetry: &Symmetry,
        limit: u64,
    ) -> Result<Vec<(u64, Code)>, GaveUp> {
        let calls = self.calls.distinct(secrets, symmetry);
        self.spend(calls.codes().len() * secrets.len())?;
        let (mut options, size) = (Vec::new(), secrets.len() as u64);
        self.sieve.load(secrets);
        self.sieve.sift(&calls, limit - size, |call, price| {
            options.push((size + price, call));
            limit - size
        });
        options.sort_by_key(|&(floor, _)| floor);
        Ok(options)
    }

    /// The least total that starts with a call, or any figure from `limit` up if it is no less.
    fn total_after(
        &mut self,
        call: Code,
        secrets: &[Code],
        symmetry: &Symmetry,
        limit: u64,
    ) -> Result<u64, GaveUp> {
        // Splitting a set is about as slow as sifting this many calls.
        self.spend(400 * secrets.len())?;
        let split = Split::new(call, secrets);
        if split.largest() == secrets.len() {
            return Ok(NO_LIMIT);
        }
        let floors = split
            .groups()
            .map(|group| self.floor(group.len()))
            .collect();
        let symmetry = symmetry.after(call);
        let bound = |group: &[Code], depth| self.at_least(group, &symmetry, depth);
        let size = secrets.len() as u64;
        Ok(size + sum_of_groups(&split, floors, limit.saturating_sub(size), bound)?)
    }

    /// A bound from looking one call ahead, or a better one from memory.
    fn estimate(&mut self, secrets: &[Code], symmetry: &Symmetry) -> Result<Bound, GaveUp> {
        let size = secrets.len() as u64;
        if size <= 2 {
            let (total, call) = (2 * size - 1, Some(secrets[0]));
            return Ok(Bound { total, call });
        }
        let name = Fingerprint::of(secrets);
        if let Some(&bound) = self.known.get(&name) {
            return Ok(bound);
        }
        self.sieve.load(secrets);
        let own = Columns::new(self.length, secrets.to_vec());
        let mut best = (self.sieve.cheapest(&own, NO_LIMIT, 0)).ok_or(GaveUp)?;
        // After a probe every secret needs another call, so none can cost less than `size`.
        if best.1 > size {
            let calls = self.calls.distinct(secrets, symmetry);
            self.spend(calls.codes().len() * secrets.len())?;
            best = self.sieve.cheapest(&calls, best.1, size).unwrap_or(best);
        }
        let (call, price) = best;
        let is_exact = |&call: &Code| leaves_only_pairs(call, secrets);
        let bound = Bound {
            total: size + price,
            call: Some(call).filter(is_exact),
        };
        self.known.insert(name, bound);
        Ok(bound)
    }

    pub(super) fn spend(&mut self, pairs: usize) -> Result<(), GaveUp> {
        let left = self.work.checked_sub(pairs as u64);
        self.work = left.filter(|_| !self.stop.is_raised()).ok_or(GaveUp)?;
        Ok(())
    }
}

/// The sum of the groups' least totals, or any figure from `limit` up if it is no less.
pub(super) fn sum_of_groups(
    split: &Split,
    mut floors: Vec<u64>,
    limit: u64,
    mut bound: impl FnMut(&[Code], Depth) -> Result<u64, GaveUp>,
) -> Result<u64, GaveUp> {
    let mut total = floors.iter().sum();
    // Most sums already fail on the cheap estimates, so those all come before any search.
    for exactly in [false, true] {
        for (group, floor) in split.groups().zip(&mut floors) {
            if total >= limit {
                return Ok(total);
            }
            total -= *floor;
            let limit = limit - total;
            let depth = match exactly {
                true => Depth::Full { limit },
                false => Depth::OneAhead,
            };
            *floor = bound(group, depth)?;
            total += *floor;
        }
    }
    Ok(total)
}

/// For each size up to `most`, the total if every call could hit and could get every answer,
/// after a free question with this many answers.
pub(super) fn floors(length: Length, most: usize, free_answers: usize) -> Vec<u64> {
    let answers = misses(length).count();
    let mut floors = vec![0];
    let (mut calls, mut room, mut total) = (1, free_answers, 0);
    while floors.len() <= most {
        for _ in 0..room.min(most) {
            total += calls;
            floors.push(total);
        }
        calls += 1;
        room *= answers;
    }
    floors
}
