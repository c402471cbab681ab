//! Looks for what a mistake did that the best move would not have done.

use super::facts::{
    EDGES, after, empty_corner_beside, exposed_flips, gives_corner, is_in_odd_region, made_stable,
    open_corners, region,
};
use super::merits::{SHAPES, TACTICS};
use super::{Fact, Idea, Ideas, Reason, play_out};
use crate::engine::othello::MoveReview;
use crate::game_core::othello::{Color, Position, Square, SquareSet};

/// How many moves of a line a beginner can follow.
const HORIZON: usize = 6;
/// With more empty squares than this, shape matters more than the order of the last moves.
pub(super) const ENDGAME: u8 = 12;
/// So many empty squares can be counted out.
const COUNTABLE: u8 = 8;
/// The least difference in moves or discs that is worth pointing out.
const TELLING: u8 = 3;

/// A reason, and the moves that show it.
type Fault = (Reason, Vec<Square>);

/// The plainest fault, among the ideas `taught`, of a move that lost discs.
pub(super) fn fault(review: &MoveReview, taught: Ideas) -> Option<Fault> {
    let plain = [allows_wipe_out, corner_given, misses_corner, beside_corner];
    let ahead = [
        even_region,
        miscounts,
        loses_corner,
        misses_corner_ahead,
        misses_stable,
        gives_stable,
        opens_moves,
        wall,
        runs_short,
        loses_edge,
    ];
    let shapes = SHAPES.into_iter().filter(|_| review.empties() > ENDGAME);
    let of_idea = |idea| misses(review, idea).or_else(|| allows(review, idea));
    let tactics = TACTICS.into_iter().filter(|&idea| idea != Idea::Corner);
    let tactics = tactics.chain([Idea::FirstReplies]);
    (plain.into_iter().map(|check| check(review)))
        .chain(tactics.map(of_idea))
        .chain(ahead.into_iter().map(|check| check(review)))
        .chain(shapes.map(of_idea))
        .flatten()
        .find(|(reason, _)| taught.contains(reason.idea()))
}

impl MoveReview {
    fn mover(&self) -> Color {
        self.before.turn()
    }

    fn empties(&self) -> u8 {
        self.before.empties().len()
    }

    /// The first `moves` of the expected play after the played move, which is counted.
    fn shown(&self, moves: usize) -> Vec<Square> {
        self.played_line.iter().copied().take(moves).collect()
    }

    /// The position after the first move of a line, and the opponent's reply there.
    fn reply_in(&self, line: &[Square]) -> Option<(Position, Square)> {
        let next = after(self.before, *line.first()?);
        let reply = *line.get(1).filter(|_| !next.must_pass())?;
        Some((next, reply))
    }

    /// The corners that `color` takes early in a line.
    fn corners_in(&self, line: &[Square], color: Color) -> SquareSet {
        let end = play_out(self.before, &line[..line.len().min(HORIZON)]).position();
        end.discs(color) & self.before.empties() & SquareSet::CORNERS
    }

    /// Whether the mover comes out of the best line with a better share of the corners.
    fn costs_corners(&self) -> bool {
        let balance = |line: &[Square]| {
            let count = |color| self.corners_in(line, color).len() as i8;
            count(self.mover()) - count(!self.mover())
        };
        balance(&self.played_line) < balance(&self.line)
    }

    /// The played line up to the move on `square`, or else up to the reply.
    fn shown_until(&self, square: Square) -> Vec<Square> {
        let mut early = self.played_line.iter().take(HORIZON);
        self.shown(early.position(|&it| it == square).map_or(2, |at| at + 1))
    }
}

fn allows_wipe_out(review: &MoveReview) -> Option<Fault> {
    let wiping = |square| {
        let next = after(review.before, square);
        let mut replies = next.legal_moves().iter();
        replies.find(|&reply| next.flips(reply) == next.discs(review.mover()))
    };
    let reply = wiping(review.played).filter(|_| wiping(review.best).is_none())?;
    let reason = Fact::AllowsWipeOut { reply }.at([reply]);
    Some((reason, vec![review.played, reply]))
}

