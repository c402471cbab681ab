//! What a game is waiting for.

use crate::game_core::numeron::{Outcome, Step};
use crate::game_core::seat::Seat;
use crate::session::numeron::Seating;
use crate::session::{NumeronSession, Player};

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
    Over(Outcome),
}

impl Phase {
    pub fn of(session: &NumeronSession) -> Phase {
        let (seating, step) = (session.seating(), session.record().step());
        let lacks_secret = |&seat: &Seat| {
            seating != Seating::Solo
                && seating.player(seat) == Player::Person
                && session.secret(seat).is_none()
        };
        if let Step::Over(outcome) = step {
            return Phase::Over(outcome);
        }
        if let Some(seat) = Seat::BOTH.into_iter().find(lacks_secret) {
            return Phase::ChoosingSecret(seat);
        }
        if session.opponent().is_some_and(|them| !them.has_chosen) {
            return Phase::WaitingForRemote;
        }
        match (step, step.seat().map(|seat| (seat, seating.player(seat)))) {
            (_, Some((seat, Player::Cpu(_)))) => Phase::CpuThinking(seat),
            (Step::Pick(seat), Some((_, Player::Person))) => Phase::PickingItems(seat),
            (Step::Attack(seat), Some((_, Player::Person))) => Phase::Attacking(seat),
            (Step::ChoosePlace(seat), Some((_, Player::Person))) => Phase::ChoosingPlace(seat),
            (Step::Defend(seat), Some((_, Player::Person))) => Phase::Defending(seat),
            _ => Phase::WaitingForRemote,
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

    pub fn is_over(self) -> bool {
        matches!(self, Phase::Over(_))
    }
}
