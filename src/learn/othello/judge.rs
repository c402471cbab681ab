//! What an answer leads to. Every finding is read off the board, so none can be false.

use super::Goal;
use crate::engine::othello::coach::edges::{flipper, new_replies};
use crate::engine::othello::coach::facts::{
    EDGES, after, exposed_flips, neighbours, open_corners, quiet_moves, region, walls,
};
use crate::engine::othello::coach::{Fact, Idea, Ideas, Judgement, merit, payoff};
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
    TooManyFlips(u8),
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
    /// The move does not show this idea.
    Unlike(Idea),
    /// The move leaves the opening that was asked for.
    OffTheLine,
    /// The move gives the opponent squares that it did not have.
    OpensSquares,
    LostCorner(Square),
    /// The task is to give a corner, but not like this.
    WrongGift(Square),
    /// After this reply there is no corner to take.
    Escaped(Square),
    /// The opponent can flip the disc from this square.
    CanBeFlipped(Square),
    NotSandwiched,
    NotYourDisc,
    /// The opponent could not answer there.
    NoReply,
    /// The opponent cannot do what the question fears.
    IsSafe,
    EvenRegion(u8),
    /// Wrong, with nothing to show for it.
    NotThatOne,
    MoreToFind(usize),
    FoundAlready,
    Miscounted,
    HasMove(Color, Square),
    HasNoMove,
    NobodyCanMove,
    Tally {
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
    let mut game = Game::new(position);
    _ = game.place(square);
    game.pass_if_forced();
    let verdict = solved().showing(&game);
    match goal {
        Goal::Show(Idea::Mobility) => verdict.marking(after(position, square).legal_moves()),
        Goal::Show(
            idea @ (Idea::NextMove
            | Idea::Wedge
            | Idea::UnbalancedEdge
            | Idea::CornerSacrifice
            | Idea::StonerTrap),
        ) => {
            let line = payoff(position, square).unwrap_or(vec![square]);
            let marks = idea.shown_by(position, square).filter(|_| line.len() == 1);
            verdict
                .playing(position, line)
                .marking(marks.unwrap_or_default())
        }
        Goal::Show(idea) => verdict.marking(idea.shown_by(position, square).unwrap_or_default()),
        _ => verdict,
    }
}

/// A legal move that misses the goal, with the reply that punishes it if there is one.
pub(super) fn wrong_move(goal: Goal, position: Position, square: Square) -> Verdict {
    let (flips, next) = (position.flips(square), after(position, square));
    let shown = |finding| wrong(finding).playing(position, [square]);
    match goal {
        Goal::Flip(_) => shown(Finding::TooFewFlips(flips.len())).marking(flips),
        Goal::FlipDisc(disc) => shown(Finding::MissedTheDisc).marking([disc]),
        Goal::FlipLines(_) => {
            let lines = neighbours(square) & flips;
            shown(Finding::TooFewLines(lines.len())).marking(flips)
        }
        Goal::WipeOut => {
            let left = next.discs(next.turn());
            shown(Finding::DiscsRemain(left.len())).marking(left)
        }
        Goal::Show(idea) => {
            refutation(idea, position, square).unwrap_or(shown(Finding::Unlike(idea)))
        }
        _ => shown(Finding::OffTheLine),
    }
}

/// What the board has to show against a move that misses an idea.
fn refutation(idea: Idea, position: Position, square: Square) -> Option<Verdict> {
    let (flips, next) = (position.flips(square), after(position, square));
    let replies = next.legal_moves();
    let shown =
        |finding, marks: SquareSet| Some(wrong(finding).playing(position, [square]).marking(marks));
    let punished = |reply: Option<Square>, finding: fn(Square) -> Finding| {
        reply.map(|reply| wrong(finding(reply)).playing(position, [square, reply]))
    };
    let lost_corner = || punished(open_corner(next), Finding::LostCorner);
    let lost_disc =
        || Some(punished(flipper(next, square), Finding::CanBeFlipped)?.marking([square]));
    match idea {
        Idea::FewerDiscs => shown(Finding::TooManyFlips(flips.len()), flips),
        Idea::Mobility => shown(Finding::TooManyReplies(replies.len()), replies),
        Idea::QuietMove => {
            let exposed = exposed_flips(position, square);
            shown(Finding::FlipsOutside(exposed.len()), exposed)
        }
        Idea::Wall => shown(Finding::Unlike(idea), walls(position, next.turn())),
        Idea::ForcedPass => punished(replies.iter().next(), Finding::CanStillMove),
        Idea::TheirReply => {
            let quiet = quiet_moves(next, next.turn()).iter().next();
            punished(quiet, |_| Finding::Unlike(Idea::TheirReply))
        }
        Idea::NextMove => lost_corner().or_else(|| {
            let escapes = |&reply: &Square| open_corner(after(next, reply)).is_none();
            punished(replies.iter().find(escapes), Finding::Escaped)
        }),
        Idea::StableDiscs => lost_disc(),
        Idea::UnbalancedEdge | Idea::CornerSacrifice | Idea::StonerTrap => {
            punished(open_corner(next), Finding::WrongGift)
        }
        Idea::TakingEdges | Idea::Tempo if EDGES.contains(square) => (lost_corner()
            .or_else(lost_disc))
        .or_else(|| shown(Finding::OpensSquares, new_replies(position, square))),
        _ => lost_corner(),
    }
}

/// Another try at a move from a game, in the coach's words.
pub(super) fn coached(judgement: &Judgement, is_right: bool, taught: Ideas) -> Verdict {
    let Judgement {
        before,
        played,
        best,
        ..
    } = *judgement;
    let (verdict, reason) = if is_right || judgement.is_good() {
        (
            solved().playing(before, [played]),
            merit(before, played, taught),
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
        (Goal::FindReplies(played), None) => wrong(Finding::NoReply)
            .playing(position, [played])
            .marking([square]),
        (Goal::Find(Idea::Corner), _) => wrong(Finding::Unlike(Idea::Corner)),
        (Goal::Find(Idea::StableDiscs), Some(color)) if color == position.turn() => {
            flipper(theirs, square).map_or(wrong(Finding::NotThatOne), |reply| {
                wrong(Finding::CanBeFlipped(reply))
                    .playing(theirs, [reply])
                    .marking([square])
            })
        }
        (Goal::Find(Idea::StableDiscs), _) => wrong(Finding::NotYourDisc),
        (Goal::Find(Idea::Parity), None) => {
            let region = region(position, square);
            wrong(Finding::EvenRegion(region.len())).marking(region)
        }
        (Goal::Find(Idea::Parity), Some(_)) => wrong(Finding::Taken),
        _ => wrong(Finding::NotThatOne),
    }
}

/// The last of the squares has been found.
pub(super) fn all_found(goal: Goal, position: Position) -> Verdict {
    let verdict = solved().playing(position, goal.subject());
    match goal {
        Goal::FindReplies(played) => verdict.marking(after(position, played).legal_moves()),
        _ => verdict,
    }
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
        (Goal::GivesCorner(square) | Goal::LosesDisc(square), _) => {
            let next = after(position, square);
            let (reply, finding): (_, fn(_) -> _) = match goal {
                Goal::GivesCorner(_) => (open_corner(next), Finding::LostCorner),
                _ => (flipper(next, square), Finding::CanBeFlipped),
            };
            let line = [square].into_iter().chain(reply);
            wrong(reply.map_or(Finding::IsSafe, finding)).playing(position, line)
        }
        (Goal::WhoWon, _) => wrong(Finding::Tally {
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
