//! What it means for a move to show an idea. Whether the move is also good is for a search to say.

use super::edges::{Edge, is_safe_edge, spare_moves, wedged_corners};
use super::facts::{
    CENTRE, after, c_squares, covered_x_discs, diagonal, forced_corners, gives_corner, made_stable,
    open_corners, quiet_moves, region, those, walls, x_squares,
};
use super::{Idea, NamedLine};
use crate::game_core::othello::{Position, Square, SquareSet};

impl Idea {
    /// The legal moves that show it.
    pub fn moves(self, position: Position) -> SquareSet {
        let shows = |square| self.shown_by(position, square).is_some();
        those(position.legal_moves(), shows)
    }

    /// The squares to look at, if a legal move shows it. No move shows a rule.
    pub fn shown_by(self, position: Position, square: Square) -> Option<SquareSet> {
        let (mover, flips) = (position.turn(), position.flips(square));
        let (next, here) = (position.place(square).ok()?, SquareSet(square.bit()));
        let is_corner = SquareSet::CORNERS.contains(square);
        let here_if = |holds: bool| holds.then_some(here);
        let is_least = |count: &dyn Fn(Square) -> u8| {
            (position.legal_moves().iter()).all(|other| count(other) >= count(square))
        };
        let within = |most: u8| here_if(position.empties().len() <= most);
        let follows = |lines: &[NamedLine]| {
            here_if(
                lines
                    .iter()
                    .any(|line| line.moves(position).contains(square)),
            )
        };
        match self {
            Idea::Corner => here_if(is_corner),
            Idea::GuardingCorners => here_if(!gives_corner(position, square)),
            Idea::XSquare => any(flips & x_squares(position)).filter(|_| is_corner),
            Idea::CSquare => any(flips & c_squares(position)).filter(|_| is_corner),
            Idea::StableDiscs => {
                Some(made_stable(position, square)).filter(|it| it.contains(square))
            }
            Idea::FewerDiscs => is_least(&|it| position.flips(it).len()).then_some(flips),
            Idea::Centre => here_if(CENTRE.contains(square)),
            Idea::Wall => any(walls(position, !mover)).filter(|&it| (it & flips).is_empty()),
            Idea::QuietMove => quiet_moves(position, mover)
                .contains(square)
                .then_some(flips),
            Idea::Mobility => {
                let replies = |square| after(position, square).legal_moves();
                is_least(&|it| replies(it).len()).then_some(replies(square) | here)
            }
            Idea::ForcedPass => here_if(next.must_pass()),
            Idea::TheirReply => here_if(quiet_moves(next, !mover).is_empty()),
            Idea::NextMove if open_corners(position).is_empty() => {
                any(forced_corners(position, square)).filter(|_| !gives_corner(position, square))
            }
            Idea::SharedSquare => {
                any(here & quiet_moves(position, mover) & quiet_moves(position, !mover))
            }
            Idea::FirstReplies if position.empties().len() == 59 => {
                follows(&[NamedLine::Perpendicular, NamedLine::Diagonal])
            }
            Idea::Openings if (55..=58).contains(&position.empties().len()) => {
                follows(&[NamedLine::Tiger, NamedLine::Cow, NamedLine::Rabbit])
            }
            Idea::TakingEdges => here_if(is_safe_edge(position, square)),
            Idea::Tempo => any(here & spare_moves(position, mover)),
            Idea::Wedge => Some(any(wedged_corners(position, square))? | here),
            Idea::UnbalancedEdge => attacked_edge(position, square),
            Idea::CornerSacrifice if attacked_edge(position, square).is_none() => {
                offered_corners(position, square)
            }
            Idea::Diagonal => won_diagonal(position, square),
            Idea::StonerTrap => {
                sprung_trap(position, square).or_else(|| set_trap(position, square))
            }
            Idea::Parity => Some(region(position, square)).filter(|it| it.len() % 2 == 1),
            Idea::DoubleMove => {
                let pair = region(position, square);
                let other = pair.without(square).iter().next()?;
                let stays_mine = |reply| after(next, reply).place(other).is_ok();
                let is_mine = match next.legal_moves() {
                    SquareSet::EMPTY => next.with_turn(mover).place(other).is_ok(),
                    replies => !replies.contains(other) && replies.iter().all(stays_mine),
                };
                (pair.len() == 2 && is_mine).then_some(pair)
            }
            Idea::LastTwo => within(2),
            Idea::LastFour => within(4),
            Idea::LastSix => within(6),
            Idea::Endgame => within(14),
            _ => None,
        }
    }
}

fn any(squares: SquareSet) -> Option<SquareSet> {
    (!squares.is_empty()).then_some(squares)
}

