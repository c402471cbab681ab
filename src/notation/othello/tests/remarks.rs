//! What is said about a game, and what parts it from the next.

use super::*;

const TIGER: &str = "f5d6c3d3c4f4f6f3e6e7";
const SPACED: &str = "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7";
const ROSE: &str = "f5d6c5f4e3c6d3f6e6d7";

#[track_caller]
fn assert_d7_is_left_out(text: &str) {
    let (number, token) = (11, "d7".to_owned());
    assert_eq!(summary(text), [TIGER], "{text}");
    assert_eq!(one(text).notes, [Note::LeftOut { number, token }], "{text}");
}

#[test]
fn a_move_that_is_only_suggested_is_not_played() {
    for suggestion in [
        " - d7 is the book move",
        " -> d7 wins",
        "; d7 g6 looks good",
        ", d7 was what I feared",
        "。d7が最善",
        "\n\nBest line:\nd7 g6 d8",
        "\nNotes:\nd7\ng6",
        "\n\n### Variation A\n\nd7 g6",
        "\nAnalysis\n--------\nd7g6d8",
        "\nThe engine suggests\nd7 g6 d8",
        "\nCandidates:\nd7: +2\ng6: -1",
        "\n depth | score | principal variation\n 21 +00 d7 G6 d8",
        "\n最善手：\nd7",
    ] {
        for game in [TIGER, SPACED] {
            assert_d7_is_left_out(&format!("{game}{suggestion}"));
        }
    }
    for suggestion in [",d7", "\td7", "\n\nd7 +2\ng6 -1"] {
        assert_d7_is_left_out(&format!("{TIGER}{suggestion}"));
    }
    assert_d7_is_left_out("1. f5 d6 2. c3 d3 3. c4 f4 4. f6 f3 5. e6 e7\nVariation\n4. d7");
}

#[test]
fn a_game_goes_on_past_what_is_said_of_it() {
    for text in [
        "f5 d6, c3 d3, c4 resigns",
        "f5 - d6 - c3 - d3 - c4 is the Tiger",
        "f5 d6\nThis is best.\nc3 d3 c4",
        "f5 d6\nNotes: a quiet start\nc3 d3 c4",
        "1. f5 d6\nBest play\n2. c3 d3\n3. c4",
        "f5\nd6\nc3 +0\nd3 -1\nc4 +0",
        "Analysis:\nf5d6c3\nd3c4",
        "f5 d6 c3 [c5 is Rose] d3 c4",
        "f5 d6 c3 :( d3 :) c4",
        "f5d6c3d3c4\n-- \nBo",
        "> f5d6c\u{200b}3\n> d3c4",
        "| # | Black | White |\n|--|--|--|\n| 1 | f5 | d6 |\n| 2 | c3 | d3 |\n| 3 | c4 | |",
        "Opening: Perpendicular (f5d6c3)\nMoves: f5d6c3d3c4",
        "f5d6c3d3c4\nOpening: f5d6c3d3",
        "(;GM[Othello]TY[8]B[f5]W[d\n6]B[c3]W[d3]B[c4];)",
        "[Black \"Ann\"]\n[Moves \"f5d6c3d3c4\"]\n\n*",
    ] {
        assert_eq!(summary(text), ["f5d6c3d3c4"], "{text}");
    }
}

#[test]
fn a_few_moves_that_stand_apart_are_played_with_a_note() {
    let (number, token) = (11, "d7".to_owned());
    let note = [Note::Joined { number, token }];
    for tail in [
        "\nWhat I should have played:\nd7 g6",
        "\n-----\nd7g6",
        "\n失敗図\n\nd7 g6",
        "\nd7 55%\ng6 30%",
    ] {
        let text = format!("{TIGER}{tail}");
        assert_eq!(summary(&text), [format!("{TIGER}d7g6")], "{text}");
        assert_eq!(one(&text).notes, note, "{text}");
    }
}

#[test]
fn many_moves_are_the_rest_of_the_game_whatever_stands_above_them() {
    for (text, is_noted) in [
        ("f5 d6 c3 d3\nMidgame\nc4 f4 f6 f3 e6 e7", false),
        ("f5 d6 c3 d3\n\nComments\nc4 f4 f6\nf3 e6 e7", true),
        ("f5d6c3d3\nc4 +0\nf4 +2\nf6 +0\nf3 +0\ne6 +0\ne7 +1", false),
        (
            "We opened f5 d6 c3 d3.\nThen came c4 f4 f6 f3, which I liked.\nIt ended e6 e7.",
            false,
        ),
        (
            "序盤はf5d6c3d3でした。\n中盤はc4f4f6と進み、\nf3e6e7で終局。",
            false,
        ),
        ("f5 d6 ー c3[1] d3*2 ー c4 f4 ー f6 f3 ー e6 e7", false),
    ] {
        assert_eq!(summary(text), [TIGER], "{text}");
        assert_eq!(!one(text).notes.is_empty(), is_noted, "{text}");
    }
    let ruled = "1. f5 f6\n-----\n2. e6 f4\nGame 1\n3. g5";
    assert_eq!(summary(ruled), ["f5f6e6f4g5"]);
    assert_eq!(one(ruled).notes, []);
}

#[test]
fn a_count_of_discs_is_no_name() {
    let record = one(format!("{TIGER}\nBlack: 7 discs\n白：7石"));
    assert_eq!(record.details, Details::default());
}

#[test]
fn a_text_that_says_there_are_two_games_has_two() {
    assert_eq!(summary("f5f6\ne6f4"), ["f5f6e6f4"]);
    for text in [
        "Game 1\nf5f6\nGame 2\ne6f4",
        "第1局\nf5f6\n第2局\ne6f4",
        "1. f5 f6\n1. e6 f4",
        "Black: Ann\nf5f6\nBlack: Cy\ne6f4",
        "https://example.org/?kifu=f5f6\nhttps://example.org/?kifu=e6f4",
        "Opening: f5f6\nOpening: e6f4",
    ] {
        assert_eq!(summary(text), ["f5f6", "e6f4"], "{text}");
    }
    for between in [",", " ", "\t34-30\t", " vs ", "\nBest:\n"] {
        let text = format!("{TIGER}{between}{ROSE}");
        assert_eq!(summary(&text), [TIGER, ROSE], "{text}");
    }
}

#[test]
fn a_line_with_too_many_games_is_an_error() {
    let games = all(format!("{TIGER} ").repeat(60));
    assert!(matches!(games[..], [Err(_)]), "{games:?}");
}

#[test]
fn moves_in_another_notation_are_owned_up_to() {
    for moves in ["5f 6d 3c 3d 4c 4f", "f-5 d-6 c-3 d-3", "F 5 D 6 C 3 D 3"] {
        let record = one(format!("{WIPE_OUT}\n{moves}"));
        assert!(
            matches!(record.notes[..], [Note::LeftOut { number: 10, .. }]),
            "{moves}"
        );
    }
    for text in [
        "f5 d6 c3 え3",
        "ｆ５ｄ６ｃ３あ３",
        "(;GM[2];B[f5];W[d6];B[c3];V[d3])",
    ] {
        assert_eq!(all(text)[0].as_ref().unwrap_err().move_number(), Some(4));
    }
}
