//! The 64 squares and the eight directions between them.

use std::fmt;
use std::str::FromStr;

use crate::game_core::serde_as_text;

/// A square. Columns a-h run left to right and rows 1-8 top to bottom, so a1 is 0 and h8 is 63.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(u8);

/// A step to a neighbouring square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction {
    pub right: i8,
    pub down: i8,
}

impl Direction {
    pub const ALL: [Direction; 8] = [
        Direction { right: 0, down: -1 },
        Direction { right: 1, down: -1 },
        Direction { right: 1, down: 0 },
        Direction { right: 1, down: 1 },
        Direction { right: 0, down: 1 },
        Direction { right: -1, down: 1 },
        Direction { right: -1, down: 0 },
        Direction {
            right: -1,
            down: -1,
        },
    ];
}

impl Square {
    /// The square at a column and a row, both counted from 0.
    pub const fn new(column: u8, row: u8) -> Option<Square> {
        if column < 8 && row < 8 {
            Some(Square(row * 8 + column))
        } else {
            None
        }
    }

    /// The square of a bit in a bitboard. Only the low six bits of `index` count.
    #[inline]
    pub const fn from_index(index: u32) -> Square {
        Square((index % 64) as u8)
    }

    /// Every square, row by row.
    pub fn all() -> impl DoubleEndedIterator<Item = Square> {
        (0..64).map(Square)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub const fn bit(self) -> u64 {
        1 << self.0
    }

    #[inline]
    pub const fn column(self) -> u8 {
        self.0 % 8
    }

    #[inline]
    pub const fn row(self) -> u8 {
        self.0 / 8
    }

    /// The neighbour in a direction, unless that is off the board.
    pub fn step(self, direction: Direction) -> Option<Square> {
        let column = self.column().checked_add_signed(direction.right)?;
        Square::new(column, self.row().checked_add_signed(direction.down)?)
    }

    /// The squares from this one, which is left out, to the edge.
    pub fn ray(self, direction: Direction) -> impl Iterator<Item = Square> {
        std::iter::successors(self.step(direction), move |square| square.step(direction))
    }

    /// The column's letter and the row's digit.
    pub fn name(self) -> [char; 2] {
        [b'a' + self.column(), b'1' + self.row()].map(char::from)
    }
}

/// The text is not a letter a-h followed by a digit 1-8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a square is a letter a-h and a digit 1-8, such as f5")]
pub struct NotASquare;

impl FromStr for Square {
    type Err = NotASquare;

    fn from_str(text: &str) -> Result<Square, NotASquare> {
        let &[letter, digit] = text.as_bytes() else {
            return Err(NotASquare);
        };
        let column = letter.to_ascii_lowercase().wrapping_sub(b'a');
        Square::new(column, digit.wrapping_sub(b'1')).ok_or(NotASquare)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [column, row] = self.name();
        write!(f, "{column}{row}")
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

serde_as_text!(Square);
