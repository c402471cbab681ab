//! Line mode, driven by scripts in memory.

use proptest::prelude::*;

use super::*;
use crate::engine::numeron::Level;
use crate::game_core::numeron::{Action, Clue, Event, Intent, Item, ItemRule, Length, Question};
use crate::game_core::seat::Seat;
use crate::session::{AssistantSession, NumeronSession, Seed, numeron, othello};
use crate::store::Store;
use crate::store::settings::{Language, Settings};
use crate::testing::{code, seeded_cases};

/// What was printed, and the game that was saved last.
fn run_in(language: Language, session: Session, input: &[u8]) -> (String, Option<Session>) {
    let home = tempfile::tempdir().unwrap();
    let (store, mut output) = (Store::at(home.path()), Vec::new());
    let console = Console::new(
        input,
        &mut output,
        store.clone(),
        Settings::default(),
        language,
    );
    play(console, session).unwrap();
    (
        String::from_utf8(output).unwrap(),
        store.latest_game().map(|game| game.session),
    )
}

fn run(session: Session, input: &str) -> String {
    run_in(Language::English, session, input.as_bytes()).0
}

#[track_caller]
fn assert_in_order(output: &str, phrases: &[&str]) {
    phrases
        .iter()
        .fold(output, |rest, phrase| match rest.split_once(phrase) {
            Some((_, rest)) => rest,
            None => panic!("{phrase:?} is missing or out of order in:\n{output}"),
        });
}

fn seed(value: u64) -> Seed {
    Seed::chosen_or_fresh(Some(value))
}

fn solo(secret: &str) -> Session {
    Session::Numeron(NumeronSession::solo_against(code(secret), seed(1)))
}

fn duel(items: ItemRule, value: u64) -> Session {
    let (mode, level) = (numeron::Mode::Cpu, Level::Easy);
    numeron::Setup {
        mode,
        level,
        duel_items: items,
        ..Default::default()
    }
    .start(seed(value))
}

fn board(mode: othello::Mode) -> Session {
    Session::Othello(
        othello::Setup {
            mode,
            ..Default::default()
        }
        .start(seed(1)),
    )
}

fn one_a_line(transcript: &str) -> String {
    transcript
        .split_inclusive(char::is_numeric)
        .map(|square| format!("{square}\n"))
        .collect()
}

fn calls_of_the_person(saved: Option<Session>) -> Vec<String> {
    let Some(Session::Numeron(saved)) = saved else {
        panic!("no Numer0n was saved")
    };
    let call = |clue| match clue {
        Clue::Call { call, .. } => Some(call.to_string()),
        _ => None,
    };
    saved
        .record()
        .clues_about(Seat::Second)
        .into_iter()
        .filter_map(call)
        .collect()
}

#[test]
fn a_solo_game_explains_bad_calls_at_no_cost() {
    let output = run(
        solo("039"),
        "111\n12\nabc\n\n093\nslash\ntarget 3\n０３９\n",
    );
    assert_in_order(
        &output,
        &[
            "Again! 1 appears twice",
            "Again! It needs 3 digits",
            "Again! \"a\"",
            "Again!",
            "093: 1 EAT 2 BITE",
            "SLASH: 9",
            "Already used.",
            "039: 3 EAT",
            "Numer0n in 2 Calls",
        ],
    );
    assert_in_order(&run(solo("7"), "7"), &["ONE CALL"]);
    assert_in_order(
        &run(solo("529"), "give up\n"),
        &["You gave up.", "The secret was 529."],
    );
}

