//! The trainer, on a few games.

use super::samples::{self, Sample, Sequel};
use super::*;
use crate::engine::othello::board::{Board, DISC};
use crate::game_core::chance::seeded;

#[test]
fn samples_survive_as_a_file() {
    let played = play::play_batch(Network::embedded(), 1, seeded(0));
    let file = tempfile::NamedTempFile::new().unwrap();
    let bytes: Vec<u8> = played.iter().copied().flat_map(Sample::to_bytes).collect();
    save(file.path(), &bytes).unwrap();
    assert_eq!(samples::read(file.path()).unwrap(), played);
    save(file.path(), &bytes[1..]).unwrap();
    assert!(samples::read(file.path()).is_err());
}

#[test]
fn hindsight_follows_best_moves_from_the_right_side() {
    let game = [
        (0, Sequel::Reply),
        (4, Sequel::MovesAgain),
        (8, Sequel::Unrelated),
        (60, Sequel::Unrelated),
    ];
    let samples = game.map(|(discs, sequel)| Sample {
        board: Board::default(),
        value: discs * DISC,
        sequel,
    });
    let targets: Vec<f32> = samples::examples(&samples, 0.5)
        .iter()
        .map(|example| example.target)
        .collect();
    assert_eq!(targets, [-3.0, 6.0, 8.0, 60.0]);
}

#[test]
fn fitting_predicts_games_that_it_has_not_seen() {
    let examples =
        |seed| samples::examples(&play::play_batch(Network::embedded(), 1, seeded(seed)), 0.5);
    let network = fit::fit((0..5).flat_map(examples).collect(), 2);
    let unseen = examples(9);
    let error = |network| fit::standard_error(network, unseen.iter());
    assert!(error(&network) < 0.7 * error(&Network::blank()));
}

#[test]
fn least_squares_recovers_a_line() {
    let points = [0.0, 1.0, 2.0, 4.0].map(|x| ([1.0, x], 3.0 - 2.0 * x));
    let [offset, slope] = errors::least_squares(points.into_iter());
    assert!((offset - 3.0).abs() < 1e-6 && (slope + 2.0).abs() < 1e-6);
}
