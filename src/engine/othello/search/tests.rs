//! The search, held against plain minimax.

use proptest::prelude::*;

use super::stability::stable_opponents;
use super::table::{Entry, Table};
use super::team::{Pass, Question};
use super::*;
use crate::engine::othello::board::{Board, DISC, INFINITY, Value};
use crate::engine::othello::eval::Network;
use crate::engine::othello::kernels::{Portable, Task, with_fastest};
use crate::engine::othello::tests::random_position;
use crate::game_core::othello::Square;
use crate::testing::{othello_game, seeded_cases};

fn minimax(board: Board, depth: u8) -> Value {
    let reply = |square| -minimax(board.play(square), depth - 1);
    if board.is_over() {
        board.final_margin() * DISC
    } else if board.moves().is_empty() {
        -minimax(board.passed(), depth)
    } else if depth == 0 {
        Network::embedded().guess(board)
    } else {
        board.moves().iter().map(reply).max().unwrap()
    }
}

fn with_search<T>(threads: usize, work: impl FnOnce(&mut Search) -> T) -> T {
    let mut memory = Memory::new(1 << 18, threads);
    work(&mut Search::new(
        Network::embedded(),
        &mut memory,
        Limit::default(),
    ))
}

/// Boards that no game need reach, many of them lopsided, so that passes and early ends are common.
fn late_board() -> impl Strategy<Value = Board> {
    let empties = proptest::collection::vec(0..64u32, 0..=9);
    (any::<[u64; 3]>(), 0..4, empties).prop_map(|([a, b, c], lean, empties)| {
        let filled = !empties.iter().fold(0, |all, index| all | 1 << index);
        let mover = [a, a & b & c, a | b | c, a & b][lean as usize];
        Board {
            mover: mover & filled,
            opponent: !mover & filled,
        }
    })
}

/// The opponent's discs that every line of play leaves unflipped.
fn never_flipped(board: Board, owner_moves: bool) -> u64 {
    let owned = if owner_moves {
        board.mover
    } else {
        board.opponent
    };
    let mut next: Vec<Board> = board
        .moves()
        .iter()
        .map(|square| board.play(square))
        .collect();
    next.extend((next.is_empty() && !board.is_over()).then(|| board.passed()));
    next.into_iter()
        .fold(owned, |kept, next| kept & never_flipped(next, !owner_moves))
}

proptest! {
    #![proptest_config(seeded_cases(300))]

    #[test]
    fn a_solve_finds_the_minimax_score_and_a_move_that_gets_it(board in late_board()) {
        let finding = with_search(1, |search| search.deepen(board, Reach::EXACT)).unwrap();
        prop_assert_eq!(finding.value, minimax(board, 64));
        prop_assert_eq!(finding.best.is_none(), board.moves().is_empty());
        if let Some(best) = finding.best {
            prop_assert_eq!(-minimax(board.play(best), 64), finding.value);
        }
    }

    #[test]
    fn stable_discs_are_never_flipped(board in late_board()) {
        prop_assert_eq!(stable_opponents(board) & !never_flipped(board, false), 0);
    }
}

#[test]
fn a_search_without_pruning_finds_the_minimax_value() {
    for seed in 0..20 {
        let board = random_position(seed, 10 + 2 * seed as u8).into();
        let finding = with_search(1, |search| search.deepen(board, Reach::full_width(4)));
        assert_eq!(finding.unwrap().value, minimax(board, 4), "{board:?}");
    }
}

#[test]
fn a_solve_tries_every_reply_when_there_are_more_than_a_vector_holds() {
    // Only the first move is searched in full, so the others lead to the late search.
    let has_many_replies = |board: &Board| {
        let is_wide = |&square: &Square| board.play(square).moves().len() > 8;
        board.moves().iter().filter(is_wide).count() >= 2
    };
    let boards = (0..).map(|seed| Board::from(random_position(seed, 12)));
    for board in boards.filter(has_many_replies).take(6) {
        let solve =
            |board| with_search(1, |search| search.find(board, Reach::EXACT, None)).unwrap();
        let one_by_one = board
            .moves()
            .iter()
            .map(|square| -solve(board.play(square)).value);
        assert_eq!(Some(solve(board).value), one_by_one.max());
    }
}

