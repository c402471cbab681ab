//! Typing into one line of text.

use crate::support::clean::printable;
use crate::ui::framework::event::Event;
use crate::ui::framework::keymap::Command;

/// Applies a key or a paste to a text of at most `most` characters, and says whether the event was such.
pub fn edit(text: &mut String, event: &Event, most: usize) -> bool {
    let room = most.saturating_sub(text.chars().count());
    match event {
        Event::Char(letter) => text.extend((room > 0).then_some(letter)),
        Event::Paste(pasted) => text.extend(printable(pasted).trim().chars().take(room)),
        Event::Command(Command::Erase) => _ = text.pop(),
        Event::Command(Command::Delete) => text.clear(),
        _ => return false,
    }
    true
}
