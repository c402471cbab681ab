//! The screen before a game: a form of options, and a button that starts it.

use ratatui::layout::Rect;

use super::Screen;
use crate::text::Language;
use crate::text::keys::KeyLabel;
use crate::text::setup::SetupText;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane};
use crate::ui::framework::geometry::{below, centered, inset, row};
use crate::ui::framework::keymap::Command;
use crate::ui::widgets::buttons::Buttons;
use crate::ui::widgets::form::{Form, FormRow};

/// What one game lets people choose.
pub trait Options {
    /// The name of the game.
    fn title(&self, language: Language) -> String;

    fn rules(&self, language: Language) -> String;

    /// The rows that apply, given the choices so far.
    fn rows(&self, language: Language) -> Vec<FormRow>;

    /// Steps the value in a row forward or back.
    fn change(&mut self, row: usize, step: isize);

    /// Remembers the choices, and gives the screen that follows.
    fn start(&self, context: &mut Context) -> Box<dyn Screen>;
}

pub struct SetupScreen<O> {
    options: O,
    form: Form,
}

impl<O> SetupScreen<O> {
    pub fn new(options: O) -> Self {
        SetupScreen {
            options,
            form: Form::default(),
        }
    }
}

impl<O: Options> Screen for SetupScreen<O> {
    fn update(&mut self, event: Event, context: &mut Context) {
        if let Some(step) = self
            .form
            .update(&event, self.options.rows(context.language()).len())
        {
            self.options.change(self.form.cursor, step);
        }
        match event {
            Event::Command(Command::Confirm) => {
                let game = self.options.start(context);
                context.replace(game);
            }
            Event::Command(Command::Back) => context.close(),
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let (game, rows) = (
            self.options.title(frame.language),
            self.options.rows(frame.language),
        );
        frame.heading(&frame.say(SetupText::NewGame { game: game.clone() }), "");
        let inner = inset(
            frame.pane(centered(frame.body(), 62, 18), Pane::Main, &game, false),
            2,
        );
        self.form.draw(
            frame,
            Rect {
                height: 9,
                ..below(inner, 1)
            },
            &rows,
        );
        let about = rows.get(self.form.cursor).map_or("", |row| &row.about);
        frame.centered_paragraph(below(inner, 11), about, frame.theme.info);
        Buttons::new(Command::Confirm, SetupText::Start).draw(frame, row(inner, 14));
    }

    fn commands(&self) -> Vec<Command> {
        vec![Command::Arrows, Command::Confirm, Command::Back]
    }

    fn confirm_label(&self) -> KeyLabel {
        KeyLabel::Start
    }

    fn rules(&self, language: Language) -> String {
        self.options.rules(language)
    }
}
