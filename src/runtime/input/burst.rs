//! Tells a paste from typing, where the terminal sends both as keys, as Windows always does.

use crossterm::event::{KeyCode, KeyModifiers};

use crate::ui::{Expecting, Input};

/// The inputs that arrived together, with each run of keys that nobody would type as one paste.
pub fn find_pastes(inputs: Vec<Input>, expecting: Expecting) -> Vec<Input> {
    let runs = inputs.chunk_by(|one, next| letter(one).is_some() && letter(next).is_some());
    let mut found = Vec::new();
    for run in runs {
        let text: String = run.iter().filter_map(letter).collect();
        match text.strip_suffix('\n') {
            _ if !is_paste(&text, expecting) => found.extend_from_slice(run),
            // A script fills a field and presses Enter in one write.
            Some(line) if expecting == Expecting::Text && !line.contains('\n') => {
                found.push(Input::Paste(line.into()));
                found.push(Input::Key(KeyCode::Enter.into()));
            }
            _ => found.push(Input::Paste(text)),
        }
    }
    found
}

fn letter(input: &Input) -> Option<char> {
    let Input::Key(key) = input else { return None };
    match (key.code, key.modifiers == KeyModifiers::CONTROL) {
        (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => Some('\n'),
        (KeyCode::Tab, _) => Some('\t'),
        (KeyCode::Char(letter), false) => Some(letter),
        _ => None,
    }
}

fn is_paste(text: &str, expecting: Expecting) -> bool {
    const MOST_TYPED_LINES: usize = 4;
    let lines = || text.lines().filter(|line| !line.is_empty());
    // Moves one to a line are played where moves are awaited, and are a game anywhere else.
    let is_list = expecting != Expecting::Moves
        && lines().count() > MOST_TYPED_LINES
        && lines().all(|line| line.chars().count() > 1);
    is_list || !lines().all(could_be_typed)
}

/// A few keys, a call with a key or two around it, or a key held down.
fn could_be_typed(line: &str) -> bool {
    let count = line.chars().count();
    let others = line.chars().filter(|letter| !letter.is_numeric()).count();
    let changes = line
        .chars()
        .zip(line.chars().skip(1))
        .filter(|(a, b)| a != b);
    count <= 5 || (count <= 14 && others <= 2) || changes.count() <= 1
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(text: &str) -> Vec<Input> {
        let code = |letter| match letter {
            '\n' => KeyCode::Enter,
            letter => KeyCode::Char(letter),
        };
        text.chars()
            .map(|letter| Input::Key(code(letter).into()))
            .collect()
    }

    #[test]
    fn a_game_in_any_layout_is_a_paste() {
        let board = "--------\n--------\n---OX---\n---XO---\n";
        for text in ["f5d6c3", "f5 d6 c3\n", "[Event \"q\"]\n1. f5", board] {
            for expecting in [Expecting::Keys, Expecting::Moves] {
                assert_eq!(
                    find_pastes(keys(text), expecting),
                    [Input::Paste(text.into())]
                );
            }
        }
        let list = "f5\nd6\nc3\nd3\nc4\n";
        assert_eq!(
            find_pastes(keys(list), Expecting::Keys),
            [Input::Paste(list.into())]
        );
        assert_eq!(find_pastes(keys(list), Expecting::Moves), keys(list));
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
            assert_eq!(find_pastes(keys(text), Expecting::Keys), keys(text));
        }
    }

    #[test]
    fn a_line_for_a_field_keeps_its_enter() {
        let found = find_pastes(keys("games.pgn\n"), Expecting::Text);
        assert_eq!(
            found,
            [Input::Paste("games.pgn".into()), keys("\n").remove(0)]
        );
    }
}