#[test]
fn items_are_read_in_any_reasonable_spelling() {
    for (lines, answer) in [
        (
            "HIGH AND LOW|high&low|High & Low|highlow|high-low|HIGH_LOW|ハイ＆ロー|ハイアンドロー|ＨＩＧＨ＆ＬＯＷ",
            "HIGH&LOW: H L H",
        ),
        ("SLASH|use slash|スラッシュ|すらっしゅ|ｽﾗｯｼｭ", "SLASH: 7"),
        (
            "Target 2|target2|TARGET: 2|target\n2|ターゲット　２|target\nx\n22\n2|target\ncancel\ntarget 2",
            "Place 2",
        ),
        ("target 7", "Nothing."),
    ] {
        for line in lines.split('|') {
            assert_in_order(&run(solo("529"), line), &[answer]);
        }
    }
    assert_in_order(&run(solo("529"), "slashed\nslash"), &["Again!", "SLASH: 7"]);
}

#[test]
fn odd_bytes_are_explained() {
    let huge = vec![b'1'; 3 << 20];
    let input = [
        b"\xef\xbb\xbf012\r\n\xff\xfe\n\x1b[2J\n\xc3\xa9\n",
        &huge[..],
        b"\n529",
    ]
    .concat();
    let (output, _) = run_in(Language::English, solo("529"), &input);
    assert_in_order(
        &output,
        &[
            "012: 0 EAT 1 BITE",
            "not UTF-8",
            "U+001B",
            "U+00E9",
            "too long",
            "in 2 Calls",
        ],
    );
}

#[test]
fn a_duel_takes_every_item() {
    let script = "529\ndouble\n012\n345\nshuffle 123\nshuffle\n952\n";
    assert_in_order(
        &run(duel(ItemRule::All, 1), script),
        &[
            "Your number is 529.",
            "You used DOUBLE.",
            "DOUBLE: Place",
            "012: ",
            "345: ",
            "same digits",
            "You used SHUFFLE.",
            "Your number is 952.",
        ],
    );
    for change in [
        "change 2 3",
        "change 23",
        "change 2\n3",
        "change\r2\rchange 3",
        "change 2 7\nchange\n4 1\n2,3",
    ] {
        let output = run(duel(ItemRule::All, 1), &format!("529\n012\n{change}\n"));
        assert_in_order(&output, &["CHANGE: place 2, LOW.", "Your number is 539."]);
    }
}

#[test]
fn a_loadout_is_typed_declined_or_left_to_custom() {
    for (lines, picked) in [
        (
            "high and low, double and change",
            "HIGH&LOW, DOUBLE, CHANGE.",
        ),
        (
            "slash high&low\nslash banana\nスラッシュとシャッフル",
            "SLASH, SHUFFLE.",
        ),
        ("none", "nothing."),
        ("", "HIGH&LOW, TARGET, SHUFFLE."),
    ] {
        let output = run(duel(ItemRule::Pick, 1), &format!("random\n{lines}\n"));
        assert_in_order(
            &output,
            &["Your number is", &format!("You picked {picked}")],
        );
    }
}

#[test]
fn a_script_of_calls_alone_loses_none_at_any_step() {
    let mut was_asked_for_a_place = false;
    for (value, items) in (0..24).zip([ItemRule::All, ItemRule::Pick].into_iter().cycle()) {
        let (output, saved) = run_in(
            Language::English,
            duel(items, value),
            b"987\n012\n345\n678\n901\n",
        );
        let is_over = saved.as_ref().unwrap().is_finished();
        let (calls, typed) = (calls_of_the_person(saved), ["012", "345", "678", "901"]);
        assert_eq!(
            calls,
            typed[..if is_over { calls.len() } else { 4 }],
            "{output}"
        );
        was_asked_for_a_place |= output.contains("which place");
    }
    assert!(was_asked_for_a_place);
}