/// The corners that a move gives away though another move would give none, if taking one opens another corner or a wedge to the mover.
fn offered_corners(position: Position, square: Square) -> Option<SquareSet> {
    let (mover, next) = (position.turn(), after(position, square));
    let prizes = |position| open_corners(position) | Idea::Wedge.moves(position);
    let pays = |corner| !(prizes(after(next, corner)) & !prizes(next.with_turn(mover))).is_empty();
    let corners = any(open_corners(next)).filter(|corners| corners.iter().all(pays))?;
    let is_chosen =
        open_corners(position).is_empty() && !Idea::GuardingCorners.moves(position).is_empty();
    is_chosen.then_some(corners)
}

/// A move, and the play in which it wins a corner. The opponent takes any corner that it can, or
/// else parries what is threatened.
pub fn payoff(start: Position, square: Square) -> Option<Vec<Square>> {
    let (mover, mut position, mut line) = (start.turn(), after(start, square), vec![square]);
    for _ in 0..3 {
        let threats = open_corners(position.with_turn(mover));
        let replies = position.legal_moves().iter();
        let reply = replies.min_by_key(|&reply| {
            let open = open_corners(after(position, reply));
            (
                !SquareSet::CORNERS.contains(reply),
                (open & threats).len(),
                open.len(),
            )
        });
        position = reply.map_or(position.with_turn(mover), |it| after(position, it));
        let wins = [Idea::Corner, Idea::Wedge, Idea::StonerTrap];
        let next = wins
            .iter()
            .find_map(|idea| idea.moves(position).iter().next())?;
        line.extend(reply.into_iter().chain([next]));
        if SquareSet::CORNERS.contains(next) {
            return Some(line);
        }
        position = after(position, next);
    }
    None
}

/// The X-square at the open end of an unbalanced edge: if they take the corner, a wedge follows.
fn attacked_edge(position: Position, square: Square) -> Option<SquareSet> {
    let mut edges = Edge::all().filter(|edge| edge.x_square() == square);
    let edge = edges.find(|edge| {
        let taken = after(position, square).place(edge.at(0));
        edge.is_unbalanced(position, !position.turn())
            && taken.is_ok_and(|taken| !wedged_corners(taken, edge.at(1)).is_empty())
    });
    edge.map(Edge::squares)
}

/// An X-square that is safe because the whole diagonal is the mover's, or a cut into such a
/// diagonal of the opponent's, which brings its corner within reach.
fn won_diagonal(position: Position, square: Square) -> Option<SquareSet> {
    let (mover, next) = (position.turn(), after(position, square));
    if covered_x_discs(next, mover).contains(square) && !gives_corner(position, square) {
        return Some(diagonal(square));
    }
    let again = next.with_turn(mover);
    let is_cut = |&disc: &Square| {
        let mut corners = open_corners(again).iter();
        corners.any(|corner| again.flips(corner).contains(disc))
    };
    covered_x_discs(position, !mover)
        .iter()
        .find(is_cut)
        .map(diagonal)
}

/// An edge move that threatens the far corner. To flip it back from the C-square is to flip the
/// mover's disc on the X-square too, and so to give the near corner.
fn sprung_trap(position: Position, square: Square) -> Option<SquareSet> {
    let (mover, next) = (position.turn(), after(position, square));
    let edge = Edge::all().find(|edge| {
        let (bait, defence) = (edge.x_square(), next.flips(edge.at(1)));
        defence.contains(square)
            && defence.contains(bait)
            && edge.squares().contains(square)
            && next.with_turn(mover).flips(edge.at(7)).contains(edge.at(6))
            && after(next, edge.at(1)).flips(edge.at(0)).contains(bait)
    })?;
    let is_forced =
        open_corners(position).is_empty() && !forced_corners(position, square).is_empty();
    is_forced.then(|| edge.squares().with(edge.x_square()))
}

/// A covered X-square after which, whatever the reply, the trap can be sprung.
fn set_trap(position: Position, square: Square) -> Option<SquareSet> {
    let next = after(position, square);
    if !covered_x_discs(next, position.turn()).contains(square) || gives_corner(position, square) {
        return None;
    }
    let mut traps = next.legal_moves().iter().map(|reply| {
        let then = after(next, reply);
        let mut sprung = then
            .legal_moves()
            .iter()
            .filter_map(|it| sprung_trap(then, it));
        sprung
            .find(|trap| trap.contains(square))
            .or(any(open_corners(then)))
    });
    let first = traps.next()?.filter(|trap| trap.contains(square));
    first.filter(|_| traps.all(|trap| trap.is_some()))
}
