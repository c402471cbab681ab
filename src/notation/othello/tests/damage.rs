//! The reader's one rule: whatever looks like a move is either used, or reported.

use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use super::*;
use crate::testing::seeded_cases;

/// Writes moves, given as words, in some way that people and programs do.
type Layout = fn(&[String]) -> String;

fn numbered(moves: &[String], step: usize, spell: impl Fn(usize, String) -> String) -> String {
    let groups = (1..).zip(moves.chunks(step));
    groups
        .map(|(number, it)| spell(number, it.join(" ")))
        .collect()
}

fn by_colour(moves: &[String], spell: impl Fn(usize, &str) -> String) -> String {
    (0..).zip(moves).map(|(at, it)| spell(at % 2, it)).collect()
}

fn wrapped(text: &str, width: usize) -> String {
    let lines: Vec<_> = text.as_bytes().chunks(width).collect();
    String::from_utf8(lines.join(&b'\n')).unwrap()
}

const PLAIN_LAYOUTS: [Layout; 18] = [
    |moves| moves.concat(),
    |moves| moves.concat().to_uppercase(),
    |moves| moves.join(" "),
    |moves| moves.join(" ").to_uppercase(),
    |moves| moves.join(", "),
    |moves| moves.join("-"),
    |moves| moves.join("\n"),
    |moves| moves.join("\r\n\r\n"),
    |moves| wrapped(&moves.concat(), 21),
    |moves| moves.chunks(2).map(|it| it.concat() + " ").collect(),
    |moves| numbered(moves, 10, |_, it| it + "\n"),
    |moves| numbered(moves, 2, |number, it| format!("{number}. {it}\n")),
    |moves| numbered(moves, 2, |number, it| format!("{number}.{it} ")),
    |moves| numbered(moves, 1, |number, it| format!("{number} {it}\n")),
    |moves| numbered(moves, 1, |number, it| format!("{number}手目 {it}\n")),
    |moves| by_colour(moves, |side, it| format!("{}{it} ", ["B", "W"][side])),
    |moves| format!("Moves: {}", moves.join(" ")),
    |moves| format!("https://example.org/?id=a1b2&moves={}", moves.concat()),
];

const OTHER_LAYOUTS: [Layout; 6] = [
    |moves| {
        numbered(moves, 1, |number, it| {
            format!("|{number:3}: {it}/1.50/3.71\n")
        })
    },
    |moves| {
        let side = |number: usize| ["White", "Black"][number % 2];
        numbered(moves, 1, |number, it| {
            format!("{number}. {} {it}\n", side(number))
        })
    },
    |moves| {
        format!(
            "[Black \"Ann\"]\n\n{} *",
            numbered(moves, 2, |number, it| format!("{number}. {it} "))
        )
    },
    |moves| {
        format!(
            "{{\"moves\":[{{\"m\":\"{}\"}}]}}",
            moves.join("\"},{\"m\":\"")
        )
    },
    |moves| {
        format!(
            "(;GM[Othello]TY[8]{};)",
            by_colour(moves, |side, it| format!("{}[{it}//1]", ["B", "W"][side]))
        )
    },
    |moves| {
        format!(
            "(;GM[2]{})",
            by_colour(moves, |side, it| format!(";{}[{it}]", ["B", "W"][side]))
        )
    },
];

/// Lines with squares in them that are no moves.
const SURROUNDINGS: [&str; 20] = [
    "Black: c4",
    "White: k2",
    "Event: E6 Open",
    "Round: 2",
    "Table: A1",
    "Board B2, group C3",
    "ID: a1b2c3d4",
    "Game f5e6a7b0 on the server",
    "Notes: c3 d3 c4 would have been better",
    "Comment: e6f4",
    "Black should have tried f4 or f6",
    "Better was d3 c4 e3 here",
    "g7 was the mistake, and b2 is no better",
    "g7が敗着でした。b2かa3なら勝ち",
    "https://example.org/games/a1b2c3?user=d3c5&ref=e6",
    "www.example.org/c4",
    "f4@example.org",
    "R2D2 vs C3PO",
    "Player d3c5 against Ann",
    "# f5d6c3",
];

