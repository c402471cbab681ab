//! Buttons: a row of them, and a large one.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::cycled;
use super::plate::Plate;
use crate::text::Say;
use crate::ui::framework::Look;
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

    pub fn row<'a>(&self, look: Look<'a>) -> ButtonRow<'a> {
        let button = |(command, label): &(Command, Box<dyn Say>)| {
            let target = match command {
                // As a command, Enter would press whichever button is chosen.
                Command::Confirm if self.chosen != *command => Target::Button(*command),
                _ => Target::Command(*command),
            };
            (label.say(look.language), target, *command == self.chosen)
        };
        let buttons = self.buttons.iter().map(button).collect();
        ButtonRow { look, buttons }
    }
}

/// Buttons side by side, in the middle of the first row of their area.
pub struct ButtonRow<'a> {
    pub look: Look<'a>,
    /// Each with its label, and whether it is lit.
    pub buttons: Vec<(String, Target, bool)>,
}

impl Widget for ButtonRow<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut frame = self.look.on(buffer);
        let width: u16 = self.buttons.iter().map(|it| columns(&it.0) + 3).sum();
        let mut rest = centered(row(area, 0), width.saturating_sub(1), 1);
        for (label, target, is_lit) in self.buttons {
            rest = frame.button(rest, &label, is_lit, target);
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
        let label = Span::styled(format!("{marker} {}  ", self.label), style);
        match style
            .bg
            .filter(|_| area.height >= 3 && self.look.has_fine_art())
        {
            Some(color) => {
                frame.widget(centered(area, area.width, 3), Plate::new(self.look, color))
            }
            None => frame.fill(middle, style),
        }
        frame.line(centered(middle, label.width() as u16, 1), label);
        frame.clickable(area, self.target);
    }
}
