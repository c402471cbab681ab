//! The stage: its timing, its speech, its sizes and its endings.

use super::*;

#[test]
fn an_answer_comes_after_a_beat_and_then_the_screen_sleeps() {
    let mut game = Harness::playing(Session::Numeron(solo_session("529")));
    game.keys("012 Enter")
        .hides("0 EAT")
        .wait()
        .shows("012: 0 EAT 1 BITE");
    game.keys("345 Enter Enter")
        .shows("345: 0 EAT 1 BITE")
        .hides("Again!");
    game.keys("529 Enter Enter").shows("Numer0n in 3 Calls");
}

#[test]
fn both_calls_of_a_double_are_announced_before_a_change() {
    let Session::Numeron(start) = duel_after(&[]) else {
        unreachable!()
    };
    let (theirs, place) = (start.secret(Seat::Second).unwrap(), Place::new(2).unwrap());
    let digit = theirs.replacements(place).iter().next().unwrap();
    let moves = [
        (Seat::First, call("012")),
        (Seat::First, Intent::Skip),
        (Seat::Second, Intent::Double),
        (Seat::First, Intent::Ask(Question::Reveal(Place::FIRST))),
        (Seat::Second, call("297")),
        (Seat::Second, call("134")),
        (Seat::Second, Intent::Change { place, digit }),
    ];
    still(duel_after(&moves), Settings::default())
        .shows("Hopper called 297: 0 EAT 2 BITE.")
        .shows("Hopper called 134: 0 EAT 0 BITE.")
        .shows("Hopper used CHANGE")
        .shows("Your turn.");
}

#[test]
fn solo_shows_the_best_so_far_and_a_new_record() {
    let unseeded = |seed| {
        let seed = Seed {
            value: seed,
            chosen: false,
        };
        Session::Numeron(NumeronSession::solo_against(code("529"), seed))
    };
    let mut game = still(unseeded(1), Settings::default());
    game.hides("Best")
        .keys("012 Enter 529 Enter")
        .shows("New record");
    game.keys("n").shows("Best: 2").hides("New record");
    game.keys("x y").shows("Best: 2").hides("New record");
}

#[test]
fn a_cpu_speaks_unless_it_is_silenced() {
    for opponent_talks in [true, false] {
        let settings = Settings {
            opponent_talks,
            ..Settings::default()
        };
        let screen = still(duel_after(&[]), settings).screen();
        assert_eq!(screen.contains("Ribbit"), opponent_talks);
    }
}

#[test]
fn short_and_long_numbers_fit_every_window() {
    for digits in [1, 2, 4, 5, 8, 9, 10] {
        let number = &"1234567890"[..digits];
        for mode in [Mode::Solo, Mode::Two, Mode::Assist] {
            let mut game = start(mode, digits as u8, ItemRule::All);
            game.holds_jobs = true;
            game.keys(if mode == Mode::Two { "r r" } else { "" })
                .keys(number);
            game.keys(if mode == Mode::Assist {
                "01 Enter"
            } else {
                "Enter"
            });
            for (width, height) in [
                (60, 14),
                (80, 22),
                (80, 24),
                (120, 35),
                (200, 55),
                (80, 60),
                (250, 24),
            ] {
                game.resize(width, height)
                    .shows(if mode == Mode::Assist { "OK" } else { "BITE" });
            }
        }
    }
}

#[test]
fn a_duel_suits_young_readers() {
    let screen = screens::play(setup(Mode::Cpu, 3, ItemRule::Pick), Slot::default());
    let mut game = Harness::for_young_reader(Some(screen));
    for keys in [
        "",
        "55 Enter",
        "529 Enter",
        "Enter",
        "i",
        "Enter",
        "m",
        "Down y",
        "Esc Esc t",
        "012 Enter",
        "Enter",
        "v End",
        "x y",
    ] {
        game.keys(keys).wait().suits_young_readers();
    }
}

#[test]
fn each_ending_has_its_own_words_and_colour() {
    let theme = Theme::named(ThemeName::Default, ColorDepth::True);
    let Session::Numeron(start) = duel_after(&[]) else {
        unreachable!()
    };
    let theirs = start.secret(Seat::Second).unwrap().to_string();
    let (me, them) = (Seat::First, Seat::Second);
    let hit = (me, call(&theirs));
    let first_round = [
        (me, call("123")),
        (me, Intent::Skip),
        (them, call("123")),
        (them, Intent::Skip),
    ];
    let later = |moves: &[(Seat, Intent)]| [&first_round[..], moves].concat();
    for (moves, banner, style) in [
        (vec![hit, (them, call("123"))], "  You win!", theme.accent),
        (later(&[hit, (them, call("123"))]), "  You win!", theme.good),
        (
            later(&[hit, (them, call("529"))]),
            "  Both found it",
            theme.info,
        ),
        (
            later(&[(me, call("123")), (me, Intent::Skip), (them, call("529"))]),
            "  Hopper wins.",
            theme.bad,
        ),
    ] {
        let game = still(duel_after(&moves), Settings::default());
        let screen = game.screen();
        let cell = game.find(banner);
        assert_eq!(Some(game.buffer[cell].fg), style.fg, "{screen}");
    }
}
