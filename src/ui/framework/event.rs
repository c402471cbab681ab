//! What a screen is told.

use super::keymap::Command;
use crate::game_core::othello::{Color, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The screen has come to the top: it is new, or the one above it has closed.
    Shown,
    /// The screen is about to leave the view: it closes, is covered, or the program stops.
    Hidden,
    Command(Command),
    /// A printable key that is no command.
    Char(char),
    /// Pasted text, which is data and never commands.
    Paste(String),
    Click(Target),
    /// The mouse has come over a square.
    Hover(Square),
    /// The same with its button held down.
    Drag(Square),
    /// The wheel has turned over a pane; down is positive.
    Wheel(Pane, isize),
    /// One beat of [`Screen::is_ticking`](super::Screen::is_ticking).
    Tick,
    /// A job has replied. Its callback follows; only a screen with a socket has to look itself.
    Replied,
    /// The answers of dialogs, each with the command that it was opened for.
    Confirmed(Command),
    Declined(Command),
    Entered(Command, String),
    Picked(Command, usize),
    /// A form of texts and a side has been changed.
    Filled(Vec<String>, Option<Color>),
}

impl Event {
    /// The person did something, as opposed to time or a job moving on.
    pub fn is_deliberate(&self) -> bool {
        matches!(
            self,
            Event::Command(_) | Event::Char(_) | Event::Paste(_) | Event::Click(_)
        )
    }

    /// The index of the row that a digit opens: 1 is the first, and 0 the tenth.
    pub fn numbered_row(&self) -> Option<usize> {
        match self {
            Event::Char(key) => key.to_digit(10).map(|digit| (digit as usize + 9) % 10),
            _ => None,
        }
    }
}

/// What lies under a part of the screen. Drawing records these, so a click cannot miss what is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// Arrives as [`Event::Command`].
    Command(Command),
    /// A button that stands for Enter while Enter means another one.
    Button(Command),
    Keypad(KeypadKey),
    Square(Square),
    Pane(Pane),
    Row(Pane, usize),
    /// A row and a column.
    Cell(Pane, usize, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeypadKey {
    Char(char),
    Erase,
    Submit,
}

/// A part of a screen that can be clicked, scrolled or given the focus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pane {
    /// The one list or form of a simple screen.
    #[default]
    Main,
    Dialog,
    Board,
    Moves,
    Calls,
    TheirCalls,
    Memo,
    Items,
    Chart,
    Words,
}
