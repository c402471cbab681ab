//! Whole strategies for short numbers without items, and proofs that a call is best.

pub mod book;
mod entropy;
mod optimal;
mod sieve;
mod symmetry;
mod tree;

pub use optimal::Prover;
pub use symmetry::Symmetry;
pub use tree::{Score, Strategy, Tree};

use super::columns::push_key;
use crate::game_core::numeron::{Answer, Code};

/// The secrets that give one answer to a call.
struct Branch {
    answer: Answer,
    secrets: Vec<Code>,
}

/// Splits secrets by their answers to a call, keeping their order. The hit is left out.
fn branches(call: Code, secrets: &[Code]) -> Vec<Branch> {
    let mut key = Vec::with_capacity(call.length().digits());
    push_key(call, &mut key);
    let mut branches: Vec<Branch> = Vec::with_capacity(secrets.len().min(32));
    let mut branch_of_slot = [None; 128];
    for &secret in secrets.iter().filter(|&&secret| secret != call) {
        let slot: u8 = (key.iter().zip(secret.digits()))
            .map(|(table, digit)| table[usize::from(digit.get())])
            .sum();
        let index = *branch_of_slot[usize::from(slot)].get_or_insert_with(|| {
            branches.push(Branch {
                answer: Answer::to(call, secret),
                secrets: Vec::with_capacity(secrets.len() / 2),
            });
            branches.len() as u8 - 1
        });
        branches[usize::from(index)].secrets.push(secret);
    }
    branches
}
