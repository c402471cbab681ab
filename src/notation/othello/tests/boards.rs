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
        rows(START, |_, cells| format!("{cells}\n")) + "W",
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
        format!(
            "Problem\n--------\n{}",
            rows(START, |_, cells| format!("{cells}\n"))
        ),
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

#[test]
fn a_colour_is_the_side_to_move_only_where_the_text_says_so() {
    for words in [
        " White wins by 4",
        " White just played",
        " White: Bo",
        "\nBlack forces White to play the X-square.",
        "\nAfter White's turn",
        "\n白の手番が終わったところ",
    ] {
        let record = one(format!("{START}{words}"));
        assert_eq!(record.game.start(), Position::START, "{words}");
        assert_eq!(record.notes, [Note::AssumedTurn], "{words}");
    }
    for words in [
        " White to play and win",
        " White e3",
        "\tWhite\thard",
        " O wins",
        "\n次は白の手番です",
    ] {
        let start = one(format!("{START}{words}")).game.start();
        assert_eq!(start.turn(), Color::White, "{words}");
    }
    let two = all(format!("Black to move\n{START}\nWhite to move\n{START}"));
    let turns: Vec<_> = two
        .iter()
        .flatten()
        .map(|it| it.game.start().turn())
        .collect();
    assert_eq!(turns, [Color::Black, Color::White]);
}

#[test]
fn a_diagram_in_other_marks_is_read_or_refused() {
    let drawn = |[black, white, empty]: [&str; 3], margin: &str| {
        let mark = |cell| match cell {
            'X' => black,
            'O' => white,
            _ => empty,
        };
        let row = |number, cells: &str| {
            let marks: String = cells.chars().map(mark).collect();
            format!("{}{marks}\n", margin.replace('n', &format!("{number}")))
        };
        format!("{WIPE_OUT}\n{}White to move", rows(START, row))
    };
    for margin in ["", "n ", "> n|"] {
        for marks in [
            ["●", "○", "＋"],
            ["●", "○", "┼"],
            ["黒", "白", "・"],
            ["X ", "O ", "+ "],
            ["X", "O", "-"],
        ] {
            let text = drawn(marks, margin);
            assert_eq!(summary(&text), [WIPE_OUT, &format!("{START} O;")], "{text}");
        }
        for marks in [["# ", "O ", ". "], ["@", "O", "."]] {
            let text = drawn(marks, margin);
            assert_eq!(all(&text).get(1), Some(&Err(ReadError::BadBoard)), "{text}");
        }
    }
}

#[test]
fn a_mark_on_a_square_is_not_taken_for_a_disc() {
    for mark in ["*", "b", "●", "w"] {
        let text = format!("{}{mark}{} X", &START[..19], &START[20..]);
        assert_eq!(all(&text), [Err(ReadError::StrayMarks)], "{text}");
    }
}

#[test]
fn boards_side_by_side_are_refused() {
    let diagrams = rows(START, |row, cells| {
        format!("{row} {cells}    {row} {cells}\n")
    });
    for text in [diagrams, format!("{START} X, {START} O")] {
        assert_eq!(all(&text), [Err(ReadError::BadBoard)], "{text}");
    }
}

#[test]
fn pgn_may_have_its_start_under_another_name() {
    let board = othello_game("f5d6").position();
    let text = format!("[Board \"3\"]\n[Position \"{board}\"]\n\n1. c4 *");
    assert_eq!(summary(text), [format!("{board}; c4")]);
    let ends_there = format!("[Position \"{board}\"]\n\n1. f5 d6 *");
    assert_eq!(summary(ends_there), ["f5d6"]);
}
