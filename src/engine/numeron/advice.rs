//! The best call or item that can be found after some clues, and what to say about it.

use super::deduction::{Candidates, Contradiction};
use super::explore::{Effort, explore, merit};
use super::items::{classic_items, classic_items_after, most_telling, sample_for_items};
use super::solver::{Book, ItemProver, Symmetry};
use crate::game_core::chance::seeded;
use crate::game_core::numeron::{Clue, Code, Intent, ItemSet, Length, Question};
use crate::support::Stop;

/// The work of one hint, in pairs of a call and a candidate.
pub const HINT_WORK: usize = 36_000_000;

/// What to do next, with the facts behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// How many secrets are still possible.
    pub candidates: u32,
    /// The attack item to use now, before any call.
    pub item: Option<Intent>,
    /// With an `item`, this is only the call for a player who will not use it.
    pub call: Code,
    /// The call cannot be the secret, but splits the candidates best.
    pub probe: bool,
    /// It is proven that nothing needs fewer calls on average, under the rules that were given.
    pub optimal: bool,
    /// The most candidates that an answer to the call can leave.
    pub worst_left: u32,
    /// How many different answers the call can get.
    pub groups: u32,
}

impl Advice {
    /// The facts about a call, with no claim for it.
    pub(super) fn to_call(call: Code, candidates: &Candidates) -> Advice {
        let groups = candidates.split(call);
        Advice {
            candidates: candidates.count(),
            item: None,
            call,
            probe: !candidates.contains(call),
            optimal: false,
            worst_left: groups.iter().map(|group| group.count).max().unwrap_or(0),
            groups: groups.len() as u32,
        }
    }

    /// The item, if it is one that asks something, or else the call.
    pub fn question(self) -> Question {
        match self.item {
            Some(Intent::Ask(question)) => question,
            _ => Question::Call(self.call),
        }
    }
}

/// The best call after some clues, if no item is to follow; the same clues always give the same
/// call. Once `stop` is raised, it is the best found so far.
pub fn advise(length: Length, clues: &[Clue], stop: &Stop) -> Result<Advice, Contradiction> {
    let candidates = Candidates::after(length, clues)?;
    Ok(Position::new(&candidates, clues, ItemSet::EMPTY, HINT_WORK, stop).advice())
}

/// Like [`advise`] under the classic rule: the one item is unspent until a clue shows it used.
pub fn advise_classic(
    length: Length,
    clues: &[Clue],
    stop: &Stop,
) -> Result<Advice, Contradiction> {
    let items = classic_items_after(clues);
    let candidates = Candidates::after(length, clues)?;
    Ok(Position::new(&candidates, clues, items, HINT_WORK, stop).advice())
}

/// One moment of a game, in which calls and items are weighed. It must have a candidate.
pub struct Position<'a> {
    candidates: &'a Candidates,
    clues: &'a [Clue],
    /// One of these may be used, now or later.
    items: ItemSet,
    work: usize,
    stop: &'a Stop,
    proof: Option<Proof<'a>>,
}

/// An exact search, for a position that is small enough to try one.
struct Proof<'a> {
    prover: ItemProver<'a>,
    secrets: Vec<Code>,
    symmetry: Symmetry,
}

impl<'a> Position<'a> {
    /// The prover compares about this many pairs in the time that exploring takes for one.
    const PROVER_SPEED: u64 = 20;

    pub fn new(
        candidates: &'a Candidates,
        clues: &'a [Clue],
        items: ItemSet,
        work: usize,
        stop: &'a Stop,
    ) -> Self {
        let (length, count) = (candidates.length(), candidates.count() as usize);
        let most = match length.get() {
            1..=3 => 720,
            4 => 250,
            5 => 60,
            _ => 0,
        };
        // At three digits this is enough to finish a proof after any first call.
        let share = if length.get() <= 3 { 3 } else { 1 };
        let prover_work = share * work as u64 * Self::PROVER_SPEED;
        let proof = (count <= most && candidates.odds().even).then(|| Proof {
            prover: ItemProver::new(length, items, count, prover_work, stop),
            secrets: candidates.lowest(count),
            symmetry: Symmetry::of(length, clues),
        });
        Position {
            candidates,
            clues,
            items,
            work,
            stop,
            proof,
        }
    }

