//! Buttons: a row of them, and a large one.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::cycled;
use super::pixels::Pixels;
use crate::text::Say;
use crate::ui::framework::Look;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Target};
use crate::ui::framework::geometry::{centered, row};
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::columns;

/// A row of buttons, each of which stands for a command. Left and Right move between them.
pub struct Buttons {
    buttons: Vec<(Command, Box<dyn Say>)>,
    chosen: Command,
}

impl Buttons {
    pub fn new(command: Command, label: impl Say + 'static) -> Buttons {
        Buttons {
            buttons: vec![(command, Box::new(label))],
            chosen: command,
        }
    }

    pub fn and(mut self, command: Command, label: impl Say + 'static) -> Buttons {
        self.buttons.push((command, Box::new(label)));
        self
    }

    /// Takes Left and Right, turns Enter into the chosen button's command, and lets the rest through.
    pub fn translate(&mut self, event: Event) -> Option<Event> {
        let step = match event {
            Event::Command(Command::Confirm) => return Some(Event::Command(self.chosen)),
            Event::Click(Target::Button(command)) => return Some(Event::Command(command)),
            Event::Command(Command::Left) => -1,
            Event::Command(Command::Right) => 1,
            other => return Some(other),
        };
        self.chosen = cycled(
            self.buttons.iter().map(|(command, _)| *command),
            self.chosen,
            step,
        );
        None
    }

    pub fn draw(&self, frame: &mut DrawContext, area: Rect) {
        let labels: Vec<String> = self
            .buttons
            .iter()
            .map(|(_, label)| label.say(frame.language))
            .collect();
        let width: u16 = labels.iter().map(|label| columns(label) + 3).sum();
        let mut rest = centered(row(area, 0), width - 1, 1);
        for ((command, _), label) in self.buttons.iter().zip(labels) {
            rest = frame.button(
                rest,
                &label,
                *command == self.chosen,
                match command {
                    // As a command, Enter would press whichever button is chosen.
                    Command::Confirm if self.chosen != *command => Target::Button(*command),
                    _ => Target::Command(*command),
                },
            );
        }
    }
}

/// The main button of a screen. With three rows it has rounded ends.
pub struct BigButton<'a> {
    pub look: Look<'a>,
    pub label: String,
    pub is_chosen: bool,
    pub target: Target,
}

impl Widget for BigButton<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut frame = self.look.on(buffer);
        let (style, marker) = match self.is_chosen {
            true => (frame.theme.chosen_button, '▸'),
            false => (frame.theme.button, ' '),
        };
        let middle = centered(area, area.width, 1);
        if area.height >= 3 && frame.glyphs.has_blocks() {
            let shape = Pixels::from_fn(area.width, 6, |x, y| {
                let is_at_an_end = x == 0 || x + 1 == area.width;
                let rows = if is_at_an_end { 2..4 } else { 1..5 };
                style.bg.filter(|_| rows.contains(&y))
            });
            frame.widget(centered(area, area.width, 3), &shape);
        }
        frame.fill(middle, style);
        frame.line(
            middle,
            Line::from(format!("{marker} {}  ", self.label)).centered(),
        );
        frame.clickable(area, self.target);
    }
}
