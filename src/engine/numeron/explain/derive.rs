//! Takes steps, the easiest first, until a goal is known.

use super::calls::CallView;
use super::prune::prune;
use super::{Call, Fact, Grade, Knowledge, Reason, Step, compare, items, memo, sentences};
use crate::game_core::numeron::{Clue, Length};

/// More suppositions than this are no longer an explanation, but a search.
const MOST_SUPPOSITIONS: usize = 3;

/// What is to be shown.
#[derive(Clone, Copy)]
pub enum Goal<'a> {
    All(&'a [Fact]),
    Any(&'a [Fact]),
}

impl Goal<'_> {
    /// The facts that meet the goal, once they are known.
    fn met_by(self, known: &Knowledge) -> Option<Vec<Fact>> {
        match self {
            Goal::All(facts) => facts
                .iter()
                .all(|&fact| known.knows(fact))
                .then(|| facts.to_vec()),
            Goal::Any(facts) => facts
                .iter()
                .find(|&&fact| known.knows(fact))
                .map(|&fact| vec![fact]),
        }
    }
}

/// Steps no harder than `hardest` that reach the goal, with none to spare. Each clue comes with
/// the index by which steps cite it.
pub fn derive(
    length: Length,
    clues: &[(usize, Clue)],
    goal: Goal,
    hardest: Grade,
) -> Option<Vec<Step>> {
    let mut working = Working::new(Knowledge::new(length), 0, hardest);
    let mut in_force = Vec::new();
    for &(index, clue) in clues {
        // CHANGE names the half of a place both before and after it.
        in_force.push(InForce {
            index,
            clue,
            reordered: false,
        });
        if clue.alters_secret() {
            working.pursue(&in_force, Goal::Any(&[]));
            working.carry_over(index, clue);
            in_force.retain_mut(|earlier| earlier.outlasts(index, clue));
        }
    }
    let facts = working.pursue(&in_force, goal)?;
    Some(prune(working.steps, working.stage, &facts))
}

/// A clue that says something of the secret as it is now.
#[derive(Clone, Copy)]
struct InForce {
    index: usize,
    clue: Clue,
    reordered: bool,
}

impl InForce {
    /// Whether it still says something after the SHUFFLE or CHANGE at `index`.
    fn outlasts(&mut self, index: usize, defence: Clue) -> bool {
        match (defence, self.clue) {
            (Clue::Change { half, .. }, Clue::Call { call, .. }) => {
                (call.digit_set() & half.into()).is_empty()
            }
            (Clue::Shuffle, Clue::Call { .. } | Clue::Slash(_)) => {
                self.reordered = true;
                true
            }
            _ => self.index == index,
        }
    }

    fn call(self) -> Option<Call> {
        match self.clue {
            Clue::Call { call, answer } => Some(Call { code: call, answer }),
            _ => None,
        }
    }

    fn steps(self, known: &Knowledge) -> impl Iterator<Item = Step> + use<> {
        let steps = match self.call() {
            Some(call) => CallView::new(call, self.reordered, known).steps(),
            None => items::steps(self.clue, known),
        };
        steps.into_iter().map(move |step| step.citing([self.index]))
    }

    fn clash(self, known: &Knowledge) -> Option<Step> {
        let clash = match self.clue {
            Clue::Slash(span) => items::slash_clash(span, known),
            _ => CallView::new(self.call()?, self.reordered, known).clash(),
        };
        Some(clash?.citing([self.index]))
    }
}

/// The steps taken so far, and what they have shown.
struct Working {
    known: Knowledge,
    steps: Vec<Step>,
    stage: usize,
    hardest: Grade,
}

impl Working {
    fn new(known: Knowledge, stage: usize, hardest: Grade) -> Working {
        Working {
            known,
            steps: Vec::new(),
            stage,
            hardest,
        }
    }

    /// Goes on until the goal is met, and gives the facts that meet it.
    fn pursue(&mut self, clues: &[InForce], goal: Goal) -> Option<Vec<Fact>> {
        let mut suppositions = 0..MOST_SUPPOSITIONS;
        loop {
            if let Some(facts) = goal.met_by(&self.known) {
                return Some(facts);
            }
            if !self.advance(clues) {
                suppositions.next()?;
                let step = self.best_supposition(clues, goal)?;
                self.take_all(vec![step]);
            }
        }
    }

