//! Text is never played, and what the grammar cannot place is refused by its line.

use super::*;
use crate::testing::{othello_game, square};

const TIGER: &str = "f5d6c3d3c4f4f6f3e6e7";

fn message(text: impl AsRef<[u8]>) -> String {
    let mut games = with_places(text).into_iter();
    games.find_map(Result::err).expect("an error").to_string()
}

#[test]
fn a_square_in_text_is_not_played_and_gets_a_note() {
    let (number, token) = (11, "d7".to_owned());
    let note = [Note::LeftOut { number, token }];
    for text in [
        " then d7",
        "\tand d7",
        "\nd7 is the book move",
        "\nBest: d7 g6",
        "\n次はd7が最善",
        "\n 21 +00 d7 G6 d8",
    ] {
        let record = one(format!("{TIGER}{text}"));
        assert_eq!(
            (record.game, &record.notes[..]),
            (othello_game(TIGER), &note[..]),
            "{text}"
        );
    }
}

#[test]
fn a_word_among_moves_is_an_error_that_names_line_and_move() {
    for (text, start) in [
        ("Title\nf5 d6 c3 d3 was my mistake", "line 2: move 5 (was)"),
        ("f5 d6\n\nc3 d3 then c4", "line 3: move 5 (then)"),
        ("1. f5 d6\n2. c3 resigns", "line 2: move 4 (resigns)"),
        ("f5 d6 c3 d3 は悪手", "line 1: move 5 (は悪手)"),
        ("f5 d6 (c3 d3", "line 1: move 3 ((c3)"),
    ] {
        assert!(message(text).starts_with(start), "{}", message(text));
        assert_eq!(all(text).len(), 1);
    }
}

#[test]
fn moves_that_text_parts_from_their_game_are_refused() {
    for text in ["Best line:\nd7 g6 d8", "Midgame\n\nd7g6", "Black: Ann\nd7"] {
        assert_eq!(
            all(format!("{TIGER}\n{text}")),
            [Err(ReadError::MovesApart)],
            "{text}"
        );
    }
    let sentence = format!("Hello\nAnn beat Bo with {TIGER} today");
    assert!(message(sentence).starts_with("line 2: moves in a sentence"));
}

#[test]
fn a_text_that_says_there_are_two_games_has_two() {
    assert_eq!(summary("f5f6\ne6f4"), ["f5f6e6f4"]);
    for text in [
        "Game 1\nf5f6\nGame 2\ne6f4",
        "第1局\nf5f6\n第2局\ne6f4",
        "1. f5 f6\n1. e6 f4",
        "f5f6 Diagonal\ne6f4 Perpendicular",
        "Black: Ann\nf5f6\nBlack: Cy\ne6f4",
        "https://example.org/?kifu=f5f6\nhttps://example.org/?kifu=e6f4",
        "Opening: f5f6\nOpening: e6f4",
    ] {
        assert_eq!(summary(text), ["f5f6", "e6f4"], "{text}");
    }
}

#[test]
fn a_wrong_move_comes_with_the_game_around_it() {
    for text in [
        "Black: Ann\nf5d6c9d3\nc4",
        "[Black \"Ann\"]\n1. f5 d6 2. a1 d3 3. c4 *",
    ] {
        let error = with_places(text).remove(0).unwrap_err();
        let sheet = error.sheet().unwrap();
        assert_eq!(sheet.before.game, othello_game("f5d6"));
        assert_eq!(sheet.before.details.black.as_deref(), Some("Ann"));
        assert_eq!(sheet.after, [square("d3"), square("c4")]);
    }
}

#[test]
fn a_file_has_one_format() {
    let (pgn, sgf) = ("[Black \"Ann\"]\n1. f5 f6 *", "(;GM[2];B[c4])");
    for (text, line) in [
        (format!("Title\nf5d6c3\n{pgn}"), 2),
        (format!("{pgn}\n\nf5d6c3"), 4),
        (format!("{pgn}\n{sgf}"), 3),
        (format!("{sgf}\n{pgn}"), 2),
    ] {
        assert!(
            message(&text).starts_with(&format!("line {line}: a file has one format")),
            "{text}"
        );
    }
}

#[test]
fn what_is_not_text_or_known_json_is_refused() {
    let picture = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\nf5d6\n(;)";
    assert_eq!(all(picture), [Err(ReadError::NotText)]);
    for text in [r#"{"line":"f5d6c3"}"#, r#"{"moves":[37,43]}"#] {
        assert_eq!(all(text), [Err(ReadError::UnknownJson)], "{text}");
    }
    assert_eq!(
        message("\n{\"moves\":\n[\"f5\",]}"),
        "line 3: this is not valid JSON"
    );
    assert_eq!(all("f5 ".repeat(30_000)), [Err(ReadError::LongLine)]);
}

#[test]
fn json_may_list_transcripts_or_be_a_kept_study() {
    assert_eq!(summary(r#"["f5d6", "d3c5"]"#), ["f5d6", "d3c5"]);
    assert_eq!(summary(r#"[["f5", "d6"], ["d3", "c5"]]"#), ["f5d6", "d3c5"]);
    let study = one(r#"{"format":1,"sgf":"(;GM[2];B[f5]C[Mine])","verdicts":[{"position":"x"}]}"#);
    assert!(study.game == othello_game("f5") && study.tree.is_some());
}
