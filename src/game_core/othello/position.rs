//! The discs on the board with the side to move, and what may happen next.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::square::NotASquare;
use super::{Color, Square, SquareSet, Symmetry, bits};
use crate::game_core::serde_as_text;

/// What a side does on its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Place(Square),
    Pass,
}

impl Move {
    pub fn square(self) -> Option<Square> {
        match self {
            Move::Place(square) => Some(square),
            Move::Pass => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Move::Place(square) => square.fmt(f),
            Move::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = NotASquare;

    fn from_str(text: &str) -> Result<Move, NotASquare> {
        if text.eq_ignore_ascii_case("pass") {
            Ok(Move::Pass)
        } else {
            text.parse().map(Move::Place)
        }
    }
}

serde_as_text!(Move);

/// Why the rules refuse a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("the square is taken")]
    Taken,
    #[error("nothing would flip")]
    NothingFlips,
    #[error("a side that can move may not pass")]
    PassNotForced,
    #[error("the game is over")]
    GameOver,
}

/// An official score, in which the winner also gets the empty squares. The two add up to 64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub black: u8,
    pub white: u8,
}

impl Score {
    pub fn of(self, color: Color) -> u8 {
        match color {
            Color::Black => self.black,
            Color::White => self.white,
        }
    }

    /// `None` for a draw.
    pub fn winner(self) -> Option<Color> {
        Color::BOTH
            .into_iter()
            .find(|&color| self.of(color) > self.of(!color))
    }
}

/// A board and the side to move. That side may be stuck, and must then pass.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Position {
    black: SquareSet,
    white: SquareSet,
    turn: Color,
}

impl Position {
    /// White on d4 and e5, black on e4 and d5, Black to move.
    pub const START: Position = Position::new(
        SquareSet(0x0000_0008_1000_0000),
        SquareSet(0x0000_0010_0800_0000),
        Color::Black,
    );

    /// A square that is in both sets is black.
    pub const fn new(black: SquareSet, white: SquareSet, turn: Color) -> Position {
        Position {
            black,
            white: SquareSet(white.0 & !black.0),
            turn,
        }
    }

    pub fn turn(self) -> Color {
        self.turn
    }

    pub fn discs(self, color: Color) -> SquareSet {
        match color {
            Color::Black => self.black,
            Color::White => self.white,
        }
    }

    pub fn empties(self) -> SquareSet {
        !(self.black | self.white)
    }

    pub fn disc_at(self, square: Square) -> Option<Color> {
        Color::BOTH
            .into_iter()
            .find(|&color| self.discs(color).contains(square))
    }

    /// The same discs with a chosen side to move, for setting up a position.
    pub fn with_turn(self, turn: Color) -> Position {
        Position { turn, ..self }
    }

    /// The board with one square changed, for setting up a position.
    pub fn with_disc(self, square: Square, disc: Option<Color>) -> Position {
        let cleared = self.map_discs(|discs| discs.without(square));
        match disc {
            Some(Color::Black) => Position {
                black: cleared.black.with(square),
                ..cleared
            },
            Some(Color::White) => Position {
                white: cleared.white.with(square),
                ..cleared
            },
            None => cleared,
        }
    }

    pub(super) fn map_discs(self, change: impl Fn(SquareSet) -> SquareSet) -> Position {
        Position::new(change(self.black), change(self.white), self.turn)
    }

    /// The least of the eight turned and mirrored forms, and the symmetry that gives it. Positions
    /// that differ only by symmetry share this form.
    pub fn canonical(self) -> (Position, Symmetry) {
        let forms = Symmetry::all().map(|symmetry| (symmetry.position(self), symmetry));
        forms
            .min_by_key(|&(form, _)| form)
            .unwrap_or((self, Symmetry::IDENTITY))
    }

    /// Where the side to move may play.
    pub fn legal_moves(self) -> SquareSet {
        SquareSet(bits::legal_moves(
            self.discs(self.turn).0,
            self.discs(!self.turn).0,
        ))
    }

    /// The discs that the side to move would flip from a square: none if it is taken.
    pub fn flips(self, square: Square) -> SquareSet {
        let placed = self.empties().0 & square.bit();
        SquareSet(bits::flips(
            self.discs(self.turn).0,
            self.discs(!self.turn).0,
            placed,
        ))
    }

