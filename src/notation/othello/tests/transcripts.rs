use super::*;
use crate::game_core::othello::{Color, IllegalMove};
use crate::testing::othello_game;

#[test]
fn pasted_forms_give_the_same_game() {
    for text in [
        "F5D6C3D3C4",
        "F5d6C3d3C4\r\n",
        "f5, d6, c3, d3, c4",
        "f5-d6-c3-d3-c4",
        "1. f5 d6 2. c3 d3 3. c4",
        "1 f5\n2 d6\n\n3 c3\r4 d3\r5 c4",
        "1. f5\nd6 2. c3\nd3 3. c4",
        "ｆ５　Ｄ６、ｃ３ｄ３ｃ４",
        "1手目 黒f5 2手目 白d6 黒c3 白d3 黒c4",
        "\u{feff}WOC2023, round 3: Ann -- Bo\n=====\n\nf5d6c3d3c4\n",
        "f5 --> d6 --> c3 --> d3 --> c4",
        "f5 d6 c3 (not c5) d3 c4 {best: f4}",
        "f5 d6 c3 d3 c4 # f4 next",
        "f5 d6 c3 d3 c4 // f4 f6",
        "E6 Open 2024\nf5d6c3d3c4",
        "C4級 決勝\nf5d6c3d3c4\nd3が敗着",
        "f5から始まる虎定石です\nf5d6c3d3c4",
        "R2D2 vs Ann\nf5d6c3d3c4",
        "1. Black F5\n2. White D6\n3. Black C3\n4. White D3\n5. Black C4",
        "|  1: F5/8.00/3.71\n|  2: D6/-8.00/0.50\n|  3: C3//1.00\n|  4: D3\n|  5: C4/2/3",
        "+f5-d6+c3-d3+c4: -04 10",
        "F5d6C3/d3\nC4",
        "f5 d6 c3 (c5 f4) d3 c4",
        "f5 d6 c3 d3 c4 Tiger",
        "f5d6c3d3c4 tiger, 3",
        "f5d6c3d3c4 3",
        "1 f5 2 d6 3\nc3 4 d3 5 c4",
        "f5d6c3d3c4\tF4 next",
        "f5d6c3d3c4 5-c4型",
        "f5d6c3d3c4 A fine start",
        "f5d6c3d3c4 -- Ann v Bo",
        "f5d6c3d3c4\n-- \nBo",
        "Tiger | f5d6c3d3c4",
        "Game 1: f5 d6 c3 d3 c4 34-30",
        "History=f5d6c3d3c4",
        "Moves:\nf5d6c3d3c4",
        "5\nf5d6c3d3c4",
        "> f5d6c3\n> d3c4",
        "1. f5 d6 2.\nc3 d3 3. c4\n34-30",
        "1. f5 d6 Perpendicular\n# a quiet start\n2. c3 d3\n3. c4",
        "| # | Black | White |\n|--|--|--|\n| 1 | f5 | d6 |\n| 2 | c3 | d3 |\n| 3 | c4 | |",
        "Table C4\nf5d6c3d3c4",
        "Table A1: f5d6c3d3c4",
        "# a1 is a corner\n% so is h8\nf5d6c3d3c4",
        &format!("Final\n{}\nf5d6c3d3c4\n{}", "-".repeat(70), "*".repeat(64)),
        r#"{"id":"a1b2c3d4","moves":[{"m":"f5"},{"t":3,"m":"d6"},{"m": "c3"},{"m":"d3"},{"m":"c4"}]}"#,
    ] {
        assert_eq!(summary(text), ["f5d6c3d3c4"], "{text}");
    }
}

#[test]
fn a_game_may_be_wrapped_at_any_width() {
    for pass in ["", "pass"] {
        let text = format!("{STUCK}{pass}c5c6c7");
        for width in (5..text.len()).filter(|it| pass.is_empty() || it % 4 == 0) {
            let lines: Vec<_> = text.as_bytes().chunks(width).collect();
            let wrapped = lines.join(&b"\r\n"[..]);
            assert_eq!(
                summary(wrapped),
                [format!("{STUCK}c5c6c7")],
                "{pass} {width}"
            );
        }
    }
}

#[test]
fn a_pass_may_be_written_in_any_way_or_left_out() {
    let game = othello_game(&format!("{STUCK}c5"));
    for pass in [
        "", "pa", "PA", "ps", "pass", " Pass ", "--", " -- ", "@@@@", "パス",
    ] {
        assert_eq!(one(format!("{STUCK}{pass}c5")).game, game, "{pass}");
    }
}

#[test]
fn a_final_pass_is_made_only_if_written() {
    assert_eq!(one(STUCK).game.position().turn(), Color::Black);
    assert_eq!(
        one(format!("{STUCK}pa")).game.position().turn(),
        Color::White
    );
    assert_eq!(
        one(format!("{WIPE_OUT} pa -- pass")).game,
        othello_game(WIPE_OUT)
    );
}

