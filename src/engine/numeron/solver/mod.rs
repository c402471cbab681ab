//! Whole strategies for short numbers without items, and proofs that a call is best.

pub mod book;
mod entropy;
mod memory;
mod optimal;
mod sieve;
mod split;
mod symmetry;
mod tree;

pub use optimal::Prover;
pub use symmetry::Symmetry;
pub use tree::{Score, Strategy, Tree};
