//! The form that names a game or narrows an archive: some texts, and a side. The screen beneath
//! follows it key by key, by [`Event::Filled`].

use crate::game_core::othello::Color;
use crate::text::othello::study::StudyText;
use crate::text::shell::ShellText;
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane};
use crate::ui::framework::geometry::{below, inset, row};
use crate::ui::framework::keymap::Command;
use crate::ui::widgets::buttons::Buttons;
use crate::ui::widgets::cycled;
use crate::ui::widgets::field::Field;
use crate::ui::widgets::form::{Form, FormRow};
use crate::ui::widgets::othello::board;

const LONGEST_TEXT: usize = 100;
pub const SIDES: [Option<Color>; 3] = [None, Some(Color::Black), Some(Color::White)];

pub struct Labels {
    pub title: StudyText,
    pub texts: [StudyText; 4],
    /// That of the last row, and its word for no side.
    pub side: [StudyText; 2],
}

pub struct GameForm {
    labels: &'static Labels,
    fields: [Field; 4],
    side: Option<Color>,
    form: Form,
}

impl GameForm {
    pub fn new(labels: &'static Labels, texts: [String; 4], side: Option<Color>) -> Box<GameForm> {
        Box::new(GameForm {
            labels,
            fields: texts.map(|it| Field::new(&it, LONGEST_TEXT)),
            side,
            form: Form::default(),
        })
    }

    fn answers(&self) -> Event {
        let texts = self.fields.iter().map(|it| it.text().trim().to_owned());
        Event::Filled(texts.collect(), self.side)
    }
}

impl Screen for GameForm {
    fn update(&mut self, event: Event, context: &mut Context) {
        if matches!(event, Event::Command(Command::Back | Command::Confirm)) {
            return context.close();
        }
        let (before, rows) = (self.answers(), self.fields.len() + 1);
        let field = self.fields.get_mut(self.form.cursor);
        if !field.is_some_and(|field| field.update(&event))
            && let Some(step) = self.form.update(&event, rows)
        {
            self.side = cycled(SIDES, self.side, step);
        }
        if self.answers() != before {
            context.pass_on(self.answers());
        }
    }

    /// It lies over the board, so that what it changes stays in view.
    fn draw(&mut self, frame: &mut DrawContext) {
        let (language, [label, no_side]) = (frame.language, &self.labels.side);
        let typed = |(label, field)| FormRow::new(language, label, "", "").with_field(field);
        let fields = self.labels.texts.iter().zip(&self.fields);
        let mut rows: Vec<FormRow> = fields.map(typed).collect();
        let side = self.side.map_or(frame.say(no_side), |it| frame.say(it));
        rows.push(FormRow::new(language, label, side, ""));
        let (board, _) = board::layout(frame.body());
        let spare = board.height.saturating_sub(2 * rows.len() as u16 + 3);
        let mut area = below(board, spare);
        area.width = area.width.clamp(50, 64);
        frame.cover();
        let inner = frame.pane(area, Pane::Dialog, &frame.say(&self.labels.title), true);
        let form = self.form.showing(frame.look(), &rows);
        frame.widget(below(inset(inner, 1), 1), form);
        let close = Buttons::new(Command::Back, ShellText::Close);
        frame.widget(row(area, area.height - 1), close.row(frame.look()));
    }

    fn commands(&self) -> Vec<Command> {
        vec![Command::Arrows, Command::Back]
    }

    fn is_typing(&self) -> bool {
        true
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
