use super::burst::{find_pastes, keys_of, without_remains};
use crate::ui::{Expecting, Input};

#[test]
fn a_game_in_any_layout_is_a_paste() {
    let board = "--------\n--------\n---OX---\n---XO---\n";
    for text in ["f5d6c3", "f5 d6 c3\n", "[Event \"q\"]\n1. f5", board] {
        for expecting in [Expecting::Keys, Expecting::Moves] {
            assert_eq!(
                find_pastes(keys_of(text), expecting),
                [Input::Paste(text.into())]
            );
        }
    }
    let list = "f5\nd6\nc3\nd3\nc4\n";
    assert_eq!(
        find_pastes(keys_of(list), Expecting::Keys),
        [Input::Paste(list.into())]
    );
    assert_eq!(find_pastes(keys_of(list), Expecting::Moves), keys_of(list));
}

#[test]
fn a_short_burst_stays_typing() {
    for text in [
        "f5\n",
        "0123456789\nq",
        "２\n\n",
        "012\n345\n678\n",
        "uuuuuuuuq",
    ] {
        assert_eq!(find_pastes(keys_of(text), Expecting::Keys), keys_of(text));
    }
}

#[test]
fn a_line_for_a_field_keeps_its_enter() {
    let found = find_pastes(keys_of("games.pgn\n"), Expecting::Text);
    assert_eq!(
        found,
        [Input::Paste("games.pgn".into()), keys_of("\n").remove(0)]
    );
}

#[test]
fn the_remains_of_a_sequence_are_not_typed() {
    for (burst, kept) in [
        ("\x1b[<35;40;12Mf5", "\x1bf5"),
        ("\x1b[D", ""),
        ("t\x1bOQu", "tu"),
        ("\x1b", "\x1b"),
        ("[Event]", "[Event]"),
    ] {
        assert_eq!(without_remains(keys_of(burst)), keys_of(kept), "{burst:?}");
    }
}

#[test]
fn a_name_that_the_terminal_tells_late_is_not_typed() {
    use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
    let alt = |letter| {
        vec![Input::Key(KeyEvent::new(
            KeyCode::Char(letter),
            KeyModifiers::ALT,
        ))]
    };
    let name = [alt('P'), keys_of(">|kitty(0.41.1)"), alt('\\')].concat();
    let burst = [keys_of("f"), name, keys_of("5")].concat();
    assert_eq!(without_remains(burst), keys_of("f5"));
}
