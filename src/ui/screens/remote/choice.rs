//! The first choice: to host either game, or to join one.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::hosting::Hosting;
use super::{Joining, picture};
use crate::text::remote::RemoteText;
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane};
use crate::ui::framework::geometry::{below, centered, inset};
use crate::ui::framework::keymap::Command;
use crate::ui::framework::room::Room;
use crate::ui::screens::setup::SetupScreen;
use crate::ui::widgets::face::Mood;
use crate::ui::widgets::list::Selection;

const ROWS: [(RemoteText, RemoteText); 3] = [
    (RemoteText::HostNumeron, RemoteText::AboutHosting),
    (RemoteText::HostOthello, RemoteText::AboutHosting),
    (RemoteText::Join, RemoteText::AboutJoining),
];

#[derive(Default)]
pub struct Choice {
    list: Selection,
}

impl Screen for Choice {
    fn update(&mut self, event: Event, context: &mut Context) {
        self.list.chosen.get_or_insert(0);
        if event == Event::Command(Command::Back) {
            return context.close();
        }
        let choices = &context.preferences.choices;
        let next: Box<dyn Screen> = match self.list.pick(&event, Pane::Main, ROWS.len()) {
            Some(0) => Box::new(SetupScreen::new(Hosting::numeron(choices.numeron))),
            Some(1) => Box::new(SetupScreen::new(Hosting::othello(choices.othello))),
            Some(2) => Box::<Joining>::default(),
            _ => return,
        };
        context.replace(next);
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        frame.heading(&frame.say(RemoteText::TwoTerminals), "");
        let area = picture::draw(frame, Mood::Calm, "", 9);
        let pane = centered(Rect { height: 7, ..area }, 44, 7);
        let inner = inset(frame.pane(pane, Pane::Main, "", false), 2);
        let line = |frame: &DrawContext, row: usize| {
            Line::styled(
                format!(" {}  {}", row + 1, frame.say(&ROWS[row].0)),
                frame.theme.strong,
            )
        };
        let list = self.list.list(frame.look(), Pane::Main, ROWS.len(), line);
        frame.widget(below(inner, 1), list);
        if let Some((_, about)) = self.list.chosen.and_then(|row| ROWS.get(row)) {
            frame.centered_paragraph(below(area, 8), &frame.say(about), frame.theme.info);
        }
    }

    fn least_room(&self) -> Room {
        Room::Tiny
    }

    fn rules(&self, language: Language) -> String {
        RemoteText::Rules.say(language)
    }
}
