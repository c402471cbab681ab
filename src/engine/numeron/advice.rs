//! The hint: the best call that can be found, and what to say about it.

use super::deduction::{Candidates, Contradiction};
use super::explore::{Effort, explore, merit};
use super::solver::{Prover, Symmetry, book};
use crate::game_core::chance::seeded;
use crate::game_core::numeron::{Clue, Code, Length};
use crate::support::Stop;

/// The work of one hint, in pairs of a call and a candidate.
pub const HINT_WORK: usize = 36_000_000;

/// A call to make, with the facts behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// How many secrets are still possible.
    pub candidates: u32,
    pub call: Code,
    /// The call cannot be the secret, but splits the candidates best.
    pub probe: bool,
    /// It is proven that, with no further items, no call needs fewer calls on average.
    pub optimal: bool,
    /// The most candidates that an answer can leave, where that is known exactly.
    pub worst_left: Option<u32>,
    /// How many different answers the call can get.
    pub groups: u32,
}

/// The best call after some clues; the same clues always give the same call. Once `stop` is
/// raised, it is the best found so far.
pub fn advise(length: Length, clues: &[Clue], stop: &Stop) -> Result<Advice, Contradiction> {
    let candidates = Candidates::after(length, clues)?;
    Ok(Adviser::new(&candidates, clues, HINT_WORK, stop).advice())
}

/// Weighs calls in one position, which must have a candidate.
pub struct Adviser<'a> {
    candidates: &'a Candidates,
    clues: &'a [Clue],
    work: usize,
    stop: &'a Stop,
    proof: Option<Proof<'a>>,
}

/// An exact search, for a position that is small enough to try one.
struct Proof<'a> {
    prover: Prover<'a>,
    secrets: Vec<Code>,
    symmetry: Symmetry,
}

impl<'a> Proof<'a> {
    /// The prover compares about this many pairs in the time that exploring takes for one.
    const SPEED: u64 = 20;

    fn new(candidates: &Candidates, clues: &[Clue], work: usize, stop: &'a Stop) -> Option<Self> {
        let (length, count) = (candidates.length(), candidates.count() as usize);
        let most = match length.get() {
            1..=3 => 720,
            4 => 250,
            5 => 60,
            _ => 0,
        };
        (count <= most && candidates.odds().even).then(|| Proof {
            prover: Prover::new(length, count, work as u64 * Self::SPEED, stop),
            secrets: candidates.lowest(count),
            symmetry: Symmetry::of(length, clues),
        })
    }
}

impl<'a> Adviser<'a> {
    pub fn new(candidates: &'a Candidates, clues: &'a [Clue], work: usize, stop: &'a Stop) -> Self {
        Adviser {
            candidates,
            clues,
            work,
            stop,
            proof: Proof::new(candidates, clues, work, stop),
        }
    }

    pub fn advice(&mut self) -> Advice {
        let proven = self.proven_call();
        let call = proven.unwrap_or_else(|| self.good_call());
        let (candidates, groups) = (self.candidates.count(), self.candidates.split(call));
        let probe = !self.candidates.contains(call);
        // Nothing beats trying a likeliest candidate that also tells all the others apart.
        let is_perfect = || {
            let hit = groups.last().map_or(0.0, |group| group.chance);
            !probe && groups.len() == candidates as usize && hit >= self.candidates.odds().best
        };
        Advice {
            candidates,
            call,
            probe,
            optimal: proven.is_some() || is_perfect(),
            worst_left: groups.iter().map(|group| group.count).max(),
            groups: groups.len() as u32,
        }
    }

    /// Whether a call can be shown to reach the least total.
    pub fn proves_best(&mut self, call: Code) -> bool {
        self.proof.as_mut().is_some_and(|proof| {
            let verdict = (proof.prover).is_best(call, &proof.secrets, &proof.symmetry);
            verdict.unwrap_or(false)
        })
    }

    fn proven_call(&mut self) -> Option<Code> {
        let length = self.candidates.length();
        book::call(length, self.clues).or_else(|| {
            let proof = self.proof.as_mut()?;
            proof.prover.call(&proof.secrets, &proof.symmetry).ok()
        })
    }

    fn good_call(&self) -> Code {
        if self.clues.is_empty() {
            // Every first call is the same call under other names.
            return self.candidates.lowest(1)[0];
        }
        let effort = Effort {
            work: self.work,
            probes: true,
        };
        explore(self.candidates, effort, merit, &mut seeded(0), self.stop)
    }
}
