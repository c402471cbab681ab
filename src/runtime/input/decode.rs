//! Turns a terminal's bytes into input. crossterm's reader would hide the answer to a query, and
//! types out a mouse report that comes straight after Esc.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use crate::ui::Input;

const ESC: u8 = 0x1b;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
const LONGEST_SEQUENCE: usize = 32;

#[derive(Debug, PartialEq)]
pub enum Decoded {
    Input(Input),
    /// The answer to a query for the cursor's place: its column, counted from 0.
    CursorColumn(u16),
    /// Something that no screen uses.
    Nothing,
}

/// The first thing in `bytes` and its length, or `None` if more has to come first. With `is_all`,
/// nothing more will come, so a lone Esc is that key.
pub fn decode(bytes: &[u8], is_all: bool) -> Option<(Decoded, usize)> {
    let whole = match bytes {
        [] => return None,
        _ if bytes.starts_with(PASTE_START) => return paste(&bytes[PASTE_START.len()..], is_all),
        [ESC] | [ESC, b'O'] | [ESC, b'[', b'['] => None,
        [ESC, b'O', last, ..] => Some((function_key(*last), 3)),
        // The Linux console's F1 to F5.
        [ESC, b'[', b'[', b'A', ..] => Some((key(KeyCode::F(1)), 4)),
        [ESC, b'[', b'[', ..] => Some((Decoded::Nothing, 4)),
        // The oldest form of mouse report: three bytes, each 32 too high.
        [ESC, b'[', b'M', rest @ ..] => rest.first_chunk().map(|&report: &[u8; 3]| {
            let [button, column, row] = report.map(|byte| byte.saturating_sub(32).into());
            (mouse(button, column, row), 6)
        }),
        [ESC, b'[', rest @ ..] => control_sequence(rest),
        [ESC, ..] => Some((key(KeyCode::Esc), 1)),
        _ => character(bytes),
    };
    match bytes {
        [ESC] | [ESC, _] if is_all => whole.or(Some((key(KeyCode::Esc), 1))),
        _ if is_all => whole.or(Some((Decoded::Nothing, bytes.len()))),
        _ => whole,
    }
}

fn key(code: KeyCode) -> Decoded {
    Decoded::Input(Input::Key(code.into()))
}

fn paste(bytes: &[u8], is_all: bool) -> Option<(Decoded, usize)> {
    let mut windows = bytes.windows(PASTE_END.len());
    let (end, closer) = match windows.position(|window| window == PASTE_END) {
        Some(end) => (end, PASTE_END.len()),
        None if is_all => (bytes.len(), 0),
        None => return None,
    };
    let text = String::from_utf8_lossy(&bytes[..end]).into_owned();
    let length = PASTE_START.len() + end + closer;
    Some((Decoded::Input(Input::Paste(text)), length))
}

fn character(bytes: &[u8]) -> Option<(Decoded, usize)> {
    let start = &bytes[..bytes.len().min(4)];
    let Some(letter) = start.utf8_chunks().next()?.valid().chars().next() else {
        let length = str::from_utf8(start).err()?.error_len()?;
        return Some((Decoded::Nothing, length));
    };
    let decoded = match letter {
        '\r' => key(KeyCode::Enter),
        '\t' => key(KeyCode::Tab),
        '\x7f' => key(KeyCode::Backspace),
        '\x01'..='\x1a' => {
            let code = KeyCode::Char((b'a' + letter as u8 - 1).into());
            Decoded::Input(Input::Key(KeyEvent::new(code, KeyModifiers::CONTROL)))
        }
        _ if letter.is_control() => Decoded::Nothing,
        _ => key(KeyCode::Char(letter)),
    };
    Some((decoded, letter.len_utf8()))
}

