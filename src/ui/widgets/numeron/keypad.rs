//! The keys to click, or to reach with the arrows, instead of typing.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::widgets::StatefulWidget;

use super::cards::{Card, CardSize, Cards, Tone, draw_labelled};
use crate::game_core::numeron::{Digit, DigitSet, Item, Place};
use crate::text::numeron::{NumeronText, ordinal};
use crate::ui::framework::Look;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, KeypadKey, Pane, Target};
use crate::ui::framework::geometry::{below, centered};
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::columns;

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

/// Which key is highlighted. By default it rests on the last.
#[derive(Clone, Copy, Debug, Default)]
pub struct KeypadState {
    highlight: Option<usize>,
}

impl KeypadState {
    pub fn rest(&mut self) {
        self.highlight = None;
    }

    pub fn highlight(&mut self, index: usize) {
        self.highlight = Some(index);
    }

    pub fn is_resting(&self) -> bool {
        self.highlight.is_none()
    }

    fn index(&self, keys: &[Key]) -> usize {
        let last = keys.len().saturating_sub(1);
        self.highlight.map_or(last, |index| index.min(last))
    }

    /// Takes Left and Right, turns Enter into a click on the highlighted key, and lets the rest through.
    pub fn translate(&mut self, event: Event, keys: &[Key]) -> Option<Event> {
        let step = match (&event, keys.get(self.index(keys))) {
            (Event::Command(Command::Right), Some(_)) => 1,
            (Event::Command(Command::Left), Some(_)) => keys.len() - 1,
            (Event::Command(Command::Confirm), Some(key)) => {
                return Some(match key.target() {
                    Target::Command(command) => Event::Command(command),
                    target => Event::Click(target),
                });
            }
            _ => return Some(event),
        };
        self.highlight =
            Some((self.index(keys) + step) % keys.len()).filter(|&at| at + 1 < keys.len());
        None
    }
}

/// The keys in one row, or with the characters in a row of their own where there is room.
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
            (area.width.saturating_sub(bare) / labels.len().max(1) as u16).min(2 * area.height);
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
        let is_char = |key: &&Key| matches!(key, Key::Char(_));
        let characters = self.keys.iter().take_while(is_char).count();
        let count = self.keys.len();
        let width: u16 = self
            .keys
            .iter()
            .map(|key| columns(&key.label(self.look)) + 3)
            .sum();
        if area.height < 6 || (characters == 0 && width <= area.width) {
            let row = centered(area, area.width, if area.height < 3 { 1 } else { 3 });
            return self.draw_row(&mut frame, row, 0..count, state);
        }
        let upper = Rect {
            height: area.height - 3,
            ..area
        };
        let cards: Vec<Card> = (0..characters)
            .map(|index| self.card(index, state))
            .collect();
        // The tightest cards would not show the highlight.
        let room = Size::new(upper.width, if upper.width < 79 { 3 } else { upper.height });
        let size = CardSize::fitting(10, room);
        let upper = centered(upper, size.row_width(characters), size.height);
        match characters {
            0 => self.draw_row(
                &mut frame,
                Rect {
                    height: 3,
                    ..below(area, area.height - 6)
                },
                0..1,
                state,
            ),
            _ => frame.widget(upper, Cards::new(self.look, &cards)),
        }
        self.draw_row(
            &mut frame,
            below(area, area.height - 3),
            characters.max(1)..count,
            state,
        );
    }
}
