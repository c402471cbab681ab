//! Signals, on the systems that have them.

use std::io;
use std::sync::mpsc::Sender;

use super::Message;

/// Turns a request to end into an orderly exit, and a continuation into a redraw.
#[cfg(unix)]
pub fn watch(sender: Sender<Message>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGCONT])?;
    std::thread::spawn(move || {
        for signal in signals.forever() {
            _ = sender.send(if signal == SIGCONT {
                Message::Continued
            } else {
                Message::Leave
            });
        }
    });
    Ok(())
}

/// Hands the terminal back and stops, as Ctrl-Z does outside raw mode.
#[cfg(unix)]
pub fn suspend(sender: &Sender<Message>) {
    super::terminal::unset();
    _ = signal_hook::low_level::raise(signal_hook::consts::SIGTSTP);
    // With no shell to return to, the stop is ignored and no SIGCONT follows.
    _ = sender.send(Message::Continued);
}

#[cfg(not(unix))]
pub fn watch(_: Sender<Message>) -> io::Result<()> {
    Ok(())
}

#[cfg(not(unix))]
pub fn suspend(_: &Sender<Message>) {}
