//! The controller of the assistant, which advises on a game played with cards.

use super::{Analysis, Effect, Marking, Reply, Topic, Work};
use crate::engine::numeron::{Advice, Hint, advise};
use crate::game_core::numeron::{Clue, Refusal};
use crate::game_core::seat::Seat;
use crate::session::{AssistantSession, Session};

#[derive(Clone, Debug)]
pub enum AssistantRequest {
    Refresh,
    /// Corrects the entry at this index, or adds one if there is none.
    Enter(usize, Clue),
    Remove(usize),
    Mark(Marking),
    /// Begins again with no clues.
    Restart,
    /// The result of [`Effect::Think`].
    Take(Reply),
}

pub struct AssistantGame {
    session: AssistantSession,
    analysis: Analysis,
    advice: Option<Advice>,
    /// How often the clues have changed, which tells late advice from fresh.
    revision: usize,
}

impl AssistantGame {
    pub fn new(session: AssistantSession) -> AssistantGame {
        AssistantGame {
            analysis: Analysis::new(Seat::Second, session.length()),
            advice: None,
            revision: 0,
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

    /// Does what is asked. A refusal changes nothing.
    pub fn handle(&mut self, request: AssistantRequest) -> Result<Vec<Effect>, Refusal> {
        let length = self.session.length();
        let effect = match request {
            AssistantRequest::Enter(index, clue) => {
                self.session.enter(index, clue)?;
                Some(self.save())
            }
            AssistantRequest::Remove(index) => {
                self.session.remove(index);
                Some(self.save())
            }
            AssistantRequest::Mark(marking) => {
                marking.apply(self.session.memo_mut(), length);
                Some(self.save())
            }
            AssistantRequest::Restart => {
                *self = AssistantGame::new(AssistantSession::new(length));
                Some(Effect::NewGame)
            }
            AssistantRequest::Take(Reply::Finding(_, finding)) => {
                self.analysis.take(finding);
                None
            }
            AssistantRequest::Take(Reply::Hint {
                after,
                hint: Hint::Attack(advice),
            }) if after == self.revision => {
                self.advice = Some(advice);
                None
            }
            AssistantRequest::Take(_) | AssistantRequest::Refresh => None,
        };
        let mut effects: Vec<Effect> = effect.into_iter().collect();
        if let Some(survey) = self.analysis.follow(self.session.clues().into()) {
            self.advice = None;
            self.revision += 1;
            let (after, clues) = (self.revision, self.session.clues().to_vec());
            let advice = Work::new(Topic::Hint, move |stop| {
                let hint =
                    advise(length, &clues, stop).map_or_else(Hint::Contradiction, Hint::Attack);
                Reply::Hint { after, hint }
            });
            effects.extend([survey, advice].map(Effect::Think));
        }
        Ok(effects)
    }

    fn save(&self) -> Effect {
        Effect::Save(Session::Assistant(self.session.clone()).into())
    }
}
