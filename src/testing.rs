//! Helpers that tests in several modules share.

use proptest::test_runner::{Config, RngSeed};

use crate::game_core::numeron::Code;
use crate::game_core::othello::Game;

/// Settings for a property test that tries the same cases on every run and writes no files.
pub fn seeded_cases(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..Config::default()
    }
}

/// The game of a clean transcript such as `f5d6`.
pub fn othello_game(transcript: &str) -> Game {
    let mut game = Game::default();
    for at in (0..transcript.len()).step_by(2) {
        game.place(transcript[at..at + 2].parse().unwrap()).unwrap();
    }
    game
}

pub fn code(digits: &str) -> Code {
    digits.parse().unwrap()
}
