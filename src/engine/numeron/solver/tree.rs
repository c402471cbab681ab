//! A complete plan: the call to make after every run of answers.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::thread;

use serde::Serialize;

use super::entropy::Greedy;
use super::split::Split;
use super::{Prover, Symmetry};
use crate::engine::numeron::columns::all_codes;
use crate::engine::numeron::kernel::MOST_PLACES;
use crate::game_core::numeron::{Answer, Code, Length};
use crate::support::Stop;

/// How the calls of a [`Tree`] are chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// The least total of calls over all secrets.
    Optimal,
    /// Always the call whose answer tells the most.
    Entropy,
}

impl Strategy {
    /// The most digits at which the whole tree is made within a minute.
    pub fn most_digits(self) -> usize {
        match self {
            Strategy::Optimal => 4,
            Strategy::Entropy => MOST_PLACES,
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

/// A call, and what follows each answer but the hit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    pub(super) call: Code,
    /// How many secrets come this way.
    pub(super) secrets: usize,
    pub(super) next: Vec<(Answer, Tree)>,
}

/// One thread's means of following a strategy.
enum Chooser<'a> {
    Optimal(Prover<'a>),
    Entropy(Greedy),
}

impl<'a> Chooser<'a> {
    fn new(strategy: Strategy, length: Length, most: usize, never: &'a Stop) -> Chooser<'a> {
        match strategy {
            Strategy::Optimal => Chooser::Optimal(Prover::new(length, most, u64::MAX, never)),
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
            (&[only], _) => return Tree::new(only, 1, Vec::new()),
            (&[first, _], _) => first,
            (_, Chooser::Entropy(greedy)) => greedy.call(secrets, symmetry),
            (_, Chooser::Optimal(prover)) => {
                (prover.call(secrets, symmetry)).expect("nothing limits or stops this search")
            }
        };
        let symmetry = symmetry.after(call);
        let grow = |group: &[Code]| (Answer::to(call, group[0]), self.grow(group, &symmetry));
        let next = Split::new(call, secrets).groups().map(grow).collect();
        Tree::new(call, secrets.len(), next)
    }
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
        // All first calls are alike. Each answer to it is one job, and the largest goes first.
        let secrets = all_codes(length);
        let call = secrets[0];
        let symmetry = Symmetry::of(length, &[]).after(call);
        let split = Split::new(call, &secrets);
        let helpers = threads.get().min(split.groups().len()) - 1;
        let (jobs, done) = (Mutex::new(split.groups()), Mutex::new(Vec::new()));
        let work = || {
            let never = Stop::default();
            let mut chooser = Chooser::new(strategy, length, split.largest(), &never);
            while let Some(job) = jobs.lock().ok().and_then(|mut jobs| jobs.next()) {
                let tree = chooser.plan(job, &symmetry);
                progress(job.len());
                if let Ok(mut done) = done.lock() {
                    done.push((Answer::to(call, job[0]), tree));
                }
            }
        };
        progress(1);
        thread::scope(|scope| {
            for _ in 0..helpers {
                scope.spawn(work);
            }
            work();
        });
        Some(Tree::new(call, secrets.len(), done.into_inner().ok()?))
    }

    fn new(call: Code, secrets: usize, mut next: Vec<(Answer, Tree)>) -> Tree {
        next.sort_by_key(|(answer, _)| (answer.eat, answer.bite));
        Tree {
            call,
            secrets,
            next,
        }
    }

    /// Plays the tree against every secret, with the game's own rules giving the answers.
    /// `None` means that some secret was never found.
    pub fn score(&self) -> Option<Score> {
        let mut by_calls = Vec::new();
        for secret in all_codes(self.call.length()) {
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
        let answer = Answer::to(self.call, secret);
        if answer.is_hit(secret.length()) {
            return Some(1);
        }
        let (_, next) = self.next.iter().find(|(given, _)| *given == answer)?;
        Some(1 + next.calls_to_find(secret)?)
    }
}
