//! Reads the terminal's bytes.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::os::fd::AsFd;
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;

use super::decode::{Decoded, decode};
use super::{BURST_GAP, LONGEST_BURST};
use crate::runtime::{Message, signals};

/// How long the rest of a sequence may take: a key's, and then a paste's.
const KEY_PATIENCE: Duration = Duration::from_millis(25);
const PASTE_PATIENCE: Duration = Duration::from_secs(1);
const LONGEST_PASTE: usize = 32 << 20;

/// Sends what arrives, a burst at a time, until the terminal closes.
pub fn read(send: impl Fn(Message)) -> io::Result<()> {
    // After a game has been piped in, the keys come from the terminal itself.
    let mut terminal = match io::stdin().is_terminal() {
        true => File::from(io::stdin().as_fd().try_clone_to_owned()?),
        false => File::open("/dev/tty")?,
    };
    let mut pending = Vec::new();
    loop {
        let patience = match pending.len() {
            0 => None,
            1..3 => Some(KEY_PATIENCE),
            _ => Some(PASTE_PATIENCE),
        };
        let before = pending.len();
        let mut has_more = read_some(&mut terminal, &mut pending, patience)?;
        let is_all = !has_more || pending.len() > LONGEST_PASTE;
        while has_more && pending.len() - before < LONGEST_BURST {
            // One key alone is handed over at once.
            let gap = BURST_GAP * u32::from(pending.len() > 3);
            has_more = read_some(&mut terminal, &mut pending, Some(gap))?;
        }
        let mut inputs = Vec::new();
        let mut used = 0;
        while let Some((decoded, length)) = decode(&pending[used..], is_all) {
            used += length;
            match decoded {
                Decoded::Input(input) => inputs.push(input),
                Decoded::CursorColumn(column) => send(Message::CursorColumn(column)),
                Decoded::Nothing => {}
            }
        }
        pending.drain(..used);
        send(Message::Burst(inputs));
    }
}

/// Adds what has arrived to `bytes`, and says whether anything did within `patience`.
fn read_some(
    terminal: &mut File,
    bytes: &mut Vec<u8>,
    patience: Option<Duration>,
) -> io::Result<bool> {
    let patience = patience.and_then(|time| Timespec::try_from(time).ok());
    if retry_on_intr(|| {
        poll(
            &mut [PollFd::new(&*terminal, PollFlags::IN)],
            patience.as_ref(),
        )
    })? == 0
    {
        return Ok(false);
    }
    // A read from the background would stop the whole process, before it could answer a signal.
    if signals::is_in_background() {
        thread::sleep(KEY_PATIENCE);
        return Ok(false);
    }
    let mut chunk = [0; 4096];
    match terminal.read(&mut chunk) {
        Ok(0) => return Err(io::ErrorKind::UnexpectedEof.into()),
        Ok(length) => bytes.extend(&chunk[..length]),
        Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
        Err(error) => return Err(error),
    }
    Ok(true)
}
