//! The controller of the assistant, which advises on a game played with cards.

use std::time::Instant;

use super::analysis::Surveyed;
use super::{Analysis, Marking};
use crate::engine::numeron::{Advice, advise};
use crate::game_core::numeron::{Clue, Refusal};
use crate::game_core::seat::Seat;
use crate::play::{Control, Effect, Job, Response, Topic};
use crate::session::{AssistantSession, Session};

#[derive(Clone, Debug)]
pub enum AssistantRequest {
    Tick,
    /// Corrects the entry at this index, or adds one if there is none.
    Enter(usize, Clue),
    Remove(usize),
    Mark(Marking),
    /// Begins again with no clues.
    Restart,
    Surveyed(Surveyed),
    /// The advice on these clues.
    Advised(Vec<Clue>, Option<Advice>),
}

pub struct AssistantController {
    session: AssistantSession,
    analysis: Analysis,
    advice: Option<Advice>,
}

impl AssistantController {
    pub fn new(session: AssistantSession) -> AssistantController {
        AssistantController {
            analysis: Analysis::new(Seat::Second, session.length()),
            advice: None,
            session,
        }
    }

    pub fn session(&self) -> &AssistantSession {
        &self.session
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    /// The best call, once it has been found.
    pub fn advice(&self) -> Option<Advice> {
        self.advice
    }
}

impl Control for AssistantController {
    type Request = AssistantRequest;
    type Happening = Refusal;

    fn handle(&mut self, request: AssistantRequest, _: Instant) -> Response<Self> {
        let (length, before) = (self.session.length(), self.session.clone());
        let mut response = Response::default();
        match request {
            AssistantRequest::Enter(index, clue) => response
                .happened
                .extend(self.session.enter(index, clue).err()),
            AssistantRequest::Remove(index) => self.session.remove(index),
            AssistantRequest::Mark(marking) => marking.apply(self.session.memo_mut(), length),
            AssistantRequest::Restart => {
                *self = AssistantController::new(AssistantSession::new(length));
                response.effects.push(Effect::NewFile);
            }
            AssistantRequest::Surveyed(surveyed) => self.analysis.take(surveyed),
            AssistantRequest::Advised(clues, advice) if clues == before.clues() => {
                self.advice = advice
            }
            AssistantRequest::Advised(..) | AssistantRequest::Tick => {}
        }
        if self.session != before && response.effects.is_empty() {
            response.save(Session::Assistant(self.session.clone()), false);
        }
        let clues = self.session.clues().to_vec();
        if let Some(survey) = self
            .analysis
            .follow(clues.clone(), AssistantRequest::Surveyed)
        {
            self.advice = None;
            let advice = Job::new(Topic::Hint, move |stop| {
                let advice = advise(length, &clues, stop).ok();
                AssistantRequest::Advised(clues, advice)
            });
            response.effects.extend([survey, advice].map(Effect::Think));
        }
        response
    }
}
