//! Looks for what a good move does that other moves would not.

use super::facts::{after, gives_corner, made_stable, those};
use super::faults::ENDGAME;
use super::{Fact, Idea, Ideas, Reason};
use crate::game_core::othello::{Position, Square};

/// The ideas that win something at once, the most striking first.
pub(super) const TACTICS: [Idea; 8] = [
    Idea::StonerTrap,
    Idea::UnbalancedEdge,
    Idea::Wedge,
    Idea::CornerSacrifice,
    Idea::Corner,
    Idea::ForcedPass,
    Idea::Diagonal,
    Idea::DoubleMove,
];

/// The ideas of a good shape, which count until the endgame.
pub(super) const SHAPES: [Idea; 10] = [
    Idea::FirstReplies,
    Idea::Openings,
    Idea::SharedSquare,
    Idea::QuietMove,
    Idea::Tempo,
    Idea::TheirReply,
    Idea::Wall,
    Idea::TakingEdges,
    Idea::Centre,
    Idea::FewerDiscs,
];

/// The plainest merit, among the ideas `taught`, of a move that the engine approves. A forced move
/// has none.
pub fn merit(before: Position, square: Square, taught: Ideas) -> Option<Reason> {
    let replies = before.place(square).ok()?.legal_moves();
    let others = before.legal_moves().without(square);
    let is_endgame = before.empties().len() <= ENDGAME;
    // An idea sets a move apart only if most of the others do not show it.
    let shown = |idea: Idea| {
        let squares = idea.shown_by(before, square)?;
        let rivals = idea.moves(before).without(square);
        let stands_out = rivals.len() * 2 < others.len() || idea == Idea::Corner;
        stands_out.then(|| Fact::Shows(idea).at(squares))
    };
    let first_of = |ideas: &[Idea]| {
        let mut known = ideas.iter().filter(|&&idea| taught.contains(idea));
        known.find_map(|&idea| shown(idea))
    };

    let traps = those(others, |other| gives_corner(before, other));
    let guards = shown(Idea::GuardingCorners).filter(|_| traps.len() >= 2);
    let odd = shown(Idea::Parity).map(Reason::squares);
    let gained = made_stable(before, square);
    let gains_most = (others.iter()).all(|other| made_stable(before, other).len() < gained.len());
    let moves = replies.len();
    let leaves_fewest =
        (others.iter()).all(|other| after(before, other).legal_moves().len() > moves);
    let merits = [
        first_of(&TACTICS),
        shown(Idea::NextMove).filter(|_| !is_endgame),
        guards.map(|_| Fact::GuardsCorners.at(traps)),
        odd.filter(|region| is_endgame && region.len() <= 5)
            .map(|region| Fact::OddRegion { size: region.len() }.at(region)),
        (gained.len() >= 2 && gains_most).then(|| {
            Fact::GainsStable {
                discs: gained.len(),
            }
            .at(gained)
        }),
        (!is_endgame && moves > 0 && leaves_fewest)
            .then(|| Fact::LeavesFewMoves { moves }.at(replies)),
        first_of(&SHAPES).filter(|_| !is_endgame),
    ];
    let mut merits = merits.into_iter().flatten();
    merits.find(|reason| taught.contains(reason.idea()) && !others.is_empty())
}
