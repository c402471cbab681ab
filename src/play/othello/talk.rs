//! When a CPU opponent has a word to say. It speaks seldom, and only of what is on the board.

use crate::game_core::othello::{Color, Move, Ply, SquareSet};
use crate::session::OthelloSession;
use crate::session::othello::Outcome;

/// A word stays for so many plies, which is until the person has moved again.
const PLIES_HEARD: usize = 2;
const MANY_DISCS: u8 = 8;
const FEW_EMPTIES: u8 = 8;
const NARROW_WIN: u8 = 36;

/// What the opponent remarks on, from its own side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Talk {
    Hello,
    LostCorner,
    LostAnotherCorner,
    TookCorner,
    MustPass,
    GoesAgain,
    ManyFlipped,
    NearTheEnd,
    Lost,
    Won,
    WonNarrowly,
    Drew,
}

impl Talk {
    /// What the side that plays `own` says now.
    pub fn of(session: &OthelloSession, own: Color) -> Option<Talk> {
        if let Some(outcome) = session.outcome() {
            return Some(match (outcome.winner(), outcome) {
                (None, _) => Talk::Drew,
                (Some(winner), _) if winner != own => Talk::Lost,
                (_, Outcome::Scored(score)) if score.of(own) <= NARROW_WIN => Talk::WonNarrowly,
                _ => Talk::Won,
            });
        }
        let plies = session.game().plies().get(session.dealt_plies()..)?;
        if plies.len() <= PLIES_HEARD {
            return Some(Talk::Hello);
        }
        let mut latest = plies.iter().rev().take(PLIES_HEARD);
        latest.find_map(|&ply| Talk::about(ply, own))
    }

    fn about(ply: Ply, own: Color) -> Option<Talk> {
        let is_own = ply.before.turn() == own;
        let Move::Place(square) = ply.mv else {
            return Some(if is_own {
                Talk::MustPass
            } else {
                Talk::GoesAgain
            });
        };
        let is_corner = SquareSet::CORNERS.contains(square);
        let had_a_corner = !(ply.before.discs(ply.before.turn()) & SquareSet::CORNERS).is_empty();
        match (is_own, is_corner, had_a_corner) {
            (false, true, false) => Some(Talk::LostCorner),
            (false, true, true) => Some(Talk::LostAnotherCorner),
            // Once is a joy, and any more would be gloating.
            (true, true, false) => Some(Talk::TookCorner),
            (false, ..) if ply.before.flips(square).len() >= MANY_DISCS => Some(Talk::ManyFlipped),
            _ => (ply.after.empties().len() == FEW_EMPTIES).then_some(Talk::NearTheEnd),
        }
    }
}
