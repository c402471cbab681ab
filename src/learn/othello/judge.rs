//! What an answer leads to. Every finding is read off the board, so none can be false.

use super::Goal;
use crate::engine::othello::coach::facts::{
    after, exposed_flips, neighbours, open_corners, region,
};
use crate::engine::othello::coach::{Fact, Ideas, Judgement, merit};
use crate::game_core::othello::{Color, Direction, Game, Ply, Position, Score, Square, SquareSet};

/// Where an answer leaves the exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Wrong,
    /// Right so far, with more to do.
    Onward,
    Solved,
}

/// The response to an answer: moves to show, then squares to look at and a fact to say.
#[derive(Clone, Debug)]
pub struct Verdict {
    pub standing: Standing,
    pub line: Vec<Ply>,
    pub marks: SquareSet,
    pub finding: Finding,
}

/// A fact about an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Right,
    Taken,
    /// No disc of the opponent is next to the square.
    NoNeighbour,
    /// The opponent's discs next to the square have none of the learner's behind them.
    OpenEnded,
    TooFewFlips(u8),
    TooFewLines(u8),
    MissedTheDisc,
    TooManyFlips {
        flipped: u8,
        replies: u8,
    },
    TooManyReplies(u8),
    /// So many of the flipped discs face an empty square.
    FlipsOutside(u8),
    /// What the coach says of the move.
    Coached {
        fact: Fact,
        best: Square,
    },
    /// The coach knows a better move, and has no short reason.
    CanDoBetter,
    CanStillMove(Square),
    DiscsRemain(u8),
    NotACorner,
    LostCorner(Square),
    /// After this reply there is no corner to take.
    Escaped(Square),
    /// The opponent can flip the disc from this square.
    CanBeFlipped(Square),
    NotSandwiched,
    NotYourDisc,
    NotRisky,
    EvenRegion(u8),
    /// Wrong, with nothing to show for it.
    NotThatOne,
    MoreToFind(usize),
    FoundAlready,
    Miscounted,
    HasMove(Color, Square),
    HasNoMove,
    NobodyCanMove,
    Discs {
        black: u8,
        white: u8,
    },
    StillWinning,
    Won(Score),
    NoWin(Score),
    BestEnding(Score),
    NotBest(Score),
    /// A short game goes on.
    YourMove,
    GameLost(Score),
    /// The best moves of a file's problem, and their final margin.
    BestMargin(SquareSet, i8),
    /// With its margin, unless the file leaves that out.
    WorseMargin(Square, Option<i8>),
}

impl Verdict {
    pub(super) fn new(standing: Standing, finding: Finding) -> Verdict {
        Verdict {
            standing,
            line: Vec::new(),
            marks: SquareSet::EMPTY,
            finding,
        }
    }

    pub(super) fn showing(self, game: &Game) -> Verdict {
        let line = game.plies().to_vec();
        Verdict { line, ..self }
    }

    /// Shows these moves, as far as they are legal.
    fn playing(self, start: Position, squares: impl IntoIterator<Item = Square>) -> Verdict {
        let mut game = Game::new(start);
        _ = squares.into_iter().try_for_each(|next| game.place(next));
        self.showing(&game)
    }

    fn marking(self, marks: impl IntoIterator<Item = Square>) -> Verdict {
        let marks = marks.into_iter().collect();
        Verdict { marks, ..self }
    }
}

fn wrong(finding: Finding) -> Verdict {
    Verdict::new(Standing::Wrong, finding)
}

fn solved() -> Verdict {
    Verdict::new(Standing::Solved, Finding::Right)
}

fn open_corner(position: Position) -> Option<Square> {
    open_corners(position).iter().next()
}

/// A move that flips a disc.
fn flipper(position: Position, disc: Square) -> Option<Square> {
    let mut moves = position.legal_moves().iter();
    moves.find(|&square| position.flips(square).contains(disc))
}

/// Why the side to move may not play a square.
pub(super) fn illegal(position: Position, square: Square) -> Verdict {
    if position.disc_at(square).is_some() {
        return wrong(Finding::Taken);
    }
    let theirs = position.discs(!position.turn());
    let runs: SquareSet = Direction::ALL
        .into_iter()
        .flat_map(|direction| square.ray(direction).take_while(|&on| theirs.contains(on)))
        .collect();
    match runs {
        SquareSet::EMPTY => wrong(Finding::NoNeighbour),
        runs => wrong(Finding::OpenEnded).marking(runs),
    }
}

/// A move that meets the goal, with what it brings about.
pub(super) fn right_move(goal: Goal, position: Position, square: Square) -> Verdict {
    let next = after(position, square);
    let mut game = Game::new(position);
    _ = game.place(square);
    game.pass_if_forced();
    let verdict = solved().showing(&game);
    match (goal, next.legal_moves().iter().next()) {
        (Goal::FlipFewest | Goal::LeaveFewestMoves, _) => verdict.marking(next.legal_moves()),
        (Goal::FlipInside, _) => verdict.marking(position.flips(square)),
        (Goal::ForceCorner, Some(reply)) => {
            let corner = open_corner(after(next, reply));
            verdict.playing(position, [square, reply].into_iter().chain(corner))
        }
        _ => verdict,
    }
}

