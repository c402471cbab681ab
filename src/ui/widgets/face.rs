//! A character's face, from the pictures in `assets/art/faces.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Color;
use ratatui::text::Span;
use ratatui::widgets::Widget;
use serde::Deserialize;

use super::pixels::Pixels;
pub use crate::learn::character::{Character, Mood};
use crate::ui::framework::Look;
use crate::ui::framework::geometry::centered;

/// Pixels a side.
const SIDE: u16 = 12;
const EYE_COLUMN: u16 = 2;
const MOUTH_COLUMN: u16 = 4;

#[derive(Deserialize)]
struct Pictures {
    colors: BTreeMap<char, u32>,
    moods: BTreeMap<Mood, Expression>,
    faces: BTreeMap<Character, Picture>,
}

#[derive(Deserialize)]
struct Expression {
    text: String,
    eye: Vec<String>,
    mouth: Vec<String>,
}

#[derive(Deserialize)]
struct Picture {
    text: String,
    colors: BTreeMap<char, u32>,
    eyes: u16,
    mouth: Option<u16>,
    pixels: String,
}

static PICTURES: LazyLock<Pictures> = LazyLock::new(|| {
    toml_edit::de::from_str(include_str!("../../../assets/art/faces.toml"))
        .expect("a test reads it")
});

/// Draws itself in the middle of its area, as large as fits.
pub struct Face<'a> {
    look: Look<'a>,
    character: Character,
    mood: Mood,
}

impl<'a> Face<'a> {
    pub const TEXT: Size = Size::new(7, 1);
    pub const SMALL: Size = Size::new(SIDE, SIDE / 2);
    pub const LARGE: Size = Size::new(2 * SIDE, SIDE);

    pub fn new(look: Look<'a>, character: Character, mood: Mood) -> Face<'a> {
        Face {
            look,
            character,
            mood,
        }
    }

    /// The size that a face takes in so much room. The small picture needs half blocks.
    pub fn size_in(look: Look, room: Size) -> Size {
        let fits = |size: &Size| size.width <= room.width && size.height <= room.height;
        let can_draw = |size: &Size| *size == Face::LARGE || look.glyphs.has_blocks();
        let picture = [Face::LARGE, Face::SMALL]
            .into_iter()
            .filter(can_draw)
            .find(fits);
        picture
            .filter(|_| look.theme.has_color)
            .unwrap_or(Face::TEXT)
    }

    /// The face as a few ASCII characters, in the character's colour.
    pub fn span(&self) -> Span<'static> {
        let picture = &PICTURES.faces[&self.character];
        let text = picture.text.replace('@', &PICTURES.moods[&self.mood].text);
        let theme = self.look.theme;
        match self
            .color('a')
            .filter(|_| theme.has_color && !theme.is_light)
        {
            Some(color) => Span::styled(text, color),
            None => Span::raw(text),
        }
    }

    fn color(&self, letter: char) -> Option<Color> {
        let own = PICTURES.faces[&self.character].colors.get(&letter);
        let [_, rgb @ ..] = own.or(PICTURES.colors.get(&letter))?.to_be_bytes();
        // White fur would vanish on a light page.
        let is_too_pale = self.look.theme.is_light && own.is_some() && rgb.iter().all(|&c| c > 220);
        let [red, green, blue] = rgb.map(|channel| channel - if is_too_pale { 24 } else { 0 });
        Some(Color::Rgb(red, green, blue))
    }

    fn pixels(&self) -> Pixels {
        let picture = &PICTURES.faces[&self.character];
        let expression = &PICTURES.moods[&self.mood];
        let rows: Vec<String> = picture.pixels.lines().map(String::from).collect();
        let color = |rows: &[String], x: u16, y: u16, (left, top): (u16, u16)| {
            let row = rows.get(usize::from(y.checked_sub(top)?))?;
            self.color(row.chars().nth(x.checked_sub(left)?.into())?)
        };
        Pixels::from_fn(SIDE, SIDE, |x, y| {
            let mirrored = x.min(SIDE - 1 - x);
            color(&expression.eye, mirrored, y, (EYE_COLUMN, picture.eyes))
                .or_else(|| color(&expression.mouth, x, y, (MOUTH_COLUMN, picture.mouth?)))
                .or_else(|| color(&rows, x, y, (0, 0)))
        })
    }
}

impl Widget for Face<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let size = Face::size_in(self.look, area.as_size());
        let area = centered(area, size.width, size.height);
        match size {
            Face::LARGE if !self.look.glyphs.has_blocks() => {
                self.pixels().in_whole_cells().render(area, buffer)
            }
            Face::LARGE => self.pixels().doubled().render(area, buffer),
            Face::SMALL => self.pixels().render(area, buffer),
            _ => self.span().render(area, buffer),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::settings::Settings;
    use crate::ui::framework::testing::Rendered;

    fn face(settings: &Settings, character: Character, mood: Mood) -> Rendered {
        Rendered::with(settings, 12, 6, |look, area, buffer| {
            Face::new(look, character, mood).render(area, buffer)
        })
    }

    #[test]
    fn every_character_looks_different_in_every_mood() {
        assert_eq!(PICTURES.faces.len(), Character::Robot as usize + 1);
        assert_eq!(PICTURES.moods.len(), Mood::Thinking as usize + 1);
        for ascii in [false, true] {
            let settings = Settings {
                ascii,
                ..Settings::default()
            };
            let mut seen = Vec::new();
            for &character in PICTURES.faces.keys() {
                for &mood in PICTURES.moods.keys() {
                    let drawn = face(&settings, character, mood);
                    assert_eq!(drawn.text().is_ascii(), ascii);
                    assert!(!seen.contains(&drawn.buffer), "{character:?} {mood:?}");
                    seen.push(drawn.buffer);
                }
            }
        }
    }

    #[test]
    fn the_chick_is_yellow_and_leaves_its_corners_clear() {
        let chick = face(&Settings::default(), Character::Chick, Mood::Calm);
        assert_eq!(chick.buffer[(5, 1)].bg, Color::Rgb(0xff, 0xd9, 0x3b));
        assert_eq!(chick.buffer[(0, 0)].bg, Color::Reset);
    }
}
