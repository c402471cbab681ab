//! A complete plan: the call or item that comes after every run of answers.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::thread;

use serde::Serialize;

use super::entropy::Greedy;
use super::optimal::Prover;
use super::split::{Split, answer_number};
use super::{ItemProver, Symmetry};
use crate::engine::numeron::columns::all_codes;
use crate::engine::numeron::items::{classic_items, most_telling};
use crate::engine::numeron::kernel::MOST_PLACES;
use crate::game_core::numeron::{Clue, Code, Length, Question};
use crate::support::Stop;

/// How the calls of a [`Tree`] are chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Strategy {
    /// The fewest calls in total; up to 4 digits
    Optimal,
    /// Like optimal, and proves the classic total at 4 digits too; takes minutes
    Exhaustive,
    /// Always the call that tells the most; up to 6 digits
    Entropy,
}

impl Strategy {
    /// The most digits at which the whole tree is made in reasonable time.
    pub fn most_digits(self) -> usize {
        match self {
            Strategy::Optimal | Strategy::Exhaustive => 4,
            Strategy::Entropy => MOST_PLACES,
        }
    }

    /// Whether [`Tree::search_classic`] proves that no strategy has a lower total.
    pub fn proves_classic(self, length: Length) -> bool {
        match self {
            Strategy::Optimal => length.digits() <= 3,
            Strategy::Exhaustive => length.digits() <= self.most_digits(),
            Strategy::Entropy => false,
        }
    }
}

/// How a tree does against every secret. Calls include the hit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Score {
    pub secrets: u32,
    pub total: u32,
    pub worst: u32,
    /// How many secrets take one call, two calls, and so on.
    pub by_calls: Vec<u32>,
}

/// A call or an item, and what follows each answer but the hit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    pub(super) question: Question,
    /// How many secrets come this way.
    pub(super) secrets: usize,
    pub(super) next: Vec<(Clue, Tree)>,
}

/// One thread's means of following a strategy.
enum Chooser<'a> {
    Optimal(Prover<'a>),
    Entropy(Greedy),
}

impl<'a> Chooser<'a> {
    fn new(strategy: Strategy, length: Length, most: usize, never: &'a Stop) -> Chooser<'a> {
        match strategy {
            Strategy::Optimal | Strategy::Exhaustive => {
                Chooser::Optimal(Prover::new(length, most, u64::MAX, never))
            }
            Strategy::Entropy => Chooser::Entropy(Greedy::new(length, most)),
        }
    }

    /// The tree for one job, whichever jobs came before it.
    fn plan(&mut self, secrets: &[Code], symmetry: &Symmetry) -> Tree {
        if let Chooser::Optimal(prover) = self {
            prover.forget();
        }
        self.grow(secrets, symmetry)
    }

    fn grow(&mut self, secrets: &[Code], symmetry: &Symmetry) -> Tree {
        let call = match (secrets, &mut *self) {
            (&[only], _) => return Tree::new(Question::Call(only), 1, Vec::new()),
            (&[first, _], _) => first,
            (_, Chooser::Entropy(greedy)) => greedy.call(secrets, symmetry),
            (_, Chooser::Optimal(prover)) => prover.call(secrets, symmetry).expect(UNLIMITED),
        };
        let (question, symmetry) = (Question::Call(call), symmetry.after(call));
        let grow = |group: &[Code]| (clue_of(question, group), self.grow(group, &symmetry));
        let next = Split::new(call, secrets).groups().map(grow).collect();
        Tree::new(question, secrets.len(), next)
    }
}

const UNLIMITED: &str = "nothing limits or stops this search";

/// The answer that a group of secrets shares.
fn clue_of(question: Question, group: &[Code]) -> Clue {
    (question.put_to(group[0])).expect("a tree asks for no place")
}

impl Tree {
    /// Searches afresh, or returns `None` beyond [`Strategy::most_digits`]. The tree is the same
    /// for any number of threads. `progress` hears of each lot of secrets that is done.
    pub fn search(
        length: Length,
        strategy: Strategy,
        threads: NonZeroUsize,
        progress: &(impl Fn(usize) + Sync),
    ) -> Option<Tree> {
        if length.digits() > strategy.most_digits() {
            return None;
        }
        // All first calls are alike.
        let secrets = all_codes(length);
        progress(1);
        let first = Question::Call(secrets[0]);
        Tree::starting_with(first, &secrets, strategy, threads, progress)
    }

