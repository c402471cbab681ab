//! The old way to put a box over a screen; `screens::dialog` replaces it.

use ratatui::layout::Rect;
use ratatui::text::Line;

pub use super::buttons::Buttons;
use super::list::Scroller;
use crate::text::shell::ShellText;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane};
use crate::ui::framework::geometry::{below, centered, inset, row};
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::wrap;

/// Draws an empty box over the middle of the body, and returns the room inside it.
pub fn overlay(frame: &mut DrawContext, title: &str, width: u16, height: u16) -> Rect {
    frame.cover();
    inset(
        frame.pane(
            centered(frame.body(), width, height),
            Pane::Dialog,
            title,
            true,
        ),
        1,
    )
}

/// Asks before doing something that cannot be undone. The answer starts on No.
pub struct Confirmation {
    question: String,
    command: Command,
    buttons: Buttons,
}

impl Confirmation {
    pub const COMMANDS: [Command; 3] = [Command::Arrows, Command::Confirm, Command::Back];

    /// `command` is the one that needs confirming.
    pub fn new(question: String, command: Command) -> Confirmation {
        Confirmation {
            question,
            command,
            buttons: Buttons::new(Command::Back, ShellText::No).and(command, ShellText::Yes),
        }
    }

    /// The answer, once there is one.
    pub fn update(&mut self, event: Event) -> Option<bool> {
        match self.buttons.translate(event)? {
            Event::Command(Command::Back) | Event::Char('n' | 'N') => Some(false),
            Event::Command(command) if command == self.command => Some(true),
            Event::Char('y' | 'Y') => Some(true),
            _ => None,
        }
    }

    pub fn draw(&self, frame: &mut DrawContext) {
        let lines = wrap(&self.question, 50);
        let height = lines.len() as u16;
        let inner = overlay(frame, "", 54, height + 6);
        frame.lines(
            below(inner, 1),
            lines.into_iter().map(|line| Line::from(line).centered()),
        );
        self.buttons.draw(frame, below(inner, height + 2));
    }
}

/// Something to read and then close.
pub struct Note {
    title: String,
    text: String,
    scroller: Scroller,
}

impl Note {
    pub const COMMANDS: [Command; 2] = [Command::Arrows, Command::Back];

    pub fn new(title: String, text: String) -> Note {
        Note {
            title,
            text,
            scroller: Scroller::default(),
        }
    }

    /// Says whether the note stays open.
    pub fn update(&mut self, event: &Event) -> bool {
        self.scroller.update(event)
            || !matches!(event, Event::Command(Command::Back | Command::Confirm))
    }

    pub fn draw(&self, frame: &mut DrawContext) {
        let lines: Vec<Line> = wrap(&self.text, 60).into_iter().map(Line::from).collect();
        let inner = overlay(frame, &self.title, 64, lines.len().min(100) as u16 + 4);
        self.scroller.draw(
            frame,
            Rect {
                height: inner.height - 2,
                ..inner
            },
            lines,
        );
        Buttons::new(Command::Back, ShellText::Close).draw(frame, row(inner, inner.height - 1));
    }
}

/// What may lie on top of a game, taking every key until it closes.
#[derive(Default)]
pub enum Popup {
    #[default]
    None,
    Confirmation(Confirmation),
    Note(Note),
}

/// What became of an event that was offered to a [`Popup`].
pub enum Routed {
    /// The screen should handle it.
    Passed(Event),
    /// The person said yes.
    Confirmed,
    Taken,
}

impl Popup {
    pub fn confirming(question: String, command: Command) -> Popup {
        Popup::Confirmation(Confirmation::new(question, command))
    }

    /// Copies a text and shows it too, for terminals that ignore the request.
    pub fn copying(text: String, context: &mut Context) -> Popup {
        let shown = format!("{text}\n\n{}", context.say(ShellText::CopyByHand));
        context.copy(text);
        Popup::Note(Note::new(context.say(ShellText::Copied), shown))
    }

    pub fn route(&mut self, event: Event) -> Routed {
        let (stays, routed) = match (&mut *self, event) {
            (Popup::None, event) | (_, event @ (Event::Tick | Event::Replied | Event::Shown)) => {
                return Routed::Passed(event);
            }
            (Popup::Note(note), event) => (note.update(&event), Routed::Taken),
            (Popup::Confirmation(confirmation), event) => match confirmation.update(event) {
                Some(true) => (false, Routed::Confirmed),
                answer => (answer.is_none(), Routed::Taken),
            },
        };
        if !stays {
            *self = Popup::None;
        }
        routed
    }

    /// The commands to offer instead of the screen's own, while something is open.
    pub fn commands(&self) -> Option<Vec<Command>> {
        match self {
            Popup::None => None,
            Popup::Confirmation(_) => Some(Confirmation::COMMANDS.into()),
            Popup::Note(_) => Some(Note::COMMANDS.into()),
        }
    }

    pub fn draw(&self, frame: &mut DrawContext) {
        match self {
            Popup::None => {}
            Popup::Confirmation(confirmation) => confirmation.draw(frame),
            Popup::Note(note) => note.draw(frame),
        }
    }
}
