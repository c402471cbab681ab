//! Deduction, advice and the CPU of Numer0n.
//!
//! `deduction` knows which secrets are left and how likely each is. `solver` proves best calls
//! and items for short numbers, and `explore` finds good calls at any length. The hint, the review
//! and the CPU are built on those three.

mod advice;
mod columns;
mod cpu;
mod deduction;
pub mod explain;
mod explore;
mod hint;
mod items;
mod kernel;
pub mod puzzle;
pub mod race;
mod review;
mod solver;
#[cfg(test)]
mod tests;

pub use advice::{Advice, advise, advise_classic};
pub use cpu::{Contender, Level, Tally, choose_secret, decide, play_contest};
pub use deduction::{Contradiction, Survey, could_be_secret, survey};
pub use hint::{Hint, best_average, calls_of_best_play, hint};
pub use review::{ClueReview, Judgement, Luck, Praise, review};
pub use solver::{Score, Strategy, Tree, question_word};