    /// The same with the classic item, as far as entropy goes. Unless the strategy
    /// [proves](Strategy::proves_classic) its total, the item that tells the most is used at once,
    /// and beyond the strategy's digits the calls are chosen by entropy.
    pub fn search_classic(
        length: Length,
        strategy: Strategy,
        threads: NonZeroUsize,
        progress: &(impl Fn(usize) + Sync),
    ) -> Option<Tree> {
        let mut strategies = [strategy, Strategy::Entropy].into_iter();
        let strategy = strategies.find(|strategy| length.digits() <= strategy.most_digits())?;
        let secrets = all_codes(length);
        let item = if strategy.proves_classic(length) {
            let never = Stop::default();
            let most = secrets.len();
            let mut prover = ItemProver::new(length, classic_items(), most, u64::MAX, &never);
            let best = prover.question(&secrets, &Symmetry::of(length, &[]));
            // At these lengths the search finds that no call does better than an item at once.
            best.ok().filter(|question| question.item().is_some())?
        } else {
            let chance = 1.0 / secrets.len() as f32;
            let sample = Vec::from_iter(secrets.iter().map(|&secret| (secret, chance)));
            most_telling(classic_items(), &sample)?
        };
        Tree::starting_with(item, &secrets, strategy, threads, progress)
    }

    /// Each answer to the first question is one job, and the largest goes first.
    fn starting_with(
        question: Question,
        secrets: &[Code],
        strategy: Strategy,
        threads: NonZeroUsize,
        progress: &(impl Fn(usize) + Sync),
    ) -> Option<Tree> {
        let length = secrets[0].length();
        let split = Split::by(question, secrets);
        let helpers = threads.get().min(split.groups().len()) - 1;
        let (jobs, done) = (Mutex::new(split.groups()), Mutex::new(Vec::new()));
        let work = || {
            let never = Stop::default();
            let mut chooser = Chooser::new(strategy, length, split.largest(), &never);
            while let Some(job) = jobs.lock().ok().and_then(|mut jobs| jobs.next()) {
                let clue = clue_of(question, job);
                let tree = chooser.plan(job, &Symmetry::of(length, &[clue]));
                progress(job.len());
                if let Ok(mut done) = done.lock() {
                    done.push((clue, tree));
                }
            }
        };
        thread::scope(|scope| {
            for _ in 0..helpers {
                scope.spawn(work);
            }
            work();
        });
        Some(Tree::new(question, secrets.len(), done.into_inner().ok()?))
    }

    fn new(question: Question, secrets: usize, mut next: Vec<(Clue, Tree)>) -> Tree {
        next.sort_by_key(|&(clue, _)| answer_number(clue));
        Tree {
            question,
            secrets,
            next,
        }
    }

    /// Plays the tree against every secret, with the game's own rules giving the answers.
    /// `None` means that some secret was never found.
    pub fn score(&self, length: Length) -> Option<Score> {
        let mut by_calls = Vec::new();
        for secret in all_codes(length) {
            let calls = self.calls_to_find(secret)?;
            by_calls.resize(by_calls.len().max(calls), 0);
            by_calls[calls - 1] += 1;
        }
        Some(Score {
            secrets: by_calls.iter().sum(),
            total: (1..).zip(&by_calls).map(|(calls, n)| calls * n).sum(),
            worst: by_calls.len() as u32,
            by_calls,
        })
    }

    fn calls_to_find(&self, secret: Code) -> Option<usize> {
        if self.question == Question::Call(secret) {
            return Some(1);
        }
        let clue = self.question.put_to(secret)?;
        let (_, next) = self.next.iter().find(|(given, _)| *given == clue)?;
        Some(usize::from(clue.item().is_none()) + next.calls_to_find(secret)?)
    }
}
