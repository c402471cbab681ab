//! The trainer, on a few games.

use std::collections::HashMap;

use super::learn::{Plan, standard_error};
use super::model::Model;
use super::self_play::{Example, SelfPlay, Sequel, with_hindsight};
use super::*;
use crate::engine::othello::board::{Board, DISC};
use crate::game_core::chance::seeded;

fn examples(close_share: f64) -> Vec<Example> {
    let play = SelfPlay {
        network: Network::embedded(),
        depth: 1,
        hindsight: 0.5,
        close_share,
    };
    play.examples(1, 0)
}

#[test]
fn hindsight_follows_best_moves_from_the_right_side() {
    let game = [
        (0.0, Sequel::Reply),
        (4.0, Sequel::MovesAgain),
        (8.0, Sequel::Unrelated),
        (60.0, Sequel::Unrelated),
    ];
    let board = Board::default();
    let game = game.map(|(target, sequel)| (Example { board, target }, sequel));
    let examples = with_hindsight(&game, 0.5);
    let targets: Vec<f32> = examples.iter().map(|example| example.target).collect();
    assert_eq!(targets, [-3.0, 6.0, 8.0, 60.0]);
}

#[test]
fn games_are_lopsided_unless_they_are_kept_close() {
    let lopsided_share = |examples: Vec<Example>| {
        let lopsided = examples
            .iter()
            .filter(|example| example.target.abs() > 20.0);
        lopsided.count() as f32 / examples.len() as f32
    };
    let [free, close] = [0.0, 1.0].map(examples).map(lopsided_share);
    assert!(free > 0.25 && close < 0.7 * free, "{free}, {close}");
}

#[test]
fn weights_go_into_training_and_come_out_unchanged_but_for_their_offsets() {
    let mut network = Network::blank();
    Model::new(Network::embedded(), &mut seeded(0)).round_into(&mut network);
    for (head, original) in network.heads.iter_mut().zip(Network::embedded().heads) {
        assert_eq!(head.offset, 0);
        head.offset = original.offset;
    }
    assert!(network.to_bytes() == Network::embedded().to_bytes());
}

#[test]
fn blank_weights_learn_from_their_own_games() {
    let plan = Plan {
        games: 1000,
        depth: 1,
        hindsight: 0.9,
        close_share: 0.0,
        repeats: 2,
        first_speed: 1.0,
        last_speed: 1.0,
        seed: 0,
    };
    let mut late = examples(0.0);
    late.retain(|example| example.board.empties().len() <= 10);
    let mut errors = vec![standard_error(&Network::blank(), late.iter())];
    let report = |_, network: &Network, _: &[Example]| {
        errors.push(standard_error(network, late.iter()));
        Ok(())
    };
    plan.follow(&Network::blank(), report).unwrap();
    assert!(errors[1] < 0.7 * errors[0], "{errors:?}");
}

#[test]
fn scaling_multiplies_the_values_of_each_phase_by_its_own_factor() {
    let mut scaled = Network::from_bytes(&Network::embedded().to_bytes()).unwrap();
    let middle = 21..=40;
    let factor = |empties| if middle.contains(&empties) { 1.5 } else { 0.5 };
    scale::scale(&mut scaled, factor);
    for Example { board, .. } in examples(1.0) {
        let [before, after] = [Network::embedded(), &scaled].map(|each| each.guess(board));
        if !middle.contains(&board.empties().len()) {
            assert_eq!(after, before);
        } else if before.abs() < 40 * DISC {
            assert!(
                (after - before * 3 / 2).abs() < DISC / 2,
                "{after}, {before}"
            );
        }
    }
    scaled.heads[30].above[0][..2].copy_from_slice(&[30_000, -30_000]);
    scale::scale(&mut scaled, factor);
    assert_eq!(scaled.heads[30].above[0][..2], [i16::MAX, i16::MIN]);
}

#[test]
fn least_squares_recovers_a_line() {
    let points = [0.0, 1.0, 2.0, 4.0].map(|x| ([1.0, x], 3.0 - 2.0 * x));
    let [offset, slope] = errors::least_squares(points.into_iter());
    assert!((offset - 3.0).abs() < 1e-6 && (slope + 2.0).abs() < 1e-6);
}

#[test]
fn a_book_goes_on_from_its_file_and_values_each_move_by_its_best_reply() {
    use crate::engine::othello::book::entry;
    let folder = tempfile::tempdir().unwrap();
    let grow_to = |positions| {
        let path = folder.path().join("book.txt");
        let weights = Weights {
            weights: None,
            blank: false,
        };
        let command = book::Book {
            book: path.clone(),
            weights,
            positions,
            depth: 2,
        };
        command.run().unwrap();
        let text = fs::read_to_string(path).unwrap();
        text.lines()
            .map(|line| entry(line).unwrap())
            .collect::<HashMap<_, _>>()
    };
    let small = grow_to(12);
    assert_eq!(grow_to(5), small);
    let large = grow_to(30);
    assert_eq!((small.len(), large.len()), (12, 30));
    assert!(small.keys().all(|position| large.contains_key(position)));
    for (position, moves) in &large {
        for known in moves {
            let next = position.place(known.square).unwrap().canonical().0;
            let by_reply = large.get(&next).map(|it| (-it[0].discs, it[0].depth + 1));
            assert_eq!(by_reply.unwrap_or((known.discs, 2)).0, known.discs);
            assert_eq!(by_reply.is_some(), known.depth > 2);
        }
    }
}
