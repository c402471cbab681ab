//! Labels, links, JSON, diagrams, and files that mix their formats.

use super::*;
use crate::game_core::othello::{Color, Position};
use crate::testing::othello_game;

fn after_f5() -> Position {
    othello_game("f5").position()
}

fn names(record: &GameRecord) -> [Option<&str>; 2] {
    [&record.details.black, &record.details.white].map(Option::as_deref)
}

#[test]
fn labelled_lines_go_with_their_own_game() {
    for text in [
        "Black: Ann\nWhite: c4\nf5d6c3\nBlack: Cy\nWhite: Di\nf5f6",
        "f5d6c3\nBlack: Ann\nWhite: c4\nf5f6\nBlack: Cy\nWhite: Di",
        "f5d6c3\nBlack: Ann\nWhite: c4\n\nf5f6\nBlack: Cy\nWhite: Di",
        "Black: Ann, White: c4\nf5d6c3\nBlack: Cy  White: Di\nf5f6",
        "黒：Ann\n白：c4\n\nf5d6c3\n\n黒：Cy\n白：Di\n\nf5f6",
        "Black player = Ann\nWhite player = c4\nMoves = f5d6c3\n\nBlack = Cy\nWhite = Di\nMoves = f5f6",
    ] {
        assert_eq!(summary(text), ["f5d6c3", "f5f6"], "{text}");
        let games: Vec<_> = all(text).into_iter().flatten().collect();
        assert_eq!(names(&games[0]), [Some("Ann"), Some("c4")], "{text}");
        assert_eq!(names(&games[1]), [Some("Cy"), Some("Di")], "{text}");
    }
}

#[test]
fn a_link_gives_its_board_side_and_moves_in_any_order() {
    let board = format!("start_board={}", &after_f5().to_string()[..64]);
    let mut parameters = [&board, "start_color=white", "kifu=d6c3", "id=c4e3"];
    for turn in 0..8 {
        parameters.rotate_left(1);
        parameters.swap(0, turn % 2);
        let link = format!("See <https://example.org/a1/?{}>", parameters.join("&"));
        assert_eq!(summary(&link), [format!("{}; d6c3", after_f5())], "{link}");
        assert_eq!(one(&link).notes, [], "{link}");
    }
    for link in [
        "https://example.org/b2/f5d6c3d3",
        "https://example.org/#f5d6c3d3",
        "[the game](https://example.org/?a=1&amp;transcript=f5d6c3d3)",
    ] {
        assert_eq!(summary(link), ["f5d6c3d3"], "{link}");
    }
}