#[test]
fn any_number_of_threads_finds_the_same_score() {
    for seed in 0..4 {
        let board = random_position(seed, 17).into();
        let alone = with_search(1, |search| search.deepen(board, Reach::EXACT)).unwrap();
        with_search(2 + seed as usize, |search| {
            let together = search.deepen(board, Reach::EXACT).unwrap();
            assert_eq!(together.value, alone.value);
            let proof = search.value_of(board, together.best.unwrap(), Reach::EXACT, None);
            assert_eq!(proof, Some(alone.value));
        });
    }
}

#[test]
fn a_proof_agrees_with_the_score_on_both_sides_of_it() {
    // With so many empty squares, a proof's moves are ranked by foresight, and the score's are not.
    for seed in 0..6 {
        let board = Board::from(random_position(seed, 16));
        let reach = Reach::EXACT.on(board);
        let score = with_search(1, |search| search.find(board, reach, None));
        let score = score.unwrap().value;
        for alpha in [score - 20 * DISC, score - DISC, score] {
            let proof = with_search(1, |search| search.pass(board, reach, alpha, alpha + 1));
            let (bound, _) = proof.unwrap();
            assert_eq!(bound > alpha, score > alpha, "{board:?} at {alpha}");
            assert!(bound == score || (bound > alpha) == (bound < score));
        }
    }
}

#[test]
fn a_blend_moves_a_guess_toward_the_earlier_value_but_never_a_result() {
    let values = |board: Board, square, reach| {
        let plain = with_search(1, |search| search.value_of(board, square, reach, None)).unwrap();
        let earlier = Some(plain - 6 * DISC);
        let blend = with_search(1, |it| it.blended_value_of(board, square, reach, earlier));
        plain - blend.unwrap()
    };
    let board = Board::from(random_position(1, 10));
    let square = board.moves().iter().next().unwrap();
    assert_eq!(values(board, square, Reach::full_width(3)), 2 * DISC);
    assert_eq!(values(board, square, Reach::EXACT), 0);
    let board = othello_game("e6f4e3f6g5d6e7f5").position().into();
    let takes_every_disc = "c5".parse().unwrap();
    assert_eq!(values(board, takes_every_disc, Reach::full_width(3)), 0);
}

#[test]
fn the_line_of_a_solve_leads_to_its_score() {
    for seed in 0..20 {
        let start = random_position(seed, 13);
        with_search(1, |search| {
            let finding = search.deepen(start.into(), Reach::EXACT).unwrap();
            let line = search.line(start.into(), finding.best.unwrap(), finding.reach);
            let end = line.iter().fold(start, |position, &square| {
                position.after_forced_pass().place(square).unwrap()
            });
            assert!(end.is_over(), "{start}: {line:?}");
            assert_eq!(
                Board::from(end.with_turn(start.turn())).final_margin() * DISC,
                finding.value
            );
        });
    }
}

/// Any change to the search or to the weights changes these counts. Make sure that it was meant.
#[test]
fn one_thread_visits_the_same_nodes_with_any_kernels() {
    let cases = [
        (40, Reach::selective(9)),
        (18, Reach::selective(18)),
        (18, Reach::full_width(18)),
    ];
    let count = |portable: bool| {
        cases.map(|(empties, reach)| {
            let board = Board::from(random_position(1, empties));
            let question = Question {
                key: board.key(),
                reach,
                alpha: -INFINITY,
                beta: INFINITY,
            };
            with_search(1, |search| {
                let pass = Pass {
                    search,
                    board,
                    question,
                };
                if portable {
                    pass.perform(Portable)
                } else {
                    with_fastest(pass)
                }
                .unwrap();
                search.nodes
            })
        })
    };
    assert_eq!([count(false), count(true)], [[44994, 421019, 1815979]; 2]);
}

#[test]
fn the_table_narrows_bounds_and_keeps_the_deeper_search() {
    let table = Table::new(1 << 10);
    let (good, other) = (Square::from_index(3), Square::from_index(9));
    let reach = Reach::selective(6);
    table.put(77, Entry::new(-100, -200, -199, reach, good));
    table.put(77, Entry::new(50, 60, 61, reach, other));
    table.put(77, Entry::new(900, 0, 1000, reach.below(), other));
    assert_eq!(
        table.get(77),
        Some(Entry {
            lower: -100,
            upper: 50,
            reach,
            best: good
        })
    );
    assert_eq!(table.get(78), None);
}
