//! What is settled before a game of Othello: who plays, and from which position.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{OthelloSession, TimeControl};
use crate::engine::othello::{Level, balanced_opening};
use crate::game_core::chance::{Chance, seeded, seeded_stream};
use crate::game_core::othello::{Color, Game, Position, Square, SquareSet};
use crate::session::{Player, Seed};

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
    /// Saved as a [`RemoteSession`](crate::session::RemoteSession), and so never under this name.
    #[serde(skip)]
    Remote {
        person: Color,
        is_host: bool,
    },
}

impl Seating {
    pub fn player(self, color: Color) -> Player<Level> {
        match self {
            Seating::Cpu { level, person } if color != person => Player::Cpu(level),
            Seating::Remote { person, .. } if color != person => Player::Remote,
            Seating::Watch { black, white } => {
                Player::Cpu(if color == Color::Black { black } else { white })
            }
            _ => Player::Person,
        }
    }

    /// The colour of the one person here, if there is exactly one.
    pub fn person(self) -> Option<Color> {
        match self {
            Seating::Cpu { person, .. } | Seating::Remote { person, .. } => Some(person),
            Seating::Shared | Seating::Watch { .. } => None,
        }
    }

    /// The colour of the CPU, if one person plays against it.
    pub fn cpu_opponent(self) -> Option<Color> {
        match self {
            Seating::Cpu { person, .. } => Some(!person),
            _ => None,
        }
    }

    pub fn is_watched(self) -> bool {
        matches!(self, Seating::Watch { .. })
    }

    pub(super) fn swapped(self) -> Seating {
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
            Seating::Remote { person, is_host } => Seating::Remote {
                person: !person,
                is_host,
            },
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
    pub(in crate::session) fn start(self) -> Position {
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

    pub(in crate::session) fn game(self, seed: Seed) -> Game {
        match self {
            Opening::Balanced => balanced_opening(&mut dealing_chance(seed.value)),
            _ => Game::new(self.start()),
        }
    }

    /// The handicap of two people's next game: a corner fewer after a win with it, and one more
    /// after a loss.
    pub fn after_result(self, winner: Option<Color>) -> Opening {
        let (Opening::Handicap { color, corners }, Some(winner)) = (self, winner) else {
            return self;
        };
        let corners = match winner == color {
            true => corners.saturating_sub(1),
            false => corners.saturating_add(1),
        };
        match corners.min(Opening::MOST_CORNERS) {
            0 => Opening::Standard,
            corners => Opening::Handicap { color, corners },
        }
    }

    pub const MOST_CORNERS: u8 = SquareSet::CORNERS.len();
}

/// The chance that deals an opening, apart from that of every move.
pub(super) fn dealing_chance(seed: u64) -> Chance {
    seeded_stream(seed, u64::MAX - 1)
}

/// The choices made before a game, on the set-up screen or the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub mode: Mode,
    pub level: Level,
    /// Against the CPU: the opponent that keeps pace takes the place of `level`.
    pub keeps_pace: bool,
    /// White's level when the CPU plays itself.
    pub second_level: Level,
    pub color: ColorChoice,
    pub opening: Opening,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<TimeControl>,
}

impl Default for Setup {
    fn default() -> Setup {
        let level = Level::DEFAULT;
        Setup {
            mode: Mode::Cpu,
            level,
            keeps_pace: false,
            second_level: level,
            color: ColorChoice::Black,
            opening: Opening::Standard,
            clock: None,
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
        OthelloSession::new(seating, opening, seed).with_time_control(self.clock)
    }

    /// Plays on from the end of a game, in place of an opening.
    pub fn go_on_from(self, game: Game, seed: Seed) -> OthelloSession {
        OthelloSession::from_game(game, self.seating(seed), seed).with_time_control(self.clock)
    }
}
