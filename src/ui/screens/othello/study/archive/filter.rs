//! The layer that narrows an archive. The list beneath follows it key by key.

use std::cell::RefCell;
use std::rc::Rc;

use ratatui::layout::Rect;

use crate::game_core::othello::Color;
use crate::store::archive::Filter;
use crate::support::clean::narrow;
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

const LABELS: [StudyText; 5] = [
    StudyText::Player,
    StudyText::Opponent,
    StudyText::Tournament,
    StudyText::FromYear,
    StudyText::ToYear,
];
/// The colour is chosen and not typed. Its row follows the player's.
const COLOR_ROW: usize = 1;

pub struct FilterLayer {
    /// The archive's own.
    filter: Rc<RefCell<Filter>>,
    fields: [Field; 5],
    form: Form,
}

impl FilterLayer {
    pub fn new(shared: Rc<RefCell<Filter>>) -> Box<FilterLayer> {
        let filter = shared.borrow().clone();
        let name = |text: String| Field::new(&text, 60);
        let year =
            |year: Option<u16>| Field::new(&year.map_or(String::new(), |it| it.to_string()), 4);
        Box::new(FilterLayer {
            filter: shared,
            fields: [
                name(filter.player),
                name(filter.opponent),
                name(filter.tournament),
                year(filter.from_year),
                year(filter.to_year),
            ],
            form: Form::default(),
        })
    }

    fn field(&mut self) -> Option<&mut Field> {
        match self.form.cursor {
            COLOR_ROW => None,
            row => self.fields.get_mut(row.saturating_sub(1)),
        }
    }
}

impl Screen for FilterLayer {
    fn update(&mut self, event: Event, context: &mut Context) {
        if matches!(event, Event::Command(Command::Back | Command::Confirm)) {
            return context.close();
        }
        let mut color = self.filter.borrow().color;
        if !self.field().is_some_and(|field| field.update(&event))
            && let Some(step) = self.form.update(&event, LABELS.len() + 1)
        {
            color = cycled([None, Some(Color::Black), Some(Color::White)], color, step);
        }
        let [player, opponent, tournament, from, to] = self.fields.each_ref().map(Field::text);
        // A year counts once it has all four digits.
        let year = |text| narrow(text).parse().ok().filter(|&year| year >= 1000);
        let filter = Filter {
            player: player.into(),
            color,
            opponent: opponent.into(),
            tournament: tournament.into(),
            from_year: year(from),
            to_year: year(to),
        };
        if self.filter.replace(filter.clone()) != filter {
            context.pass_on(Event::Confirmed(Command::Filter));
        }
    }

    /// It lies over the board, so that the games stay in view.
    fn draw(&mut self, frame: &mut DrawContext) {
        let language = frame.language;
        let typed = |(label, field)| FormRow::new(language, label, "", "").with_field(field);
        let mut rows: Vec<FormRow> = LABELS.iter().zip(&self.fields).map(typed).collect();
        let color = match self.filter.borrow().color {
            Some(color) => frame.say(color),
            None => frame.say(StudyText::EitherColor),
        };
        rows.insert(
            COLOR_ROW,
            FormRow::new(language, StudyText::Playing, color, ""),
        );
        let (board, side) = board::layout(frame.body());
        let area = Rect {
            width: board.width.clamp(46, 64),
            height: 8 + 2 * u16::from(side.height > 20),
            y: frame.body().y,
            ..board
        };
        frame.cover();
        let inner = frame.pane(area, Pane::Dialog, &frame.say(StudyText::Filter), true);
        self.form
            .draw(frame, below(inset(inner, 1), (inner.height - 6) / 2), &rows);
        Buttons::new(Command::Back, ShellText::Close).draw(frame, row(area, area.height - 1));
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
