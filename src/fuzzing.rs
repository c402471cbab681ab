//! What the fuzzer in `fuzz/` runs: each parser of outside input, with what must hold of its result.

use std::io;

use crate::engine::othello::{Engine, Strength};
use crate::game_core::chance::seeded;
use crate::game_core::numeron::{self, Intent, Length, Question};
use crate::game_core::othello::Color;
use crate::game_core::seat::Seat;
use crate::notation::numeron::{group_clues, parse_clue};
use crate::notation::othello::{self, Format, ggf, obf, wthor};
use crate::play::sync::{Effect, RemoteGame};
use crate::protocol::{Player, gtp, nboard};
use crate::session::Seed;
use crate::session::othello::Opening;
use crate::session::remote::{Contact, RemoteSession, Role, Rules, Terms};
use crate::store::{GameFile, games};
use crate::support::clean::printable;

pub type Target = fn(&[u8]);

/// Each target by name. The Othello formats share one reader, and differ in their seeds.
pub const TARGETS: [(&str, Target); 11] = [
    ("text", othello_file),
    ("ggf", othello_file),
    ("pgn", othello_file),
    ("sgf", othello_file),
    ("json", othello_file),
    ("wthor", othello_file),
    ("clues", clues),
    ("saved", saved_game),
    ("wire", wire),
    ("gtp", |bytes| _ = gtp::serve(player(), bytes, io::sink())),
    ("nboard", |bytes| {
        _ = nboard::obey_all(player(), &String::from_utf8_lossy(bytes))
    }),
];

/// An error is safe to show, and a game that was read comes back the same from every format.
fn othello_file(bytes: &[u8]) {
    let names = wthor::Names::read(bytes, bytes);
    let records = othello::read(bytes).map(|records| records.with_names(&names));
    for record in records.into_iter().flatten().take(4) {
        let record = match record {
            Ok(record) => record,
            Err(error) => {
                assert_eq!(printable(&error.to_string()), error.to_string());
                continue;
            }
        };
        for format in [Format::Transcript, Format::Ggf, Format::Pgn, Format::Sgf] {
            let text = othello::write_annotated(&record, format);
            let again: Vec<_> = othello::read(text.as_bytes()).expect(&text).collect();
            let is_same = |it: &othello::GameRecord| it.game.squares().eq(record.game.squares());
            assert!(matches!(&again[..], [Ok(it)] if is_same(it)), "{text}");
        }
    }
    obf::read(bytes);
    _ = ggf::read(&String::from_utf8_lossy(bytes)).map(|game| game.time_left(Color::Black));
}

fn clues(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let words: Vec<String> = text.split_whitespace().map(String::from).collect();
    for length in [1, 3, 10].into_iter().filter_map(Length::new) {
        let grouped = group_clues(&words, length);
        for clue in text.lines().chain(grouped.iter().map(String::as_str)) {
            assert!(
                parse_clue(clue, length)
                    .ok()
                    .is_none_or(|it| it.fits(length))
            );
        }
    }
}

/// A game that opens can be saved, and then opens again.
fn saved_game(bytes: &[u8]) {
    let open = |text: &str| serde_json::from_str::<GameFile>(text).ok()?.replay().ok();
    if let Some(session) = open(&String::from_utf8_lossy(bytes)) {
        let saved = games::file_text(&session, jiff::Timestamp::UNIX_EPOCH);
        assert!(open(&saved).is_some(), "{saved}");
    }
}

/// Each line is a frame from the guest, or else something that the host types.
fn wire(bytes: &[u8]) {
    let seed = Seed::chosen_or_fresh(Some(1));
    let duel = r#"{"format":"duel","length":3,"items":"all","equal_turns":true}"#;
    let duel: numeron::Rules = serde_json::from_str(duel).expect("rules");
    for rules in [
        Rules::othello(Opening::Standard, None, seed),
        Rules::Numeron(duel),
    ] {
        let mut host = greeted_host(rules, seed);
        for line in String::from_utf8_lossy(bytes).lines() {
            match (serde_json::from_str(line), line.parse(), line.parse()) {
                (Ok(frame), ..) => host.receive(frame),
                (_, Ok(square), _) => _ = host.place(square),
                (_, _, Ok(code)) => {
                    _ = host
                        .keep_secret(code)
                        .or_else(|_| host.act(Intent::Ask(Question::Call(code))))
                }
                _ if line == "back" => _ = host.ask_to_take_back(),
                _ if line == "again" => _ = host.ask_for_rematch(),
                _ => _ = host.answer_take_back(line == "allow"),
            }
            host.take_effects();
        }
    }
}

fn greeted_host(rules: Rules, seed: Seed) -> RemoteGame {
    let terms = Terms::new(rules, Seat::First, false);
    let address = "127.0.0.1:7464".parse().expect("an address");
    let roles = [
        Role::Host {
            port: 7464,
            lan: false,
        },
        Role::Guest { address },
    ];
    let mut sides = roles.map(|role| {
        let code = "1234-5678".parse().expect("a join code");
        let session = RemoteSession::new(Contact { code, role }, terms.clone(), seed);
        let mut side = RemoteGame::new(session.expect("terms"));
        side.connected("");
        side
    });
    for (from, to) in [(0, 1), (1, 0)] {
        for effect in sides[from].take_effects() {
            if let Effect::Send(frame) = effect {
                sides[to].receive(frame);
            }
        }
    }
    let [host, _] = sides;
    host
}

fn player() -> Player {
    Player {
        engine: Engine::new(1),
        strength: Some(Strength::Depth(1)),
        book: false,
        chance: seeded(0),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;

    #[test]
    fn every_target_holds_on_its_seeds() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        for (name, target) in TARGETS {
            let seeds = match name {
                "saved" => root.join("tests/fixtures/format-1/games"),
                _ => root.join("fuzz/seeds").join(name),
            };
            for seed in fs::read_dir(seeds).expect(name) {
                target(&fs::read(seed.unwrap().path()).unwrap());
            }
        }
    }
}
