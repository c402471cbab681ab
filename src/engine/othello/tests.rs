//! The engine as the screens use it.

use std::collections::HashSet;
use std::thread;
use std::time::Duration;

use rand::seq::IteratorRandom;

use super::board::{Board, in_discs};
use super::search::Reach;
use super::*;
use crate::game_core::chance::{Chance, seeded};
use crate::game_core::othello::{Color, Game, Move, Position, Square, Symmetry};
use crate::support::Stop;
use crate::testing::othello_game;

/// Black must pass, and White can play c5 or e7.
const BLACK_STUCK: &str = "f5f6d3g5h5h4f7h6";

/// A position from random play whose side to move has a move.
pub fn random_position(seed: u64, empties: u8) -> Position {
    let mut chance = seeded(seed);
    let mut position = Position::START;
    while position.empties().len() > empties || position.is_over() {
        position = match position.legal_moves().iter().choose(&mut chance) {
            Some(square) => position.place(square).unwrap().after_forced_pass(),
            None => Position::START,
        };
    }
    position
}

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn choose(position: Position, level: Level, seed: u64) -> Option<Square> {
    Engine::new(1).choose(position, level, &mut seeded(seed), &Stop::default())
}

/// The end of a game in which `level_for` gives the level of each move.
fn play_out(chance: &mut Chance, level_for: impl Fn(Color, &mut Chance) -> Level) -> Position {
    let mut position = Position::START;
    while !position.is_over() {
        let level = level_for(position.turn(), chance);
        let chosen = Engine::new(1).choose(position, level, chance, &Stop::default());
        position = position.place(chosen.unwrap()).unwrap().after_forced_pass();
    }
    position
}

fn solve(position: Position) -> Solution {
    Engine::new(1).solve(position, &Stop::default()).unwrap()
}

