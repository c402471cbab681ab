//! The groups of squares that the evaluation looks at, and the row that each filling selects.
//!
//! A filling is a number in balanced ternary: a square's digit is 1 for the mover, 0 if empty and
//! -1 for the opponent. Handing the turn over therefore only changes the sign.

use super::mobility::{self, MOBILITY_ROWS};
use crate::engine::othello::board::Board;
use crate::game_core::othello::{Square, SquareSet};

/// View 0 looks from a1 along the first row. In the others, bit 2 swaps rows with columns, and then
/// bit 0 reverses the columns and bit 1 the rows.
pub const VIEWS: usize = 8;

/// The pairs of views in which a shape is laid on the board. Its squares are those of the first view.
type Placements = &'static [[usize; 2]];

/// For a shape that looks the same from both ends of an edge.
const EDGES: Placements = &[[0, 1], [2, 3], [4, 6], [5, 7]];

/// For a shape that looks the same along both edges of a corner.
const CORNERS: Placements = &[[0, 4], [1, 5], [2, 6], [3, 7]];

/// For a shape with no symmetry.
#[rustfmt::skip]
const ALL_WAYS: Placements = &[[0, 4], [1, 5], [2, 6], [3, 7], [4, 0], [5, 1], [6, 2], [7, 3]];

/// A group of squares, as view 0 sees it.
struct Shape {
    squares: &'static str,
    placements: Placements,
}

const fn shape(squares: &'static str, placements: Placements) -> Shape {
    Shape {
        squares,
        placements,
    }
}

const SHAPES: [Shape; 11] = [
    shape("b2a1b1c1d1e1f1g1h1g2", EDGES),
    shape("c2d2e2f2c1d1e1f1a1h1", EDGES),
    shape("a2b2c2d2e2f2g2h2", EDGES),
    shape("a3b3c3d3e3f3g3h3", EDGES),
    shape("c3b3c2a3c1b2a2b1a1", CORNERS),
    shape("b3c2a4d1a3c1b2a2b1a1", CORNERS),
    shape("d4c4d3c3b4d2b3c2b2", CORNERS),
    shape("d4e5c3f6b2g7a1h8", CORNERS),
    shape("g1f2e3d4c5b6a7", CORNERS),
    shape("f1e2d3c4b5a6", CORNERS),
    shape("e2d2c2e1d1c1b2a2b1a1", ALL_WAYS),
];

/// How many shapes lie on the board.
pub const PATTERNS: usize = 48;

/// How many rows there are. With some to spare after the last shape, any `i16` selects a row, which
/// saves the search its bounds checks.
pub const ROWS: usize = EMPTY_ROWS[PATTERNS - 1] + (1 << 15);

impl Shape {
    const fn len(&self) -> usize {
        self.squares.len() / 2
    }

    const fn fillings(&self) -> usize {
        3usize.pow(self.len() as u32)
    }

    /// The square of a digit in a view.
    const fn square(&self, digit: usize, view: usize) -> Square {
        let name = self.squares.as_bytes();
        let (column, row) = (name[2 * digit] - b'a', name[2 * digit + 1] - b'1');
        let (column, row) = if view & 4 == 0 {
            (column, row)
        } else {
            (row, column)
        };
        let column = if view & 1 == 0 { column } else { 7 - column };
        let row = if view & 2 == 0 { row } else { 7 - row };
        Square::new(column, row).unwrap()
    }

    /// For each digit, its place value in the second view, if that sees the same squares.
    fn mirrored_places(&self) -> Option<Vec<usize>> {
        let [first, second] = self.placements[0];
        let place = |digit| {
            let square = self.square(digit, first);
            let other = (0..self.len()).find(|&other| self.square(other, second) == square)?;
            Some(3usize.pow(other as u32))
        };
        (0..self.len()).map(place).collect()
    }
}

const fn first_row(shape: usize) -> usize {
    match shape {
        0 => MOBILITY_ROWS,
        _ => first_row(shape - 1) + SHAPES[shape - 1].fillings(),
    }
}

/// The shape of a pattern, and its two views.
const fn placement(pattern: usize) -> (usize, [usize; 2]) {
    let (mut shape, mut rest) = (0, pattern);
    while rest >= SHAPES[shape].placements.len() {
        rest -= SHAPES[shape].placements.len();
        shape += 1;
    }
    (shape, SHAPES[shape].placements[rest])
}

/// For each pattern, the views that the two halves of its row add to.
pub const PATTERN_VIEWS: [[usize; 2]; PATTERNS] = {
    let mut views = [[0; 2]; PATTERNS];
    let mut pattern = 0;
    while pattern < PATTERNS {
        views[pattern] = placement(pattern).1;
        pattern += 1;
    }
    views
};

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
        let (shape, [view, _]) = placement(pattern);
        let mut digit = 0;
        while digit < SHAPES[shape].len() {
            let square = SHAPES[shape].square(digit, view);
            places[square.index()].0[pattern] = 3i16.pow(digit as u32);
            digit += 1;
        }
        pattern += 1;
    }
    places
};

/// The filling of every pattern, which is three vectors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(32))]
pub struct Features([i16; PATTERNS]);

impl Features {
    const EMPTY: Features = Features([0; PATTERNS]);

    #[inline(always)]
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
}

/// For each row, the row of its mirror image, if it has one. That has the same two halves, swapped.
pub fn mirror_rows() -> Vec<Option<u32>> {
    let moves = (0..MOBILITY_ROWS).map(mobility::mirror_row);
    let mut mirrors: Vec<_> = moves.map(|row| row.map(|row| row as u32)).collect();
    mirrors.resize(ROWS, None);
    for (index, shape) in SHAPES.iter().enumerate() {
        let Some(places) = shape.mirrored_places() else {
            continue;
        };
        let mut images = vec![first_row(index)];
        for place in places {
            let with_digit = |digit| images.iter().map(move |image| image + digit * place);
            images = (0..3).flat_map(with_digit).collect();
        }
        for (mirror, image) in mirrors[first_row(index)..].iter_mut().zip(images) {
            *mirror = Some(image as u32);
        }
    }
    mirrors
}
