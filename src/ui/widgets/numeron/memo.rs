//! The memo: places down, digits across. Its top row stands for every place at once.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::StatefulWidget;

use super::cards::{Card, Tone, draw_labelled};
use crate::game_core::numeron::{Digit, DigitSet, Length, Place};
use crate::play::numeron::Marking;
use crate::session::numeron::memo::{Mark, Memo};
use crate::text::numeron::{NumeronText, ordinal};
use crate::ui::framework::Look;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::{below, centered};
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::columns;
use crate::ui::widgets::cycled;
use crate::ui::widgets::list::Window;

/// The rows of a cell, where there is room to draw it as a tile.
const TILE: u16 = 3;

#[derive(Debug)]
pub struct MemoCursor {
    /// `None` on the top row.
    pub place: Option<Place>,
    pub digit: Digit,
    window: Window,
}

impl Default for MemoCursor {
    fn default() -> MemoCursor {
        MemoCursor {
            place: None,
            digit: Digit::ZERO,
            window: Window::default(),
        }
    }
}

/// What an event meant to the memo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MemoInput {
    Moved,
    /// The cursor has gone over the top or the bottom.
    Left,
    Marked(Marking),
}

impl MemoCursor {
    fn row(&self) -> usize {
        self.place.map_or(0, |place| place.get().into())
    }

    /// `None` if the event is not the memo's. Keys are its own only while it has the focus.
    pub fn update(&mut self, event: &Event, length: Length, focused: bool) -> Option<MemoInput> {
        let place_in = |row: usize| length.places().nth(row.checked_sub(1)?);
        match *event {
            Event::Click(Target::Cell(Pane::Memo, row, column)) => {
                self.place = place_in(row);
                self.digit = Digit::all().nth(column)?;
            }
            Event::Wheel(Pane::Memo, turn) => {
                self.place = place_in(self.row().saturating_add_signed(turn).min(length.digits()));
                return Some(MemoInput::Moved);
            }
            Event::Char(key) if focused => self.digit = Digit::from_char(key)?,
            Event::Command(Command::Confirm) if focused => {}
            Event::Command(command) if focused => {
                let (right, down) = command.arrow()?;
                let row = self.row().checked_add_signed(down.into());
                let row = row.filter(|&row| row <= length.digits());
                self.place = row.and_then(place_in);
                self.digit = cycled(Digit::all(), self.digit, right.into());
                return Some(row.map_or(MemoInput::Left, |_| MemoInput::Moved));
            }
            _ => return None,
        }
        Some(MemoInput::Marked(match self.place {
            Some(place) => Marking::Cell(place, self.digit),
            None => Marking::Digit(self.digit),
        }))
    }
}

pub struct MemoGrid<'a> {
    pub look: Look<'a>,
    pub length: Length,
    pub memo: &'a Memo,
    /// What deduction allows at each place, if it is on. It overrules the player's own marks.
    pub possible: &'a [DigitSet],
    pub is_focused: bool,
}

