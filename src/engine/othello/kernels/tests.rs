//! The fast kernels, held against the portable ones and against features counted afresh.

use proptest::prelude::*;

use super::*;
use crate::engine::othello::eval::{Network, phase};
use crate::testing::seeded_cases;

/// Everything that the kernels say about a board.
struct Survey(Board);

impl Task for Survey {
    type Output = (SquareSet, Vec<(u64, Features)>, i32);

    fn perform(self, kernels: impl Kernels) -> Self::Output {
        let Survey(board) = self;
        let (network, features) = (Network::embedded(), Features::of(board));
        let after = |square| {
            let flips = kernels.flips(board, square);
            (flips, kernels.advance(&features, square, flips))
        };
        (
            kernels.moves(board),
            board.empties().iter().map(after).collect(),
            kernels.infer(
                &network.rows,
                &features,
                &Mobility::new(board, board.moves(), board.passed().moves()),
                &network.heads[phase(board)],
            ),
        )
    }
}

/// Boards with long runs of the opponent's discs, and boards without.
fn any_board() -> impl Strategy<Value = Board> {
    any::<(u64, u64, u64, bool)>().prop_map(|(a, b, c, crowded)| {
        let (mover, opponent) = if crowded {
            (a & b & c, a | b | c)
        } else {
            (a & b, c)
        };
        Board {
            mover,
            opponent: opponent & !mover,
        }
    })
}

proptest! {
    #![proptest_config(seeded_cases(2000))]

    #[test]
    fn the_fastest_kernels_agree_with_the_portable_ones(board in any_board()) {
        prop_assert_eq!(with_fastest(Survey(board)), Survey(board).perform(Portable));
    }

    #[cfg(target_arch = "x86_64")]
    #[test]
    fn plain_avx2_agrees_too_where_it_is_not_the_fastest(board in any_board()) {
        if let Some(avx2) = Avx2::<false>::detect() {
            prop_assert_eq!(Survey(board).perform(avx2), Survey(board).perform(Portable));
        }
    }

    #[test]
    fn advanced_features_are_those_of_the_next_board(board in any_board()) {
        for square in board.moves() {
            let advanced = Portable.advance(&Features::of(board), square, Portable.flips(board, square));
            prop_assert_eq!(advanced, Features::of(board.play(square)));
        }
    }
}
