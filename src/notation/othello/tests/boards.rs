use super::*;
use crate::game_core::othello::{Color, Move, Position};
use crate::testing::othello_game;

fn rows(board: &str, draw: impl Fn(usize, &str) -> String) -> String {
    (0..8)
        .map(|row| draw(row + 1, &board[row * 8..][..8]))
        .collect()
}

#[test]
fn every_spelling_gives_the_same_position() {
    let spaced = |cells: &str| {
        cells
            .chars()
            .flat_map(|cell| [cell, ' '])
            .collect::<String>()
    };
    let diagram = rows(START, |row, cells| {
        format!("{row} {}{row}\n", spaced(cells))
    });
    for text in [
        format!("{START} O"),
        format!("{START}O"),
        format!("{START};O"),
        format!("{START} (O)"),
        format!("1. {START} O"),
        format!("白番 {START}"),
        format!("White to move\n\n{START}"),
        format!("白番\n  A B C D E F G H\n{diagram}"),
        format!("{START}\r\nO\r\n"),
        format!("Position: \"{START} White\""),
        format!("{} o;", START.replace('-', ".").to_lowercase()),
        format!("{} w", START.replace('X', "b").replace('O', "w")),
        format!("{} O", START.replace('X', "*")),
        format!(
            "{} 白番",
            START.replace('X', "●").replace('O', "○").replace('-', "・")
        ),
        rows(START, |_, cells| format!("{cells} ")) + "O",
        rows(START, |_, cells| format!("{cells}\n")) + "O",
        format!("Problem 1\n  A B C D E F G H\n{diagram}  A B C D E F G H\n\nWhite to move"),
    ] {
        let record = one(&text);
        assert_eq!(
            record.game,
            Game::new(Position::START.with_turn(Color::White)),
            "{text}"
        );
        assert_eq!(record.notes, [], "{text}");
    }
}

#[test]
fn a_missing_side_is_assumed_and_owned_up_to() {
    let record = one(START);
    assert!(record.notes == [Note::AssumedTurn] && record.game.start() == Position::START);
    let after_f5 = othello_game("f5").position();
    assert_eq!(one(&after_f5.to_string()[..64]).game.start(), after_f5);
    assert_eq!(
        one(format!("{START}; e3")).game.start().turn(),
        Color::White
    );
}

#[test]
fn a_stuck_side_passes_and_the_game_goes_on() {
    let stuck = othello_game(STUCK).position();
    assert!(one(stuck.to_string()).game.position().must_pass());
    let played = one(format!("{stuck}; c5")).game;
    assert_eq!(
        played.position(),
        othello_game(&format!("{STUCK}c5")).position()
    );
}

#[test]
fn a_damaged_board_is_refused() {
    for text in [
        format!("{} X", &START[1..]),
        format!("{START}- X"),
        format!("{START}X X"),
        START[..60].to_owned(),
        format!("--?{} X", &START[3..]),
    ] {
        assert_eq!(all(&text), [Err(ReadError::BadBoard)], "{text}");
    }
    let zeros = format!("{} X", START.replace('O', "0"));
    assert_eq!(all(zeros), [Err(ReadError::AmbiguousBoard)]);
}

#[test]
fn problems_keep_their_lines_and_answers() {
    let text =
        format!("Openings\n% easy\n{START} X; F5:+0; d3:-2; % a1:9\n\nnonsense\n{START} O; 0;");
    let problems = obf::read(text.as_bytes());
    let [Ok(first), Err(bad), Ok(last)] = &problems[..] else {
        panic!("{problems:?}");
    };
    let place = |square: &str| Move::Place(square.parse().unwrap());
    assert_eq!(first.answers, [(place("f5"), 0), (place("d3"), -2)]);
    assert_eq!((first.line, first.position), (3, Position::START));
    assert!(bad.to_string().starts_with("line 5: a board is 64 cells"));
    assert_eq!((last.line, last.position.turn()), (6, Color::White));
    // As games, the answers are not played.
    assert_eq!(summary(&text), [String::new(), format!("{START} O;")]);
}