fn corner_given(review: &MoveReview) -> Option<Fault> {
    let corners = open_corners(after(review.before, review.played));
    let mut expected = review.played_line.iter().copied();
    let corner = (expected.find(|&square| corners.contains(square)))
        .or(corners.iter().next())
        .filter(|_| !gives_corner(review.before, review.best))?;
    let reason = Fact::GivesCorner { corner }.at([corner]);
    Some((reason, vec![review.played, corner]))
}

fn misses_corner(review: &MoveReview) -> Option<Fault> {
    let corner = review.best;
    let is_missed =
        SquareSet::CORNERS.contains(corner) && !SquareSet::CORNERS.contains(review.played);
    is_missed.then(|| (Fact::MissesCorner { corner }.at([corner]), review.shown(2)))
}

/// A move beside an empty corner is a fault where a line shows that corner fall. For a C-square it
/// must be the expected line.
fn beside_corner(review: &MoveReview) -> Option<Fault> {
    let MoveReview { before, played, .. } = *review;
    let corner = empty_corner_beside(before, played)?;
    if review.empties() <= ENDGAME || empty_corner_beside(before, review.best).is_some() {
        return None;
    }
    let is_slantwise = !EDGES.contains(played);
    let falls = (review.corners_in(&review.played_line, !review.mover())).contains(corner);
    let line = match (is_slantwise, falls && review.costs_corners()) {
        (_, true) => review.shown_until(corner),
        (true, false) => chase(before, played, corner)?,
        (false, false) => return None,
    };
    let fact = Fact::BesideCorner {
        corner,
        is_slantwise,
    };
    Some((fact.at([corner, played]), line))
}

/// A move, and the play in which the opponent goes straight for a corner and gets it, though the
/// mover defends it for as long as it can.
fn chase(before: Position, played: Square, corner: Square) -> Option<Vec<Square>> {
    let hunter = !before.turn();
    let is_open = |position: Position| position.with_turn(hunter).place(corner).is_ok();
    let mut line = vec![played];
    while line.len() < 2 * HORIZON {
        let now = play_out(before, &line).position().after_forced_pass();
        if now.turn() == hunter && is_open(now) {
            return Some([line, vec![corner]].concat());
        }
        let worth = |&square: &Square| {
            let next = after(now, square);
            let defences = (next.legal_moves().iter()).filter(|&it| !is_open(after(next, it)));
            match now.turn() == hunter {
                true => (is_open(next), -(defences.count() as i8)),
                false => (!is_open(next), -(next.legal_moves().len() as i8)),
            }
        };
        line.push(now.legal_moves().iter().max_by_key(worth)?);
    }
    None
}

/// An idea counts as missed only where few moves show it.
fn misses(review: &MoveReview, idea: Idea) -> Option<Fault> {
    let MoveReview { before, best, .. } = *review;
    idea.shown_by(before, best)?;
    let showing = idea.moves(before);
    let is_missed = !showing.contains(review.played) && showing.len() <= 2;
    is_missed.then(|| (Fact::Misses(idea).at([best]), review.shown(1)))
}

fn allows(review: &MoveReview, idea: Idea) -> Option<Fault> {
    let (next, reply) = review.reply_in(&review.played_line)?;
    let is_a_blow = TACTICS.contains(&idea) || matches!(idea, Idea::QuietMove | Idea::Tempo);
    let squares = idea.shown_by(next, reply).filter(|_| is_a_blow)?;
    let is_new = !idea
        .moves(after(review.before, review.best))
        .contains(reply);
    is_new.then(|| (Fact::Allows { idea, reply }.at(squares), review.shown(2)))
}

fn even_region(review: &MoveReview) -> Option<Fault> {
    let before = review.before;
    let region = region(before, review.played);
    let size = region.len();
    if review.empties() > ENDGAME || !matches!(size, 2 | 4) {
        return None;
    }
    let game = play_out(before, &review.played_line);
    let (last, _) = (game.plies().iter().enumerate())
        .find(|(_, ply)| (ply.after.empties() & region).is_empty())?;
    let is_fault =
        game.plies()[last].before.turn() != review.mover() && is_in_odd_region(before, review.best);
    let line = game.up_to(last + 1).squares().collect();
    is_fault.then(|| (Fact::EvenRegion { size }.at(region), line))
}

