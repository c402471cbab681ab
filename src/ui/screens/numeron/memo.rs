//! The memo grid: places down, digits across.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::game_core::numeron::{Digit, DigitSet, Length, Place};
use crate::session::memo::{Mark, Memo};
use crate::text::numeron::ordinal;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::below;
use crate::ui::framework::keymap::Command;
use crate::ui::widgets::cycled;
use crate::ui::widgets::list::Window;

const LABEL_WIDTH: u16 = 7;

pub struct MemoPane {
    place: Place,
    digit: Digit,
    window: Window,
}

impl Default for MemoPane {
    fn default() -> MemoPane {
        MemoPane {
            place: Place::FIRST,
            digit: Digit::ZERO,
            window: Window::default(),
        }
    }
}

/// What an event meant to the memo.
pub enum Marking {
    Moved,
    Marked(Place, Digit),
}

impl MemoPane {
    /// `None` if the event is not the memo's. Keys are its own only while it has the focus.
    pub fn update(&mut self, event: &Event, length: Length, focused: bool) -> Option<Marking> {
        match *event {
            Event::Click(Target::Cell(Pane::Memo, row, column)) => {
                (self.place, self.digit) = (length.places().nth(row)?, Digit::all().nth(column)?)
            }
            Event::Wheel(Pane::Memo, turn) => {
                let last = length.digits() - 1;
                self.place = length
                    .places()
                    .nth(self.place.index().saturating_add_signed(turn).min(last))?;
                return Some(Marking::Moved);
            }
            Event::Char(key) if focused => self.digit = Digit::from_char(key)?,
            Event::Command(Command::Confirm) if focused => {}
            Event::Command(command) if focused => {
                let (right, down) = command.arrow()?;
                (self.place, self.digit) = (
                    cycled(length.places(), self.place, down.into()),
                    cycled(Digit::all(), self.digit, right.into()),
                );
                return Some(Marking::Moved);
            }
            _ => return None,
        }
        Some(Marking::Marked(self.place, self.digit))
    }

    /// `possible` is what deduction allows at each place; it overrules the player's own marks.
    pub fn draw(
        &self,
        frame: &mut DrawContext,
        inner: Rect,
        length: Length,
        memo: &Memo,
        possible: &[DigitSet],
        focused: bool,
    ) {
        let theme = frame.theme;
        let pitch = (inner.width.saturating_sub(LABEL_WIDTH) / 10).clamp(2, 4);
        let cell = |line: Rect, digit: Digit| {
            Rect::new(
                line.x + LABEL_WIDTH + u16::from(digit.get()) * pitch,
                line.y,
                pitch.min(3),
                1,
            )
        };
        for digit in Digit::all() {
            frame.line(
                cell(inner, digit),
                Span::styled(format!(" {digit}"), theme.dim),
            );
        }
        let places: Vec<Place> = length.places().collect();
        for (row, line) in
            self.window
                .show(frame, below(inner, 1), places.len(), self.place.index())
        {
            let place = places[row];
            frame.line(
                line,
                Span::styled(format!(" {}", ordinal(place, frame.language)), theme.dim),
            );
            for digit in Digit::all() {
                let deduced = possible.get(row).and_then(|possible| {
                    match (possible.contains(digit), possible.len()) {
                        (false, _) => Some(Mark::No),
                        (true, 1) => Some(Mark::Yes),
                        (true, _) => None,
                    }
                });
                let (symbol, style) = match (deduced, memo.mark(place, digit)) {
                    (Some(Mark::No), _) => ('-', theme.dim),
                    (Some(_), _) => ('O', theme.info.bold()),
                    (None, Mark::Open) if !possible.is_empty() => (digit.to_char(), theme.info),
                    (None, Mark::Open) => ('·', theme.dim),
                    (None, Mark::No) => ('x', theme.bad),
                    (None, Mark::Yes) => ('o', theme.good.bold()),
                };
                let is_cursor = focused && (place, digit) == (self.place, self.digit);
                let text = if is_cursor {
                    format!("[{symbol}]")
                } else {
                    format!(" {symbol} ")
                };
                frame.line(
                    cell(line, digit),
                    Span::styled(
                        text,
                        if is_cursor {
                            theme.chosen_button
                        } else {
                            style
                        },
                    ),
                );
                frame.clickable(
                    cell(line, digit),
                    Target::Cell(Pane::Memo, row, digit.get().into()),
                );
            }
        }
    }
}
