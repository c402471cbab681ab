//! What follows from the clues about one number.

use crate::engine::numeron::{Advice, Survey, advise, survey};
use crate::game_core::numeron::{Clue, DigitSet, Length};
use crate::support::Stop;

/// A result that takes a job to work out.
#[derive(Clone, Debug, Default)]
enum Progress<T> {
    #[default]
    Unwanted,
    Wanted,
    Running,
    Done(T),
}

impl<T> Progress<T> {
    fn want(&mut self) {
        if matches!(self, Progress::Unwanted) {
            *self = Progress::Wanted;
        }
    }

    /// Says whether a job must now be started.
    fn start(&mut self) -> bool {
        let is_wanted = matches!(self, Progress::Wanted);
        if is_wanted {
            *self = Progress::Running;
        }
        is_wanted
    }

    fn value(&self) -> Option<&T> {
        match self {
            Progress::Done(value) => Some(value),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Topic {
    Survey,
    Hint,
}

/// A question about a list of clues, for a job to answer.
pub struct Query {
    length: Length,
    clues: Vec<Clue>,
    topic: Topic,
}

/// The answer to a [`Query`], with the clues that it is about.
#[derive(Clone, Debug)]
pub struct Finding {
    clues: Vec<Clue>,
    found: Found,
}

#[derive(Clone, Debug)]
enum Found {
    Survey(Survey),
    /// `None` when the clues contradict each other.
    Hint(Option<Advice>),
}

impl Query {
    pub fn answer(self, stop: &Stop) -> Finding {
        let Query { length, clues, .. } = self;
        let found = match self.topic {
            Topic::Survey => Found::Survey(survey(length, &clues, stop)),
            Topic::Hint => Found::Hint(advise(length, &clues, stop).ok()),
        };
        Finding { clues, found }
    }
}

pub struct Analysis {
    length: Length,
    clues: Vec<Clue>,
    survey: Progress<Survey>,
    /// While clues are only added, the last survey stays on show until the next arrives.
    earlier: Option<Survey>,
    hint: Progress<Option<Advice>>,
}

impl Analysis {
    pub(super) fn new(length: Length) -> Analysis {
        Analysis {
            length,
            clues: Vec::new(),
            survey: Progress::Unwanted,
            earlier: None,
            hint: Progress::Unwanted,
        }
    }

    pub(super) fn want_hint(&mut self) {
        self.hint.want();
    }

    /// Keeps up with the clues, and gives what has to be worked out. Unless it `may_count`, it
    /// forgets every count.
    pub(super) fn follow(&mut self, clues: Vec<Clue>, may_count: bool) -> Vec<Query> {
        if clues != self.clues {
            let latest = self.latest_survey().cloned();
            *self = Analysis {
                earlier: latest.filter(|_| clues.starts_with(&self.clues)),
                clues,
                ..Analysis::new(self.length)
            };
        }
        if may_count {
            self.survey.want();
        } else {
            self.survey = Progress::Unwanted;
            self.earlier = None;
        }
        let topics = [
            self.survey.start().then_some(Topic::Survey),
            self.hint.start().then_some(Topic::Hint),
        ];
        let query = |topic| Query {
            length: self.length,
            clues: self.clues.clone(),
            topic,
        };
        topics.into_iter().flatten().map(query).collect()
    }

    pub(super) fn take(&mut self, finding: Finding) {
        match finding.found {
            _ if finding.clues != self.clues => {}
            Found::Survey(survey) => self.survey = Progress::Done(survey),
            Found::Hint(advice) => self.hint = Progress::Done(advice),
        }
    }

    /// A hint has been asked for since the last clue, whether or not it has come.
    pub fn has_asked_for_hint(&self) -> bool {
        !matches!(self.hint, Progress::Unwanted)
    }

    pub fn hint(&self) -> Option<&Advice> {
        self.hint.value()?.as_ref()
    }

    /// The survey of all the clues, once it has come.
    pub fn survey(&self) -> Option<&Survey> {
        self.survey.value()
    }

    fn latest_survey(&self) -> Option<&Survey> {
        self.survey().or(self.earlier.as_ref())
    }

    /// The candidates after each clue, as far as they are known.
    pub fn left(&self) -> &[u32] {
        self.latest_survey().map_or(&[], |survey| &survey.left)
    }

    pub fn candidates(&self) -> Option<u32> {
        let left = self.latest_survey()?.left.last();
        Some(left.copied().unwrap_or(self.length.secrets()))
    }

    /// The digits that each place may hold; empty until that is known, or on a contradiction.
    pub fn possible(&self) -> &[DigitSet] {
        self.latest_survey()
            .filter(|survey| survey.contradiction.is_none())
            .map_or(&[], |survey| &survey.possible)
    }

    /// The index of the first clue that cannot hold.
    pub fn contradiction(&self) -> Option<usize> {
        Some(self.latest_survey()?.contradiction?.clue)
    }
}
