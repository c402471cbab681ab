//! Typing into one line of text.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use tui_input::{Input, InputRequest};

use crate::support::clean::printable;
use crate::ui::framework::event::Event;
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::tail;

/// A line of text with a cursor in it.
#[derive(Clone, Debug)]
pub struct Field {
    input: Input,
    most_characters: usize,
}

impl Field {
    pub fn new(text: &str, most_characters: usize) -> Field {
        Field {
            input: Input::new(text.into()),
            most_characters,
        }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    /// Applies a key or a paste, and says whether the event was such.
    pub fn update(&mut self, event: &Event) -> bool {
        let room = self
            .most_characters
            .saturating_sub(self.text().chars().count());
        let insert = |text: &str| {
            text.chars()
                .take(room)
                .map(InputRequest::InsertChar)
                .collect()
        };
        let requests: Vec<InputRequest> = match event {
            Event::Char(letter) => insert(&letter.to_string()),
            Event::Paste(pasted) => insert(printable(pasted).trim()),
            Event::Command(Command::Erase) => vec![InputRequest::DeletePrevChar],
            Event::Command(Command::Delete) => vec![InputRequest::DeleteNextChar],
            Event::Command(Command::Clear) => vec![InputRequest::DeleteLine],
            Event::Command(Command::Left) => vec![InputRequest::GoToPrevChar],
            Event::Command(Command::Right) => vec![InputRequest::GoToNextChar],
            Event::Command(Command::Home) => vec![InputRequest::GoToStart],
            Event::Command(Command::End) => vec![InputRequest::GoToEnd],
            _ => return false,
        };
        for request in requests {
            self.input.handle(request);
        }
        true
    }

    /// The text, cut at its start if the cursor would not fit in `width` otherwise.
    pub fn line(&self, width: u16, has_focus: bool) -> Line<'static> {
        if !has_focus {
            return self.text().to_owned().into();
        }
        let mut letters = self.text().chars();
        let before: String = letters.by_ref().take(self.input.cursor()).collect();
        let under = letters.next().unwrap_or(' ');
        Line::from_iter([
            Span::raw(tail(&before, width.saturating_sub(2))),
            Span::raw(under.to_string()).reversed(),
            Span::raw(letters.collect::<String>()),
        ])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_goes_in_at_the_cursor_up_to_the_limit() {
        let mut field = Field::new("はこ", 5);
        field.update(&Event::Command(Command::Left));
        field.update(&Event::Paste("な\x1b234".into()));
        assert_eq!(field.text(), "はな 2こ");
        assert_eq!(field.line(20, true).spans[1], Span::raw("こ").reversed());
    }
}
