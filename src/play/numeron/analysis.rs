//! What follows from the clues about one number.

use super::{Reply, Topic, Work};
use crate::engine::numeron::{Survey, survey};
use crate::game_core::numeron::{Clue, DigitSet, Length};
use crate::game_core::seat::Seat;

/// A survey, with the clues that it is of.
#[derive(Clone, Debug)]
pub struct Finding {
    clues: Vec<Clue>,
    survey: Survey,
}

pub struct Analysis {
    keeper: Seat,
    length: Length,
    /// The clues that were last sent to be surveyed.
    asked: Option<Vec<Clue>>,
    /// While clues are only added, the last finding stays on show until the next arrives.
    latest: Option<Finding>,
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

    /// Keeps up with the clues, and gives the work that this takes.
    pub(super) fn follow(&mut self, clues: Vec<Clue>) -> Option<Work> {
        if self.asked.as_ref() == Some(&clues) {
            return None;
        }
        self.latest
            .take_if(|latest| !clues.starts_with(&latest.clues));
        self.asked = Some(clues.clone());
        let (keeper, length) = (self.keeper, self.length);
        Some(Work::new(Topic::Survey(keeper), move |stop| {
            let survey = survey(length, &clues, stop);
            Reply::Finding(keeper, Finding { clues, survey })
        }))
    }

    pub(super) fn forget(&mut self) {
        *self = Analysis::new(self.keeper, self.length);
    }

    pub(super) fn take(&mut self, finding: Finding) {
        if self.asked.as_ref() == Some(&finding.clues) {
            self.latest = Some(finding);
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
