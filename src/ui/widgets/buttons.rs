//! A row of buttons.

use ratatui::layout::Rect;

use super::cycled;
use crate::text::Say;
use crate::text::shell::ShellText;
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

    /// Rematch, Review and Menu.
    pub fn after_a_game() -> Buttons {
        Buttons::new(Command::Rematch, ShellText::Rematch)
            .and(Command::Review, ShellText::Review)
            .and(Command::Back, ShellText::Menu)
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
