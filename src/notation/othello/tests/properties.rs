use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::game_core::othello::{Color, Position, SquareSet};
use crate::notation::othello::record::detail;
use crate::support::clean::printable;
use crate::testing::seeded_cases;

/// Pieces of every syntax, to be shuffled into near misses.
const FRAGMENTS: [&str; 40] = [
    "(;",
    "(",
    ")",
    ";",
    ";)",
    "[",
    "]",
    "\"]",
    "[A \"",
    "[Event \"x\"]",
    "[FEN \"",
    "GM[2]",
    "BO[8 ",
    "TY[8]",
    "TI[1e308:9]",
    "AB[",
    "B[f5]",
    "B[",
    "\\",
    "\"",
    "“",
    "{",
    "}",
    "f5",
    "d6",
    "f",
    "5",
    "pa",
    "ss",
    "--",
    "1.",
    " ",
    "\n",
    "\r",
    "X",
    "--------\n",
    START,
    "\"m\":\"",
    "黒",
    "\u{fdfa}",
];

fn start() -> impl Strategy<Value = Position> {
    let set_up = (any::<[u64; 3]>(), select(&Color::BOTH[..]))
        .prop_map(|([a, b, c], turn)| Position::new(SquareSet(a & b), SquareSet(a & c), turn));
    prop_oneof![3 => Just(Position::START), 1 => set_up]
}

pub fn game() -> impl Strategy<Value = Game> {
    (start(), vec(any::<Index>(), 0..90)).prop_map(|(start, choices)| {
        let mut game = Game::new(start);
        for choice in choices {
            let moves: Vec<_> = game.position().legal_moves().iter().collect();
            if !game.pass_if_forced() && !moves.is_empty() {
                game.place(*choice.get(&moves)).unwrap();
            }
        }
        game
    })
}

fn jumble(most: usize) -> impl Strategy<Value = String> {
    vec(select(&FRAGMENTS[..]), 0..most).prop_map(|pieces| pieces.concat())
}

fn record() -> impl Strategy<Value = GameRecord> {
    let name = || jumble(5).prop_map(|text| detail(&text.replace(START, "")));
    (game(), [name(), name(), name(), name()], -70..70).prop_map(
        |(game, [black, white, event, date], margin)| GameRecord {
            details: Details {
                black,
                white,
                event,
                date,
                result: Outcome::from_margin(margin),
            },
            ..game.into()
        },
    )
}

/// Every reader must come to an end, with nothing in its messages that could command a terminal.
fn read_every_way(bytes: &[u8]) {
    let games = all(bytes);
    assert!(!games.is_empty() && games.len() <= bytes.len() + 1);
    for error in games.into_iter().filter_map(Result::err) {
        assert_eq!(printable(&error.to_string()), error.to_string());
    }
    let text = String::from_utf8_lossy(bytes);
    let _ = ggf::read(&text).map(|game| game.time_left(Color::Black));
    let _ = (obf::read(bytes), wthor::Names::read(bytes, bytes));
}

proptest! {
    #![proptest_config(seeded_cases(1000))]

    #[test]
    fn any_game_survives_every_format(record in record()) {
        assert_round_trip(&[record]);
    }

    #[test]
    fn games_in_one_file_stay_apart(first in record(), second in record()) {
        // A short transcript can happen to continue the one before it.
        if second.game.plies().len() > 4 {
            assert_round_trip(&[first, second]);
        }
    }

    #[test]
    fn no_bytes_cause_a_panic(mut bytes in vec(any::<u8>(), 0..300), as_wthor: bool) {
        if as_wthor {
            bytes.splice(..0, [20, 1, 1, 1, 9, 9, 9, 0, 0, 0, 0, 0, 8, 0]);
        }
        read_every_way(&bytes);
    }

    #[test]
    fn no_near_miss_causes_a_panic(text in jumble(30)) {
        read_every_way(text.as_bytes());
    }

    #[test]
    fn no_damage_causes_a_panic(
        record in record(),
        format in select(&Format::ALL[..]),
        edits in vec((any::<Index>(), 0..8usize, jumble(3)), 1..4),
    ) {
        let mut bytes = write(&record, format).into_bytes();
        for (at, cut, patch) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + cut), patch.bytes());
        }
        read_every_way(&bytes);
    }
}

/// A reader that went back over its input would take minutes here.
#[test]
fn long_repetitions_come_to_an_end() {
    for opening in ["", "(;GM[2]", "(;TY[8]", "[A \""] {
        for fragment in FRAGMENTS {
            let text = opening.to_owned() + &fragment.repeat(50_000 / fragment.len());
            read_every_way(text.as_bytes());
        }
    }
}
