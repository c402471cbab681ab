//! Small windows, and one that is too small.

use std::time::Duration;

use crate::store::settings::{Language, Settings};
use crate::ui::Input;
use crate::ui::framework::event::Target;
use crate::ui::harness::Harness;

/// From the menu, the keys that lead through every screen. A `/` begins again at the menu.
const TOUR: &str = "Enter Enter Enter Enter / 1 Enter 012 Enter x Right Enter w / 1 Right Enter / \
    1 Left Enter / 2 Right Enter f5 Enter ? Esc x Right Enter w x / 3 p Esc r Esc Enter / \
    4 p Esc r Esc Enter / 5 Enter / 6 Enter / 7 Enter / 8 s Esc 1 Esc 2 Esc 3 Enter Esc Esc 4 Esc 5 / \
    @0 1 Enter Esc 2 Esc / @0 3 / @1 Delete / @2 Right Tab / @3 r Esc n / @4 ?";

/// The keys that lead through the screens that work in the least window.
const TINY_TOUR: &str = "1 ? Esc Enter 012 Enter x Right Enter / 1 Right Enter r 012 Enter / \
    2 Right Enter f5 Enter ? Esc x Right Enter / @3 / @4 / 1 Enter 012 Enter m Esc i / \
    1 Right Enter 529 Enter 012 Enter Enter";

/// The buttons, keys and squares that can be clicked, but for the footer's.
fn controls(game: &Harness) -> Vec<Target> {
    let area = game.buffer.area;
    let cells = area.positions().filter(|at| at.y + 1 < area.height);
    let targets = cells.filter_map(|at| game.app.targets().target_at(at));
    let is_control =
        |it: &Target| !matches!(it, Target::Pane(_) | Target::Row(..) | Target::Cell(..));
    targets.filter(is_control).collect()
}

/// After each key, the screen is drawn at 80x24 and then at `size`, and `check` sees both.
fn tour(keys: &str, size: (u16, u16), check: impl Fn(&Harness, Vec<Target>)) {
    for (language, young_reader) in [(Language::English, false), (Language::Japanese, true)] {
        let settings = Settings {
            language: Some(language),
            young_reader,
            animation: false,
            ..Settings::default()
        };
        let mut game = Harness::with(None, settings);
        game.budget = 12;
        for key in keys.split_whitespace() {
            match (key, key.strip_prefix('@').map(str::parse)) {
                ("/", _) => game.keys(&"Esc ".repeat(6)).keys("2 Esc"),
                // An entry of the menu's last row.
                (_, Some(Ok(entry))) => game.keys("Up").keys(&"Right ".repeat(entry)).keys("Enter"),
                _ => game.keys(key),
            };
            let usual = controls(game.send(Input::Tick).resize(80, 24));
            let screen = game.resize(size.0, size.1).screen();
            let footer = screen.lines().last().unwrap();
            assert!(!screen.contains("80x22"), "after {key}:\n{screen}");
            assert!(
                footer.contains("Esc") || screen.contains(" 8  "),
                "after {key}:\n{screen}"
            );
            check(&game, usual);
        }
    }
}

#[test]
fn every_screen_keeps_its_controls_at_80x22() {
    tour(TOUR, (80, 22), |game, usual| {
        let left = controls(game);
        let lost = usual.iter().find(|it| !left.contains(it));
        assert_eq!(lost, None, "\n{}", game.screen());
    });
}

#[test]
fn both_games_play_at_60x14() {
    tour(TINY_TOUR, (60, 14), |game, usual| {
        let left = controls(game);
        // The memo lies over the keypad while it is in use.
        let is_marking = game.screen().contains("┏ Memo") || game.screen().contains("┏ メモ");
        let mut needed = usual
            .iter()
            .filter(|_| !is_marking)
            .filter(|it| matches!(it, Target::Square(_) | Target::Keypad(_)));
        assert_eq!(
            needed.find(|it| !left.contains(it)),
            None,
            "\n{}",
            game.screen()
        );
    });
}

#[test]
fn half_width_kana_keep_the_columns_in_line() {
    let settings = Settings {
        name: "ﾀﾞｲｺﾞ".into(),
        ..Settings::default()
    };
    let mut game = Harness::with(None, settings);
    game.click("Records").shows("ﾀﾞｲｺﾞ");
    // A letter with its sound mark is one symbol, two columns wide, and the name ends at the margin.
    let symbols = [74, 76, 77].map(|x| game.buffer[(x, 0)].symbol());
    assert_eq!(symbols, ["ﾀﾞ", "ｲ", "ｺﾞ"]);
}

#[test]
fn the_menu_offers_everything_in_the_least_window() {
    let mut game = Harness::menu();
    game.resize(60, 14);
    for entry in ["Start here", "Daily", "Study", "Two terminals", "Records"] {
        game.shows(entry);
    }
    game.click("Settings").hides("Opponents talk");
    game.keys("Up").shows("Opponents talk");
    game.keys("?").shows("How to play").keys("Esc Esc 2");
    game.shows("Clock").shows("Start");
}

#[test]
fn keys_do_not_play_unseen() {
    let mut game = Harness::menu();
    game.keys("2 Right Enter").resize(59, 14).shows("now 59x14");
    game.keys("f5 Enter x Right Enter Esc").resize(80, 24);
    game.shows("Move 1").shows("Black to move");
    assert!(game.resize(10, 5).keys("q").has_quit);
}

#[test]
fn a_clock_stops_while_the_window_is_too_small() {
    let mut game = Harness::menu();
    game.keys("2 Right Up Right Enter f5 Enter").wait();
    let before = game.screen();
    game.resize(40, 10).pass(Duration::from_secs(3600));
    assert_eq!(game.resize(80, 24).screen(), before);
    assert_ne!(game.pass(Duration::from_secs(5)).screen(), before);
}

#[test]
fn a_screen_that_does_not_fit_leads_back() {
    let mut game = Harness::menu();
    game.resize(60, 14).keys("8").shows("Needs 80x22");
    game.click("Esc back").shows("Settings");
}
