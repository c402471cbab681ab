//! A game of Othello with its players.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{Marks, Player, Seed};
use crate::engine::Stop;
use crate::engine::othello::{Engine, Level, balanced_opening};
use crate::game_core::chance::{Chance, seeded, seeded_stream};
use crate::game_core::othello::{
    Color, Game, IllegalMove, Move, Ply, Position, Score, Square, SquareSet,
};
use crate::game_core::seat::PerSeat;

/// Who sits at the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "mode", rename_all = "snake_case")]
pub enum Seating {
    Cpu {
        level: Level,
        person: Color,
    },
    /// Two people at one keyboard.
    Shared,
    Watch {
        black: Level,
        white: Level,
    },
    /// Saved as a [`RemoteSession`](super::RemoteSession), and so never under this name.
    #[serde(skip)]
    Remote {
        person: Color,
    },
}

impl Seating {
    pub fn player(self, color: Color) -> Player<Level> {
        match self {
            Seating::Cpu { level, person } if color != person => Player::Cpu(level),
            Seating::Remote { person } if color != person => Player::Remote,
            Seating::Watch { black, white } => {
                Player::Cpu(if color == Color::Black { black } else { white })
            }
            _ => Player::Person,
        }
    }

    /// The colour of the one person here, if there is exactly one.
    pub fn person(self) -> Option<Color> {
        match self {
            Seating::Cpu { person, .. } | Seating::Remote { person } => Some(person),
            Seating::Shared | Seating::Watch { .. } => None,
        }
    }

    fn swapped(self) -> Seating {
        match self {
            Seating::Cpu { level, person } => Seating::Cpu {
                level,
                person: !person,
            },
            Seating::Shared => Seating::Shared,
            Seating::Watch { black, white } => Seating::Watch {
                black: white,
                white: black,
            },
            Seating::Remote { person } => Seating::Remote { person: !person },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// You against the CPU
    Cpu,
    /// Two people at one keyboard
    Two,
    /// The CPU against itself
    Watch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum ColorChoice {
    Black,
    White,
    Random,
}

impl ColorChoice {
    pub fn settle(self, seed: Seed) -> Color {
        match self {
            ColorChoice::Black => Color::Black,
            ColorChoice::White => Color::White,
            ColorChoice::Random => Color::BOTH[seeded(seed.value).random_range(0..2)],
        }
    }
}

/// What is on the board when the players take over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Opening {
    Standard,
    /// Eight random moves that leave the game even.
    Balanced,
    /// One to four corners for the weaker player.
    Handicap {
        color: Color,
        corners: u8,
    },
    /// A position or game that the player brought.
    Given,
}

impl Opening {
    /// The board before any move.
    pub(super) fn start(self) -> Position {
        let Opening::Handicap { color, corners } = self else {
            return Position::START;
        };
        // The customary order: a1, then the corner opposite, then the other two.
        let order = [0, 63, 7, 56].map(Square::from_index);
        let given = order.into_iter().take(corners.into());
        given.fold(Position::START, |position, corner| {
            position.with_disc(corner, Some(color))
        })
    }

    pub(super) fn game(self, seed: Seed) -> Game {
        match self {
            Opening::Balanced => balanced_opening(&mut seeded_stream(seed.value, u64::MAX - 1)),
            _ => Game::new(self.start()),
        }
    }

    pub const MOST_CORNERS: u8 = SquareSet::CORNERS.len();
}

/// The choices made before a game, on the set-up screen or the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub mode: Mode,
    pub level: Level,
    /// White's level when the CPU plays itself.
    pub second_level: Level,
    pub color: ColorChoice,
    pub opening: Opening,
}

impl Default for Setup {
    fn default() -> Setup {
        let level = Level::DEFAULT;
        Setup {
            mode: Mode::Cpu,
            level,
            second_level: level,
            color: ColorChoice::Black,
            opening: Opening::Standard,
        }
    }
}

impl Setup {
    pub fn seating(self, seed: Seed) -> Seating {
        match self.mode {
            Mode::Cpu => Seating::Cpu {
                level: self.level,
                person: self.color.settle(seed),
            },
            Mode::Two => Seating::Shared,
            Mode::Watch => Seating::Watch {
                black: self.level,
                white: self.second_level,
            },
        }
    }

