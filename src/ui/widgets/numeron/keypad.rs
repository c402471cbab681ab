//! The keys to click, or to reach with the arrows, instead of typing.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::widgets::StatefulWidget;

use super::cards::{Card, Tone, draw_labelled};
use crate::game_core::numeron::{Digit, DigitSet, Item, Place};
use crate::text::numeron::{NumeronText, ordinal};
use crate::ui::framework::Look;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, KeypadKey, Pane, Target};
use crate::ui::framework::geometry::centered;
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::columns;
use crate::ui::widgets::cycled;

/// A narrower keypad has rows whatever its keys, so that the arrows always work alike.
const WIDE: u16 = 60;

#[derive(Clone, Debug, PartialEq)]
pub enum Key {
    Char(char),
    /// Types the place's number, and is labelled `1st`.
    Place(Place),
    Erase,
    Command(Command, String),
    /// Clicks as [`Target::Cell`] of the items' pane, with the item's index in [`Item::ALL`].
    Item(Item),
    Submit(String),
}

impl Key {
    /// 1 to 9, and then 0.
    pub fn digits() -> impl Iterator<Item = Key> {
        "1234567890".chars().map(Key::Char)
    }

    fn label(&self, look: Look) -> String {
        match self {
            Key::Char(key) => key.to_string(),
            Key::Place(place) => ordinal(*place, look.language),
            Key::Erase => look.say(NumeronText::EraseKey),
            Key::Item(item) => look.say(item),
            Key::Command(_, label) | Key::Submit(label) => label.clone(),
        }
    }

    fn target(&self) -> Target {
        match *self {
            Key::Char(key) => Target::Keypad(KeypadKey::Char(key)),
            Key::Place(place) => Target::Keypad(KeypadKey::Char(key_of(place))),
            Key::Erase => Target::Keypad(KeypadKey::Erase),
            Key::Command(command, _) => Target::Command(command),
            Key::Item(item) => Target::Cell(Pane::Items, 0, item as usize),
            Key::Submit(_) => Target::Keypad(KeypadKey::Submit),
        }
    }
}

/// The key that stands for a place: its number, with 0 for the tenth.
pub fn key_of(place: Place) -> char {
    char::from(b'0' + place.get() % 10)
}

/// Which key is highlighted. By default it is at [`home`].
#[derive(Clone, Copy, Debug, Default)]
pub struct KeypadState {
    highlight: Option<usize>,
    /// The most choices in a row, as last drawn. `None` has all keys in one row.
    per_row: Option<usize>,
}

/// The choices in rows, and then a row of commands. Commands alone have a row each.
fn rows(keys: &[Key], per_row: Option<usize>) -> Vec<Range<usize>> {
    let is_choice = |key: &&Key| matches!(key, Key::Char(_) | Key::Place(_) | Key::Item(_));
    let (choices, per_row) = match (keys.iter().take_while(is_choice).count(), per_row) {
        (_, None) => (0, 1),
        (0, _) => (keys.len(), 1),
        (choices, Some(per_row)) => (choices, per_row),
    };
    let rows = (0..choices)
        .step_by(per_row)
        .map(|start| start..choices.min(start + per_row));
    let rest = (choices < keys.len()).then_some(choices..keys.len());
    rows.chain(rest).collect()
}

/// Where the highlight rests: on the key that submits, or among commands alone on the first.
fn home(keys: &[Key]) -> usize {
    let is_submit = |key| matches!(key, &Key::Submit(_));
    keys.iter().position(is_submit).unwrap_or(0)
}

impl KeypadState {
    pub fn rest(&mut self) {
        self.highlight = None;
    }

    pub fn is_resting(&self) -> bool {
        self.highlight.is_none()
    }

    fn index(&self, keys: &[Key]) -> usize {
        let last = keys.len().saturating_sub(1);
        self.highlight.map_or(home(keys), |index| index.min(last))
    }

