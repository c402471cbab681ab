//! What follows from the clues about one number, worked out in the background.

use crate::engine::numeron::{self as engine, Advice, Survey};
use crate::game_core::numeron::{Clue, DigitSet, Length};
use crate::text::numeron::NumeronText;
use crate::text::{Count, Language, Say};
use crate::ui::framework::context::Context;
use crate::ui::framework::job::{Pending, Task};
use crate::ui::widgets::dialog::{Note, Popup};

#[derive(Default)]
pub struct Deduction {
    clues: Vec<Clue>,
    /// The latest survey. While clues are only added, it stays on show until the next arrives.
    survey: Option<Survey>,
    surveying: Option<Task<Survey>>,
    is_current: bool,
    hint: Option<Pending<Option<Advice>>>,
}

impl Deduction {
    /// Keeps up with the clues, and surveys them if that is `wanted`.
    pub fn follow(&mut self, length: Length, clues: &[Clue], wanted: bool, context: &mut Context) {
        if clues != self.clues {
            let survey = self
                .survey
                .take()
                .filter(|_| clues.starts_with(&self.clues));
            *self = Deduction {
                clues: clues.into(),
                survey,
                ..Deduction::default()
            };
        }
        if let Some(survey) = self
            .surveying
            .as_ref()
            .and_then(|task| task.replies().next())
        {
            (self.survey, self.is_current) = (Some(survey), true);
        }
        self.hint.iter_mut().for_each(|hint| _ = hint.poll());
        if wanted && self.surveying.is_none() {
            let clues = self.clues.clone();
            self.surveying =
                Some(context.think(move |worker| {
                    worker.reply(engine::survey(length, &clues, &worker.stop))
                }));
        }
    }

    pub fn ask_for_hint(&mut self, length: Length, context: &mut Context) {
        if self.hint.is_none() {
            let clues = self.clues.clone();
            self.hint = Some(
                context
                    .think(move |worker| {
                        worker.reply(engine::advise(length, &clues, &worker.stop).ok())
                    })
                    .into(),
            );
        }
    }

    pub fn hint(&self) -> Option<&Advice> {
        self.hint.as_ref()?.value()?.as_ref()
    }

    /// The hint with its reason, or word that it is on its way.
    pub fn hint_text(&self, language: Language) -> String {
        self.hint().map_or_else(
            || NumeronText::LookingForHint.say(language),
            |advice| advice.say(language),
        )
    }

    /// The candidates after each clue, as far as they are known.
    pub fn left(&self) -> &[u32] {
        self.survey.as_ref().map_or(&[], |survey| &survey.left)
    }

    /// The digits that each place may hold; empty until that is known, or on a contradiction.
    pub fn possible(&self) -> &[DigitSet] {
        self.survey
            .as_ref()
            .filter(|survey| survey.contradiction.is_none())
            .map_or(&[], |survey| &survey.possible)
    }

    /// The index of the first clue that cannot hold.
    pub fn contradiction(&self) -> Option<usize> {
        Some(self.survey.as_ref()?.contradiction.as_ref()?.clue)
    }

    pub fn candidates(&self, length: Length) -> Option<u32> {
        self.survey
            .as_ref()
            .map(|survey| survey.left.last().copied().unwrap_or(length.secrets()))
    }

    /// The list of candidates, once it is up to date.
    pub fn listing(&self, length: Length, language: Language) -> Option<Popup> {
        let (survey, count) = (
            self.survey.as_ref().filter(|_| self.is_current)?,
            self.candidates(length)?,
        );
        let mut words: Vec<String> = survey.sample.iter().map(ToString::to_string).collect();
        let unlisted = count.saturating_sub(words.len() as u32);
        words
            .extend((unlisted > 0).then(|| NumeronText::AndMore { count: unlisted }.say(language)));
        let title = NumeronText::Candidates {
            count: Count::Candidates(count),
        }
        .say(language);
        Some(Popup::Note(Note::new(title, words.join("  "))))
    }
}