    /// Against the CPU a handicap goes to the person, whichever colour they get.
    pub fn start(self, seed: Seed) -> OthelloSession {
        let seating = self.seating(seed);
        let opening = match (self.opening, seating.person()) {
            (Opening::Handicap { corners, .. }, Some(color)) => {
                Opening::Handicap { color, corners }
            }
            (opening, _) => opening,
        };
        OthelloSession::new(seating, opening, seed)
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Scored(Score),
    Resigned(Color),
}

impl Outcome {
    /// `None` for a draw.
    pub fn winner(self) -> Option<Color> {
        match self {
            Outcome::Scored(score) => score.winner(),
            Outcome::Resigned(loser) => Some(!loser),
        }
    }
}

/// The CPU's work for one move.
pub struct CpuTurn {
    position: Position,
    level: Level,
    chance: Chance,
}

impl CpuTurn {
    pub fn decide(mut self, engine: &mut Engine, stop: &Stop) -> Option<Square> {
        engine.choose(self.position, self.level, &mut self.chance, stop)
    }
}

/// A game in which forced passes are made at once, so the side to move can always play.
#[derive(Clone, Debug, PartialEq)]
pub struct OthelloSession {
    game: Game,
    pub seating: Seating,
    pub opening: Opening,
    pub resigned: Option<Color>,
    /// Names that came with the game, from a file or the other terminal.
    pub names: PerSeat<Option<String>>,
    pub seed: u64,
    pub marks: Marks,
}

impl OthelloSession {
    pub fn new(seating: Seating, opening: Opening, seed: Seed) -> OthelloSession {
        OthelloSession {
            opening,
            ..OthelloSession::from_game(opening.game(seed), seating, seed)
        }
    }

    /// Plays on from the end of any game.
    pub fn from_game(mut game: Game, seating: Seating, seed: Seed) -> OthelloSession {
        if game.undone().is_empty() {
            game.pass_if_forced();
        } else if game.position().must_pass() {
            game.redo();
        }
        let marks = Marks {
            seeded: seed.chosen,
            ..Marks::default()
        };
        let names = PerSeat::default();
        OthelloSession {
            game,
            seating,
            opening: Opening::Given,
            resigned: None,
            names,
            seed: seed.value,
            marks,
        }
    }

