//! The weights, their file, and the value that they give a position.

use std::array;
use std::sync::LazyLock;

use super::patterns::{Features, ROWS, mobility_rows, twins};
use crate::engine::othello::board::{Board, DISC, Value};
use crate::engine::othello::huge_pages;
use crate::engine::othello::kernels::{Kernels, Portable};
use crate::game_core::othello::SquareSet;

/// How many weights a row has.
pub const WIDTH: usize = 32;

/// One head for each number of empty squares.
pub const PHASES: usize = 61;

/// A weight of one, in a row or a bias.
pub const ROW_SCALE: i32 = 16;

/// A slope of one, in a head.
pub const HEAD_SCALE: i32 = 4096;

/// What one filling of a pattern adds to each sum. The first half of the weights is in the words'
/// low bytes and the second in their high bytes, which is the quickest form to add up.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(C, align(32))]
pub struct Row([u16; WIDTH / 2]);

impl Row {
    /// The byte for a weight of zero.
    pub const ZERO: u8 = 128;

    pub fn new(weights: [i8; WIDTH]) -> Row {
        let byte = |lane: usize| Row::ZERO.wrapping_add_signed(weights[lane]);
        Row(array::from_fn(|word| {
            u16::from_le_bytes([byte(word), byte(word + WIDTH / 2)])
        }))
    }

    #[inline]
    pub fn weights(&self) -> [i8; WIDTH] {
        let mut weights = [0; WIDTH];
        let (low, high) = weights.split_at_mut(WIDTH / 2);
        for ((low, high), word) in low.iter_mut().zip(high).zip(self.0) {
            *low = (word as u8 ^ Row::ZERO).cast_signed();
            *high = ((word >> 8) as u8 ^ Row::ZERO).cast_signed();
        }
        weights
    }
}

impl Default for Row {
    fn default() -> Row {
        Row([u16::from_le_bytes([Row::ZERO; 2]); WIDTH / 2])
    }
}

/// The rows of all patterns.
pub type Rows = [Row; ROWS];

/// Turns the sums into a value. Each sum starts at its bias, and has one slope above zero and
/// another below: that bend is what lets patterns depend on each other.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Head {
    pub bias: [i16; WIDTH],
    pub above: [i16; WIDTH],
    pub below: [i16; WIDTH],
}

/// A whole set of weights.
pub struct Network {
    pub rows: Box<Rows>,
    pub heads: [Head; PHASES],
}

/// Which head judges a board.
#[inline(always)]
pub fn phase(board: Board) -> usize {
    usize::from(board.empties().len()).min(PHASES - 1)
}

impl Network {
    /// The weights that ship with the program, unpacked on first use.
    pub fn embedded() -> &'static Network {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("../../../../assets/othello/weights.bin"))
                .expect("the embedded weights are whole")
        });
        &NETWORK
    }

    /// Weights that think every position even.
    pub fn blank() -> Network {
        let Ok(rows) = huge_pages::table(ROWS).try_into() else {
            unreachable!("the table has the length that was asked for")
        };
        Network {
            rows,
            heads: [Head::default(); PHASES],
        }
    }

    /// Reads a file of weights. It holds the heads as little-endian `i16`, then each row that is not
    /// the mirror image of an earlier one: a 0 if it is all zeros, or else a 1 and its weights.
    pub fn from_bytes(mut bytes: &[u8]) -> Option<Network> {
        let mut network = Network::blank();
        for head in &mut network.heads {
            for weight in [&mut head.bias, &mut head.above, &mut head.below]
                .into_iter()
                .flatten()
            {
                *weight = i16::from_le_bytes(take(&mut bytes)?);
            }
        }
        for (row, twin) in twins().into_iter().enumerate() {
            if twin as usize != row {
                network.rows[row] = network.rows[twin as usize];
            } else if take(&mut bytes)? != [0] {
                network.rows[row] = Row::new(take(&mut bytes)?.map(u8::cast_signed));
            }
        }
        bytes.is_empty().then_some(network)
    }

    /// Writes what [`Network::from_bytes`] reads.
    #[cfg(any(test, feature = "train"))]
    pub fn to_bytes(&self) -> Vec<u8> {
        let heads = self
            .heads
            .iter()
            .flat_map(|head| [head.bias, head.above, head.below]);
        let mut bytes: Vec<u8> = heads.flatten().flat_map(i16::to_le_bytes).collect();
        for (index, (row, twin)) in self.rows.iter().zip(twins()).enumerate() {
            if twin as usize == index {
                let used = *row != Row::default();
                bytes.push(used.into());
                bytes.extend(
                    row.weights()
                        .iter()
                        .filter(|_| used)
                        .map(|weight| weight.cast_unsigned()),
                );
            }
        }
        bytes
    }

    /// The value of one board that has a legal move, outside of any search.
    pub fn guess(&self, board: Board) -> Value {
        self.value(Portable, board, &Features::of(board), board.moves())
    }

    /// The value of a board for its mover, who has `moves`. A guess never reaches a whole board.
    #[inline(always)]
    pub fn value(
        &self,
        kernels: impl Kernels,
        board: Board,
        features: &Features,
        moves: SquareSet,
    ) -> Value {
        const LIMIT: Value = 64 * DISC - 1;
        let mobility = mobility_rows(moves, kernels.moves(board.passed()));
        let total = kernels.infer(&self.rows, features, mobility, &self.heads[phase(board)]);
        (total / (ROW_SCALE * HEAD_SCALE / DISC)).clamp(-LIMIT, LIMIT)
    }
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    let (taken, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(*taken)
}
