//! The few operations in which the search spends its time, once for each kind of processor.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "x86_64")]
mod vectors;

#[cfg(target_arch = "x86_64")]
pub use avx2::Avx2;
pub use portable::Portable;

use super::board::Board;
use super::eval::{Features, Head, Mobility, Rows};
use crate::game_core::othello::{Lanes, Square, SquareSet};

/// Every implementation gives the same answers, so a search visits the same nodes on any machine.
pub trait Kernels: Spread + Copy + Send {
    /// Runs `work` in a function that is compiled for this kind of processor. Whatever is inlined
    /// into it may use that processor's instructions, so each recursive function starts with this.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    fn moves(self, board: Board) -> SquareSet;

    /// The discs that the mover flips from an empty square.
    fn flips(self, board: Board, square: Square) -> u64;

    /// The features after a move, from the side of the next mover.
    fn advance(self, features: &Features, square: Square, flips: u64) -> Features;

    /// Adds up the selected rows view by view, and passes the sums through `head`.
    fn infer(self, rows: &Rows, features: &Features, mobility: &Mobility, head: &Head) -> i32;

    /// Starts to fetch memory that will soon be read.
    fn prefetch<T>(self, _cell: &T) {}
}

/// The widest vectors of a processor.
pub trait Spread {
    type Lanes: Lanes;

    /// The first squares of a set, one in each lane. Lanes that are left over hold none.
    fn spread(self, squares: SquareSet) -> Self::Lanes;
}

/// Work that can be done with any kernels.
pub trait Task {
    type Output;

    fn perform(self, kernels: impl Kernels) -> Self::Output;
}

/// Does a task with the fastest kernels that this processor can run.
pub fn with_fastest<T: Task>(task: T) -> T::Output {
    #[cfg(target_arch = "x86_64")]
    if let Some(extended) = Avx2::<true>::detect() {
        return task.perform(extended);
    } else if let Some(avx2) = Avx2::<false>::detect() {
        return task.perform(avx2);
    }
    task.perform(Portable)
}