    /// A new game with the colours exchanged. A handicap stays with its player, who keeps their colour.
    pub fn rematch(&self) -> OthelloSession {
        let seed = Seed::for_rematch(self.seed, self.marks);
        match self.opening {
            Opening::Handicap { .. } => OthelloSession::new(self.seating, self.opening, seed),
            Opening::Balanced => {
                OthelloSession::new(self.seating.swapped(), Opening::Balanced, seed)
            }
            Opening::Standard | Opening::Given => {
                OthelloSession::new(self.seating.swapped(), Opening::Standard, seed)
            }
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn position(&self) -> Position {
        self.game.position()
    }

    /// How many moves at the start were nobody's choice.
    pub fn dealt_plies(&self) -> usize {
        if self.opening == Opening::Balanced {
            8
        } else {
            0
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.resigned
            .map(Outcome::Resigned)
            .or(self.position().score().map(Outcome::Scored))
    }

    /// Who must move; `None` once the game is over.
    pub fn due(&self) -> Option<Player<Level>> {
        self.outcome()
            .is_none()
            .then(|| self.seating.player(self.position().turn()))
    }

    /// The CPU's work, when it is due.
    pub fn cpu_turn(&self) -> Option<CpuTurn> {
        let Player::Cpu(level) = self.due()? else {
            return None;
        };
        let chance = seeded_stream(self.seed, self.game.plies().len() as u64);
        Some(CpuTurn {
            position: self.position(),
            level,
            chance,
        })
    }

    /// Places a disc for the side to move, and passes for the other if it is then stuck.
    pub fn play(&mut self, square: Square) -> Result<Ply, IllegalMove> {
        if self.resigned.is_some() {
            return Err(IllegalMove::GameOver);
        }
        let (before, mv) = (self.position(), Move::Place(square));
        self.game.apply(mv)?;
        let after = self.position();
        self.game.pass_if_forced();
        Ok(Ply { before, mv, after })
    }

    /// Gives up for the one person here, or else for the side to move.
    pub fn resign(&mut self) {
        if self.outcome().is_none() {
            self.resigned = Some(self.seating.person().unwrap_or(self.position().turn()));
        }
    }

    /// Whether undo and redo stop at a position: they step over passes and the CPU's replies.
    fn is_stop(&self, position: Position) -> bool {
        !position.must_pass()
            && self
                .seating
                .person()
                .is_none_or(|person| person == position.turn())
    }

    /// Takes back a resignation or a move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let kept = match self.resigned.take() {
            Some(_) => Some(self.game.plies().len()),
            None => self
                .game
                .plies()
                .iter()
                .rposition(|ply| self.is_stop(ply.before))
                .filter(|&kept| kept >= self.dealt_plies()),
        };
        kept.inspect(|&kept| self.rewind(kept)).is_some()
    }

    /// Takes back all but the first `kept` plies.
    pub fn rewind(&mut self, kept: usize) {
        while self.game.plies().len() > kept && self.game.undo().is_some() {}
        self.marks.undone = true;
    }

    /// Plays again what `undo` took back, and says whether there was anything.
    pub fn redo(&mut self) -> bool {
        let redone = self.resigned.is_none() && self.game.redo().is_some();
        while redone && !self.is_stop(self.position()) && self.game.redo().is_some() {}
        self.game.pass_if_forced();
        redone
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::othello_game;

    const BLACK_IS_STUCK: &str = "f5f6d3g5h5h4f7h6";

    fn session(transcript: &str, seating: Seating) -> OthelloSession {
        OthelloSession::from_game(
            othello_game(transcript),
            seating,
            Seed::chosen_or_fresh(Some(1)),
        )
    }

    fn state(session: &OthelloSession) -> (usize, Color) {
        (session.game().squares().count(), session.position().turn())
    }

    #[test]
    fn undo_and_redo_step_over_a_pass() {
        let mut session = session(BLACK_IS_STUCK, Seating::Shared);
        assert_eq!(state(&session), (8, Color::White));
        session.play("c5".parse().unwrap()).unwrap();
        for (undoing, expected) in [
            (true, (8, Color::White)),
            (true, (7, Color::White)),
            (false, (8, Color::White)),
            (false, (9, Color::Black)),
        ] {
            assert!(if undoing {
                session.undo()
            } else {
                session.redo()
            });
            assert_eq!(state(&session), expected);
        }
        assert!(!session.redo());
    }

    #[test]
    fn against_the_cpu_undo_returns_to_the_persons_turn() {
        let mut black = session(
            &format!("{BLACK_IS_STUCK}c5"),
            Seating::Cpu {
                level: Level::DEFAULT,
                person: Color::Black,
            },
        );
        assert!(black.undo());
        assert_eq!(state(&black), (6, Color::Black));
        assert!(black.redo());
        assert_eq!(state(&black), (9, Color::Black));

        let mut white = session(
            "f5",
            Seating::Cpu {
                level: Level::DEFAULT,
                person: Color::White,
            },
        );
        assert!(!white.undo());
        assert!(!white.marks.undone);
    }

    #[test]
    fn a_dealt_opening_cannot_be_taken_back() {
        let mut session = OthelloSession::new(
            Seating::Shared,
            Opening::Balanced,
            Seed::chosen_or_fresh(Some(1)),
        );
        assert_eq!(session.game().plies().len(), session.dealt_plies());
        assert!(!session.undo());
    }

    #[test]
    fn the_person_gets_the_handicap() {
        let opening = Opening::Handicap {
            color: Color::Black,
            corners: 2,
        };
        let session = Setup {
            color: ColorChoice::White,
            opening,
            ..Setup::default()
        }
        .start(Seed::chosen_or_fresh(None));
        assert_eq!(
            format!(
                "{:?}",
                session.position().discs(Color::White) & SquareSet::CORNERS
            ),
            "{a1, h8}"
        );
    }
}
