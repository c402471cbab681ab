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
use crate::ui::framework::geometry::centered;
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

/// Its label, what a click on it means, and whether it is lit.
pub type Button = (String, Target, bool);

/// Buttons side by side, in the middle of their area. Those that do not fit go in its next rows.
pub struct ButtonRow<'a> {
    pub look: Look<'a>,
    pub buttons: Vec<Button>,
}

/// The buttons of each row that is so wide.
pub fn button_rows(mut buttons: &[Button], width: u16) -> Vec<&[Button]> {
    let mut rows = Vec::new();
    while !buttons.is_empty() {
        let fitting = (2..=buttons.len()).rfind(|&count| width_of(&buttons[..count]) <= width);
        rows.extend(buttons.split_off(..fitting.unwrap_or(1)));
    }
    rows
}

fn width_of(buttons: &[Button]) -> u16 {
    buttons.iter().map(|it| columns(&it.0) + 3).sum::<u16>() - 1
}

impl Widget for ButtonRow<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut frame = self.look.on(buffer);
        for (buttons, row) in button_rows(&self.buttons, area.width)
            .into_iter()
            .zip(area.rows())
        {
            let mut rest = centered(row, width_of(buttons), 1);
            for (label, target, is_lit) in buttons {
                rest = frame.button(rest, label, *is_lit, *target);
            }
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