impl MemoGrid<'_> {
    /// A cell's symbol, its style as text, and its tone as a tile.
    fn cell(&self, place: Option<Place>, digit: Digit) -> (char, Style, Tone) {
        let (theme, name) = (self.look.theme, digit.to_char());
        let Some(place) = place else {
            let is_in = |place| {
                matches!(self.memo.mark(place, digit), Mark::In | Mark::Yes)
                    && !self.memo.is_doubtful(place, digit)
            };
            return match self.memo.ruled_out(self.length).contains(digit) {
                true => (
                    name,
                    theme.bar.patch(theme.border).crossed_out(),
                    Tone::Slot,
                ),
                false if self.length.places().any(is_in) => {
                    (name, theme.good.bold().reversed(), Tone::Good)
                }
                false => (name, theme.button.bold(), Tone::Plain),
            };
        };
        match (
            self.possible.get(place.index()),
            self.memo.mark(place, digit),
        ) {
            (Some(possible), _) if !possible.contains(digit) => ('-', theme.border, Tone::DimKey),
            (Some(possible), _) if possible.len() == 1 => {
                ('O', theme.info.bold().reversed(), Tone::Info)
            }
            (Some(_), Mark::Open) => (name, theme.info, Tone::Key),
            (None, Mark::Open) => ('·', theme.dim, Tone::Key),
            (_, mark) if self.memo.is_doubtful(place, digit) => (
                '~',
                if mark.is_no() { theme.bad } else { theme.good },
                Tone::Back,
            ),
            (_, Mark::No | Mark::Out) => ('x', theme.bad, Tone::DimKey),
            (_, Mark::In) => ('?', theme.accent.bold(), Tone::Info),
            (_, Mark::Yes) => ('o', theme.good.bold().reversed(), Tone::Good),
        }
    }

    /// The rows' names: in words if they fit, and else as bare numbers.
    fn labels(&self, room: u16) -> Vec<String> {
        let places = self.length.places();
        let mut words = vec![self.look.say(NumeronText::EveryPlace)];
        words.extend(
            places
                .clone()
                .map(|place| ordinal(place, self.look.language)),
        );
        if words.iter().all(|word| columns(word) <= room) {
            return words;
        }
        let numbers = places.map(|place| place.to_string());
        [String::new()].into_iter().chain(numbers).collect()
    }
}

impl StatefulWidget for MemoGrid<'_> {
    type State = MemoCursor;

    fn render(self, area: Rect, buffer: &mut Buffer, cursor: &mut MemoCursor) {
        let mut frame = self.look.on(buffer);
        let theme = frame.theme;
        let inner = frame.pane(
            area,
            Pane::Memo,
            &frame.say(NumeronText::Memo),
            self.is_focused,
        );
        let pitch = (inner.width.saturating_sub(4) / 10).clamp(2, 8);
        let labels = self.labels(inner.width.saturating_sub(10 * pitch + 1));
        let label_width = labels.iter().map(|label| columns(label)).max().unwrap_or(0);
        let rows = labels.len() as u16;
        let has_tiles = pitch >= 6 && TILE * rows <= inner.height;
        let (row_pitch, height) = match has_tiles {
            true => (TILE, TILE),
            false => (1 + u16::from(2 * rows - 1 <= inner.height), 1),
        };
        let grid = centered(
            inner,
            label_width + 1 + 10 * pitch,
            (rows - 1) * row_pitch + height,
        );

        let places = Rect {
            x: inner.x,
            width: inner.width,
            ..below(grid, height)
        };
        let wanted = cursor.row().saturating_sub(1);
        let room = places.height / row_pitch;
        let in_view = (cursor.window).scroll(
            &mut frame,
            places,
            room.into(),
            self.length.digits(),
            wanted,
        );
        let indexes = [0].into_iter().chain(in_view.map(|index| index + 1));
        for (index, line) in indexes.zip(grid.rows().step_by(row_pitch.into())) {
            let label = Line::styled(labels[index].as_str(), theme.dim).right_aligned();
            frame.line(
                Rect {
                    y: line.y + height / 2,
                    width: label_width,
                    ..line
                },
                label,
            );
            let place = Place::new(index as u8);
            for digit in Digit::all() {
                let x = line.x + label_width + 1 + u16::from(digit.get()) * pitch;
                let cell = Rect::new(x, line.y, (pitch - 1).max(2), height).intersection(inner);
                let (symbol, mut style, mut tone) = self.cell(place, digit);
                if self.is_focused && (place, digit) == (cursor.place, cursor.digit) {
                    (style, tone) = (theme.chosen_button.underlined(), Tone::Accent);
                }
                match has_tiles {
                    true => draw_labelled(
                        &mut frame,
                        cell,
                        &symbol.to_string(),
                        Card::new(symbol, tone),
                    ),
                    false => frame.line(cell, Line::styled(symbol.to_string(), style).centered()),
                }
                frame.clickable(cell, Target::Cell(Pane::Memo, index, digit.get().into()));
            }
        }
    }
}
