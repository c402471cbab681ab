//! The `--items` of `advise` and `bench`.

use clap::ValueEnum;

/// The item rules that the solver knows.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum SolverItems {
    /// One free use in all of HIGH&LOW, SLASH or TARGET
    Classic,
    /// Calls alone
    None,
}
