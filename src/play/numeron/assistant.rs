//! The controller of the assistant, which advises on a game played with cards.

use super::{Analysis, Effect, Marking, Reply, Work};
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
}

impl AssistantGame {
    pub fn new(session: AssistantSession) -> AssistantGame {
        AssistantGame {
            analysis: Analysis::new(session.length()),
            session,
        }
    }

    pub fn session(&self) -> &AssistantSession {
        &self.session
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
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
            AssistantRequest::Take(Reply::Cpu { .. }) | AssistantRequest::Refresh => None,
        };
        // New clues forget that a hint was wanted, so they are followed first.
        let mut queries = self.analysis.follow(self.session.clues().into(), true);
        self.analysis.want_hint();
        queries.extend(self.analysis.follow(self.session.clues().into(), true));
        let think = |query| Effect::Think(Work::query(Seat::Second, query));
        let thinking = queries.into_iter().map(think);
        Ok(effect.into_iter().chain(thinking).collect())
    }

    fn save(&self) -> Effect {
        Effect::Save(Session::Assistant(self.session.clone()).into())
    }
}
