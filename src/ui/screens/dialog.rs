//! The layers that lie over a screen to ask or tell something. Each answers with an event that
//! names the command it was opened for.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::text::shell::ShellText;
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane};
use crate::ui::framework::geometry::{below, row};
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::{columns, wrap};
use crate::ui::widgets::buttons::Buttons;
use crate::ui::widgets::field::Field;
use crate::ui::widgets::list::{Scroller, Selection};

fn answer(event: Event, context: &mut Context) {
    context.close();
    context.pass_on(event);
}

/// Asks before something that cannot be undone: [`Event::Confirmed`] or [`Event::Declined`].
pub struct Confirmation {
    question: String,
    command: Command,
    buttons: Buttons,
}

impl Confirmation {
    /// The answer starts on No.
    pub fn new(question: String, command: Command) -> Box<Confirmation> {
        Box::new(Confirmation {
            question,
            command,
            buttons: Buttons::new(Command::Back, ShellText::No)
                .and(Command::Confirm, ShellText::Yes),
        })
    }
}

impl Screen for Confirmation {
    fn update(&mut self, event: Event, context: &mut Context) {
        match self.buttons.translate(event) {
            Some(Event::Command(Command::Back) | Event::Char('n' | 'N')) => {
                answer(Event::Declined(self.command), context)
            }
            Some(Event::Command(Command::Confirm) | Event::Char('y' | 'Y')) => {
                answer(Event::Confirmed(self.command), context)
            }
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let height = wrap(&self.question, 50).len().min(12) as u16;
        let inner = frame.overlay("", 54, height + 6);
        frame.centered_paragraph(below(inner, 1), &self.question, frame.theme.strong);
        frame.widget(below(inner, height + 2), self.buttons.row(frame.look()));
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

/// Something to read and then close.
pub struct Note {
    title: String,
    text: String,
    scroller: Scroller,
}

impl Note {
    pub fn new(title: String, text: String) -> Box<Note> {
        Box::new(Note {
            title,
            text,
            scroller: Scroller::default(),
        })
    }

    /// Copies a text and shows it too, for terminals that ignore the request.
    pub fn copy(text: String, context: &mut Context) {
        let shown = format!("{text}\n\n{}", context.say(ShellText::CopyByHand));
        context.copy(text);
        context.open(Note::new(context.say(ShellText::Copied), shown));
    }
}

impl Screen for Note {
    fn update(&mut self, event: Event, context: &mut Context) {
        self.scroller.update(&event);
        if matches!(event, Event::Command(Command::Back | Command::Confirm)) {
            context.close();
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let width = frame.body().width.min(64);
        let lines = Vec::from_iter(wrap(&self.text, width - 4).into_iter().map(Line::from));
        let inner = frame.overlay(&self.title, width, lines.len().min(100) as u16 + 4);
        let text = Rect {
            height: inner.height - 2,
            ..inner
        };
        frame.widget(text, self.scroller.showing(frame.look(), lines));
        frame.widget(
            row(inner, inner.height - 1),
            Buttons::new(Command::Back, ShellText::Close).row(frame.look()),
        );
    }

    fn commands(&self) -> Vec<Command> {
        vec![Command::Arrows, Command::Back]
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

/// Asks for a line of text: [`Event::Entered`] or [`Event::Declined`].
pub struct Prompt {
    question: String,
    command: Command,
    field: Field,
}

impl Prompt {
    pub fn new(question: String, command: Command, field: Field) -> Box<Prompt> {
        Box::new(Prompt {
            question,
            command,
            field,
        })
    }
}

impl Screen for Prompt {
    fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Command(Command::Back) => answer(Event::Declined(self.command), context),
            Event::Command(Command::Confirm) => {
                let text = self.field.text().trim().to_owned();
                answer(Event::Entered(self.command, text), context)
            }
            event => _ = self.field.update(&event),
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let height = wrap(&self.question, 54).len().min(10) as u16;
        let inner = frame.overlay("", 58, height + 7);
        frame.paragraph(below(inner, 1), &self.question, frame.theme.strong);
        let input = row(inner, height + 2);
        frame.fill(input, frame.theme.button);
        frame.line(input, self.field.line(input.width, true));
        frame.widget(
            row(inner, height + 4),
            Buttons::new(Command::Confirm, ShellText::Ok)
                .and(Command::Back, ShellText::Cancel)
                .row(frame.look()),
        );
    }

    fn commands(&self) -> Vec<Command> {
        vec![Command::Confirm, Command::Back]
    }

    fn is_typing(&self) -> bool {
        true
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

/// Asks for one of some numbered rows: [`Event::Picked`] or [`Event::Declined`].
pub struct Picker {
    title: String,
    command: Command,
    rows: Vec<String>,
    selection: Selection,
}

impl Picker {
    pub fn new(title: String, command: Command, rows: Vec<String>) -> Box<Picker> {
        Box::new(Picker {
            title,
            command,
            rows,
            selection: Selection::choosing(0),
        })
    }
}

impl Screen for Picker {
    fn update(&mut self, event: Event, context: &mut Context) {
        if event == Event::Command(Command::Back) {
            answer(Event::Declined(self.command), context)
        } else if let Some(row) = self.selection.pick(&event, Pane::Dialog, self.rows.len()) {
            answer(Event::Picked(self.command, row), context)
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let texts = self.rows.iter().chain([&self.title]);
        let widest = texts.map(|text| columns(text)).max().unwrap_or(0);
        let height = self.rows.len().min(100) as u16 + 2;
        let inner = frame.overlay(&self.title, widest.clamp(24, 66) + 10, height);
        let rows = &self.rows;
        let line =
            |_: &DrawContext, index: usize| format!("{:>2}  {}", index + 1, rows[index]).into();
        let list = self
            .selection
            .list(frame.look(), Pane::Dialog, rows.len(), line);
        frame.widget(inner, list);
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