    pub fn advice(&mut self) -> Advice {
        if self.items == ItemSet::EMPTY || self.candidates.count() == 1 {
            return self.advice_without_items();
        }
        match self.best_question() {
            Some((Question::Call(call), optimal)) => Advice {
                optimal,
                ..Advice::to_call(call, self.candidates)
            },
            Some((item, optimal)) => Advice {
                item: Some(Intent::Ask(item)),
                optimal,
                ..Advice::to_call(self.good_call(self.work / 8), self.candidates)
            },
            None => Advice {
                optimal: false,
                ..self.advice_without_items()
            },
        }
    }

    /// The best call for a player who will use no item.
    fn advice_without_items(&mut self) -> Advice {
        let proven = self.proven_call();
        let call = proven.unwrap_or_else(|| self.good_call(self.work));
        let advice = Advice::to_call(call, self.candidates);
        // Nothing beats trying a likeliest candidate that also tells all the others apart.
        let is_perfect = || {
            let hit = self.candidates.split(call).last().map(|group| group.chance);
            !advice.probe && advice.worst_left == 1 && hit >= Some(self.candidates.odds().best)
        };
        Advice {
            optimal: proven.is_some() || is_perfect(),
            ..advice
        }
    }

    /// Whether a call can be shown to reach the least total without items.
    pub fn proves_best(&mut self, call: Code) -> bool {
        self.proof.as_mut().is_some_and(|proof| {
            let verdict = (proof.prover.spent()).is_best(call, &proof.secrets, &proof.symmetry);
            verdict.unwrap_or(false)
        })
    }

    /// Whether a call or an item can be shown to do as well as another, with the item in hand.
    pub fn proves_as_good(&mut self, question: Question, other: Question) -> bool {
        question == other
            || self.proof.as_mut().is_some_and(|proof| {
                let pair = [question, other];
                let verdict = (proof.prover).is_as_good(pair, &proof.secrets, &proof.symmetry);
                verdict.unwrap_or(false)
            })
    }

    /// The call or item to go on with while the item is in hand, and whether it is proven best.
    fn best_question(&mut self) -> Option<(Question, bool)> {
        let length = self.candidates.length();
        let book = Book::classic(length).filter(|_| self.items == classic_items());
        if let Some(question) = book.and_then(|book| book.question(length, self.clues)) {
            return Some((question, true));
        }
        let searched = self.proof.as_mut().and_then(|proof| {
            // This comes first so that there is an answer if the whole search runs out of work.
            let item = proof.prover.item(&proof.secrets, &proof.symmetry)?;
            let proven = proof.prover.question(&proof.secrets, &proof.symmetry);
            Some(proven.map_or((item, false), |question| (question, true)))
        });
        searched.or_else(|| {
            let item = most_telling(self.items, &sample_for_items(self.candidates))?;
            Some((item, false))
        })
    }

    fn proven_call(&mut self) -> Option<Code> {
        let length = self.candidates.length();
        // Once its item is spent, a classic tree is proven best too.
        let books = [Book::without_items(length), Book::classic(length)];
        let stored = books.into_iter().flatten().find_map(|book| {
            match book.question(length, self.clues)? {
                Question::Call(call) => Some(call),
                _ => None,
            }
        });
        stored.or_else(|| {
            let proof = self.proof.as_mut()?;
            let call = proof.prover.spent().call(&proof.secrets, &proof.symmetry);
            call.ok()
        })
    }

    fn good_call(&self, work: usize) -> Code {
        if self.clues.is_empty() {
            // Without items, every first call is the same call under other names.
            return self.candidates.lowest(1)[0];
        }
        let effort = Effort { work, probes: true };
        explore(self.candidates, effort, merit, &mut seeded(0), self.stop)
    }
}