#[test]
fn the_person_chooses_the_place_that_double_shows() {
    let Session::Numeron(mut session) = duel(ItemRule::All, 1) else {
        unreachable!()
    };
    session.keep_secret(Seat::First, code("529")).unwrap();
    let call = Intent::Ask(Question::Call(code("012")));
    for (seat, intent) in [
        (Seat::First, call),
        (Seat::First, Intent::Skip),
        (Seat::Second, Intent::Double),
    ] {
        session.act(seat, intent).unwrap();
    }
    let (output, saved) = run_in(Language::English, Session::Numeron(session), b"4\n3\n");
    assert_in_order(
        &output,
        &["Hopper used DOUBLE.", "no such place", "DOUBLE: Place 3 is"],
    );
    let Some(Session::Numeron(saved)) = saved else {
        unreachable!()
    };
    assert!(
        saved
            .record()
            .used_items(Seat::Second)
            .contains(Item::Double)
    );
    let action = Action::Ask(Question::Reveal("3".parse().unwrap()));
    assert!(saved.record().events().contains(&Event {
        seat: Seat::First,
        action
    }));
}

#[test]
fn an_empty_line_takes_a_hint() {
    let (output, _) = run_in(Language::English, solo("529"), b"hint\n\n");
    assert_in_order(&output, &["Enter takes the hint.", "SLASH: 7"]);

    let Session::Numeron(mut session) = duel(ItemRule::All, 1) else {
        unreachable!()
    };
    session.keep_secret(Seat::First, code("529")).unwrap();
    let call = |digits| Intent::Ask(Question::Call(code(digits)));
    for (seat, digits) in Seat::BOTH.into_iter().zip(["123", "295"]) {
        session.act(seat, call(digits)).unwrap();
        session.act(seat, Intent::Skip).unwrap();
    }
    let lines = b"456\nhint\n\n";
    let (output, _) = run_in(Language::English, Session::Numeron(session), lines);
    assert_in_order(&output, &["CHANGE now", "CHANGE: place", "Your number is"]);
}

#[test]
fn a_hint_marks_the_game_as_helped() {
    let (output, saved) = run_in(Language::English, solo("529"), b"hint\n");
    assert_in_order(&output, &["Hint: use SLASH", "Saved."]);
    assert!(matches!(saved, Some(Session::Numeron(saved)) if saved.marks().helped));
}

#[test]
fn a_square_is_read_in_every_form() {
    for line in [
        "f5",
        "F5",
        "6,5",
        "6 5",
        "65",
        "6, 5",
        "f 5",
        "ｆ５",
        "６、５",
    ] {
        assert_in_order(
            &run(board(othello::Mode::Two), line),
            &["Black played f5.", "White to move."],
        );
    }
    let output = run(
        board(othello::Mode::Two),
        "9,9\n6,0\nz1\nd4\na1\npass\nundo\nwords\n",
    );
    assert_in_order(
        &output,
        &[
            "3 - - - . - - - -",
            "4 - - . O X - - -",
            "Legal moves: d3 c4 f5 e6.",
            "Again!",
            "Again!",
            "Again!",
            "d4 is taken",
            "Nothing would flip at a1",
            "only pass",
            "nothing to take back",
            "Row 4: Black e4; White d4.",
        ],
    );
}

#[test]
fn a_pass_is_announced_and_stepped_over() {
    let script = one_a_line("f5f6d3g5h5h4f7h6c5") + "undo\nredo\nhistory\nresign\n";
    assert_in_order(
        &run(board(othello::Mode::Two), &script),
        &[
            "Black has no move",
            "White to move. Legal moves: c5 e7.",
            "Black to move.",
            "Took it back.",
            "White to move.",
            "Black to move.",
            "8. White h6\nBlack pass\n9. White c5",
            "Black resigned. White wins",
        ],
    );
}

#[test]
fn a_wipe_out_is_scored_and_explained() {
    let output = run(board(othello::Mode::Two), &one_a_line("e6f4e3f6g5d6e7f5c5"));
    assert_in_order(
        &output,
        &["Black wins 64-0", "Black 13, White 0", "51 squares"],
    );
}

#[test]
fn a_watched_game_needs_no_input() {
    let (_, saved) = run_in(Language::English, board(othello::Mode::Watch), b"");
    assert!(saved.unwrap().is_finished());
}

