//! What follows from the clues about one number.

use crate::engine::numeron::{Survey, survey};
use crate::game_core::numeron::{Clue, DigitSet, Length};
use crate::game_core::seat::Seat;
use crate::play::{Job, Topic};

/// A survey, with the clues that it is of.
#[derive(Clone, Debug)]
pub struct Surveyed {
    pub(super) keeper: Seat,
    clues: Vec<Clue>,
    survey: Survey,
}

pub struct Analysis {
    keeper: Seat,
    length: Length,
    /// The clues that were last sent to be surveyed.
    asked: Option<Vec<Clue>>,
    /// While clues are only added, the last survey stays on show until the next arrives.
    latest: Option<Surveyed>,
}

impl Analysis {
    pub(super) fn new(keeper: Seat, length: Length) -> Analysis {
        Analysis {
            keeper,
            length,
            asked: None,
            latest: None,
        }
    }

    /// Keeps up with the clues, and gives the job that this takes.
    pub(super) fn follow<R: 'static>(
        &mut self,
        clues: Vec<Clue>,
        reply: fn(Surveyed) -> R,
    ) -> Option<Job<R>> {
        if self.asked.as_ref() == Some(&clues) {
            return None;
        }
        self.latest
            .take_if(|latest| !clues.starts_with(&latest.clues));
        self.asked = Some(clues.clone());
        let (keeper, length) = (self.keeper, self.length);
        Some(Job::new(Topic::Survey(keeper), move |stop| {
            let survey = survey(length, &clues, stop);
            reply(Surveyed {
                keeper,
                clues,
                survey,
            })
        }))
    }

    pub(super) fn forget(&mut self) {
        *self = Analysis::new(self.keeper, self.length);
    }

    pub(super) fn take(&mut self, surveyed: Surveyed) {
        if self.asked.as_ref() == Some(&surveyed.clues) {
            self.latest = Some(surveyed);
        }
    }

    /// The survey of all the clues, once it has come.
    pub fn survey(&self) -> Option<&Survey> {
        let latest = self.latest.as_ref()?;
        (self.asked.as_ref() == Some(&latest.clues)).then_some(&latest.survey)
    }

    fn latest_survey(&self) -> Option<&Survey> {
        self.latest.as_ref().map(|latest| &latest.survey)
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