    /// Takes the arrows but for Up from the top row, and turns Enter into a click on the highlighted key.
    pub fn translate(&mut self, event: Event, keys: &[Key]) -> Option<Event> {
        let (at, rows) = (self.index(keys), rows(keys, self.per_row));
        let (Event::Command(command), Some(row)) =
            (&event, rows.iter().position(|row| row.contains(&at)))
        else {
            return Some(event);
        };
        let (here, column) = (&rows[row], at - rows[row].start);
        let around = if here.len() > 1 {
            here.clone()
        } else {
            0..keys.len()
        };
        let level_in = |other: &Range<usize>| {
            other.start + column * (other.len() - 1) / (here.len() - 1).max(1)
        };
        let next = match command {
            Command::Left => cycled(around, at, -1),
            Command::Right => cycled(around, at, 1),
            Command::Up if row > 0 => level_in(&rows[row - 1]),
            Command::Down if rows.len() > 1 => rows.get(row + 1).map_or(0, level_in),
            Command::Confirm => {
                return Some(match keys[at].target() {
                    Target::Command(command) => Event::Command(command),
                    target => Event::Click(target),
                });
            }
            _ => return Some(event),
        };
        self.highlight = Some(next).filter(|&at| at != home(keys));
        None
    }
}

/// The keys in as many rows as fit, five digits to a row at best, which takes the fewest arrows.
pub struct Keypad<'a> {
    pub look: Look<'a>,
    pub keys: &'a [Key],
    /// The digits that are ruled out.
    pub dimmed: DigitSet,
    /// Without the focus, no key is highlighted.
    pub is_focused: bool,
}

impl Keypad<'_> {
    fn card(&self, index: usize, state: &KeypadState) -> Card {
        let key = &self.keys[index];
        let face = if let Key::Char(face) = *key {
            face
        } else {
            ' '
        };
        let is_dim = Digit::from_char(face).is_some_and(|digit| self.dimmed.contains(digit));
        let tone = match self.is_focused && index == state.index(self.keys) {
            true => Tone::Accent,
            false if is_dim => Tone::DimKey,
            false => Tone::Key,
        };
        // Without colour a digit cannot be dimmed, so it is struck out.
        let is_struck = tone == Tone::DimKey && !self.look.theme.has_color;
        Card {
            target: Some(key.target()),
            ..Card::new(if is_struck { '-' } else { face }, tone)
        }
    }

    fn draw_row(
        &self,
        frame: &mut DrawContext,
        area: Rect,
        keys: Range<usize>,
        state: &KeypadState,
    ) {
        let label = |index: usize| match self.keys[index] {
            Key::Char(_) => self.card(index, state).face.to_string(),
            ref key => key.label(self.look),
        };
        let labels: Vec<String> = keys.clone().map(label).collect();
        let bare: u16 = labels.iter().map(|label| columns(label) + 1).sum();
        let padding =
            (area.width.saturating_sub(bare) / labels.len().max(1) as u16).min(2 * area.height + 2);
        let widths = labels.iter().map(|label| columns(label) + padding / 2 * 2);
        let row = Layout::horizontal(Constraint::from_lengths(widths));
        let places = row.flex(Flex::Center).spacing(1).split(area);
        for ((index, label), &place) in keys.zip(&labels).zip(places.iter()) {
            // A key of one row has no border, and without colour no face either.
            let is_bare = !frame.theme.has_color && place.height == 1 && padding >= 2;
            let label = if is_bare {
                &format!("[{label}]")
            } else {
                label
            };
            draw_labelled(frame, place, label, self.card(index, state));
            frame.clickable(place, self.keys[index].target());
        }
    }
}

impl StatefulWidget for Keypad<'_> {
    type State = KeypadState;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut KeypadState) {
        let mut frame = self.look.on(buffer);
        let width = |row: &Range<usize>| -> u16 {
            let keys = self.keys[row.clone()].iter();
            keys.map(|key| columns(&key.label(self.look)) + 3).sum()
        };
        let fits = |&(per_row, height): &(Option<usize>, u16)| {
            let rows = rows(self.keys, per_row);
            (per_row.is_some() || area.width >= WIDE)
                && rows.len() as u16 * height <= area.height
                && (height == 1 || rows.iter().all(|row| width(row) <= area.width + 1))
        };
        let shapes = [(Some(5), 3), (Some(10), 3), (None, 3), (Some(5), 1)];
        let (per_row, height) = shapes.into_iter().find(fits).unwrap_or((None, 1));
        state.per_row = per_row;
        let rows = rows(self.keys, per_row);
        let area = centered(area, area.width, rows.len() as u16 * height);
        for (keys, top) in rows.into_iter().zip(area.rows().step_by(height.into())) {
            self.draw_row(&mut frame, Rect { height, ..top }, keys, state);
        }
    }
}
