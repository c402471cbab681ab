//! Looks for what a good move does that other moves would not.

use super::facts::{
    after, gives_corner, is_in_odd_region, is_quiet, made_stable, open_corners, region,
};
use super::{Fact, Reason};
use crate::game_core::othello::{Position, Square, SquareSet};

/// With so few empty squares, regions matter more than shape.
const ENDGAME: u8 = 12;

/// The plainest merit of a move that the engine approves. A forced move has none.
pub fn merit(before: Position, square: Square) -> Option<Reason> {
    let next = before.place(square).ok()?;
    let others = before.legal_moves().without(square);
    let replies = next.legal_moves();
    let is_endgame = before.empties().len() <= ENDGAME;
    let some_other = |differs: &dyn Fn(Square) -> bool| others.iter().any(differs);
    if others.is_empty() {
        return None;
    }
    if SquareSet::CORNERS.contains(square) {
        return Some(Fact::TakesCorner.at([square]));
    }
    if next.must_pass() && some_other(&|other| !after(before, other).must_pass()) {
        return Some(Fact::ForcesPass.at([square]));
    }
    if !is_endgame && let Some(corners) = forced_corners(before, next) {
        return Some(Fact::ForcesCorner.at(corners));
    }
    let traps: SquareSet = (others.iter())
        .filter(|&other| gives_corner(before, other))
        .collect();
    if !gives_corner(before, square) && traps.len() >= 2 && traps.len() * 2 > others.len() {
        return Some(Fact::GuardsCorners.at(traps));
    }
    if is_endgame {
        let region = region(before, square);
        let size = region.len();
        if matches!(size, 1 | 3 | 5) && some_other(&|other| !is_in_odd_region(before, other)) {
            return Some(Fact::OddRegion { size }.at(region));
        }
    }
    let gained = made_stable(before, square);
    let discs = gained.len();
    if discs >= 2 && !some_other(&|other| made_stable(before, other).len() >= discs) {
        return Some(Fact::GainsStable { discs }.at(gained));
    }
    if is_endgame {
        return None;
    }
    let moves = replies.len();
    if moves > 0 && !some_other(&|other| after(before, other).legal_moves().len() <= moves) {
        return Some(Fact::LeavesFewMoves { moves }.at(replies));
    }
    is_quiet(before, square).then(|| Fact::Quiet.at(before.flips(square)))
}

/// The corners that open to the mover, if it had none before and has one after every reply.
fn forced_corners(before: Position, next: Position) -> Option<SquareSet> {
    let mut corners = SquareSet::EMPTY;
    for reply in next.legal_moves() {
        let open = open_corners(after(next, reply));
        if open.is_empty() {
            return None;
        }
        corners = corners | open;
    }
    (open_corners(before).is_empty() && !corners.is_empty()).then_some(corners)
}
