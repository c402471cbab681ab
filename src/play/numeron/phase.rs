//! What a game is waiting for.

use crate::game_core::numeron::{Outcome, Refusal, Step};
use crate::game_core::seat::Seat;
use crate::session::NumeronSession;
use crate::session::numeron::Due;

/// The first five wait for the person here who sits in that seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    ChoosingSecret(Seat),
    PickingItems(Seat),
    /// A call, or before it an attack item.
    Attacking(Seat),
    /// The place that the opponent must show for using DOUBLE.
    ChoosingPlace(Seat),
    /// A defence item, or none.
    Defending(Seat),
    CpuThinking(Seat),
    WaitingForRemote,
    /// The duel is over. A match may go on with another.
    Over(Outcome),
}

impl Phase {
    pub fn of(session: &NumeronSession) -> Phase {
        match (session.due(), session.record().step()) {
            (Due::Over(outcome), _) => Phase::Over(outcome),
            (Due::Secret(seat), _) => Phase::ChoosingSecret(seat),
            (Due::Cpu(seat), _) => Phase::CpuThinking(seat),
            (Due::Remote, _) => Phase::WaitingForRemote,
            (Due::Person(seat), Step::Pick(_)) => Phase::PickingItems(seat),
            (Due::Person(seat), Step::ChoosePlace(_)) => Phase::ChoosingPlace(seat),
            (Due::Person(seat), Step::Defend(_)) => Phase::Defending(seat),
            (Due::Person(seat), _) => Phase::Attacking(seat),
        }
    }

    /// The person here who is to act.
    pub fn person(self) -> Option<Seat> {
        match self {
            Phase::ChoosingSecret(seat)
            | Phase::PickingItems(seat)
            | Phase::Attacking(seat)
            | Phase::ChoosingPlace(seat)
            | Phase::Defending(seat) => Some(seat),
            Phase::CpuThinking(_) | Phase::WaitingForRemote | Phase::Over(_) => None,
        }
    }

    /// The same, if they may take a turn's step.
    pub(super) fn actor(self) -> Result<Seat, Refusal> {
        match self {
            Phase::Over(_) => Err(Refusal::GameOver),
            Phase::ChoosingSecret(_) => Err(Refusal::NotNow),
            _ => self.person().ok_or(Refusal::OutOfTurn),
        }
    }

    pub fn is_over(self) -> bool {
        matches!(self, Phase::Over(_))
    }
}
