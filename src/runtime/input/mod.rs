//! Reads the keyboard and the mouse through crossterm, on a thread of its own.

pub mod burst;
#[cfg(test)]
mod tests;

use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, thread};

use crossterm::event::{self, Event, KeyCode};

use super::{Message, signals};
use crate::ui::Input;

/// Keys closer together than twice this did not come from fingers.
const BURST_GAP: Duration = Duration::from_millis(2);

/// A flood is handed over in parts, so that a key to quit is seen.
const LONGEST_BURST: usize = 1 << 20;

/// While the shell has the terminal, a read fails. It is tried again this often.
const BACKGROUND_PAUSE: Duration = Duration::from_millis(25);

/// The thread is never joined: when the terminal closes, the read may never return.
pub fn start(sender: Sender<Message>) {
    // crossterm hears of a new size from its first call on, and that must precede the first frame.
    _ = event::poll(Duration::ZERO);
    thread::spawn(move || {
        loop {
            match read_burst(&sender) {
                Ok(inputs) => _ = sender.send(Message::Burst(inputs)),
                Err(_) if signals::is_in_background() => thread::sleep(BACKGROUND_PAUSE),
                Err(_) => break,
            }
        }
        _ = sender.send(Message::Leave);
    });
}

/// Waits for input, and returns all that arrives with it.
fn read_burst(sender: &Sender<Message>) -> io::Result<Vec<Input>> {
    use KeyCode::{Char, Enter, Esc, Tab};
    let mut inputs = Vec::new();
    loop {
        match event::read()? {
            // Windows also reports releases.
            Event::Key(key) if key.is_release() => {}
            Event::Key(key) => inputs.push(Input::Key(key)),
            Event::Mouse(mouse) => inputs.push(Input::Mouse(mouse)),
            Event::Paste(text) => inputs.push(Input::Paste(text)),
            Event::Resize(..) => _ = sender.send(Message::Resized),
            Event::FocusGained => _ = sender.send(Message::Focused),
            Event::FocusLost => {}
        }
        let may_go_on = inputs.len() < LONGEST_BURST
            && matches!(inputs.last(), Some(Input::Key(key)) if matches!(key.code, Char(_) | Enter | Tab | Esc));
        // On a busy machine, one wait can run out before it has looked.
        if !(may_go_on && (event::poll(BURST_GAP)? || event::poll(BURST_GAP)?)) {
            return Ok(inputs);
        }
    }
}
