//! Helpers that tests in several modules share.

use proptest::test_runner::{Config, RngSeed};

use crate::game_core::numeron::Code;
use crate::game_core::othello::{Game, Square};
use crate::game_core::seat::Seat;
use crate::session::Seed;
use crate::session::remote::{Contact, JoinCode, RemoteSession, Role, Rules, Terms};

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

/// The host's and the guest's side of a new game, in which the host sits first.
pub fn remote_pair(rules: Rules) -> [RemoteSession; 2] {
    let (terms, code) = (
        Terms::new(rules, Seat::First, false),
        "1234-5678".parse::<JoinCode>().unwrap(),
    );
    let address = "127.0.0.1:7464".parse().unwrap();
    [
        Role::Host {
            port: 7464,
            lan: false,
        },
        Role::Guest { address },
    ]
    .map(|role| {
        let contact = Contact {
            code: code.clone(),
            role,
        };
        RemoteSession::new(contact, terms.clone(), Seed::chosen_or_fresh(Some(1))).unwrap()
    })
}

/// A kanji that is not among the 80 of the first school year.
pub fn is_hard_kanji(letter: char) -> bool {
    const FIRST_YEAR: &str = "一右雨円王音下火花貝学気九休玉金空月犬見五口校左三山子四糸字耳七車手十出女小上森\
                              人水正生青夕石赤千川先早草足村大男竹中虫町天田土二日入年白八百文木本名目立力林六";
    matches!(letter, '\u{3400}'..='\u{9fff}' | '々') && !FIRST_YEAR.contains(letter)
}

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}
