use std::time::Duration;

use encoding_rs::{SHIFT_JIS, WINDOWS_1252};

use super::*;
use crate::game_core::othello::{Color, Position, Score};
use crate::testing::othello_game;

fn ggf_game(properties: &str) -> String {
    let board = START.replace('X', "*");
    format!("(;GM[Othello]TY[8]BO[8 {board} *]{properties};)")
}

fn score(black: u8) -> Option<Outcome> {
    let white = 64 - black;
    Some(Outcome::Score(Score { black, white }))
}

#[test]
fn ggf_keeps_a_final_pass_and_the_clocks() {
    let moves = "B[F5//10]W[f6/-1.00/2.5]B[d3//1:00]W[g5]B[h5]W[h4]B[f7]W[h6]B[PA]";
    let timed = ggf::read(&ggf_game(&format!("TI[5:00//2:00]TW[1:00/3]{moves}"))).unwrap();
    assert_eq!(timed.record.game, settled(othello_game(STUCK)));
    assert_eq!(
        timed.time_left(Color::Black),
        Some(Duration::from_secs(230))
    );
    assert_eq!(
        timed.time_left(Color::White),
        Some(Duration::from_millis(69_500))
    );
    assert_eq!(timed.clock(Color::Black).unwrap().extension.as_secs(), 120);
}

#[test]
fn ggf_results_allow_for_komi_and_resignation() {
    let result = |properties| one(ggf_game(properties)).details.result;
    assert_eq!(result("KB[B3/2.00]KM[-3.133]RE[-22.87]"), score(19));
    assert_eq!(result("RE[+64.00:r]"), Some(Outcome::Winner(Color::Black)));
    assert_eq!(result("RE[-127.000]"), None);
    assert_eq!(result("RE[?]"), None);
}

#[test]
fn a_win_on_time_stays_one_in_ggf_and_sgf() {
    let record = one(ggf_game("RE[-64.00:t]B[f5]"));
    assert_eq!(record.outcome(), Some(Outcome::OnTime(Color::White)));
    for format in [Format::Ggf, Format::Sgf] {
        assert_eq!(one(write(&record, format)).outcome(), record.outcome());
    }
    assert!(write(&record, Format::Pgn).contains("[Result \"0-1\"]"));
}

#[test]
fn a_bad_ggf_game_leaves_the_others() {
    let good = ggf_game("B[f5]W[d6]");
    let games = [
        "(;GM[Othello]TY[10]BO[10 ]B[g6];)",
        "(;GM[Othello]TY[8a];)",
        &ggf_game("B[f5]B[d6]"),
        &good[..good.len() - 5],
        &good.to_lowercase(),
    ];
    assert_eq!(
        summary(format!("1 {}", games.join("\n1 "))),
        [
            "the board is 10x10, and only 8x8 is supported",
            "anti games, in which the fewest discs win, are not supported",
            "move 2 (d6) is given to the side whose turn it is not",
            "the record is cut short",
            "f5d6"
        ]
    );
}

#[test]
fn sgf_is_read_along_its_main_line_in_either_style() {
    for text in [
        "(;FF[4]GM[2]SZ[8]AB[e4][d5]AW[d4][e5]PL[B];B[f5];W[d6];B[c3])",
        "(;GM[2]AB[ed][de]AW[dd][ee];B[fe];W[df];B[cc])",
        "Title\n( ;gm[2]B[F5];W [D6]\n;B[C3];)",
        "(;GM[2]C[a \\] (;B[d3\\]];B[f5](;W[d6](;B[c3])(;B[c5]))(;W[f6];B[e6]))",
    ] {
        assert_eq!(summary(text), ["f5d6c3"], "{text}");
    }
    for pass in ["", ";B[]", ";B[tt]", ";B[PA]"] {
        let text = format!("(;GM[2];B[f5];W[f6];B[d3];W[g5];B[h5];W[h4];B[f7];W[h6]{pass};W[c5])");
        assert_eq!(summary(text), [format!("{STUCK}c5")]);
    }
}

#[test]
fn an_sgf_handicap_adds_to_the_usual_start() {
    let start = one("(;GM[2]AB[a1];W[e3])").game.start();
    let corner = Position::START.with_disc("a1".parse().unwrap(), Some(Color::Black));
    assert_eq!(start, corner.with_turn(Color::White));
}

#[test]
fn a_bad_sgf_game_leaves_the_others() {
    let nested = |levels| format!("(;GM[2]{}{}", "(;".repeat(levels - 1), ")".repeat(levels));
    let text = format!(
        "(;GM[1];B[pd])(;GM[2];B[f5]{}{}(;GM[2];B[d3])",
        nested(501),
        nested(500)
    );
    assert_eq!(
        summary(text),
        [
            "this is a record of some other game than Othello",
            "the record is cut short",
            "variations nest deeper than 500 levels",
            "",
            "d3"
        ]
    );
}

#[test]
fn pgn_tags_are_never_taken_for_moves() {
    let record = one(
        "[White \"d3\"]\n[Event \"The \"Open\" - 1991\"]\n[Black \"c4 e3\"]\n[Result \"40-24\"]\n\
         1. F5 {not d3} D6 (1... f6 2. e6) ; nor c4\n2. C3! $1 40-24",
    );
    assert_eq!(record.game, othello_game("f5d6c3"));
    assert_eq!(record.details.event.as_deref(), Some("The \"Open\" - 1991"));
    assert_eq!(record.details.black.as_deref(), Some("c4 e3"));
    assert_eq!(record.details.result, score(40));
}

