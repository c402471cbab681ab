//! Scrolling: a list or table with a chosen row, and text without one.

use std::cell::Cell;
use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{
    HighlightSpacing, List, ListState, Paragraph, Row, Scrollbar, ScrollbarOrientation,
    ScrollbarState, Table, TableState, Widget,
};

use crate::ui::framework::Look;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::below;
use crate::ui::framework::keymap::Command;

/// The part of a list that is in view. Only drawing knows the height, so it notes it here.
#[derive(Debug, Default)]
pub struct Window {
    top: Cell<usize>,
    height: Cell<usize>,
}

impl Window {
    /// How many rows a key moves.
    fn distance(&self, command: Command) -> Option<isize> {
        let page = self.height.get().saturating_sub(1).max(1) as isize;
        match command {
            Command::Up => Some(-1),
            Command::Down => Some(1),
            Command::PageUp => Some(-page),
            Command::PageDown => Some(page),
            Command::Home => Some(isize::MIN),
            Command::End => Some(isize::MAX),
            _ => None,
        }
    }

    /// Scrolls just enough to show row `wanted`, and gives the rows in view, `height` at most.
    /// A scroll bar goes in the column to the right of `area`.
    pub fn scroll(
        &self,
        frame: &mut DrawContext,
        area: Rect,
        height: usize,
        length: usize,
        wanted: usize,
    ) -> Range<usize> {
        let last_top = length.saturating_sub(height);
        let top = (self.top.get().min(wanted))
            .max((wanted + 1).saturating_sub(height))
            .min(last_top);
        self.top.set(top);
        self.height.set(height);
        if last_top > 0 {
            let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .begin_symbol(None)
                .end_symbol(None)
                .track_symbol(None)
                .thumb_style(frame.theme.dim);
            let mut state = ScrollbarState::new(last_top + 1)
                .viewport_content_length(height)
                .position(top);
            let column = Rect::new(area.right(), area.y, 1, area.height);
            frame.stateful_widget(column, bar, &mut state);
        }
        top..length.min(top + height)
    }

    /// The same for rows of one line each, with the place of each.
    pub fn show(
        &self,
        frame: &mut DrawContext,
        area: Rect,
        length: usize,
        wanted: usize,
    ) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let rows = self.scroll(frame, area, area.height.into(), length, wanted);
        rows.zip(area.rows())
    }
}

/// Which row of a list or table is chosen. With none chosen it follows its end, as a history does.
/// Only the rows in view are ever built, so there may be very many.
#[derive(Debug, Default)]
pub struct Selection {
    pub chosen: Option<usize>,
    window: Window,
}

impl Selection {
    pub fn choosing(row: usize) -> Selection {
        Selection {
            chosen: Some(row),
            window: Window::default(),
        }
    }

    /// Moves the choice for a key, the wheel over `pane` or a click in it. Says whether the event was such.
    pub fn update(&mut self, event: &Event, pane: Pane, length: usize) -> bool {
        let distance = match *event {
            Event::Command(command) => self.window.distance(command),
            Event::Wheel(under, turn) if under == pane => Some(turn),
            Event::Click(Target::Row(under, row)) if under == pane => {
                self.chosen = (row < length).then_some(row);
                return true;
            }
            _ => None,
        };
        let Some(distance) = distance else {
            return false;
        };
        self.chosen = length.checked_sub(1).map(|last| {
            self.chosen
                .unwrap_or(length)
                .saturating_add_signed(distance)
                .min(last)
        });
        true
    }

    /// The same for a list whose rows are opened: by Enter, a click or their number.
    pub fn pick(&mut self, event: &Event, pane: Pane, length: usize) -> Option<usize> {
        self.update(event, pane, length);
        let row = match *event {
            Event::Command(Command::Confirm) => self.chosen,
            Event::Click(Target::Row(under, row)) if under == pane => Some(row),
            _ => event.numbered_row(),
        };
        row.filter(|&row| row < length)
    }

    /// The rows in view, which become clickable, and the place of the chosen one among them.
    fn rows_in_view(
        &self,
        frame: &mut DrawContext,
        area: Rect,
        pane: Pane,
        length: usize,
    ) -> (Range<usize>, Option<usize>) {
        let wanted = self.chosen.unwrap_or(length);
        let rows = (self.window).scroll(frame, area, area.height.into(), length, wanted);
        for (index, place) in rows.clone().zip(area.rows()) {
            frame.clickable(place, Target::Row(pane, index));
        }
        let chosen = rows.contains(&wanted).then(|| wanted - rows.start);
        (rows, chosen)
    }

