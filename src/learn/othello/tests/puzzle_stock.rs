//! The stock of puzzles, and those from a player's own games.

use super::*;

fn assert_clearly_best(puzzle: &Puzzle, engine: &mut Engine) {
    let [(best, most), (_, second), ..] = worths(puzzle.position, 13, engine)[..] else {
        panic!("{puzzle} offers no choice");
    };
    let is_clear = match puzzle.is_played_out() {
        true => most > 0.0 && second <= 0.0,
        false => most - second >= 2.0,
    };
    assert!(best == puzzle.answer && is_clear, "{puzzle}");
}

#[test]
fn the_answer_of_a_late_puzzle_is_exactly_best() {
    let mut engine = Engine::new(1);
    for puzzle in stock::all()
        .iter()
        .filter(|it| it.position.empties().len() <= 10)
    {
        assert_clearly_best(puzzle, &mut engine);
    }
}

#[test]
#[ignore = "searches every puzzle 13 moves deep, which takes a minute in a release build"]
fn the_answer_of_every_puzzle_is_clearly_best() {
    let mut engine = Engine::new(1);
    for puzzle in stock::all() {
        assert_clearly_best(puzzle, &mut engine);
    }
}

#[test]
fn an_endgame_plays_out_to_a_win() {
    let (mut engine, stop) = (Engine::new(1), Stop::default());
    for puzzle in stock::all()
        .iter()
        .filter(|it| it.is_played_out())
        .step_by(15)
    {
        let mut attempt = Attempt::new(&exercise(puzzle));
        while let Some(&answer) = attempt.answers.last() {
            attempt.answer(answer, &mut engine, &stop).unwrap();
        }
        let winner = attempt.position.score().and_then(|score| score.winner());
        assert_eq!(winner, Some(puzzle.position.turn()), "{puzzle}");
    }
}

#[test]
fn the_stock_is_large_varied_and_in_order() {
    let all = stock::all();
    let lines = include_str!("../../../../assets/othello/puzzles.txt").lines();
    assert!(all.len() == lines.count() && all.len() >= 2000);
    assert!(all.is_sorted_by_key(|it| (it.idea, it.difficulty())));
    assert!(
        all.iter()
            .all(|it| it.idea.moves(it.position).contains(it.answer))
    );
    assert!((1..=5).all(|grade| all.iter().filter(|it| it.grade() == grade).count() >= 100));
    let ideas: Vec<_> = all.chunk_by(|a, b| a.idea == b.idea).collect();
    assert!(ideas.iter().filter(|it| it.len() >= 60).count() >= 18);
    for puzzles in ideas {
        let white = puzzles
            .iter()
            .filter(|it| it.position.turn() == Color::White);
        assert!(white.count() * 4 >= puzzles.len(), "{}", puzzles[0].idea);
    }
}

/// A game from `start` in which the side to move there plays `first`, and then both play their best.
fn game_after(start: Position, first: Square, person: Color) -> OthelloSession {
    let mut game = Game::new(start);
    game.place(first).unwrap();
    while !game.position().is_over() {
        let now = game.position().after_forced_pass();
        let best = now
            .legal_moves()
            .iter()
            .min_by_key(|&it| margin(after(now, it)));
        game.place(best.unwrap()).unwrap();
    }
    let level = Level::DEFAULT;
    OthelloSession::from_game(
        game,
        Seating::Cpu { level, person },
        Seed::chosen_or_fresh(Some(1)),
    )
}

#[test]
fn mistakes_are_the_persons_own_and_real() {
    let (mut engine, stop) = (Engine::new(1), Stop::default());
    let mut goals = Vec::new();
    for puzzle in puzzles::on(Idea::LastSix).take(20) {
        // With the turn changed the mover is often lost anyway, and can only lose by less.
        for start in Color::BOTH.map(|color| puzzle.position.with_turn(color)) {
            for first in start.legal_moves() {
                let mut find = |person| {
                    puzzles::mistake(&game_after(start, first, person), &mut engine, &stop)
                };
                assert!(find(!start.turn()).is_none());
                let (best, got) = (margin(start), -margin(after(start, first)));
                let found = find(start.turn());
                assert_eq!(found.is_some(), (best > 0 && got <= 0) || best - got >= 6);
                let Some(found) = found else { continue };
                let mut right = possible_answers(&found);
                right.retain(|&answer| meets(found.goal, start, answer));
                assert_eq!((found.position, &found.answers), (start, &right));
                let played = Answer::Square(first);
                let verdict = Attempt::new(&found).answer(played, &mut engine, &stop);
                assert!(is_borne_out(&found, played, &verdict.unwrap()));
                goals.push(found.goal);
            }
        }
    }
    assert!(goals.contains(&Goal::Win) && goals.contains(&Goal::Best));
}