/// A legal move that misses the goal, with the reply that punishes it if there is one.
pub(super) fn wrong_move(goal: Goal, position: Position, square: Square) -> Verdict {
    let (flips, next) = (position.flips(square), after(position, square));
    let replies = next.legal_moves();
    let shown = |finding| wrong(finding).playing(position, [square]);
    let punished = |reply: Option<Square>, finding: fn(Square) -> Finding| {
        reply.map(|reply| wrong(finding(reply)).playing(position, [square, reply]))
    };
    let verdict = match goal {
        Goal::Flip(_) => Some(shown(Finding::TooFewFlips(flips.len())).marking(flips)),
        Goal::FlipDisc(disc) => Some(shown(Finding::MissedTheDisc).marking([disc])),
        Goal::FlipLines(_) => {
            let lines = neighbours(square) & flips;
            Some(shown(Finding::TooFewLines(lines.len())).marking(flips))
        }
        Goal::FlipFewest => {
            let finding = Finding::TooManyFlips {
                flipped: flips.len(),
                replies: replies.len(),
            };
            Some(shown(finding).marking(replies))
        }
        Goal::LeaveFewestMoves => {
            Some(shown(Finding::TooManyReplies(replies.len())).marking(replies))
        }
        Goal::FlipInside => {
            let exposed = exposed_flips(position, square);
            Some(shown(Finding::FlipsOutside(exposed.len())).marking(exposed))
        }
        Goal::WipeOut => {
            let left = next.discs(next.turn());
            Some(shown(Finding::DiscsRemain(left.len())).marking(left))
        }
        Goal::ForcePass => punished(replies.iter().next(), Finding::CanStillMove),
        Goal::TakeCorner | Goal::GuardCorners => punished(open_corner(next), Finding::LostCorner)
            .or_else(|| Some(shown(Finding::NotACorner))),
        Goal::ForceCorner => {
            let mut replies = replies.iter();
            let escape = replies.find(|&reply| open_corner(after(next, reply)).is_none());
            punished(escape, Finding::Escaped)
        }
        Goal::PlaceStable => punished(flipper(next, square), Finding::CanBeFlipped)
            .map(|verdict| verdict.marking([square])),
        _ => None,
    };
    verdict.unwrap_or_else(|| shown(Finding::NotThatOne))
}

/// Another try at a move from a game, in the coach's words.
pub(super) fn coached(judgement: &Judgement, is_right: bool) -> Verdict {
    let Judgement {
        before,
        played,
        best,
        ..
    } = *judgement;
    let (verdict, reason) = if is_right || judgement.is_good() {
        (
            solved().playing(before, [played]),
            merit(before, played, Ideas::ALL),
        )
    } else {
        let verdict = wrong(Finding::CanDoBetter).playing(before, judgement.line.clone());
        (verdict, judgement.reason)
    };
    match reason {
        Some(reason) => Verdict {
            finding: Finding::Coached {
                fact: reason.fact,
                best,
            },
            ..verdict.marking(reason.squares())
        },
        None => verdict,
    }
}

/// A move in a file's problem, by the margins of the moves.
pub(super) fn scored(scores: &[(Square, i8)], square: Square, is_right: bool) -> Verdict {
    match scores.iter().find(|it| it.0 == square).map(|it| it.1) {
        Some(margin) if is_right => {
            let best = scores.iter().filter(|it| it.1 == margin).map(|it| it.0);
            let finding = Finding::BestMargin(best.clone().collect(), margin);
            Verdict::new(Standing::Solved, finding).marking(best)
        }
        margin => wrong(Finding::WorseMargin(square, margin)),
    }
}

/// A square that is not among those to be found.
pub(super) fn wrong_square(goal: Goal, position: Position, square: Square) -> Verdict {
    let theirs = position.with_turn(!position.turn());
    match (goal, position.disc_at(square)) {
        (Goal::FindMoves, _) => illegal(position, square),
        (Goal::FindFlips(played), Some(color)) if color == theirs.turn() => {
            wrong(Finding::NotSandwiched)
                .playing(position, [played])
                .marking([square])
        }
        (Goal::FindCorners, _) => wrong(Finding::NotACorner),
        (Goal::FindRiskySquares, _) => {
            wrong(Finding::NotRisky).marking(SquareSet::CORNERS & position.empties())
        }
        (Goal::FindStable, Some(color)) if color == position.turn() => flipper(theirs, square)
            .map_or(wrong(Finding::NotThatOne), |reply| {
                wrong(Finding::CanBeFlipped(reply))
                    .playing(theirs, [reply])
                    .marking([square])
            }),
        (Goal::FindStable, _) => wrong(Finding::NotYourDisc),
        (Goal::FindOddRegions, None) => {
            let region = region(position, square);
            wrong(Finding::EvenRegion(region.len())).marking(region)
        }
        (Goal::FindOddRegions, Some(_)) => wrong(Finding::Taken),
        _ => wrong(Finding::NotThatOne),
    }
}

/// The last of the squares has been found.
pub(super) fn all_found(goal: Goal, position: Position) -> Verdict {
    solved().playing(position, goal.subject())
}

/// Right or wrong, a question is answered by showing what settles it.
pub(super) fn choice(goal: Goal, position: Position, is_right: bool) -> Verdict {
    let mover = position.after_forced_pass();
    let evidence = match (goal, mover.legal_moves().iter().next()) {
        (Goal::MustPass, _) if position.must_pass() => wrong(Finding::HasNoMove),
        (Goal::MustPass | Goal::IsOver, Some(square)) => {
            wrong(Finding::HasMove(mover.turn(), square)).playing(position, [square])
        }
        (Goal::MustPass | Goal::IsOver, None) => {
            wrong(Finding::NobodyCanMove).marking(position.empties())
        }
        (Goal::WhoWon, _) => wrong(Finding::Discs {
            black: position.discs(Color::Black).len(),
            white: position.discs(Color::White).len(),
        }),
        _ => wrong(Finding::Miscounted)
            .playing(position, goal.subject())
            .marking(goal.counted(position)),
    };
    match is_right {
        true => Verdict {
            standing: Standing::Solved,
            finding: Finding::Right,
            ..evidence
        },
        false => evidence,
    }
}