    /// The side to move is stuck, but its opponent is not.
    pub fn must_pass(self) -> bool {
        self.legal_moves().is_empty() && !self.is_over()
    }

    /// Neither side can move.
    pub fn is_over(self) -> bool {
        Color::BOTH
            .into_iter()
            .all(|color| self.with_turn(color).legal_moves().is_empty())
    }

    /// The position after a forced pass, or this one when there is none to make.
    pub fn after_forced_pass(self) -> Position {
        if self.must_pass() {
            self.with_turn(!self.turn)
        } else {
            self
        }
    }

    /// The one door into the rules: the position after a move, or why it is refused.
    pub fn apply(self, mv: Move) -> Result<Position, IllegalMove> {
        let refusal = match mv {
            Move::Pass if self.must_pass() => return Ok(self.with_turn(!self.turn)),
            Move::Pass => IllegalMove::PassNotForced,
            Move::Place(square) if !self.empties().contains(square) => IllegalMove::Taken,
            Move::Place(square) => match self.flips(square) {
                SquareSet::EMPTY => IllegalMove::NothingFlips,
                flips => return Ok(self.after_gaining(flips.with(square))),
            },
        };
        Err(if self.is_over() {
            IllegalMove::GameOver
        } else {
            refusal
        })
    }

    /// Short for applying [`Move::Place`].
    pub fn place(self, square: Square) -> Result<Position, IllegalMove> {
        self.apply(Move::Place(square))
    }

    fn after_gaining(self, gained: SquareSet) -> Position {
        match self.turn {
            Color::Black => Position::new(self.black | gained, self.white, Color::White),
            Color::White => Position::new(self.black & !gained, self.white | gained, Color::Black),
        }
    }

    /// The official score, once the game is over.
    pub fn score(self) -> Option<Score> {
        let black = match self.black.len().cmp(&self.white.len()) {
            Ordering::Greater => 64 - self.white.len(),
            Ordering::Less => self.black.len(),
            Ordering::Equal => 32,
        };
        self.is_over().then_some(Score {
            black,
            white: 64 - black,
        })
    }

    /// Counts the lines of play `depth` plies long. A pass is a ply, and a finished game one line.
    pub fn perft(self, depth: u8) -> u64 {
        if depth == 0 {
            return 1;
        }
        let moves = self.legal_moves();
        if depth == 1 {
            return moves.len().max(1).into();
        }
        if moves.is_empty() {
            return self
                .apply(Move::Pass)
                .map_or(1, |next| next.perft(depth - 1));
        }
        moves
            .iter()
            .flat_map(|square| self.place(square))
            .map(|next| next.perft(depth - 1))
            .sum()
    }
}

/// Writes the 64 cells from a1 to h8 (`X` black, `O` white, `-` empty), a blank and the side to move.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = |disc| match disc {
            Some(Color::Black) => 'X',
            Some(Color::White) => 'O',
            None => '-',
        };
        let cells: String = Square::all()
            .map(|square| letter(self.disc_at(square)))
            .collect();
        write!(f, "{cells} {}", letter(Some(self.turn)))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not what [`Position`] writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a position is 64 cells of X, O or -, then X or O for the side to move")]
pub struct NotAPosition;

/// Reads what `Display` writes, with blanks anywhere. `notation` reads other programs' spellings.
impl FromStr for Position {
    type Err = NotAPosition;

    fn from_str(text: &str) -> Result<Position, NotAPosition> {
        let mut cells = text
            .chars()
            .filter(|letter| !letter.is_whitespace())
            .map(|letter| match letter {
                'X' => Ok(Some(Color::Black)),
                'O' => Ok(Some(Color::White)),
                '-' => Ok(None),
                _ => Err(NotAPosition),
            });
        let mut position = Position::START;
        for square in Square::all() {
            position = position.with_disc(square, cells.next().ok_or(NotAPosition)??);
        }
        match (cells.next(), cells.next()) {
            (Some(Ok(Some(turn))), None) => Ok(position.with_turn(turn)),
            _ => Err(NotAPosition),
        }
    }
}

serde_as_text!(Position);
