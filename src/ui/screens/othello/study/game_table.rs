//! Games in a table: who played, how it ended, and as much more as there is room for.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{Row, Table};

use crate::game_core::othello::Color;
use crate::notation::othello::{Details, Outcome};
use crate::text::othello::study::StudyText;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::Pane;
use crate::ui::widgets::list::Selection;

/// From this width on there are columns for the event and the whole date.
const WIDE: u16 = 70;

/// `game` gives a row's details and outcome, after the label that stands in for Black's name.
pub fn draw(
    frame: &mut DrawContext,
    area: Rect,
    selection: &Selection,
    count: usize,
    game: impl Fn(usize) -> (String, Details, Option<Outcome>),
) {
    let (theme, is_wide) = (frame.theme, area.width >= WIDE);
    let (event, date) = match is_wide {
        true => (Fill(1), Length(10)),
        false => (Length(0), Length(4)),
    };
    let header = [
        frame.say(Color::Black),
        String::new(),
        frame.say(Color::White),
        frame.say(StudyText::Tournament),
        frame.say(StudyText::DateColumn),
    ];
    let table = Table::default()
        .widths([Fill(1), Length(5), Fill(1), event, date])
        .header(Row::new(header).style(theme.dim));
    selection.draw_table(frame, area, Pane::Main, table, count, |_, row| {
        let (label, details, outcome) = game(row);
        let points = outcome.map(Outcome::points).unwrap_or_default();
        // The dashes stand in one column.
        let indent = if points.find('-') == Some(1) { " " } else { "" };
        let date = match is_wide {
            true => details.date,
            false => details.year().map(|year| year.to_string()),
        };
        Row::new([
            Span::raw(details.black.unwrap_or(label)),
            Span::styled(format!("{indent}{points}"), theme.info),
            Span::raw(details.white.unwrap_or_default()),
            Span::styled(details.event.unwrap_or_default(), theme.dim),
            Span::styled(date.unwrap_or_default(), theme.dim),
        ])
    });
}
