//! Reads the keyboard and the mouse, on a thread of its own.

pub mod burst;
#[cfg(unix)]
mod decode;
#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod windows;

use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use super::Message;
#[cfg(unix)]
use unix::read;
#[cfg(not(unix))]
use windows::read;

/// Keys closer together than this did not come from fingers.
const BURST_GAP: Duration = Duration::from_millis(4);

/// A flood is handed over in parts, so that a key to quit is seen.
const LONGEST_BURST: usize = 1 << 20;

/// The thread is never joined: when the terminal closes, the read may never return.
pub fn start(sender: Sender<Message>) {
    thread::spawn(move || {
        _ = read(|message| _ = sender.send(message));
        _ = sender.send(Message::Leave);
    });
}
