//! Seeded random keys, clicks, pastes and sizes, none of which may cause a panic.

use std::{panic, thread};

use clap::ValueEnum;
use crossterm::event::{KeyCode, KeyEvent, MouseButton, MouseEventKind};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::game_core::chance::{Chance, seeded};
use crate::game_core::numeron::{self, Code, Length};
use crate::session::othello::Opening;
use crate::session::remote::{Digest, Message, Rules};
use crate::session::{Seed, Session};
use crate::store::settings::{Language, Settings, ThemeName};
use crate::testing::remote_pair;
use crate::ui::framework::keymap::Command;
use crate::ui::harness::Harness;
use crate::ui::{Input, screens};

/// After this many events a run starts afresh, with other settings and another entry of the menu.
const EVENTS_A_RUN: u64 = 400;

/// Each entry of the menu has its turn, and the two games have more.
const MENU_KEYS: [&str; 17] = [
    "Enter",
    "1",
    "2",
    "3",
    "4",
    "5",
    "6",
    "7",
    "8",
    "Up Enter",
    "Up Right Enter",
    "Up Right Right Enter",
    "Up Left Left Enter",
    "Up Left Enter",
    "1 Right",
    "2 Right",
    "1 Left",
];

const STARTS: u64 = MENU_KEYS.len() as u64 + 2;

const PASTES: [&str; 9] = [
    "",
    "f5d6c3d3c4",
    "f5f6d3g5h5h4f7h6",
    "e6f4e3f6g5d6e7f5",
    "XOOXXO--OOXOOO--OOXXXOOOOOOXXXOOOOOOXXXOOOXOOXXO--XOOX---XXXXXX-",
    "(;GM[Othello]PB[\x1b[2J長い長い長い長い長い長い名前]B[F5]W[",
    "５２９\r\nq\u{202e}\0",
    "012=1-2",
    "f5d6c3\nf5f6\nf5f5\nc4c3",
];

/// Sends one thing that a person might do, and returns how many events that took.
fn act(game: &mut Harness, size: &mut (u16, u16), chance: &mut Chance) -> u64 {
    let key = |game: &mut Harness, key: KeyCode| _ = game.send(Input::Key(KeyEvent::from(key)));
    let cell = (
        chance.random_range(0..=size.0),
        chance.random_range(0..=size.1),
    );
    match chance.random_range(0..100) {
        0..25 => Command::ALL
            .choose(chance)
            .unwrap()
            .keys()
            .iter()
            .take(1)
            .for_each(|&code| key(game, code)),
        25..35 => key(game, KeyCode::Enter),
        35..45 => key(
            game,
            *[KeyCode::Up, KeyCode::Down, KeyCode::Left, KeyCode::Right]
                .choose(chance)
                .unwrap(),
        ),
        45..55 => key(
            game,
            KeyCode::Char(
                *[
                    '0', '1', '2', '3', '5', '8', '9', 'a', 'f', 'H', 'L', '７', 'あ', '\u{301}',
                ]
                .choose(chance)
                .unwrap(),
            ),
        ),
        55..60 => {
            let digits = *[1, 2, 3, 3, 3, 10].choose(chance).unwrap();
            game.keys(&format!(
                "{} Enter",
                Code::random(Length::new(digits).unwrap(), chance)
            ));
            return u64::from(digits) + 1;
        }
        60..80 => _ = game.mouse(MouseEventKind::Down(MouseButton::Left), cell),
        80..85 => {
            _ = game.mouse(
                *[
                    MouseEventKind::ScrollUp,
                    MouseEventKind::ScrollDown,
                    MouseEventKind::Moved,
                ]
                .choose(chance)
                .unwrap(),
                cell,
            )
        }
        85..97 => _ = game.send(Input::Tick),
        97 => _ = game.send(Input::Paste(PASTES.choose(chance).unwrap().to_string())),
        _ => {
            *size = match chance.random_range(0..10) {
                0 => (chance.random_range(0..80), chance.random_range(0..24)),
                1 => (chance.random_range(80..260), chance.random_range(24..80)),
                2..5 => (chance.random_range(80..120), chance.random_range(22..36)),
                5 => (chance.random_range(60..80), chance.random_range(14..22)),
                6 => (60, 14),
                7 => (80, 22),
                _ => (80, 24),
            };
            game.resize(size.0, size.1);
        }
    }
    1
}

/// The last two starts are games between two terminals, in which the other side has begun.
fn remote_game(start: u64, chance: &mut Chance) -> Option<Session> {
    let (rules, message) = match STARTS - start {
        1 => (
            Rules::Numeron(numeron::Rules::duel(Length::DEFAULT)),
            Message::Seal(Digest::of("")),
        ),
        2 => (
            Rules::othello(
                Opening::Standard,
                None,
                Seed::chosen_or_fresh(Some(chance.random())),
            ),
            Message::Place("f5".parse().unwrap()),
        ),
        _ => return None,
    };
    let [host, guest] = remote_pair(rules);
    // In Othello the host moves first.
    let mut side = if matches!(message, Message::Place(_)) || chance.random() {
        guest
    } else {
        host
    };
    side.receive(1, message).unwrap();
    Some(Session::Remote(side.into()))
}

fn run(seed: u64) {
    println!("seed {seed}");
    let mut chance = seeded(seed);
    let settings = Settings {
        language: Language::value_variants().choose(&mut chance).copied(),
        theme: *ThemeName::value_variants().choose(&mut chance).unwrap(),
        ascii: chance.random_ratio(1, 4),
        young_reader: chance.random_ratio(1, 4),
        animation: chance.random_ratio(3, 4),
        coach: chance.random(),
        deduction: chance.random(),
        ..Settings::default()
    };
    let remote = remote_game(seed % STARTS, &mut chance);
    let mut game = Harness::with(
        remote.map(|game| screens::play(game, Default::default())),
        settings,
    );
    game.budget = 12;
    if seed % 4 == 3 {
        game.show_pictures(crate::ui::Protocol::Kitty);
    }
    game.keys(MENU_KEYS.get((seed % STARTS) as usize).unwrap_or(&""));
    for _ in 0..chance.random_range(0..8) {
        game.keys(["Right", "Left", "Down"].choose(&mut chance).unwrap());
    }
    let (mut size, mut events) = ((80, 24), 0);
    while events < EVENTS_A_RUN {
        events += act(&mut game, &mut size, &mut chance);
    }
    for saved in game.store().games() {
        saved.unwrap_or_else(|error| panic!("seed {seed}: {error:?}"));
    }
}

#[test]
fn random_events_never_panic() {
    (0..STARTS).for_each(run);
}

#[test]
#[ignore = "takes many minutes"]
fn a_million_random_events_never_panic() {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    // The run is long, so it goes on after a panic and names every seed that has one.
    let failures_from = |first: usize| -> Vec<u64> {
        let seeds = (0..1_000_000 / EVENTS_A_RUN).skip(first).step_by(cores);
        seeds
            .filter(|&seed| panic::catch_unwind(|| run(seed)).is_err())
            .collect()
    };
    let failed: Vec<u64> = thread::scope(|scope| {
        let shares: Vec<_> = (0..cores)
            .map(|first| scope.spawn(move || failures_from(first)))
            .collect();
        shares
            .into_iter()
            .flat_map(|share| share.join().unwrap())
            .collect()
    });
    assert!(failed.is_empty(), "these seeds panic: {failed:?}");
}
