//! The coach, hints and values.

use super::*;

/// The squares that the board points out.
fn pointed(game: &Harness) -> Vec<String> {
    let (left, top) = game.find("a   b   c");
    let color = Theme::named(ThemeName::Default, ColorDepth::True)
        .board
        .pointed;
    let is_pointed = |square: &Square| {
        let (column, row) = (u16::from(square.column()), u16::from(square.row()));
        game.buffer[(left - 1 + 4 * column, top + 1 + 2 * row)].bg == color
    };
    Square::all()
        .filter(is_pointed)
        .map(|square| square.to_string())
        .collect()
}

fn warned() -> Harness {
    let mut game = against_cpu(BEFORE_A_BLUNDER, Color::White);
    game.keys("k f5 Enter")
        .wait()
        .shows("That lets Black flip all");
    game
}

#[test]
fn the_coach_offers_to_take_a_blunder_back() {
    let mut game = warned();
    assert!(pointed(&game).contains(&"c5".into()));
    assert_snapshot!("othello_warned", game.screen());
    game.click("Take it back").shows("White to move");
    assert_eq!(moves(&game), BEFORE_A_BLUNDER);
    assert!(!saved(&game).flags().helped);
    game.keys("f5 Enter").click("Go on").wait();
    assert_eq!(saved(&game).game().plies().len(), 9);
}

#[test]
fn a_stray_click_or_key_does_not_dismiss_a_warning() {
    let mut game = warned();
    click_square(&mut game, "c5").keys("a Tab Tab").wait();
    game.pass(Duration::from_secs(5))
        .shows("That lets Black flip all");
    assert_eq!(moves(&game), format!("{BEFORE_A_BLUNDER}f5"));
}

#[test]
fn the_punishment_is_played_out_without_changing_the_game() {
    let mut game = warned();
    let warning = game.screen();
    game.click("Show me").wait().shows("only a picture");
    assert_eq!(pointed(&game), ["c5"]);
    assert_eq!(game.keys("Esc").screen(), warning);
    assert_eq!(moves(&game), format!("{BEFORE_A_BLUNDER}f5"));
}

#[test]
fn a_young_reader_meets_only_kana_and_no_move_list() {
    let seating = Seating::Cpu {
        level: Level::DEFAULT,
        person: Color::White,
    };
    let screen = screens::play(session(BEFORE_A_BLUNDER, seating), Slot::default());
    let mut game = Harness::for_young_reader(Some(screen));
    game.hides("g5");
    for keys in [
        "",
        "a1 Enter",
        "k",
        "f5 Enter",
        "s",
        "Esc",
        "z",
        "Right",
        "u",
        "x",
        "Right Enter",
    ] {
        game.keys(keys)
            .suits_young_readers()
            .wait()
            .suits_young_readers();
    }
}

#[test]
fn hints_and_values_come_from_the_engine() {
    let mut game = two_people(&WHOLE_GAME[..104]);
    game.keys("v")
        .shows("Values are exact")
        .keys("t")
        .shows("Hint: try");
    assert_eq!(pointed(&game).len(), 1);
    assert!(saved(&game).flags().helped);
}

#[test]
fn values_that_are_cut_short_say_how_deep_they_go() {
    let mut game = two_people("f5");
    game.budget = 20;
    let screen = game.keys("v").shows("Values in discs, looking").screen();
    let board: String = screen
        .lines()
        .take(20)
        .flat_map(|line| line.chars().take(38))
        .collect();
    assert_eq!(board.matches(['+', '-']).count(), 3, "{screen}");
    assert!(!board.contains('='), "{screen}");
}

#[test]
fn a_coached_game_ends_with_a_move_to_try_again() {
    let mut game = against_cpu(BEFORE_A_BLUNDER, Color::White);
    game.keys("f5 Enter").wait();
    if saved(&game).outcome().is_none() {
        game.keys("x Right Enter").wait();
    }
    let settings = Settings {
        coach: true,
        ..Settings::default()
    };
    let ended = screens::play(game.saved(), Slot::default());
    let mut game = Harness::with(Some(ended), settings);
    game.click("Review").wait();
    if game.screen().contains("Be proud of") {
        game.keys("Enter");
    }
    game.shows("a better move").keys("Esc").shows("Black wins");
}

#[test]
fn the_lesson_on_a_warning_is_one_key_away_and_leads_back() {
    let mut game = warned();
    let warning = game.screen();
    game.keys("l").hides("That lets Black flip all");
    assert_eq!(game.keys("Esc").screen(), warning);
}