    /// The rows in view with their places, for rows of several lines that draw themselves.
    pub fn tall_rows(
        &self,
        frame: &mut DrawContext,
        area: Rect,
        pane: Pane,
        length: usize,
        height: u16,
    ) -> Vec<(usize, Rect)> {
        let (room, wanted) = (area.height / height, self.chosen.unwrap_or(length));
        let rows = (self.window).scroll(frame, area, room.into(), length, wanted);
        let places = (area.rows().step_by(height.into())).map(|top| Rect { height, ..top });
        let rows: Vec<(usize, Rect)> = rows.zip(places).collect();
        for &(index, place) in &rows {
            frame.clickable(place, Target::Row(pane, index));
        }
        rows
    }

    /// `line` makes the row of an index.
    pub fn list<'a>(
        &'a self,
        look: Look<'a>,
        pane: Pane,
        length: usize,
        line: impl Fn(&DrawContext, usize) -> Line<'a>,
    ) -> impl Widget {
        look.widget(move |frame, area| {
            let (rows, chosen) = self.rows_in_view(frame, area, pane, length);
            let list = List::new(rows.map(|index| line(frame, index)))
                .highlight_symbol(Span::styled("▸", frame.theme.accent))
                .highlight_spacing(HighlightSpacing::Always)
                .highlight_style(frame.theme.selected);
            frame.stateful_widget(area, list, &mut ListState::default().with_selected(chosen));
        })
    }

    /// `table` brings the widths and a header of one row.
    pub fn table<'a>(
        &'a self,
        look: Look<'a>,
        pane: Pane,
        table: Table<'a>,
        length: usize,
        row: impl Fn(&DrawContext, usize) -> Row<'a>,
    ) -> impl Widget {
        look.widget(move |frame, area| {
            let (rows, chosen) = self.rows_in_view(frame, below(area, 1), pane, length);
            let table = table
                .rows(rows.map(|index| row(frame, index)))
                .highlight_symbol(Span::styled("▸", frame.theme.accent))
                .highlight_spacing(HighlightSpacing::Always)
                .row_highlight_style(frame.theme.selected);
            frame.stateful_widget(area, table, &mut TableState::new().with_selected(chosen));
        })
    }
}

/// Text that scrolls.
#[derive(Debug, Default)]
pub struct Scroller {
    window: Window,
}

impl Scroller {
    /// Scrolls for a key or the wheel, and says whether the event was such.
    pub fn update(&mut self, event: &Event) -> bool {
        let distance = match *event {
            Event::Command(command) => self.window.distance(command),
            Event::Wheel(_, turn) => Some(turn),
            _ => None,
        };
        let top = &self.window.top;
        top.set(top.get().saturating_add_signed(distance.unwrap_or(0)));
        distance.is_some()
    }

    pub fn showing<'a>(&'a self, look: Look<'a>, lines: Vec<Line<'a>>) -> impl Widget {
        look.widget(move |frame, area| {
            let top = self.window.top.get().min(lines.len());
            let rows = (self.window).scroll(frame, area, area.height.into(), lines.len(), top);
            frame.widget(area, Paragraph::new(&lines[rows]));
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::framework::testing::Rendered;

    #[test]
    fn a_long_list_builds_only_the_rows_in_view() {
        let built = Cell::new(0);
        let list = Rendered::new(12, 3, |look, area, buffer| {
            let area = Rect { width: 11, ..area };
            let line = |_: &DrawContext, index: usize| {
                built.set(built.get() + 1);
                Line::from(index.to_string())
            };
            let selection = Selection::choosing(149_999);
            selection
                .list(look, Pane::Main, 150_000, line)
                .render(area, buffer)
        });
        assert_eq!(list.text(), " 149997\n 149998\n▸149999    █\n");
        assert_eq!(built.get(), 3);
        assert_eq!(Some(list.cell("149999").bg), list.theme.selected.bg);
        assert_eq!(
            list.target("149998"),
            Some(Target::Row(Pane::Main, 149_998))
        );
    }
}
