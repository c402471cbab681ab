//! A learner at work on one task.

use super::{Correction, Exercise, Goal};
use crate::engine::numeron::explain::{Fact, Step};
use crate::game_core::numeron::{Code, Digit, DigitSet, Length, Place};
use crate::learn::Topic;
use crate::learn::lesson::Words;
use crate::learn::runner::{Effort, Task};
use crate::session::numeron::memo::{Mark, Memo};

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    Words(Words),
    Step(Step),
    Answer(Code),
}

/// What the learner's last act led to.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    None,
    /// The last of [`Attempt::hints`].
    Hint,
    Wrong(Correction),
    /// A right cross, with so many still to make.
    Crossed {
        left: u8,
    },
    Solved,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub exercise: Exercise,
    memo: Memo,
    typed: Vec<Digit>,
    /// The last whole entry. It stays on the cards until the next digit.
    tried: Option<Code>,
    given: Vec<Hint>,
    /// The hints to come, the next one last.
    kept: Vec<Hint>,
    /// So many hints, half of all, do not yet give the answer away.
    free_hints: usize,
    remark: Remark,
    has_erred: bool,
}

impl Task for Attempt {
    fn find(id: &str) -> Option<Attempt> {
        Exercise::find(id).map(Attempt::new)
    }

    fn id(&self) -> Option<&str> {
        Some(&self.exercise.id)
    }

    fn topic(&self) -> Option<Topic> {
        self.exercise.idea.map(Topic::Numeron)
    }

    fn effort(&self) -> Effort {
        Effort {
            has_erred: self.has_erred,
            was_shown: self.given.len() > self.free_hints || self.kept.is_empty(),
            is_solved: self.is_solved(),
        }
    }
}

impl Attempt {
    pub fn new(exercise: Exercise) -> Attempt {
        let words = exercise.hint.iter().cloned();
        let steps = exercise.steps().into_iter().map(Hint::Step);
        let hints = (words.map(Hint::Words).chain(steps)).chain([Hint::Answer(exercise.answer)]);
        let kept: Vec<Hint> = hints.rev().collect();
        Attempt {
            memo: exercise.memo.clone(),
            exercise,
            typed: Vec::new(),
            tried: None,
            given: Vec::new(),
            free_hints: kept.len() / 2,
            kept,
            remark: Remark::None,
            has_erred: false,
        }
    }

    pub fn memo(&self) -> &Memo {
        &self.memo
    }

    pub fn typed(&self) -> &[Digit] {
        &self.typed
    }

    pub fn tried(&self) -> Option<Code> {
        self.tried
    }

    pub fn remark(&self) -> &Remark {
        &self.remark
    }

    /// The hints that have been given.
    pub fn hints(&self) -> &[Hint] {
        &self.given
    }

    pub fn is_solved(&self) -> bool {
        self.remark == Remark::Solved
    }

    /// Every card is filled.
    pub fn is_ready(&self) -> bool {
        !self.typed.is_empty() && self.typed.len() == self.exercise.digits()
    }

    /// The indexes of the clues that the remark speaks of.
    pub fn lit_clues(&self) -> Vec<usize> {
        match (&self.remark, self.given.last()) {
            (Remark::Wrong(correction), _) => correction.clues(),
            (Remark::Hint, Some(Hint::Step(step))) => step.clues.clone(),
            _ => Vec::new(),
        }
    }

    /// Puts a digit on the next card, or crosses it out where that is the task.
    pub fn press(&mut self, digit: Digit) {
        if self.is_solved() || self.exercise.goal == Goal::CrossOut {
            return self.mark(None, digit);
        }
        self.tried = None;
        if self.is_ready() {
            self.typed.pop();
        }
        if self.typed.contains(&digit) {
            self.remark = Remark::Wrong(Correction::Repeated(digit));
            return;
        }
        self.typed.push(digit);
        // The reason why a try was wrong is still of use while the next is typed.
        if matches!(
            self.remark,
            Remark::Wrong(Correction::Repeated(_) | Correction::Unfinished)
        ) {
            self.remark = Remark::None;
        }
    }

    pub fn erase(&mut self) {
        if !self.is_solved() {
            self.tried = None;
            self.typed.pop();
        }
    }

    pub fn submit(&mut self) {
        if self.is_solved() {
            return;
        }
        let Some(entry) = Code::new(&self.typed).ok().filter(|_| self.is_ready()) else {
            // A wrong try is still on the cards, and they are to be seen empty.
            self.tried = None;
            // A hint, or the count of crosses left, already says what to do.
            if !matches!(self.remark, Remark::Hint | Remark::Crossed { .. }) {
                self.remark = match self.exercise.goal {
                    Goal::CrossOut => Remark::None,
                    _ => Remark::Wrong(Correction::Unfinished),
                };
            }
            return;
        };
        self.typed.clear();
        self.tried = Some(entry);
        self.remark = self
            .exercise
            .judge(entry)
            .map_or_else(Remark::Wrong, |()| Remark::Solved);
        self.has_erred |= !self.is_solved();
    }

    /// Marks a cell of the memo, or with no place the whole digit.
    pub fn mark(&mut self, place: Option<Place>, digit: Digit) {
        if self.is_solved() {
            return;
        }
        if self.exercise.goal == Goal::CrossOut {
            return self.cross_out(digit);
        }
        match place {
            Some(place) => self.memo.cycle(place, digit),
            None => self.memo.toggle_digit(digit, self.exercise.length()),
        }
    }

    fn cross_out(&mut self, digit: Digit) {
        if let Ok(Err(correction)) = Code::new(&[digit]).map(|entry| self.exercise.judge(entry)) {
            (self.remark, self.has_erred) = (Remark::Wrong(correction), true);
            return;
        }
        self.note(Fact::Out(digit));
        self.remark = match self.still_to_cross().len() {
            0 => Remark::Solved,
            left => Remark::Crossed { left },
        };
    }

    fn still_to_cross(&self) -> DigitSet {
        self.exercise.answer.digit_set() - self.memo.ruled_out(self.exercise.length())
    }

    /// Gives the next hint that the learner's memo does not show already.
    pub fn give_hint(&mut self) {
        if self.is_solved() {
            return;
        }
        self.remark = Remark::Hint;
        self.tried = None;
        while let Some(hint) = self.kept.pop() {
            if let Hint::Step(step) = &hint {
                if step.facts.iter().all(|&fact| self.has_noted(fact)) {
                    continue;
                }
                // Where crossing out is the task, the learner makes the crosses.
                if self.exercise.goal != Goal::CrossOut {
                    step.facts.iter().for_each(|&fact| self.note(fact));
                }
            }
            return self.given.push(hint);
        }
    }

    fn has_noted(&self, fact: Fact) -> bool {
        let is_marked = |(place, digit, mark)| self.memo.mark(place, digit) == mark;
        !matches!(fact, Fact::In(_)) && marks(fact, self.exercise.length()).all(is_marked)
    }

    fn note(&mut self, fact: Fact) {
        for (place, digit, mark) in marks(fact, self.exercise.length()) {
            self.memo.set(place, digit, mark);
        }
    }
}

/// How a fact shows in the memo.
fn marks(fact: Fact, length: Length) -> impl Iterator<Item = (Place, Digit, Mark)> {
    let implied = Fact::all(length).filter(move |&other| fact.implies(other));
    implied.filter_map(|fact| match fact {
        Fact::At(place, digit) => Some((place, digit, Mark::Yes)),
        Fact::NotAt(place, digit) => Some((place, digit, Mark::No)),
        Fact::In(_) | Fact::Out(_) => None,
    })
}