/// What follows `Esc [`: numbers between semicolons, and a last letter.
fn control_sequence(bytes: &[u8]) -> Option<(Decoded, usize)> {
    let is_parameter = |byte: &&u8| (b' '..=b'?').contains(byte);
    let length = bytes
        .iter()
        .take(LONGEST_SEQUENCE)
        .take_while(is_parameter)
        .count();
    let last = *bytes.get(length)?;
    if !(b'@'..=b'~').contains(&last) {
        return Some((Decoded::Nothing, 2 + length));
    }
    let text = String::from_utf8_lossy(&bytes[..length]);
    let numbers = text.trim_start_matches('<').split(';');
    let numbers: Vec<u16> = numbers.map_while(|number| number.parse().ok()).collect();
    let decoded = match (last, &numbers[..]) {
        (b'M', &[button, column, row]) if text.starts_with('<') => mouse(button, column, row),
        (b'M', &[button, column, row]) => mouse(button.saturating_sub(32), column, row),
        (b'R', &[_, column]) => Decoded::CursorColumn(column.saturating_sub(1)),
        (b'~', [1 | 7, ..]) => key(KeyCode::Home),
        (b'~', [3, ..]) => key(KeyCode::Delete),
        (b'~', [4 | 8, ..]) => key(KeyCode::End),
        (b'~', [5, ..]) => key(KeyCode::PageUp),
        (b'~', [6, ..]) => key(KeyCode::PageDown),
        (b'~', [11, ..]) => key(KeyCode::F(1)),
        (b'A'..=b'H' | b'P' | b'Z', _) => function_key(last),
        _ => Decoded::Nothing,
    };
    Some((decoded, 3 + length))
}

fn function_key(last: u8) -> Decoded {
    key(match last {
        b'A' => KeyCode::Up,
        b'B' => KeyCode::Down,
        b'C' => KeyCode::Right,
        b'D' => KeyCode::Left,
        b'F' => KeyCode::End,
        b'H' => KeyCode::Home,
        b'P' => KeyCode::F(1),
        b'Z' => KeyCode::BackTab,
        // The keypad in application mode.
        b'M' => KeyCode::Enter,
        b'j'..=b'y' => KeyCode::Char((last - (b'p' - b'0')).into()),
        _ => return Decoded::Nothing,
    })
}

fn mouse(button: u16, column: u16, row: u16) -> Decoded {
    const MODIFIERS: u16 = 0b11100;
    let kind = match button & !MODIFIERS {
        0 => MouseEventKind::Down(MouseButton::Left),
        35 => MouseEventKind::Moved,
        64 => MouseEventKind::ScrollUp,
        65 => MouseEventKind::ScrollDown,
        _ => return Decoded::Nothing,
    };
    Decoded::Input(Input::Mouse(MouseEvent {
        kind,
        column: column.saturating_sub(1),
        row: row.saturating_sub(1),
        modifiers: KeyModifiers::NONE,
    }))
}

#[cfg(test)]
mod tests {
    use rand::RngExt;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::game_core::chance::seeded;

    /// Feeds the bytes in pieces of `size`, as a slow link would.
    fn all(bytes: &[u8], size: usize) -> Vec<Decoded> {
        let (mut pending, mut found) = (Vec::new(), Vec::new());
        let pieces = bytes.chunks(size).map(|piece| (piece, false));
        for (piece, is_all) in pieces.chain([(&[][..], true)]) {
            pending.extend(piece);
            while let Some((decoded, length)) = decode(&pending, is_all) {
                pending.drain(..length);
                found.extend((decoded != Decoded::Nothing).then_some(decoded));
            }
        }
        assert!(pending.is_empty());
        found
    }

    #[test]
    fn sequences_read_alike_however_they_are_split() {
        let bytes = "\x1b\x1b[<35;40;12M\x1b[<0;1;2m\x1bOu\x1bOM\x1b[1;5Aえ\x1b[1;3R\
                     \x1b[200~q\r\x1b[201~\x1b[M !\"\x1b[5~\x1b[?1;2c\x1b";
        let expected = [
            key(KeyCode::Esc),
            mouse(35, 40, 12),
            key(KeyCode::Char('5')),
            key(KeyCode::Enter),
            key(KeyCode::Up),
            key(KeyCode::Char('え')),
            Decoded::CursorColumn(2),
            Decoded::Input(Input::Paste("q\r".into())),
            mouse(0, 1, 2),
            key(KeyCode::PageUp),
            key(KeyCode::Esc),
        ];
        for size in [1, 2, 5, 100] {
            assert_eq!(all(bytes.as_bytes(), size), expected);
        }
    }

    #[test]
    fn any_bytes_are_used_up() {
        let mut chance = seeded(1);
        for _ in 0..5000 {
            let byte = |_| match chance.random() {
                true => *b"\x1b\x1b[[O<;0129~MRj".choose(&mut chance).unwrap(),
                false => chance.random(),
            };
            all(&(0..12).map(byte).collect::<Vec<u8>>(), 3);
        }
    }
}
