//! One visit to a chapter: which exercise is up, what was given away, and what earns a star.

use super::puzzles::PuzzleSet;
use super::{Answer, Attempt, Chapter, Exercise, Standing, Topic, Verdict};
use crate::learn::character::Character;
use crate::learn::path::{GameKind, Progress};

/// After more wrong tries in a row than this, the nudge comes unasked.
const PATIENCE: usize = 3;

/// How much has been given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Nudge,
    Answer(Answer),
}

/// What has become of an exercise in this visit.
#[derive(Clone, Copy, Debug)]
struct Visit {
    is_to_do: bool,
    was_shown: bool,
}

#[derive(Clone, Debug)]
pub struct ChapterSession {
    chapter: Chapter,
    visits: Vec<Visit>,
    index: usize,
    attempt: Attempt,
    hint: Option<Hint>,
    wrong_tries: usize,
    is_solved: bool,
}

impl ChapterSession {
    /// Sets the exercises that lack their star, or all if none does. The chapter must not be empty.
    pub fn new(chapter: Chapter, progress: &Progress) -> ChapterSession {
        let first = progress.first_open(chapter.ids());
        let visit = |id| Visit {
            is_to_do: first.is_none() || !progress.has_star(id),
            was_shown: false,
        };
        let index = first.unwrap_or(0);
        ChapterSession {
            visits: chapter.ids().map(visit).collect(),
            attempt: Attempt::new(&chapter.exercises[index]),
            chapter,
            index,
            hint: None,
            wrong_tries: 0,
            is_solved: false,
        }
    }

    pub fn chapter(&self) -> &Chapter {
        &self.chapter
    }

    /// Who presents the chapter.
    pub fn host(&self) -> Character {
        GameKind::Othello.host_of(&self.chapter.exercises[0].id)
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn exercise(&self) -> &Exercise {
        &self.chapter.exercises[self.index]
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    /// The exercise is solved, and its answer was not shown in this visit.
    pub fn has_earned_star(&self) -> bool {
        self.is_solved && !self.visits[self.index].was_shown
    }

    /// The set of puzzles of which one has just been solved.
    pub fn practised(&self) -> Option<PuzzleSet> {
        match self.chapter.topic {
            Topic::Puzzles(set) if self.is_solved => Some(set),
            _ => None,
        }
    }

    /// The next exercise still to do, going round to any that were skipped.
    pub fn next(&self) -> Option<usize> {
        let mut others = (self.index + 1..self.visits.len()).chain(0..self.index);
        others.find(|&index| self.visits[index].is_to_do)
    }

    /// Starts an exercise afresh, and says whether there is such a one.
    pub fn turn_to(&mut self, index: usize) -> bool {
        let Some(exercise) = self.chapter.exercises.get(index) else {
            return false;
        };
        self.attempt = Attempt::new(exercise);
        self.index = index;
        self.hint = None;
        self.wrong_tries = 0;
        self.is_solved = false;
        true
    }

    /// A nudge, and when asked again the answer.
    pub fn give_hint(&mut self) -> Hint {
        let answer = self.hint.and(self.attempt.answers.first());
        let hint = answer.map_or(Hint::Nudge, |&answer| Hint::Answer(answer));
        self.visits[self.index].was_shown |= hint != Hint::Nudge;
        *self.hint.insert(hint)
    }

    /// Takes in what a copy of the attempt made of an answer.
    pub fn accept(&mut self, attempt: Attempt, verdict: &Verdict) {
        self.attempt = attempt;
        self.wrong_tries = match verdict.standing {
            Standing::Wrong => self.wrong_tries + 1,
            _ => 0,
        };
        self.hint = (self.wrong_tries > PATIENCE).then_some(Hint::Nudge);
        self.is_solved = verdict.standing == Standing::Solved;
        self.visits[self.index].is_to_do &= !self.is_solved;
    }
}