#[test]
fn a_bad_move_is_named_with_its_number() {
    for (text, number, token, why) in [
        ("f5pa", 2, "pa", IllegalMove::PassNotForced),
        ("1. f5 d6\n2. f5 f6", 3, "f5", IllegalMove::Taken),
        ("f5f5", 2, "f5", IllegalMove::Taken),
        ("a1", 1, "a1", IllegalMove::NothingFlips),
        ("d6", 1, "d6", IllegalMove::NothingFlips),
        ("d6a1", 1, "d6", IllegalMove::NothingFlips),
        (
            "1. f5 d6\n2. c3 d3\n3. c4 A1",
            6,
            "A1",
            IllegalMove::NothingFlips,
        ),
        ("f5\nd6\nc4\nd3\na1", 5, "a1", IllegalMove::NothingFlips),
        (&format!("{WIPE_OUT}a1"), 10, "a1", IllegalMove::GameOver),
    ] {
        let token = token.to_owned();
        assert_eq!(
            all(text),
            [Err(ReadError::BadMove { number, token, why })],
            "{text}"
        );
    }
}

#[test]
fn a_slip_is_never_taken_for_the_end_of_the_game() {
    for (text, number, token) in [
        ("f5d6c9", 3, "c9"),
        ("f5 d6 i3", 3, "i3"),
        ("f5\nd6\nz9", 3, "z9"),
        ("f5d6c", 3, "c"),
        ("f5d6c33", 4, "3"),
        ("f5 d6 a90", 3, "a90"),
        ("f5z9", 2, "z9"),
        ("f5 d6 c", 3, "c"),
        ("f5 d6 3c", 3, "3c"),
        ("f5 d6 cc3", 3, "cc3"),
        ("f5d6\nr4f6f3", 3, "r4f6f3"),
        ("x5d6c3d3c4", 1, "x5d6c3d3c4"),
    ] {
        let token = token.to_owned();
        assert_eq!(
            all(text),
            [Err(ReadError::NotAMove { number, token })],
            "{text}"
        );
    }
}

#[test]
fn text_without_moves_holds_no_game() {
    for text in ["", "\n\n", "hello, world", "Meet at table C4"] {
        assert_eq!(all(text), [Err(ReadError::NoGame)], "{text:?}");
    }
}

#[test]
fn lines_are_games_unless_they_replay_as_one() {
    assert_eq!(summary("f5d6c3\nd3c5"), ["f5d6c3d3c5"]);
    assert_eq!(summary("f5d6\ne6\nf5"), ["f5d6", "e6", "f5"]);
    assert_eq!(
        summary("My games\nf5d6c3\n\nf5f6 Diagonal\n"),
        ["f5d6c3", "f5f6"]
    );
    assert_eq!(summary("f5\nf5d6\nd3"), ["f5", "f5d6", "d3"]);
    assert_eq!(
        summary("1. f5 d6\n2. c3 d3\n\n1. f5 f6\n2. e6 f4"),
        ["f5d6c3d3", "f5f6e6f4"]
    );
}

#[test]
fn a_bad_line_leaves_the_others() {
    let taken = "move 2 (f5) is illegal: the square is taken";
    assert_eq!(summary("f5d6\nf5f5\nf5f6"), ["f5d6", taken, "f5f6"]);
    assert_eq!(summary("f5f5\nd3c5"), [taken, "d3c5"]);
    assert_eq!(summary("f5d6\nf5f5"), ["f5d6", taken]);
}

#[test]
fn a_mirrored_game_is_repaired() {
    let record = one("c5e6f3e3f4");
    assert_eq!(record.game, othello_game("f5d6c3d3c4"));
    assert!(record.notes == [Note::Mirrored] && one("f5d6").notes.is_empty());
}

#[test]
fn a_square_in_a_closing_remark_is_not_played_and_is_owned_up_to() {
    for remark in [
        "Ann resigned, f4 was best",
        "f4 was best",
        "次はf4が最善です。",
    ] {
        let record = one(format!("f5d6c3d3c4\n{remark}"));
        assert_eq!(
            (record.game, record.notes),
            (
                othello_game("f5d6c3d3c4"),
                vec![Note::LeftOut {
                    number: 6,
                    token: "f4".to_owned()
                }]
            )
        );
    }
    for remark in [
        " (g7 was the mistake)",
        " 64-0 (B2 league)",
        "\ng7が敗着",
        "\nIt was g7, b2 was better",
    ] {
        assert_eq!(
            one(format!("{WIPE_OUT}{remark}")),
            one(WIPE_OUT),
            "{remark}"
        );
    }
}

#[test]
fn a_mistyped_line_keeps_its_place_and_titles_divide_wrapped_games() {
    let slip = "move 1 (f9d6c3d3) is not a square from a1 to h8, nor a pass";
    assert_eq!(
        summary("f5d6c3\nf9d6c3d3\nf5f4e3"),
        ["f5d6c3", slip, "f5f4e3"]
    );
    assert_eq!(
        summary("Game 1\nf5d6c3\nd3c4\nGame 2\nf5f6\ne6f4"),
        ["f5d6c3d3c4", "f5f6e6f4"]
    );
}

#[test]
fn old_sgf_may_spell_its_keys_out() {
    assert_eq!(summary("(;FF[3]GaMe[2];Black[f5];White[d6])"), ["f5d6"]);
}
