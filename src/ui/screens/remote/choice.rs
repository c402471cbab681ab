//! The first choice: to host either game, or to join one.

use ratatui::text::Line;

use super::Joining;
use super::hosting::Hosting;
use crate::text::remote::RemoteText;
use crate::text::{Language, Say};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::event::{Event, Pane, Target};
use crate::ui::keymap::Command;
use crate::ui::screens::Screen;
use crate::ui::screens::setup::SetupScreen;
use crate::ui::widgets::list::List;
use crate::ui::widgets::{below, centered, inset};

const ROWS: [(RemoteText, RemoteText); 3] = [
    (RemoteText::HostNumeron, RemoteText::AboutHosting),
    (RemoteText::HostOthello, RemoteText::AboutHosting),
    (RemoteText::Join, RemoteText::AboutJoining),
];

pub struct Choice {
    list: List,
}

impl Default for Choice {
    fn default() -> Choice {
        Choice {
            list: List::choosing(0),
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
        let choices = context.profile.choices;
        context.replace(match row {
            None => return,
            Some(0) => Box::new(SetupScreen::new(Hosting::numeron(choices.numeron))),
            Some(1) => Box::new(SetupScreen::new(Hosting::othello(choices.othello))),
            Some(_) => Box::<Joining>::default(),
        });
    }

    fn draw(&self, canvas: &mut Canvas) {
        let title = canvas.say(RemoteText::TwoTerminals);
        canvas.heading(&title, "");
        let inner = inset(
            canvas.pane(centered(canvas.body(), 66, 9), Pane::Main, &title, false),
            2,
        );
        self.list.draw(
            canvas,
            below(inner, 1),
            Pane::Main,
            ROWS.len(),
            |canvas, row| {
                Line::styled(
                    format!(" {}  {}", row + 1, canvas.say(&ROWS[row].0)),
                    canvas.theme.strong,
                )
            },
        );
        if let Some((_, about)) = self.list.chosen.and_then(|row| ROWS.get(row)) {
            canvas.paragraph(below(inner, 5), &canvas.say(about), canvas.theme.info);
        }
    }

    fn commands(&self) -> Vec<Command> {
        vec![Command::Arrows, Command::Confirm, Command::Back]
    }

    fn rules(&self, language: Language) -> String {
        RemoteText::Rules.say(language)
    }
}
