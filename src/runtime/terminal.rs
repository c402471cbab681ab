//! The terminal's modes, and the one guard that undoes them.

use std::sync::atomic::{AtomicBool, Ordering};
use std::{io, panic, thread};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture,
};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};

use super::signals;

/// Another program may have left the keypad sending sequences in place of digits.
const NUMERIC_KEYPAD: &str = "\x1b>";

/// Leaving the alternate screen twice would move the shell's cursor.
static IS_SET: AtomicBool = AtomicBool::new(false);

/// Holds the terminal in full-screen mode, and gives it back when dropped.
pub struct Modes(());

impl Modes {
    pub fn enter() -> io::Result<Modes> {
        // Under NO_COLOR crossterm would turn each colour into a reset of bold and reverse too.
        // The monochrome theme honours that variable instead.
        style::force_color_output(true);
        let (main, usual_hook) = (thread::current().id(), panic::take_hook());
        panic::set_hook(Box::new(move |info| {
            // A worker's panic is caught and shown as a warning, while the screen carries on.
            if thread::current().id() == main {
                unset();
                usual_hook(info);
            }
        }));
        let modes = Modes(());
        set()?;
        Ok(modes)
    }
}

impl Drop for Modes {
    fn drop(&mut self) {
        if !thread::panicking() {
            unset();
        }
    }
}

pub fn set() -> io::Result<()> {
    IS_SET.store(true, Ordering::Relaxed);
    // crossterm remembers being in raw mode, even if a shell has undone it meanwhile.
    terminal::disable_raw_mode()?;
    terminal::enable_raw_mode()?;
    execute!(
        io::stdout(),
        EnterAlternateScreen,
        cursor::Hide,
        EnableMouseCapture
    )?;
    // The old Windows console has no bracketed paste.
    _ = execute!(
        io::stdout(),
        EnableBracketedPaste,
        EnableFocusChange,
        style::Print(NUMERIC_KEYPAD)
    );
    Ok(())
}

/// Undoes every mode. The terminal may be gone, so each step is tried and none can fail.
pub fn unset() {
    if !IS_SET.swap(false, Ordering::Relaxed) {
        return;
    }
    _ = execute!(io::stdout(), DisableBracketedPaste, DisableFocusChange);
    _ = execute!(io::stdout(), DisableMouseCapture);
    _ = execute!(
        io::stdout(),
        style::ResetColor,
        LeaveAlternateScreen,
        cursor::Show
    );
    // When a wrapper script stopped first, the shell has put its own modes back already.
    if !signals::is_in_background() {
        _ = terminal::disable_raw_mode();
    }
}

/// Asks the terminal to copy text (OSC 52).
pub fn copy(text: &str) -> io::Result<()> {
    execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
}
