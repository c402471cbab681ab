//! A player who knows some ideas of the course, and nothing else. It never calls the evaluation,
//! the book or the engine's search.

use rand::seq::IteratorRandom;

use crate::engine::othello::coach::edges::gaps;
use crate::engine::othello::coach::facts::{
    CENTRE, after, around, is_in_odd_region, lone_c_discs, moves, open_corners, outside,
    quiet_moves, risky_squares, safe_moves, stable, those, x_squares,
};
use crate::engine::othello::coach::{Idea, Ideas};
use crate::game_core::chance::Chance;
use crate::game_core::othello::{Color, Position, Square, SquareSet};

/// With so few empty squares "early in the game" is over, and groups of them are counted.
const LATE: u8 = 12;
/// What a disc of a finished game's margin is worth: more than any fact.
const DECIDED: i32 = 1000;

/// The squares on which a fact holds for a colour.
type Fact = fn(Position, Color) -> SquareSet;

/// What each such square is worth to its colour, once the idea has been taught.
#[rustfmt::skip]
const FACTS: [(Idea, i32, Fact); 17] = [
    (Idea::Ending, 1, Position::discs),
    (Idea::Corner, 24, |at, side| at.discs(side) & SquareSet::CORNERS),
    (Idea::GuardingCorners, 6, |at, side| moves(at, side) & SquareSet::CORNERS),
    (Idea::GuardingCorners, 20, |at, side| when(at.turn() == side, open_corners(at))),
    (Idea::XSquare, -24, |at, side| early(at, at.discs(side) & x_squares(at))),
    (Idea::CSquare, -16, lone_c_discs),
    (Idea::StableDiscs, 2, stable),
    (Idea::FewerDiscs, -2, Position::discs),
    (Idea::Centre, 1, |at, side| early(at, at.discs(side) & CENTRE)),
    (Idea::Wall, -2, outside),
    (Idea::Wall, -1, |at, side| early(at, around(outside(at, side)) & at.empties())),
    (Idea::QuietMove, 2, |at, side| quiet_moves(at, side) & !risky_squares(at)),
    (Idea::Mobility, 2, moves),
    (Idea::Mobility, 1, safe_moves),
    (Idea::TheirReply, 3, |at, side| one_due(at, side, quiet_moves(at, side) & !risky_squares(at))),
    (Idea::Parity, 2, |at, side| one_due(at, side, odd_moves(at))),
    (Idea::Wedge, 3, |at, side| gaps(at, !side) & moves(at, side)),
];

/// What a move gains by showing an idea that has been taught.
const MOVES: [(Idea, i32); 8] = [
    (Idea::QuietMove, 2),
    (Idea::ForcedPass, 2),
    (Idea::SharedSquare, 1),
    (Idea::Tempo, 2),
    (Idea::Wedge, 2),
    (Idea::UnbalancedEdge, 5),
    (Idea::CornerSacrifice, 3),
    (Idea::DoubleMove, 2),
];

const BY_HEART: [Idea; 2] = [Idea::FirstReplies, Idea::Openings];

fn when(holds: bool, squares: SquareSet) -> SquareSet {
    if holds { squares } else { SquareSet::EMPTY }
}

fn early(position: Position, squares: SquareSet) -> SquareSet {
    when(position.empties().len() > LATE, squares)
}

/// The side to move can play one of these, however many there are.
fn one_due(position: Position, side: Color, moves: SquareSet) -> SquareSet {
    when(position.turn() == side, moves.iter().take(1).collect())
}

fn odd_moves(position: Position) -> SquareSet {
    let late = when(position.empties().len() <= LATE, position.legal_moves());
    those(late, |square| is_in_odd_region(position, square))
}

#[derive(Clone, Copy)]
pub struct Pupil {
    pub taught: Ideas,
}

impl Pupil {
    /// Its move, if it has one. It draws lots among those that it likes equally.
    pub fn choose(self, position: Position, chance: &mut Chance) -> Option<Square> {
        let lines = BY_HEART
            .into_iter()
            .filter(|&idea| self.taught.contains(idea));
        let by_heart: SquareSet = lines.flat_map(|idea| idea.moves(position)).collect();
        if !by_heart.is_empty() {
            return by_heart.iter().choose(chance);
        }
        let worth = |square| {
            let shown = MOVES.into_iter().filter(|&(idea, _)| {
                self.taught.contains(idea) && idea.shown_by(position, square).is_some()
            });
            let ahead = self.look(after(position, square), self.sight(position) - 1, i32::MAX);
            (square, shown.map(|it| it.1).sum::<i32>() - ahead)
        };
        let worths: Vec<_> = position.legal_moves().iter().map(worth).collect();
        let most = worths.iter().map(|it| it.1).max()?;
        let liked = worths.into_iter().filter(|it| it.1 == most);
        liked.map(|it| it.0).choose(chance)
    }

    /// How many moves it plays out in its head, its own included.
    fn sight(self, position: Position) -> u8 {
        let knows = |idea| self.taught.contains(idea);
        match position.empties().len() {
            ..=2 if knows(Idea::LastTwo) => u8::MAX,
            ..=4 if knows(Idea::LastFour) => u8::MAX,
            ..=6 if knows(Idea::LastSix) => u8::MAX,
            _ if knows(Idea::NextMove) => 3,
            _ if knows(Idea::TheirReply) => 2,
            _ => 1,
        }
    }

    /// What a position is worth to the side to move. It stops looking once that is `enough`.
    fn look(self, position: Position, sight: u8, enough: i32) -> i32 {
        let side = position.turn();
        if let Some(score) = position.score() {
            return DECIDED * (i32::from(score.of(side)) - 32);
        }
        if sight == 0 {
            let facts = FACTS.into_iter().filter(|it| self.taught.contains(it.0));
            let count = |fact: Fact, side| i32::from(fact(position, side).len());
            return (facts
                .map(|(_, worth, fact)| worth * (count(fact, side) - count(fact, !side))))
            .sum();
        }
        if position.must_pass() {
            return -self.look(position.after_forced_pass(), sight - 1, i32::MAX);
        }
        let mut best = -i32::MAX;
        for square in position.legal_moves() {
            best = best.max(-self.look(after(position, square), sight - 1, -best));
            if best >= enough {
                break;
            }
        }
        best
    }
}
