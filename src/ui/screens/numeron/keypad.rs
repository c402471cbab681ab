//! What has been typed, and the keys to click instead of typing.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::game_core::numeron::{Digit, Length, Place, Refusal};
use crate::text::numeron::NumeronText;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{KeypadKey, Target};
use crate::ui::framework::geometry::centered;
use crate::ui::framework::keymap::Command;

pub const DIGITS: &str = "1234567890";
const FIELD_WIDTH: u16 = 14;

pub struct Keypad<'a> {
    /// As it may be shown: a secret is masked by the caller.
    pub typed: &'a str,
    /// How many characters are expected.
    pub wanted: usize,
    pub keys: &'a str,
    pub submit: NumeronText,
    /// One more button, such as Cancel.
    pub extra: Option<(Command, NumeronText)>,
}

impl Keypad<'_> {
    pub fn draw(&self, frame: &mut DrawContext, area: Rect) {
        let (theme, area, typed) = (
            frame.theme,
            centered(area, 78, 1),
            self.typed.chars().count(),
        );
        let blanks = "_".repeat(self.wanted.saturating_sub(typed));
        let field = [
            Span::styled(
                self.typed,
                if typed > self.wanted {
                    theme.bad
                } else {
                    theme.accent.bold()
                },
            ),
            Span::styled(blanks, theme.dim),
        ];
        frame.line(
            Rect {
                width: FIELD_WIDTH - 2,
                ..area
            },
            Line::from_iter(field).right_aligned(),
        );
        let mut rest = Rect {
            x: area.x + FIELD_WIDTH - 1,
            width: area.width + 1 - FIELD_WIDTH,
            ..area
        };
        for key in self.keys.chars() {
            rest = frame.button(
                rest,
                &key.to_string(),
                false,
                Target::Keypad(KeypadKey::Char(key)),
            );
        }
        rest = frame.button(
            rest,
            &frame.say(NumeronText::EraseKey),
            false,
            Target::Keypad(KeypadKey::Erase),
        );
        rest = frame.button(
            rest,
            &frame.say(&self.submit),
            typed == self.wanted,
            Target::Keypad(KeypadKey::Submit),
        );
        if let Some((command, label)) = &self.extra {
            frame.button(rest, &frame.say(label), false, Target::Command(*command));
        }
    }
}

/// The key that stands for a place: its number, with 0 for the tenth.
pub fn key_of(place: Place) -> char {
    char::from(b'0' + place.get() % 10)
}

pub fn place_of(key: Digit, length: Length) -> Result<Place, Refusal> {
    length
        .places()
        .find(|&place| key_of(place) == key.to_char())
        .ok_or(Refusal::NoSuchPlace)
}