#[test]
fn the_result_after_the_moves_stands_in_for_its_tag() {
    let record = one("[Result \"*\"]\n1. f5 d6 1-0");
    assert_eq!(record.outcome(), Some(Outcome::Winner(Color::Black)));
}

#[test]
fn a_new_tag_block_ends_a_pgn_game() {
    let text =
        "[Event \"a\"]\n1. f5 d6\n[Event \"b\"]\n1. f5 f5\n\n[Event \"c\"]\n\n[Event \"d\"]\n1. d3";
    let games = [
        "f5d6",
        "move 2 (f5) is illegal: the square is taken",
        "",
        "d3",
    ];
    assert_eq!(summary(text), games);
    assert_eq!(summary(text.replace('\n', " ")), games);
}

#[test]
fn a_fen_tag_begins_at_the_eighth_row() {
    let start = one("[FEN \"p7/8/8/3pP3/3Pp3/8/8/8 w - - 0 1\"]\n*")
        .game
        .start();
    let corner = Position::START.with_disc("a8".parse().unwrap(), Some(Color::Black));
    assert_eq!(start, corner.with_turn(Color::White));
}

#[test]
fn names_come_through_every_encoding() {
    let pgn = |name| format!("[Black \"{name}\"]\r\n\r\n1. f5 d6");
    let black = |bytes: &[u8]| one(bytes).details.black.unwrap();
    for name in [
        "Müller",
        "José",
        "Émile Lefèvre",
        "O’Brien",
        "Søren Ångström",
    ] {
        assert_eq!(black(&WINDOWS_1252.encode(&pgn(name)).0), name);
    }
    for name in ["高梨悠介", "表ソ能", "たなか", "山田", "Ａ組 佐藤"] {
        let text = pgn(name);
        assert_eq!(black(&SHIFT_JIS.encode(&text).0), name);
        assert_eq!(black(text.as_bytes()), name);
        let text = format!("\u{feff}{text}");
        assert_eq!(black(text.as_bytes()), name);
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(
                black(&text.encode_utf16().flat_map(to_bytes).collect::<Vec<_>>()),
                name
            );
        }
    }
}

#[test]
fn control_characters_never_come_out_of_a_file() {
    let name = one(ggf_game("PB[a\x1b[2J\u{9b}b]")).details.black;
    assert_eq!(name.as_deref(), Some("a [2J b"));
    assert!(!summary(ggf_game("B[\x1b[2J]"))[0].contains('\x1b'));
}

/// A `.wtb` file of 2001 that promises `count` games.
fn wthor_file(count: u8, games: &[&[u8]]) -> Vec<u8> {
    let mut file = vec![20, 1, 2, 3, count, 0, 0, 0, 0, 0, 0xd1, 0x07, 8, 0, 22, 0];
    for moves in games {
        let end = file.len() + 68;
        file.extend([0, 0, 1, 0, 9, 0, 40, 40].iter().chain(*moves));
        file.resize(end, 0);
    }
    file
}

#[test]
fn wthor_stores_the_row_first_and_names_by_number() {
    let slots = |names: &[&[u8]], width| {
        let padded = |name: &&[u8]| [name, &vec![0; width - name.len()][..]].concat();
        (vec![0; 16].into_iter().chain(names.iter().flat_map(padded))).collect::<Vec<u8>>()
    };
    let names = wthor::Names::read(&slots(&[b"???", b"Ann"], 20), &slots(&[b"\xc9t\xe9"], 26));
    let file = wthor_file(1, &[&[56, 64, 33]]);
    let record = read(&file)
        .unwrap()
        .with_names(&names)
        .next()
        .unwrap()
        .unwrap();
    assert_eq!(record.game, othello_game("f5d6c3"));
    let expected = Details {
        black: Some("Ann".to_owned()),
        white: None,
        event: Some("Été".to_owned()),
        date: Some("2001".to_owned()),
        result: score(40),
    };
    assert_eq!(record.details, expected);
}

#[test]
fn a_damaged_wthor_file_gives_what_it_can() {
    assert_eq!(
        summary(wthor_file(200, &[&[56, 99], &[56, 64]])),
        [
            "move 2 (99) is not a square from a1 to h8, nor a pass",
            "f5d6",
            "the record is cut short"
        ]
    );
    for (at, byte, why) in [
        (12, 10, Unsupported::BoardSize(10)),
        (13, 1, Unsupported::Solitaire),
    ] {
        let mut file = wthor_file(1, &[&[56]]);
        file[at] = byte;
        assert_eq!(all(file), [Err(why.into())]);
    }
}

#[test]
fn the_year_is_found_in_any_date() {
    for (date, year) in [
        ("2003.12.15_12:33:18.MST", Some(2003)),
        ("21/02/2014", Some(2014)),
        ("20140221", Some(2014)),
        ("940607137", Some(1999)),
        ("２０２５年", Some(2025)),
        ("last night", None),
    ] {
        let details = Details {
            date: Some(date.to_owned()),
            ..Details::default()
        };
        assert_eq!(details.year(), year, "{date}");
    }
}
