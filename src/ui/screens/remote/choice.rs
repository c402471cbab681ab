//! The first choice: to host either game, or to join one.

use ratatui::text::Line;

use super::Joining;
use super::hosting::Hosting;
use crate::text::remote::RemoteText;
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::{below, centered, inset};
use crate::ui::framework::keymap::Command;
use crate::ui::screens::setup::SetupScreen;
use crate::ui::widgets::list::Selection;

const ROWS: [(RemoteText, RemoteText); 3] = [
    (RemoteText::HostNumeron, RemoteText::AboutHosting),
    (RemoteText::HostOthello, RemoteText::AboutHosting),
    (RemoteText::Join, RemoteText::AboutJoining),
];

pub struct Choice {
    list: Selection,
}

impl Default for Choice {
    fn default() -> Choice {
        Choice {
            list: Selection::choosing(0),
        }
    }
}

impl Screen for Choice {
    fn update(&mut self, event: Event, context: &mut Context) {
        self.list.update(&event, Pane::Main, ROWS.len());
        let row = match event {
            Event::Command(Command::Back) => return context.close(),
            Event::Command(Command::Confirm) | Event::Click(Target::Row(..)) => self.list.chosen,
            Event::Char(key @ '1'..='3') => Some(key as usize - '1' as usize),
            _ => None,
        };
        let choices = context.preferences.choices;
        context.replace(match row {
            None => return,
            Some(0) => Box::new(SetupScreen::new(Hosting::numeron(choices.numeron))),
            Some(1) => Box::new(SetupScreen::new(Hosting::othello(choices.othello))),
            Some(_) => Box::<Joining>::default(),
        });
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let title = frame.say(RemoteText::TwoTerminals);
        frame.heading(&title, "");
        let inner = inset(
            frame.pane(centered(frame.body(), 66, 9), Pane::Main, &title, false),
            2,
        );
        self.list.draw(
            frame,
            below(inner, 1),
            Pane::Main,
            ROWS.len(),
            |frame, row| {
                Line::styled(
                    format!(" {}  {}", row + 1, frame.say(&ROWS[row].0)),
                    frame.theme.strong,
                )
            },
        );
        if let Some((_, about)) = self.list.chosen.and_then(|row| ROWS.get(row)) {
            frame.paragraph(below(inner, 5), &frame.say(about), frame.theme.info);
        }
    }

    fn commands(&self) -> Vec<Command> {
        vec![Command::Arrows, Command::Confirm, Command::Back]
    }

    fn rules(&self, language: Language) -> String {
        RemoteText::Rules.say(language)
    }
}
