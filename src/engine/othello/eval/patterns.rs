//! The groups of squares that the evaluation looks at, and the row that each filling selects.
//!
//! A filling is a number in balanced ternary: a square's digit is 1 for the mover, 0 if empty and
//! -1 for the opponent. Handing the turn over therefore only changes the sign.

use crate::engine::othello::board::Board;
use crate::game_core::othello::{Square, SquareSet, Symmetry};

/// A group of squares, which is laid on the board in `turns` quarter turns. Each shape is its own
/// mirror image, so the turns cover every symmetry.
struct Shape {
    squares: &'static str,
    turns: usize,
}

const fn shape(squares: &'static str, turns: usize) -> Shape {
    Shape { squares, turns }
}

const SHAPES: [Shape; 12] = [
    shape("b2a1b1c1d1e1f1g1h1g2", 4),
    shape("a1b1a2b2c1a3c2b3c3", 4),
    shape("a1b1a2b2c1a3c2b3d1a4", 4),
    shape("b2c2b3c3d2b4d3c4d4", 4),
    shape("a2b2c2d2e2f2g2h2", 4),
    shape("a3b3c3d3e3f3g3h3", 4),
    shape("a4b4c4d4e4f4g4h4", 4),
    shape("a1b2c3d4e5f6g7h8", 2),
    shape("b1c2d3e4f5g6h7", 4),
    shape("c1d2e3f4g5h6", 4),
    shape("d1e2f3g4h5", 4),
    shape("c2d2e2f2c1d1e1f1a1h1", 4),
];

/// How many shapes lie on the board.
pub const PATTERNS: usize = 46;

/// Rows before the first shape and after the last. With them any `i16` selects a row, which spares
/// the search its bounds checks. The first of them stand for the two sides' numbers of moves.
const MARGIN: usize = (1 << 15) - SHAPES[0].fillings() / 2;

/// How many rows there are.
pub const ROWS: usize = first_row(SHAPES.len()) + MARGIN;

impl Shape {
    const fn len(&self) -> usize {
        self.squares.len() / 2
    }

    const fn fillings(&self) -> usize {
        3usize.pow(self.len() as u32)
    }

    /// The square of a digit, after some quarter turns.
    const fn square(&self, digit: usize, turns: usize) -> Square {
        let name = self.squares.as_bytes();
        let (mut column, mut row) = (name[2 * digit] - b'a', name[2 * digit + 1] - b'1');
        let mut turned = 0;
        while turned < turns {
            (column, row) = (7 - row, column);
            turned += 1;
        }
        Square::new(column, row).unwrap()
    }

    /// For each digit, its place value in the mirror image.
    fn mirrored_places(&self) -> Vec<usize> {
        let squares: Vec<Square> = (0..self.len()).map(|digit| self.square(digit, 0)).collect();
        let digit_of = |square| squares.iter().position(|&other| other == square);
        let images = Symmetry::all().filter_map(|symmetry| {
            let digits = squares
                .iter()
                .map(|&square| digit_of(symmetry.square(square)));
            digits
                .map(|digit| Some(3usize.pow(digit? as u32)))
                .collect()
        });
        // The identity is the least of them.
        images.max().unwrap_or_default()
    }
}

const fn first_row(shape: usize) -> usize {
    match shape {
        0 => MARGIN,
        _ => first_row(shape - 1) + SHAPES[shape - 1].fillings(),
    }
}

/// The shape of a pattern, and how far it is turned.
const fn placement(pattern: usize) -> (usize, usize) {
    let (mut shape, mut turns) = (0, pattern);
    while turns >= SHAPES[shape].turns {
        turns -= SHAPES[shape].turns;
        shape += 1;
    }
    (shape, turns)
}

/// For each pattern, the row of its empty filling.
const EMPTY_ROWS: [usize; PATTERNS] = {
    let mut rows = [0; PATTERNS];
    let mut pattern = 0;
    while pattern < PATTERNS {
        let (shape, _) = placement(pattern);
        rows[pattern] = first_row(shape) + SHAPES[shape].fillings() / 2;
        pattern += 1;
    }
    rows
};

/// For each square, its place value in every pattern.
pub static PLACES: [Features; 64] = {
    let mut places = [Features::EMPTY; 64];
    let mut pattern = 0;
    while pattern < PATTERNS {
        let (shape, turns) = placement(pattern);
        let mut digit = 0;
        while digit < SHAPES[shape].len() {
            let square = SHAPES[shape].square(digit, turns);
            places[square.index()].0[pattern] = 3i16.pow(digit as u32);
            digit += 1;
        }
        pattern += 1;
    }
    places
};

/// The filling of every pattern, padded to three vectors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(32))]
pub struct Features([i16; 48]);

impl Features {
    const EMPTY: Features = Features([0; 48]);

    #[inline]
    pub fn of(board: Board) -> Features {
        let mut features = Features::EMPTY;
        for square in SquareSet(board.mover) {
            features.add(&PLACES[square.index()], 1);
        }
        for square in SquareSet(board.opponent) {
            features.add(&PLACES[square.index()], -1);
        }
        features
    }

    /// Changes one square's digit by `change`.
    #[inline(always)]
    pub fn add(&mut self, places: &Features, change: i16) {
        for (filling, &place) in self.0.iter_mut().zip(&places.0) {
            *filling = filling.wrapping_add(place.wrapping_mul(change));
        }
    }

    /// The same discs from the other side.
    #[inline(always)]
    pub fn passed(&self) -> Features {
        let mut passed = Features::EMPTY;
        passed.add(self, -1);
        passed
    }

    #[inline(always)]
    pub fn row(&self, pattern: usize) -> usize {
        EMPTY_ROWS[pattern].wrapping_add_signed(self.0[pattern].into())
    }

    #[inline(always)]
    pub fn rows(&self) -> impl Iterator<Item = usize> {
        (0..PATTERNS).map(|pattern| self.row(pattern))
    }
}

/// The rows for the moves that the mover has, and for those that the opponent would have.
#[inline(always)]
pub fn mobility_rows(mover: SquareSet, opponent: SquareSet) -> [usize; 2] {
    #[inline(always)]
    fn row(moves: SquareSet) -> usize {
        const BESIDE_CORNERS: SquareSet = SquareSet(0x42c3_0000_0000_c342);
        let count = |squares: SquareSet| (moves & squares).0.count_ones() as usize;
        let (corners, risky) = (count(SquareSet::CORNERS), count(BESIDE_CORNERS));
        (corners.min(2) * 8 + risky.min(7)) * 20 + (count(!SquareSet::EMPTY) - risky).min(19)
    }
    [row(mover), 3 * 8 * 20 + row(opponent)]
}

/// For each row, the first row that has the same weights: itself, or that of its mirror image.
pub fn twins() -> Vec<u32> {
    let mut twins: Vec<u32> = (0..ROWS as u32).collect();
    for (index, shape) in SHAPES.iter().enumerate() {
        let mut images = vec![0];
        for place in shape.mirrored_places() {
            let with_digit = |digit| images.iter().map(move |image| image + digit * place);
            images = (0..3).flat_map(with_digit).collect();
        }
        let first = first_row(index);
        for (filling, image) in images.into_iter().enumerate() {
            twins[first + filling] = (first + filling.min(image)) as u32;
        }
    }
    twins
}
