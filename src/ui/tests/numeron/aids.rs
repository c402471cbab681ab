//! The memo, deduction, hints and the assistant.

use super::*;

#[test]
fn the_memo_is_marked_by_key_or_click_and_saved() {
    let mut game = solo("529");
    game.keys("m Down Down 7 Left Enter Enter").keys("Down 9");
    assert_eq!(
        Vec::<String>::from(saved(&game).memos().first.clone()),
        ["..........", "......ox..", ".........x"]
    );
}

#[test]
fn aids_deduce_warn_and_mark_the_game_as_helped() {
    let mut game = solo("529");
    assert!(
        !saved(game.keys("013 Enter").hides("candidates"))
            .marks()
            .helped
    );
    game.keys("v")
        .shows("210 candidates")
        .keys("014")
        .shows("014 cannot be the secret")
        .keys("Esc l")
        .shows("245  246");
    assert!(saved(game.keys("Esc t").shows("Hint: ")).marks().helped);
}

#[test]
fn a_hint_that_cannot_be_the_secret_says_so() {
    start(Mode::Assist, 3, ItemRule::All)
        .keys("01220 Enter")
        .shows("It cannot be the secret");
}

#[test]
fn the_assistant_names_a_contradiction_and_lets_it_be_corrected() {
    let mut game = start(Mode::Assist, 3, ItemRule::All);
    game.keys("012 Enter 00 Enter 345=0-0 Enter")
        .send(Input::Paste("678 0 1".into()))
        .keys("Enter")
        .shows("contradict")
        .shows("entry 3");
    game.keys("End Enter")
        .shows("Correcting entry 3")
        .keys("67802 Enter")
        .hides("contradict")
        .shows("9 candidates");
    game.click("HIGH&LOW")
        .keys("hlh Enter")
        .shows("entry 4")
        .keys("End Delete")
        .shows("9 candidates");
}

#[test]
fn the_assistant_reads_a_clue_that_is_written_out() {
    let mut game = start(Mode::Assist, 3, ItemRule::All);
    game.keys("471: 1 EAT 1 BITE Enter").shows("42 candidates");
    game.keys("238 0A0B Enter").shows("24 candidates");
}

#[test]
fn counts_of_candidates_are_not_shown_in_an_unhelped_game() {
    let mut game = solo("529");
    game.keys("012 Enter Up Up Up")
        .shows("0 in the right place")
        .hides("It left");
    assert!(!saved(&game).marks().helped);
}

#[test]
fn a_hint_is_shown_from_the_memo_too() {
    let mut game = solo("529");
    assert!(
        saved(game.keys("012 Enter m t").shows("Hint: "))
            .marks()
            .helped
    );
}

#[test]
fn why_explains_a_memo_cell_or_a_call_and_counts_as_help() {
    let mut game = solo("529");
    game.keys("013 Enter y").shows("Choose a memo cell");
    assert!(!saved(&game).marks().helped);
    game.keys("m Down y").shows("Why?").shows("013");
    assert!(saved(&game).marks().helped);
    game.keys("Esc Esc 456 y")
        .shows("456 agrees with every clue");
    game.keys("Esc Enter 014 Enter End y")
        .shows("Why?")
        .hides("agrees");
}

#[test]
fn enter_takes_a_hint() {
    let mut game = solo("529");
    game.keys("t")
        .shows("Enter takes the hint")
        .keys("Enter")
        .shows("SLASH: 7");
    assert_eq!(
        saved(game.keys("t Enter")).record().calls_by(Seat::First),
        1
    );
}

#[test]
fn a_defence_hint_is_followed_by_enter_or_by_its_digits() {
    for types_it in [false, true] {
        let (me, them) = (Seat::First, Seat::Second);
        let moves = [
            (me, call("123")),
            (me, Intent::Skip),
            (them, call("295")),
            (them, Intent::Skip),
            (me, call("456")),
        ];
        let mut game = still(duel_after(&moves), Settings::default());
        game.keys("t").shows("CHANGE now");
        game.keys(if types_it { "17 Enter" } else { "Enter" });
        let session = saved(&game);
        assert_eq!(session.numbers(me).len(), 2);
        assert_eq!(session.record().calls_by(me), 2);
    }
}

#[test]
fn the_memo_takes_a_bite_and_fills_in_what_is_plain_without_counting_as_help() {
    let mut game = solo("529");
    game.keys("m 2 2 Down 2")
        .shows("· · x · · · · · · ·")
        .shows("· · ? · · · · · · ·");
    game.keys("5 5")
        .shows("x x x x x o x x x x")
        .shows("· · ? · · x · · · ·");
    game.click("HIGH&LOW")
        .shows("· · ? · · x x x x x")
        .shows("x x x x x x · · · ·");
    assert!(!saved(&game).marks().helped);
}

#[test]
fn marks_that_a_shuffle_may_have_undone_are_shown_so() {
    let mut game = start(Mode::Two, 3, ItemRule::All);
    game.keys("529 Enter 768 Enter m 0 Down 7 7 Esc 123 Enter Enter 456 Enter");
    game.click("SHUFFLE  ")
        .keys("867 Enter")
        .shows("x · · · · · · ~ · ·");
}
