//! The results against other people: a row for each, and the next handicap against the chosen one.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use super::levels::share_bar;
use super::table_row;
use crate::records::Tally;
use crate::store::rivalries::Rival;
use crate::text::records::{RecordsText, next_handicap};
use crate::text::shell::ShellText;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::Pane;
use crate::ui::framework::geometry::row;
use crate::ui::widgets::list::Selection;

pub fn draw(frame: &mut DrawContext, area: Rect, rivals: &[Rival], selection: &Selection) {
    let height = (rivals.len().min(100) as u16 + 3).min(area.height - 1);
    let inner = frame.pane(Rect { height, ..area }, Pane::Main, "", false);
    let games = [ShellText::Numeron, ShellText::Othello].map(|game| frame.say(game));
    let heading = [frame.say(RecordsText::Opponent)].into_iter().chain(games);
    let table = Table::default()
        .widths([1, 2, 2].map(Constraint::Fill))
        .header(table_row(heading, 3).style(frame.theme.dim));
    let cells_of = |frame: &DrawContext, index: usize| {
        let cell = |tally: Tally| {
            let mut line = Line::from(frame.say(tally));
            let room = (inner.width * 2 / 5).saturating_sub(line.width() as u16 + 5);
            line.extend(share_bar(tally, room, frame.theme));
            if tally.games() > 0 { line } else { "-".into() }
        };
        let (name, results) = (frame.say(&rivals[index]), rivals[index].results);
        Row::new([name.into(), cell(results.numeron), cell(results.othello)])
    };
    let table = selection.table(frame.look(), Pane::Main, table, rivals.len(), cells_of);
    frame.widget(inner, table);
    if let Some(rival) = rivals.get(selection.chosen.unwrap_or(0)) {
        let handicap = next_handicap(rival.results.handicap, &frame.say(rival), frame.language);
        frame.centered_paragraph(row(area, height), &handicap, frame.theme.info);
    }
}
