//! The weights, and the value that they give a position.

use std::sync::LazyLock;

use super::mobility::Mobility;
use super::patterns::{Features, ROWS};
use crate::engine::othello::board::{Board, DISC, Value};
use crate::engine::othello::huge_pages;
use crate::engine::othello::kernels::{self, Kernels, Task};
use crate::game_core::othello::SquareSet;

/// How many sums a view has.
pub const WIDTH: usize = 16;

/// One head for each number of empty squares.
pub const PHASES: usize = 61;

/// A weight of one, in a row or a bias.
pub const ROW_SCALE: i32 = 8;

/// A slope of one, in a head.
pub const HEAD_SCALE: i32 = 4096;

/// What one filling of a pattern adds to the sums of its two views.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(32))]
pub struct Row(pub [[i8; WIDTH]; 2]);

/// The rows of all patterns.
pub type Rows = [Row; ROWS];

/// Turns the views' sums into a value, by way of two pools: one of all sums, and one of the positive
/// sums only. Each total in a pool has one slope above zero and another below.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(32))]
pub struct Head {
    pub view_bias: [i16; WIDTH],
    pub pool_bias: [[i16; WIDTH]; 2],
    pub above: [[i16; WIDTH]; 2],
    pub below: [[i16; WIDTH]; 2],
    /// A [`Value`] that is added last, for what searches miss on average.
    pub offset: i16,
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

    /// The value of one board that has a legal move, outside of any search.
    pub fn guess(&self, board: Board) -> Value {
        kernels::with_fastest(Guess(self, board))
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
        let mobility = Mobility::new(board, moves, kernels.moves(board.passed()));
        let head = &self.heads[phase(board)];
        let total = kernels.infer(&self.rows, features, &mobility, head);
        (total / (ROW_SCALE * HEAD_SCALE / DISC) + Value::from(head.offset)).clamp(-LIMIT, LIMIT)
    }
}

struct Guess<'a>(&'a Network, Board);

impl Task for Guess<'_> {
    type Output = Value;

    fn perform(self, kernels: impl Kernels) -> Value {
        let Guess(network, board) = self;
        kernels.run(
            #[inline(always)]
            || network.value(kernels, board, &Features::of(board), kernels.moves(board)),
        )
    }
}
