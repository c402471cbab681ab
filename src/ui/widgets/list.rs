//! Scrolling: a list with a chosen row, and text without one.

use std::cell::Cell;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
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

    /// Scrolls just enough to show row `wanted`, and gives each visible row with its place.
    /// A scroll bar goes in the column to the right of `area`.
    pub fn show(
        &self,
        frame: &mut DrawContext,
        area: Rect,
        length: usize,
        wanted: usize,
    ) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let height = usize::from(area.height);
        let top = self
            .top
            .get()
            .min(wanted)
            .max((wanted + 1).saturating_sub(height))
            .min(length.saturating_sub(height));
        self.top.set(top);
        self.height.set(height);
        if length > height && height > 0 {
            let thumb = (height * height / length).max(1);
            let start = (top * (height - thumb)).div_ceil(length - height);
            for y in start..start + thumb {
                frame.put(area.right(), area.y + y as u16, '█', frame.theme.dim);
            }
        }
        (top..length).zip(area.rows())
    }
}

/// A list in which one row may be chosen. With none chosen it follows its end, as a history does.
#[derive(Debug, Default)]
pub struct List {
    pub chosen: Option<usize>,
    window: Window,
}

impl List {
    pub fn choosing(row: usize) -> List {
        List {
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

    /// Draws the rows in view. `line` is asked only for those, so a list may be very long.
    pub fn draw<'t>(
        &self,
        frame: &mut DrawContext,
        area: Rect,
        pane: Pane,
        length: usize,
        line: impl Fn(&DrawContext, usize) -> Line<'t>,
    ) {
        for (index, place) in self
            .window
            .show(frame, area, length, self.chosen.unwrap_or(length))
        {
            let is_chosen = self.chosen == Some(index);
            frame.fill(
                place,
                if is_chosen {
                    frame.theme.selected
                } else {
                    Style::new()
                },
            );
            frame.put(
                place.x,
                place.y,
                if is_chosen { '▸' } else { ' ' },
                frame.theme.accent,
            );
            frame.line(
                Rect {
                    x: place.x + 1,
                    width: place.width.saturating_sub(1),
                    ..place
                },
                line(frame, index),
            );
            frame.clickable(place, Target::Row(pane, index));
        }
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
        distance
            .map(|distance| {
                self.window
                    .top
                    .set(self.window.top.get().saturating_add_signed(distance))
            })
            .is_some()
    }

    pub fn draw(&self, frame: &mut DrawContext, area: Rect, lines: Vec<Line>) {
        for (index, place) in self.window.show(
            frame,
            area,
            lines.len(),
            self.window.top.get().min(lines.len()),
        ) {
            frame.line(place, lines[index].clone());
        }
    }
}
