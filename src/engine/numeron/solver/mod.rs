//! Whole strategies for short numbers, and proofs that a call or an item is best.

mod book;
mod entropy;
mod memory;
mod one_item;
mod optimal;
mod sieve;
mod split;
mod symmetry;
mod tree;

pub use book::{Book, question_word};
pub use one_item::ItemProver;
pub use symmetry::Symmetry;
pub use tree::{Score, Strategy, Tree};
