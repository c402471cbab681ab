//! Reads the console's events.

use std::io;

use crossterm::event::{self, Event};

use super::{BURST_GAP, LONGEST_BURST};
use crate::runtime::Message;
use crate::ui::Input;

/// Sends what arrives, a burst at a time, until the console closes.
pub fn read(send: impl Fn(Message)) -> io::Result<()> {
    loop {
        let mut inputs = Vec::new();
        loop {
            match event::read()? {
                Event::Key(key) if key.is_release() => {}
                Event::Key(key) => inputs.push(Input::Key(key)),
                Event::Mouse(mouse) => inputs.push(Input::Mouse(mouse)),
                Event::Paste(text) => inputs.push(Input::Paste(text)),
                _ => send(Message::Resized),
            }
            if inputs.len() >= LONGEST_BURST || !event::poll(BURST_GAP)? {
                break;
            }
        }
        send(Message::Burst(inputs));
    }
}
