//! The review of a duel, or of each duel of a match: both sides' chances after every call and item.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use super::Review;
use super::table::clue_cells;
use crate::engine::numeron::race::{Stride, race, swing};
use crate::game_core::seat::Seat;
use crate::session::NumeronSession;
use crate::text::numeron::review::ReviewText;
use crate::text::numeron::{player_name, result};
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::{below, centered, row};
use crate::ui::framework::job::Later;
use crate::ui::framework::keymap::Command;
use crate::ui::framework::theme::Theme;
use crate::ui::widgets::list::Selection;

pub struct Race {
    duels: Vec<NumeronSession>,
    shown: usize,
    strides: Later<Vec<Stride>>,
    rows: Selection,
}

impl Race {
    pub fn of(session: &NumeronSession) -> Race {
        let duels = session.duels();
        Race {
            shown: duels.len() - 1,
            duels,
            strides: Later::default(),
            rows: Selection::choosing(0),
        }
    }

    fn show(&mut self, step: isize, context: &mut Context) {
        self.shown = (self.shown as isize + step).rem_euclid(self.duels.len() as isize) as usize;
        self.rows = Selection::choosing(0);
        let record = self.duels[self.shown].record().clone();
        self.strides = context.load(move |worker| race(&record, &worker.stop));
    }

    fn draw_table(&self, frame: &mut DrawContext, area: Rect, strides: &[Stride]) {
        let (theme, swing, duel) = (frame.theme, swing(strides), &self.duels[self.shown]);
        let name = |seat| player_name(duel, seat, frame.language);
        let [first, second] = Seat::BOTH.map(name);
        let cells = |(index, stride): (usize, &Stride)| {
            let mark = if swing == Some(index) { "★" } else { " " };
            let round = Line::styled(format!("{:>2}{mark}", stride.round), theme.dim);
            let name = Line::styled(name(stride.seat), color(stride.seat, theme));
            let [call, answer] = clue_cells(stride.clue, frame);
            vec![round, name, call, answer, Line::default()]
        };
        let mut rows = Vec::from_iter(strides.iter().enumerate().map(cells));
        let widest = |column: usize| rows.iter().map(|row| row[column].width().min(16)).max();
        let mut widths = [0, 1, 2, 3, 4].map(|column| widest(column).unwrap_or(0) as u16);
        widths[4] = area.width.saturating_sub(widths.iter().sum::<u16>() + 6);
        for (row, stride) in rows.iter_mut().zip(strides) {
            row[4] = bar(stride.after, widths[4], frame);
        }
        let mut header = vec![Line::default(); 5];
        header[4].push_span(Span::styled(format!("█ {first}  "), theme.info));
        header[4].push_span(Span::styled(format!("░ {second}"), theme.accent));
        let table = Table::default().widths(widths).header(Row::new(header));
        let row = |_: &DrawContext, index: usize| Row::new(rows[index].clone());
        let table = self
            .rows
            .table(frame.look(), Pane::Main, table, rows.len(), row);
        frame.widget(area, table);
    }

    fn headline(&self, strides: &[Stride], frame: &DrawContext) -> ReviewText {
        let Some(stride) = swing(strides).map(|index| strides[index]) else {
            return match strides {
                [] => ReviewText::NothingToReview,
                _ => ReviewText::NoSwing,
            };
        };
        let name = player_name(&self.duels[self.shown], stride.seat, frame.language);
        let item = clue_cells(stride.clue, frame)[0].to_string();
        let chances = stride.own_chances().map(|it| format!("{}%", percent(it)));
        let change = chances.join(" → ");
        match frame.settings.young_reader {
            true => ReviewText::Helped { name, item },
            false => ReviewText::Swung { name, item, change },
        }
    }
}

fn color(seat: Seat, theme: Theme) -> Style {
    [theme.info, theme.accent][seat as usize]
}

/// Only what is certain is 0 or 100.
fn percent(chance: f32) -> u8 {
    match chance {
        ..1e-6 => 0,
        0.999_999.. => 100,
        _ => ((100.0 * chance).round() as u8).clamp(1, 99),
    }
}

/// The first seat's chance from the left, and the second's from the right.
fn bar(chance: f32, width: u16, frame: &DrawContext) -> Line<'static> {
    let figure = |percent: u8| (!frame.settings.young_reader).then(|| format!("{percent:>3}% "));
    let [left, right] =
        [percent(chance), 100 - percent(chance)].map(|it| figure(it).unwrap_or_default());
    let width = usize::from(width).saturating_sub(left.len() + right.len());
    let first = (width * usize::from(percent(chance)) + 50) / 100;
    Line::from_iter([
        Span::styled(left + &"█".repeat(first), frame.theme.info),
        Span::styled("░".repeat(width - first) + &right, frame.theme.accent),
    ])
}

impl Screen for Race {
    fn update(&mut self, event: Event, context: &mut Context) {
        let strides = self.strides.get().map_or(&[][..], Vec::as_slice);
        if let Some(index) = self.rows.pick(&event, Pane::Main, strides.len()) {
            let review = Review::of_side(&self.duels[self.shown], strides[index].seat);
            return context.open(Box::new(review));
        }
        match event {
            Event::Shown if strides.is_empty() => self.show(0, context),
            Event::Command(Command::Left) => self.show(-1, context),
            Event::Command(Command::Right) => self.show(1, context),
            Event::Command(Command::Back) => context.close(),
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        frame.heading(&frame.say(ReviewText::Title), "");
        let Some(strides) = self.strides.get() else {
            return;
        };
        let (body, height) = (frame.body(), strides.len().min(100) as u16 + 5);
        let page = centered(body, (body.width * 3 / 4).max(78), height);
        let headline = frame.say(self.headline(strides, frame));
        frame.centered_paragraph(Rect { height: 2, ..page }, &headline, frame.theme.strong);
        let (duel, all) = (self.shown + 1, self.duels.len());
        let title = (all > 1).then(|| frame.say(ReviewText::Duel { duel, all }));
        let inner = frame.pane(
            below(page, 2),
            Pane::Main,
            &title.unwrap_or_default(),
            false,
        );
        frame.clickable(row(page, 2), Target::Command(Command::Right));
        self.draw_table(frame, inner, strides);
        let result = result(&self.duels[self.shown], frame.language).unwrap_or_default();
        let how = Span::styled(frame.say(ReviewText::HowToLookCloser), frame.theme.dim);
        frame.align_status_with(page);
        frame.status(Span::raw(result), how);
    }

    fn rules(&self, language: Language) -> String {
        ReviewText::AboutRace.say(language)
    }
}