#[test]
fn json_is_read_by_its_keys() {
    for text in [
        r#"{"id":"e6f4e3","moves":"f5d6c3","best":"d3"}"#,
        r#"{"undone":["d3"],"moves":["f5","d6","c3"]}"#,
        r#"{"position":{"moves":[{"m":"c3","t":5},{"s":"LOSE:RESIGN"}],"startPos":"f5d6"}}"#,
    ] {
        assert_eq!(summary(text), ["f5d6c3"], "{text}");
    }
    assert_eq!(
        summary(r#"{"games":[{"moves":"f5"},{"moves":"d3"}]} {"moves":"c4"}"#),
        ["f5", "d3", "c4"]
    );
    assert_eq!(
        all(r#"{"moves":[{"m":"f5"},{"m":"d6"},"#),
        [Err(ReadError::CutShort)]
    );
    assert!(all(r#"{"moves":[37,43]}"#)[0].is_err());
    assert_eq!(
        one(r#"{"position":{"moves":[],"startPos":"f5d6"}}"#).dealt,
        2
    );
}

#[test]
fn a_saved_game_keeps_its_start_and_its_result() {
    let record = one(include_str!(
        "../../../../tests/fixtures/format-1/games/othello-handicap.json"
    ));
    assert_eq!(record.game.start().discs(Color::Black).len(), 4);
    assert_eq!(record.outcome(), Some(Outcome::Winner(Color::White)));
    let lost_start = r#"{"game":"othello","start":"?","moves":["f5"]}"#;
    assert_eq!(all(lost_start), [Err(ReadError::BadBoard)]);
    let other = include_str!("../../../../tests/fixtures/format-1/games/numeron-cpu.json");
    assert_eq!(all(other), [Err(Unsupported::OtherGame.into())]);
}

#[test]
fn a_board_is_found_among_other_text() {
    let board = after_f5().to_string();
    let cells = &board[..64];
    let rows = |draw: &dyn Fn(usize, Vec<String>) -> String| -> String {
        let row = |at: usize| cells[at * 8..][..8].chars().map(String::from).collect();
        (0..8).map(|at| draw(at + 1, row(at)) + "\n").collect()
    };
    let rule = format!("  {}+", "+---".repeat(8));
    let panel = [
        "",
        "White to move",
        "",
        "X: 4 discs, best f4",
        "O: 1 disc",
        "",
        "",
        "ply 2",
    ];
    for text in [
        format!("17,{board},d6 is best"),
        format!("ex-2;{cells};w;by Bo"),
        format!("BO[8 {cells} O]"),
        format!("setboard {board}"),
        format!("`{board}`"),
        format!("{cells}\nTurn: White"),
        "8/8/8/3ppp2/3Pp3/8/8/8 w - - 0 1".to_owned(),
        "FEN: 8/8/8/3ppp2/3Pp3/8/8/8 w".to_owned(),
        rows(&|at, row| format!("{at} {} {at}  {}", row.join(" "), panel[at - 1])),
        rows(&|at, row| format!("{} {}", row.join(" "), panel[at - 1])),
        rows(&|at, row| format!("{rule}\n{at} | {} |", row.join(" | ").replace('-', " ")))
            + &rule
            + "\nWhite's turn",
        rows(&|at, row| format!("{at}│{}│", row.join("│"))) + "白の番です。打てるマス: f4 d6 f6。",
        rows(&|_, row| {
            row.concat()
                .replace('X', "⚫")
                .replace('O', "⚪")
                .replace('-', "🟩")
        }) + "White to play",
        format!(
            "Black played f5.\n{}On the board: Black 4, White 1.\nWhite to move. Legal moves: f4 d6 f6.",
            rows(&|at, row| format!("{at} {}", row.join(" ")))
        ),
    ] {
        let record = one(&text);
        assert_eq!(record.game, Game::new(after_f5()), "{text}");
        assert!(!record.notes.contains(&Note::AssumedTurn), "{text}");
    }
}

#[test]
fn a_damaged_diagram_is_refused() {
    let diagram = picture::diagram(after_f5());
    for (sound, damaged) in [
        ("2 - - - - - - - -\n", ""),
        ("2 - -", "2 -"),
        ("2 - -", "2 - - -"),
        ("8 - -", "8 -"),
        ("2 - -", "2 - ?"),
        ("4 - -", "4 - ?"),
    ] {
        let text = format!("f5f6e6\n\n{}", diagram.replace(sound, damaged));
        assert_eq!(all(&text).last(), Some(&Err(ReadError::BadBoard)), "{text}");
    }
}

#[test]
fn a_board_beside_a_game_is_its_picture_or_else_another_game() {
    let picture = picture::diagram(othello_game("f5d6c3").position());
    assert_eq!(summary(format!("f5d6c3\n{picture}")), ["f5d6c3"]);
    assert_eq!(
        all(format!("f5f6e6\n{picture}"))
            .into_iter()
            .flatten()
            .count(),
        2
    );
    let problems = format!("White to move\n{START}\ne3\n\nBlack to move\n{START}\nf5 d6");
    assert_eq!(
        summary(problems),
        [format!("{START} O; e3"), "f5d6".to_owned()]
    );
}

#[test]
fn a_numbered_diagram_gives_its_moves() {
    let empty = "  .  .  .  .  .  .  .  .";
    let diagram = format!(
        "{empty}\n{empty}\n  .  .  3  4  .  .  .  .\n  .  .  5  O  X  .  .  .\n  .  .  .  X  O  1  .  .\n  .  .  .  2  .  .  .  .\n{empty}\n{empty}"
    );
    assert_eq!(summary(&diagram), ["f5d6c3d3c4"]);
    let labelled: String = (1..)
        .zip(diagram.lines())
        .map(|(at, row)| format!("{at} {row}\n"))
        .collect();
    assert_eq!(
        summary(format!("   a  b  c  d  e  f  g  h\n{labelled}")),
        ["f5d6c3d3c4"]
    );
    for (sound, damaged) in [("4", "6"), ("5", "3")] {
        assert_eq!(
            all(diagram.replace(sound, damaged)),
            [Err(ReadError::BadDiagram)]
        );
    }
    assert_eq!(
        all(diagram.replace("  .  .  3", "  .  3")),
        [Err(ReadError::BadBoard)]
    );
}

#[test]
fn a_tag_written_twice_makes_no_second_game() {
    for tag in ["Date", "Result", "White", "Round"] {
        let text = format!("[Event \"a\"]\n[{tag} \"?\"]\n[{tag} \"?\"]\n\n1. f5 *\n\n");
        assert_eq!(summary(text.repeat(2)), ["f5", "f5"], "{tag}");
    }
}

#[test]
fn a_comment_that_is_never_closed_costs_one_game() {
    let text = "[Event \"a\"]\n1. f5 {oops\n\n[Event \"b\"]\n1. d3 {fine} *";
    assert_eq!(summary(text), ["the record is cut short", "d3"]);
}

#[test]
fn a_move_that_lost_a_bracket_or_a_digit_is_named() {
    for (opening, closing) in [
        ("(;GM[Othello]TY[8]B[f5]W[d6]", ";)"),
        ("(;GM[2];B[f5];W[d6];", ")"),
    ] {
        for slip in [
            "Bc3]",
            "Bc3//1]",
            "Bb4",
            "B[cz]",
            "B[c 3]",
            "BB[c3]",
            "Bc3",
            "B[c3//1W[d3]",
        ] {
            let read = all(format!("{opening}{slip}{closing}"));
            assert_eq!(
                read[0].as_ref().unwrap_err().move_number(),
                Some(3),
                "{opening}{slip}"
            );
        }
    }
    for slip in ["hz", "h 2", "с3", "c?"] {
        for text in ["f5 d6 ", "f5d6", "f5d6 ", "[Event \"a\"]\n1. f5 d6 2. "] {
            let read = all(format!("{text}{slip}"));
            assert_eq!(
                read[0].as_ref().unwrap_err().move_number(),
                Some(3),
                "{text}{slip}"
            );
        }
    }
}

#[test]
fn numbers_beside_moves_are_not_slips() {
    for text in [
        "1. f5 +2\n2. d6 -1.5\n3. c3 0:07\n4. d3 2.50",
        "7,f5d6c3d3,4",
        "3. f5 d6 c3 d3",
        "f5d6c3d3  F.A.T. Draw",
        "B f5 W d6 B c3 W d3",
        "Bf5Wd6Bc3Wd3",
        "1) f5 d6 2) c3 d3 3)",
    ] {
        assert_eq!(
            (summary(text), one(text).notes),
            (vec!["f5d6c3d3".to_owned()], vec![]),
            "{text}"
        );
    }
}

#[test]
fn a_huge_list_is_refused_before_it_is_read() {
    let list = "f5\n".repeat(MOST_GAMES + 1);
    assert_eq!(read(list.as_bytes()).err(), Some(ReadError::TooManyGames));
}

#[test]
fn sgf_has_its_date_in_iso_form() {
    for (date, written) in [
        ("2003.12.15_12:33:18.MST", "DT[2003-12-15]"),
        ("940607137", "DT[1999-10-22]"),
        ("2025.??.??", "DT[2025]"),
        ("21/02/2014", "DT[2014-02-21]"),
        ("03/04/2014", "DT[2014]"),
        ("March 4, 2025", "DT[2025-03-04]"),
        ("２０２５年３月", "DT[2025-03]"),
        ("2025.02.30", "DT[2025-02]"),
        ("last night", "SZ[8]XD"),
    ] {
        let sgf = write(&one(format!("[Date \"{date}\"]\n1. f5")), Format::Sgf);
        assert!(sgf.contains(written), "{sgf}");
    }
}

#[test]
fn an_adjourned_game_has_no_result() {
    assert_eq!(one("(;GM[Othello]TY[8]RE[+0.00:l]B[f5];)").outcome(), None);
}

#[test]
fn pgn_has_the_tags_that_nboard_needs() {
    let pgn = write(&one("f5"), Format::Pgn);
    for tag in [
        "[Site \"",
        "[Date \"",
        "[Time \"",
        "[BlackElo \"0\"]",
        "[WhiteElo \"0\"]",
    ] {
        assert!(pgn.contains(tag), "{pgn}");
    }
}
