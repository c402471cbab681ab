//! Tells a paste from typing, where the terminal sends both as keys, as Windows always does.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::ui::{Expecting, Input};

/// The keys that send `text`.
pub fn keys_of(text: &str) -> Vec<Input> {
    let key = |letter| match letter {
        '\r' | '\n' => KeyCode::Enter.into(),
        '\x03' => KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL),
        '\x1b' => KeyCode::Esc.into(),
        letter => KeyCode::Char(letter).into(),
    };
    text.chars().map(key).map(Input::Key).collect()
}

/// crossterm spells out a sequence that comes straight after Esc, as Alt with an arrow does in some
/// terminals. It is dropped, and so is the Esc, unless the mouse merely moved as that was pressed.
pub fn without_remains(inputs: Vec<Input>) -> Vec<Input> {
    let mut kept = Vec::new();
    let mut inputs = inputs.into_iter().peekable();
    while let Some(input) = inputs.next() {
        // So is a terminal's name that came late, between what it takes for Alt+P and Alt+\.
        if with_alt(&input) == Some('P') && inputs.peek().and_then(letter) == Some('>') {
            inputs.find(|next| with_alt(next) == Some('\\'));
            continue;
        }
        // A late answer to one of our questions begins and ends as a key with Alt does.
        if is_alt(&input, "P_]") {
            inputs.find(|it| is_alt(it, "\\"));
            continue;
        }
        let is_esc = input == Input::Key(KeyCode::Esc.into());
        let opens = |next: &Input| is_esc && matches!(letter(next), Some('[' | 'O'));
        if inputs.next_if(opens).is_none() {
            kept.push(input);
            continue;
        }
        if inputs.peek().and_then(letter) == Some('<') {
            kept.push(input);
        }
        inputs.find(|next| !matches!(letter(next), Some(' '..='?')));
    }
    kept
}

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

fn with_alt(input: &Input) -> Option<char> {
    let Input::Key(key) = input else { return None };
    (key.code.as_char()).filter(|_| key.modifiers.contains(KeyModifiers::ALT))
}

fn is_alt(input: &Input, letters: &str) -> bool {
    matches!(input, Input::Key(key) if key.modifiers.contains(KeyModifiers::ALT)
        && key.code.as_char().is_some_and(|it| letters.contains(it)))
}

fn letter(input: &Input) -> Option<char> {
    let Input::Key(key) = input else { return None };
    if key.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT {
        return None;
    }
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
