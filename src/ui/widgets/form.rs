//! Rows of choices, each changed with Left and Right or a click.

use ratatui::layout::{Constraint, Layout};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::cycled;
use super::field::Field;
use super::list::Window;
use crate::text::{Language, Say};
use crate::ui::framework::Look;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::row;
use crate::ui::framework::keymap::Command;

/// One row as it is shown.
pub struct FormRow {
    pub label: String,
    pub value: String,
    /// What the row, or its present value, means.
    pub about: String,
    /// Where the value is typed, if it is not stepped through.
    pub field: Option<Field>,
}

impl FormRow {
    pub fn new(language: Language, label: impl Say, value: impl Say, about: impl Say) -> FormRow {
        FormRow {
            label: label.say(language),
            value: value.say(language),
            about: about.say(language),
            field: None,
        }
    }

    /// A row whose value is typed into `field`.
    pub fn with_field(self, field: &Field) -> FormRow {
        FormRow {
            field: Some(field.clone()),
            ..self
        }
    }
}

/// The cursor of a form. The screen owns the values.
#[derive(Debug, Default)]
pub struct Form {
    pub cursor: usize,
    window: Window,
}

impl Form {
    pub fn at(cursor: usize) -> Form {
        let window = Window::default();
        Form { cursor, window }
    }

    /// Moves the cursor among `rows` rows, and returns the step if the row under it should change.
    pub fn update(&mut self, event: &Event, rows: usize) -> Option<isize> {
        match *event {
            Event::Command(Command::Up | Command::PreviousPane) => {
                self.cursor = cycled(0..rows, self.cursor, -1)
            }
            Event::Command(Command::Down | Command::NextPane) => {
                self.cursor = cycled(0..rows, self.cursor, 1)
            }
            Event::Wheel(Pane::Main, turn) => {
                self.cursor = self.cursor.saturating_add_signed(turn).min(rows - 1)
            }
            Event::Command(Command::Left) => return Some(-1),
            Event::Command(Command::Right) => return Some(1),
            Event::Click(Target::Row(Pane::Main, row)) if row < rows => self.cursor = row,
            Event::Click(Target::Cell(Pane::Main, row, side)) if row < rows => {
                self.cursor = row;
                return Some(if side == 0 { -1 } else { 1 });
            }
            _ => {}
        }
        None
    }

    /// The rows have a blank one between them if there is room, and scroll if there is none.
    pub fn showing<'a>(&'a self, look: Look<'a>, rows: &'a [FormRow]) -> impl Widget {
        look.widget(move |frame, area| {
            let (count, height) = (rows.len(), usize::from(area.height));
            let pitch = 1 + u16::from(height + 1 >= 2 * count);
            for (line, index) in
                (0..).zip(self.window.scroll(frame, area, height, count, self.cursor))
            {
                let (form_row, chosen) = (&rows[index], index == self.cursor);
                let place = row(area, line * pitch);
                let widths = [
                    Constraint::Length(2),
                    Constraint::Length(20),
                    Constraint::Length(3),
                    Constraint::Fill(1),
                    Constraint::Length(3),
                ];
                let [marker, label, less, value, more] = Layout::horizontal(widths).areas(place);
                let theme = frame.theme;
                frame.fill(place, if chosen { theme.selected } else { Style::new() });
                frame.clickable(place, Target::Row(Pane::Main, index));
                frame.line(
                    marker,
                    Span::styled(if chosen { "▸" } else { "" }, theme.accent),
                );
                frame.line(
                    label,
                    Span::styled(
                        &form_row.label,
                        if chosen { theme.strong } else { theme.dim },
                    ),
                );
                let text = match &form_row.field {
                    Some(field) => field.line(value.width, chosen),
                    None => Line::from(form_row.value.as_str()),
                };
                let style = if chosen { theme.strong } else { Style::new() };
                frame.line(value, text.style(style).centered());
                if form_row.field.is_none() {
                    let arrows = if chosen { theme.accent } else { theme.dim };
                    frame.line(less, Span::styled(" ◀", arrows));
                    frame.line(more, Span::styled(" ▶", arrows));
                    frame.clickable(less, Target::Cell(Pane::Main, index, 0));
                    frame.clickable(value.union(more), Target::Cell(Pane::Main, index, 1));
                }
            }
        })
    }
}