#[test]
fn the_assistant_names_a_contradiction_and_lets_it_be_corrected() {
    let session = Session::Assistant(AssistantSession::new(Length::DEFAULT));
    let output = run(
        session,
        "012=0-0\n345=0-0\n678=0-1\ndelete 9\ndelete 3\nwhat\n678=3-0\n",
    );
    assert_in_order(
        &output,
        &[
            "210 candidates",
            "entry 3 (678: 0 EAT 1 BITE)",
            "no such clue",
            "24 candidates",
            "Again!",
            "in 3 Calls",
        ],
    );
}

const WORDS: &str = "012|529|952|7|2 3|10|f5|d3|c4|6 5|f6|d6|target|target 1|slash|double|shuffle|change|\
                     high&low|skip||random|undo|redo|history|items|words|board|help|delete 1|012=1-1";

proptest! {
    #![proptest_config(seeded_cases(48))]

    #[test]
    fn no_input_panics_or_brings_out_a_control_code(
        kind in 0..4u64,
        language in prop::sample::select(&[Language::English, Language::Japanese][..]),
        lines in prop::collection::vec(prop_oneof![
            4 => prop::sample::select(WORDS.split('|').collect::<Vec<_>>()).prop_map(Vec::from),
            1 => prop::collection::vec(any::<u8>(), 0..4),
            1 => ".{0,3}".prop_map(Vec::from),
        ], 0..40),
    ) {
        let session = match kind {
            0 => solo("529"),
            1 => duel(ItemRule::All, lines.len() as u64),
            2 => duel(ItemRule::Pick, lines.len() as u64),
            _ => board(othello::Mode::Cpu),
        };
        let (output, _) = run_in(language, session, &lines.join(&b'\n'));
        prop_assert!(!output.contains(|letter: char| letter.is_control() && letter != '\n'));
        prop_assert!(language == Language::Japanese || output.is_ascii());
    }
}

#[test]
fn a_game_with_clocks_prints_them_and_is_saved_with_its_times() {
    let Session::Othello(game) = board(othello::Mode::Two) else {
        panic!("not Othello")
    };
    let timed = Session::Othello(game.with_time_control("100+300".parse().ok()));
    let (output, saved) = run_in(Language::English, timed, b"f5\n");
    assert_in_order(
        &output,
        &[
            "Time left: Black 100:00, White 100:00.",
            "played f5",
            "Time left: Black 10",
        ],
    );
    let Some(Session::Othello(saved)) = saved else {
        panic!("nothing was saved")
    };
    assert!(saved.clock().unwrap().time_of(0).is_some());
    let black = saved
        .time_left(crate::game_core::othello::Color::Black)
        .unwrap();
    assert!(black.as_secs() > 100 * 60);
}

#[test]
fn a_solo_win_earns_its_star() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path());
    let console = Console::new(
        &b"529\n"[..],
        Vec::new(),
        store.clone(),
        Settings::default(),
        Language::English,
    );
    play(console, solo("529")).unwrap();
    let progress: crate::learn::path::Progress = store.read().unwrap();
    assert_eq!(progress.total_stars(), 1);
}

#[test]
fn a_match_is_played_duel_by_duel_to_its_end() {
    let setup = numeron::Setup {
        mode: numeron::Mode::Cpu,
        ..numeron::Setup::offered()
    };
    let (output, saved) = run_in(
        Language::English,
        setup.start(seed(1)),
        "987\n".repeat(60).as_bytes(),
    );
    assert_in_order(
        &output,
        &[
            "Duel 1. First call: You.",
            "Their items: HIGH&LOW",
            "Duel 1 goes to Biscuit.",
            "Score: You 0 - 1 Biscuit.",
            "Duel 2. First call: Biscuit.",
            "Biscuit wins!",
            "You 0 - 2",
        ],
    );
    assert!(saved.unwrap().is_finished());
}