fn miscounts(review: &MoveReview) -> Option<Fault> {
    if review.empties() > COUNTABLE || !review.exact {
        return None;
    }
    let discs = |line| {
        Some(
            play_out(review.before, line)
                .position()
                .score()?
                .of(review.mover()),
        )
    };
    let fact = Fact::Miscounts {
        empties: review.empties(),
        discs: discs(&review.played_line)?,
        best: discs(&review.line)?,
    };
    Some((fact.at([review.best]), review.played_line.clone()))
}

fn loses_corner(review: &MoveReview) -> Option<Fault> {
    let taken = |line| review.corners_in(line, !review.mover());
    let lost = taken(&review.played_line) & !taken(&review.line);
    let corner = lost.iter().next().filter(|_| review.costs_corners())?;
    let reason = Fact::LosesCorner { corner }.at([corner]);
    Some((reason, review.shown_until(corner)))
}

fn misses_corner_ahead(review: &MoveReview) -> Option<Fault> {
    let taken = |line| review.corners_in(line, review.mover());
    let missed = (taken(&review.line) & !taken(&review.played_line)).without(review.best);
    let corner = missed.iter().next().filter(|_| review.costs_corners())?;
    let reason = Fact::MissesCornerAhead { corner }.at([review.best, corner]);
    Some((reason, review.shown(2)))
}

fn misses_stable(review: &MoveReview) -> Option<Fault> {
    let gained = made_stable(review.before, review.best);
    let is_missed = gained.len() >= made_stable(review.before, review.played).len() + TELLING;
    let discs = gained.len();
    is_missed.then(|| (Fact::MissesStable { discs }.at(gained), review.shown(2)))
}

fn gives_stable(review: &MoveReview) -> Option<Fault> {
    let (next, reply) = review.reply_in(&review.played_line)?;
    let gained = made_stable(next, reply);
    let anyway = review.reply_in(&review.line);
    let anyway = anyway.map_or(0, |(next, reply)| made_stable(next, reply).len());
    let discs = gained.len();
    let reason = Fact::GivesStable { reply, discs }.at(gained);
    (discs >= anyway + TELLING).then(|| (reason, review.shown(2)))
}

fn opens_moves(review: &MoveReview) -> Option<Fault> {
    let replies = after(review.before, review.played).legal_moves();
    let moves = replies.len();
    let best = after(review.before, review.best).legal_moves().len();
    // Two more count only where they are a large share.
    let is_fault = moves >= best + TELLING || (moves == best + 2 && best <= 6);
    let reason = Fact::OpensMoves { moves, best }.at(replies);
    is_fault.then(|| (reason, review.shown(2)))
}

fn wall(review: &MoveReview) -> Option<Fault> {
    let exposed = exposed_flips(review.before, review.played);
    let discs = exposed.len();
    let is_fault = review.empties() > ENDGAME
        && discs >= TELLING
        && discs >= exposed_flips(review.before, review.best).len() + 2;
    is_fault.then(|| (Fact::Wall { discs }.at(exposed), review.shown(2)))
}

fn runs_short(review: &MoveReview) -> Option<Fault> {
    const FEW: u8 = 5;
    let left = |(next, reply)| after(next, reply).legal_moves().len();
    let (next, reply) = review.reply_in(&review.played_line)?;
    let moves = left((next, reply));
    let is_fault = moves <= FEW && left(review.reply_in(&review.line)?) >= moves + 2;
    let reason = Fact::RunsShort { reply, moves }.at([reply]);
    is_fault.then(|| (reason, review.shown(2)))
}

fn loses_edge(review: &MoveReview) -> Option<Fault> {
    let (next, reply) = review.reply_in(&review.played_line)?;
    let played = review.played;
    // A disc on an edge can only be flipped along it.
    let is_fault = EDGES.contains(played) && next.flips(reply).contains(played);
    is_fault.then(|| {
        (
            Fact::LosesEdge { reply }.at([played, reply]),
            review.shown(2),
        )
    })
}