#[test]
fn a_level_is_a_number_from_one_to_ten() {
    assert_eq!(
        Level::all().map(Level::get).collect::<Vec<_>>(),
        [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
    );
    assert_eq!("7".parse(), Ok(level(7)));
    assert!("0".parse::<Level>().is_err() && "11".parse::<Level>().is_err());
    assert_eq!(serde_json::to_string(&level(10)).unwrap(), "10");
    assert!(serde_json::from_str::<Level>("11").is_err());
}

#[test]
fn every_level_plays_a_legal_move_even_when_stopped_and_none_when_stuck() {
    let stop = Stop::default();
    stop.raise();
    for level in Level::all() {
        for empties in [60, 40, 20, 3, 1] {
            let position = random_position(5, empties);
            let chosen = Engine::new(2).choose(position, level, &mut seeded(0), &stop);
            assert!(position.legal_moves().contains(chosen.unwrap()));
        }
        assert_eq!(choose(othello_game(BLACK_STUCK).position(), level, 0), None);
    }
}

#[test]
fn a_level_below_ten_repeats_by_seed_whatever_the_engine_did_before() {
    let mut used = Engine::new(2);
    for seed in 0..3 {
        let position = random_position(seed, 36);
        used.analyse_to_depth(position, 7, &Stop::default(), |_| {});
        for level in Level::all().take(9) {
            let chosen = used.choose(position, level, &mut seeded(seed), &Stop::default());
            assert_eq!(chosen, choose(position, level, seed));
        }
    }
}

#[test]
fn each_gentle_level_beats_the_one_below_but_not_always() {
    for stronger in 2..=6 {
        let mut chance = seeded(stronger.into());
        let mut wins = 0;
        for side in Color::BOTH.repeat(50) {
            let end = play_out(&mut chance, |turn, _| {
                level(stronger - u8::from(turn != side))
            });
            wins += u32::from(end.score().unwrap().winner() == Some(side));
        }
        assert!(
            (60..=90).contains(&wins),
            "level {stronger} won {wins} of 100"
        );
    }
}

#[test]
fn strong_levels_do_not_lose_every_disc() {
    let position = othello_game("e6f4e3f6g5d6e7").position();
    for (number, seed) in (5..=9).flat_map(|number| (0..5).map(move |seed| (number, seed))) {
        assert_ne!(choose(position, level(number), seed), Some(square("f5")));
    }
}

#[test]
fn solving_scores_for_the_side_to_move_through_passes_and_ends() {
    let drawn = "XOOXXO--OOXOOO--OOXXXOOOOOOXXXOOOOOOXXXOOOXOOXXO--XOOX---XXXXXX- X";
    let wiped_out = othello_game("e6f4e3f6g5d6e7f5c5").position();
    let stuck = format!("OX-{} X", "O".repeat(61));
    let answers = [drawn.parse().unwrap(), wiped_out, stuck.parse().unwrap()].map(solve);
    assert_eq!(
        answers.map(|solution| (solution.best, solution.score)),
        [
            (Move::Place(square("a7")), 0),
            (Move::Pass, -64),
            (Move::Pass, -64)
        ]
    );
}

#[test]
fn a_solve_that_could_never_end_can_be_stopped() {
    let stop = Stop::default();
    thread::scope(|scope| {
        let solving = scope.spawn(|| Engine::new(2).solve(Position::START, &stop));
        thread::sleep(Duration::from_millis(100));
        stop.raise();
        assert_eq!(solving.join().unwrap(), None);
    });
}

#[test]
fn a_solve_grows_surer_step_by_step_and_ends_at_its_score() {
    let mut steps = Vec::new();
    let solution = Engine::new(1)
        .solve_with_progress(random_position(2, 14), &Stop::default(), |step| {
            steps.push(step)
        })
        .unwrap();
    assert!(steps.len() > 1 && steps.is_sorted_by(|a, b| a.error > b.error));
    let last = steps.last().unwrap();
    assert_eq!(
        (last.best, last.discs, last.error),
        (solution.best, solution.score.into(), 0.0)
    );
}

#[test]
fn an_analysis_deepens_until_every_move_is_exact() {
    let position = random_position(2, 14);
    let mut depths = Vec::new();
    let analysis = Engine::new(2).analyse(position, Duration::MAX, &Stop::default(), |deeper| {
        depths.push(deeper.depth)
    });
    assert!(depths.is_sorted() && depths[0] == 1 && analysis.depth == 14);
    assert!(analysis.moves.is_sorted_by(|a, b| a.discs >= b.discs));
    assert_eq!(
        analysis.moves.len(),
        usize::from(position.legal_moves().len())
    );
    for known in analysis.moves {
        let truth = -solve(position.place(known.square).unwrap()).score;
        assert_eq!(
            (known.discs, known.exact, known.line[0]),
            (truth.into(), true, known.square)
        );
    }
}

#[test]
fn an_analysis_with_no_time_still_values_every_move() {
    let position = random_position(2, 40);
    let analysis = Engine::new(1).analyse(position, Duration::ZERO, &Stop::default(), |_| {});
    assert_eq!(
        analysis.moves.len(),
        usize::from(position.legal_moves().len())
    );
    assert!(analysis.moves.iter().all(|known| !known.exact));
    let stuck = othello_game(BLACK_STUCK).position();
    assert_eq!(
        Engine::new(1)
            .analyse(stuck, Duration::MAX, &Stop::default(), |_| {})
            .moves,
        []
    );
}

fn review(game: &Game) -> Vec<MoveReview> {
    let mut verdicts = Verdicts::default();
    let effort = Effort::USUAL;
    Engine::new(1).review(game, effort, &mut verdicts, &Stop::default(), |_| {});
    verdicts.into()
}

#[test]
fn a_review_of_an_ending_accounts_for_every_disc_of_the_result() {
    let mut game = Game::new(random_position(3, 15));
    while let Some(square) = game
        .position()
        .after_forced_pass()
        .legal_moves()
        .iter()
        .next()
    {
        game.place(square).unwrap();
    }
    let reviews = review(&game);
    assert_eq!(reviews.len(), game.squares().count());
    let side = game.start().turn();
    let mut margin = f32::from(solve(game.start()).score);
    for review in reviews {
        assert!(review.exact && review.line[0] == review.best);
        assert_eq!(review.loss == 0.0, review.best == review.played);
        let own = game.plies()[review.ply].before.turn() == side;
        margin += if own { -review.loss } else { review.loss };
    }
    assert_eq!(
        margin,
        Board::from(game.position().with_turn(side)).final_margin() as f32
    );
}

#[test]
fn a_review_blames_none_of_the_four_first_moves() {
    for opening in ["d3", "c4", "f5", "e6"] {
        let [verdict] = &review(&othello_game(opening))[..] else {
            panic!()
        };
        assert_eq!((verdict.best, verdict.loss), (square(opening), 0.0));
    }
}

#[test]
fn a_review_values_the_first_moves_as_the_book_does() {
    for verdict in review(&othello_game("f5d6c3")) {
        let moves = book::moves(verdict.before);
        let played = moves.iter().find(|&&(square, _)| square == verdict.played);
        let discs = played.unwrap().1;
        assert!((verdict.value - discs).abs() < 0.01);
        assert_eq!((verdict.loss, verdict.basis()), (0.0, Basis::Book));
    }
}

#[test]
fn a_review_is_the_same_on_any_number_of_threads_and_after_any_earlier_work() {
    let game = othello_game(
        "f5d6c5f4e3c6d3g5f6f3g6c3f2c4g4h4h3e6h5e2d1g3c2d2c1f7b3a3e8f1b4f8b5d8h2a6a5a4e1h7g7b1g2h1g1h6a1b6e7d7",
    );
    let reviewed = |threads, passes: &[(u8, u8)]| {
        let (engine, mut verdicts) = (Engine::new(threads), Verdicts::default());
        for &(depth, exact_empties) in passes {
            let effort = Effort {
                depth,
                exact_empties,
            };
            engine.review(&game, effort, &mut verdicts, &Stop::default(), |_| {});
        }
        verdicts
    };
    let direct = reviewed(1, &[(8, 16)]);
    assert_eq!(direct, reviewed(4, &[(8, 16)]));
    assert_eq!(direct, reviewed(2, &[(2, 10), (5, 14), (8, 16)]));
}

#[test]
fn an_expected_line_keeps_to_the_book() {
    for verdict in review(&othello_game("f5d6c3d3c4f4f6f3e6e7")) {
        let mut game = Game::new(verdict.before);
        for pair in verdict.played_line.windows(2) {
            game.place(pair[0]).unwrap();
            let best = book::moves(game.position()).first().map(|it| it.0);
            assert!(best.is_none_or(|best| best == pair[1]));
        }
    }
}

#[test]
fn the_book_gives_way_to_a_search_that_looks_further() {
    let position = othello_game("f5d6").position();
    let in_place_of = |depth| book::moves_in_place_of(Reach::selective(depth), position);
    assert_eq!(in_place_of(16), book::moves(position));
    assert_eq!(in_place_of(58), []);
    let (leaf, moves) = book::BOOK
        .lines()
        .rev()
        .find_map(|line| {
            book::entry(line).filter(|(it, moves)| it.empties().len() > 40 && moves[0].depth == 18)
        })
        .unwrap();
    let has_best = |depth| {
        let found = book::moves_in_place_of(Reach::selective(depth), leaf);
        found.iter().any(|&(square, _)| square == moves[0].square)
    };
    assert!(has_best(18) && !has_best(19));
}

#[test]
fn a_review_finds_the_move_that_lost_the_game() {
    let reviews = review(&othello_game("e6f4e3f6g5d6e7f5c5"));
    let worst = reviews
        .iter()
        .max_by(|a, b| a.loss.total_cmp(&b.loss))
        .unwrap();
    assert_eq!(
        (worst.ply, worst.played, worst.value),
        (7, square("f5"), -64.0)
    );
}

#[test]
fn every_line_of_the_book_holds_legal_moves_in_any_orientation() {
    assert!(book::BOOK.lines().count() >= 24_000);
    for line in book::BOOK.lines() {
        let (position, mut moves) = book::entry(line).expect(line);
        assert!(moves.is_sorted_by(|a, b| a.discs >= b.discs), "{line}");
        let best = moves[0].discs;
        moves.retain(|known| known.discs >= best - 3.0);
        for turned in Symmetry::all().map(|symmetry| symmetry.position(position)) {
            let found = book::moves(turned);
            assert_eq!(found.len(), moves.len(), "{line}");
            assert!(
                found
                    .iter()
                    .all(|&(square, _)| turned.legal_moves().contains(square)),
                "{line}"
            );
        }
    }
}

#[test]
fn the_book_varies_its_openings() {
    let opening = |seed| {
        let (mut position, mut chance) = (Position::START, seeded(seed));
        for _ in 0..6 {
            let chosen = Engine::new(1).choose(position, level(8), &mut chance, &Stop::default());
            position = position.place(chosen.unwrap()).unwrap();
        }
        position.canonical().0
    };
    assert!((0..30).map(opening).collect::<HashSet<_>>().len() >= 8);
}

#[test]
fn balanced_openings_are_eight_legal_moves_and_about_even() {
    let games = book::BALANCED
        .lines()
        .map(|line| book::replay(line).expect(line));
    assert!(games.into_iter().all(|game| game.plies().len() == 8));
    let mut engine = Engine::new(1);
    for seed in 0..10 {
        let game = balanced_opening(&mut seeded(seed));
        assert_eq!(game.squares().count(), 8);
        let finding = engine
            .search(1 << 20, Limit::default())
            .deepen(game.position().into(), Reach::selective(6));
        assert!(in_discs(finding.unwrap().value).abs() < 4.0);
    }
}

#[test]
fn the_evaluation_is_the_same_in_any_orientation() {
    for seed in 0..50 {
        let position = random_position(seed, 5 + seed as u8);
        let guess =
            |symmetry: Symmetry| Network::embedded().guess(symmetry.position(position).into());
        assert_eq!(Symmetry::all().map(guess).collect::<HashSet<_>>().len(), 1);
    }
}

#[test]
fn the_evaluation_sees_most_of_a_large_lead() {
    let (mut seen, mut truth) = (0.0, 0.0);
    for position in (0..150).map(|seed| random_position(seed, 12)) {
        let score = f32::from(solve(position).score);
        if score.abs() > 20.0 {
            seen += score.signum() * in_discs(Network::embedded().guess(position.into()));
            truth += score.abs();
        }
    }
    assert!((0.85..1.1).contains(&(seen / truth)), "{seen} of {truth}");
}

#[test]
fn the_start_position_is_close_to_the_draw_that_it_is() {
    let mut engine = Engine::new(1);
    for depth in 10..=13 {
        let analysis = engine.analyse_to_depth(Position::START, depth, &Stop::default(), |_| {});
        assert!(analysis.moves.iter().all(|known| known.discs.abs() <= 2.25));
        let finding = engine
            .search(1 << 20, Limit::default())
            .deepen(Position::START.into(), Reach::selective(depth));
        let discs = in_discs(finding.unwrap().value);
        assert!(discs.abs() <= 2.25, "{discs} at depth {depth}");
    }
}

#[test]
fn the_opponent_that_keeps_pace_holds_a_player_to_an_even_score() {
    for player in [level(2), level(5)] {
        let mut chance = seeded(0);
        let mut games: Vec<PacedGame> = Vec::new();
        for side in Color::BOTH.repeat(30) {
            let skill = Skill::after(games.iter().copied());
            let end = play_out(&mut chance, |turn, chance| {
                if turn == side {
                    player
                } else {
                    skill.level_for_move(chance)
                }
            });
            let result = Board::from(end.with_turn(side)).final_margin().cmp(&0);
            games.push(PacedGame { skill, result });
        }
        let halves: i32 = games[14..].iter().map(|game| game.result as i32 + 1).sum();
        let percent = 50 * halves / games[14..].len() as i32;
        assert!((40..=60).contains(&percent), "level {player}: {percent}%");
    }
}

#[test]
fn the_weights_survive_as_a_file_of_at_most_six_megabytes() {
    let bytes = Network::embedded().to_bytes();
    assert!(bytes.len() <= 6_000_000);
    assert!(Network::from_bytes(&bytes).unwrap().rows == Network::embedded().rows);
    assert!(Network::from_bytes(&bytes[..bytes.len() - 1]).is_none());
}