/// The squares of a game from the usual start. It has no pass, as some layouts alternate colours.
fn squares() -> impl Strategy<Value = Vec<String>> {
    proptest::collection::vec(any::<Index>(), 6..61).prop_map(|choices| {
        let mut game = Game::default();
        for choice in choices {
            let moves: Vec<_> = game.position().legal_moves().iter().collect();
            if !moves.is_empty() {
                game.place(*choice.get(&moves)).unwrap();
            }
        }
        game.squares().map(|square| square.to_string()).collect()
    })
}

/// Each way to drop, swap or double a character.
fn damaged(square: &str) -> [String; 5] {
    let (column, row) = square.split_at(1);
    [
        [column, "", ""],
        [row, "", ""],
        [row, column, ""],
        [column, column, row],
        [column, row, row],
    ]
    .map(|it| it.concat())
}

proptest! {
    #![proptest_config(seeded_cases(12))]

    #[test]
    fn a_damaged_move_never_gives_a_shorter_game_in_silence(moves in squares(), anywhere: Index) {
        let ends = [0, 1, moves.len() - 2, moves.len() - 1];
        for layout in PLAIN_LAYOUTS.iter().chain(&OTHER_LAYOUTS) {
            prop_assert_eq!(summary(layout(&moves)), [moves.concat()], "{}", layout(&moves));
            prop_assert_eq!(one(layout(&moves)).notes, [], "{}", layout(&moves));
            for at in ends.into_iter().chain([anywhere.index(moves.len())]) {
                for slip in damaged(&moves[at]) {
                    let mut moves = moves.clone();
                    moves[at] = slip;
                    let text = layout(&moves);
                    // Where nothing parts the moves, a slip may be taken for part of its neighbour.
                    let is_near = |number: usize| number.abs_diff(at + 1) <= 1;
                    let is_owned_up_to = match &all(&text)[..] {
                        // A line that does not begin as moves is text.
                        [Err(ReadError::MovesInText)] => at == 0,
                        // `Bg7` without its `g` is another square, and may fail only later.
                        [Err(error), ..] => error.move_number().is_some_and(|number| number >= at),
                        [Ok(record)] => match record.notes[..] {
                            [Note::LeftOut { number, .. }] => is_near(number),
                            _ => record.game.squares().count() == moves.len(),
                        },
                        _ => false,
                    };
                    prop_assert!(is_owned_up_to, "move {}: {:?} gave {:?}", at + 1, text, summary(&text));
                }
            }
        }
    }

    #[test]
    fn a_damaged_game_keeps_its_place_in_a_list(
        games in [squares(), squares(), squares()],
        which in 0..3usize,
        at in 0..6usize,
        gap in select(&["\n", "\n\n", "\nNext game\n"][..]),
    ) {
        for layout in &PLAIN_LAYOUTS[..6] {
            for slip in damaged(&games[which][at]) {
                let mut texts = games.clone();
                texts[which][at] = slip;
                let text = texts.map(|it| layout(&it)).join(gap);
                let sound: Vec<_> = all(&text).iter().map(Result::is_ok).collect();
                prop_assert_eq!(sound, [0, 1, 2].map(|it| it != which), "{}", text);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded_cases(150))]

    #[test]
    fn what_stands_around_a_game_does_not_change_it(
        moves in squares(),
        around in subsequence(&SURROUNDINGS[..], 1..7).prop_shuffle(),
        split: Index,
        gap in select(&["\n", "\n\n"][..]),
    ) {
        let (above, below) = around.split_at(split.index(around.len() + 1));
        for layout in PLAIN_LAYOUTS.iter().chain(&OTHER_LAYOUTS).filter(|it| !it(&moves).starts_with('{')) {
            let text = [above.join("\n"), layout(&moves), below.join("\n")].join(gap);
            prop_assert_eq!(summary(&text), [moves.concat()], "{}", text);
        }
    }
}