    /// Takes a step, unless it is too hard or has nothing new to say.
    fn take(&mut self, mut step: Step) {
        let known = &mut self.known;
        // Two steps found together can disagree under a false supposition. Its clash comes next.
        if step.grade() > self.hardest
            || step.facts.iter().all(|&fact| known.knows(fact))
            || step.facts.iter().any(|&fact| known.knows(fact.opposite()))
        {
            return;
        }
        // A digit that is out need not be crossed off a place too.
        step.facts
            .retain(|&fact| !(matches!(fact, Fact::NotAt(..)) && known.knows(fact)));
        step.facts.iter().for_each(|&fact| known.learn(fact));
        step.stage = self.stage;
        self.steps.push(step);
    }

    /// Takes some steps. A digit that has one place left goes there at once, as a person puts it.
    fn take_all(&mut self, mut steps: Vec<Step>) -> bool {
        let before = self.steps.len();
        loop {
            for step in steps {
                self.take(step);
            }
            steps = memo::last_places(&self.known);
            if steps.is_empty() {
                break;
            }
        }
        self.steps.len() > before
    }

    /// Takes every step that can be seen now, which keeps the chains behind later ones short.
    fn advance(&mut self, clues: &[InForce]) -> bool {
        let mut steps = memo::steps(&self.known);
        steps.extend(clues.iter().flat_map(|clue| clue.steps(&self.known)));
        steps.sort_by_key(|step| {
            (
                step.grade(),
                step.facts
                    .iter()
                    .all(|fact| matches!(fact, Fact::NotAt(..))),
            )
        });
        let calls = clues
            .iter()
            .filter_map(|clue| Some((clue.index, clue.call()?)));
        self.take_all(steps)
            || (self.hardest >= Grade::Compare && self.take_all(compare::steps(calls, &self.known)))
    }

    fn carry_over(&mut self, index: usize, defence: Clue) {
        let steps = items::carried_over(defence, &self.known);
        self.known = Knowledge::new(self.known.length);
        self.stage += 1;
        for step in steps {
            self.take(step.citing([index]));
        }
    }

    /// Of the suppositions that fail, the one that leaves least to do, and then the shortest.
    fn best_supposition(&self, clues: &[InForce], goal: Goal) -> Option<Step> {
        let longest = self.hardest.longest_chain()?;
        let is_open = |&fact: &Fact| !self.known.knows(fact) && !self.known.knows(fact.opposite());
        let left_after = |step: &Step| {
            let mut trial = Working::new(self.known, self.stage, self.hardest);
            trial.take_all(vec![step.clone()]);
            while goal.met_by(&trial.known).is_none() {
                if !trial.advance(clues) {
                    return (trial.known.open_cells(), step.length());
                }
            }
            let facts = goal.met_by(&trial.known).unwrap_or_default();
            let steps = prune(trial.steps, self.stage, &facts);
            (0, steps.iter().map(Step::length).sum())
        };
        Fact::all(self.known.length)
            .filter(is_open)
            .filter_map(|fact| self.refute(fact, clues, longest))
            .min_by_key(left_after)
    }

    /// Supposes a fact, and looks for a clash at most `longest` easy steps away.
    fn refute(&self, fact: Fact, clues: &[InForce], longest: usize) -> Option<Step> {
        let hardest = if self.hardest == Grade::Follow {
            Grade::Compare
        } else {
            Grade::Count
        };
        let mut trial = Working::new(self.known, self.stage, hardest);
        trial.known.learn(fact);
        let mut rounds = 0;
        let clash = loop {
            let broken = clues.iter().find_map(|clue| clue.clash(&trial.known));
            match broken.or_else(|| memo::clash(&trial.known)) {
                Some(clash) => break clash,
                None if rounds < longest && trial.advance(clues) => rounds += 1,
                None => return None,
            }
        };
        let mut steps = prune(trial.steps, self.stage, &clash.given);
        if sentences(&steps) > longest {
            return None;
        }
        steps.push(Step {
            stage: self.stage,
            ..clash
        });
        let given: Vec<Fact> = (steps.iter().flat_map(|step| step.given.clone()))
            .filter(|&given| self.known.knows(given))
            .collect();
        let cited: Vec<usize> = steps.iter().flat_map(|step| step.clues.clone()).collect();
        let step = Step::new(Reason::Suppose { fact, steps }, [fact.opposite()]);
        Some(step.given(given).citing(cited))
    }
}
