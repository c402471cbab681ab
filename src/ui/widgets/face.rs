//! A character's face, from `assets/art/faces.svg` and `faces.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::Span;
use ratatui::widgets::Widget;
use serde::Deserialize;

pub use crate::learn::character::{Character, Mood};
use crate::ui::framework::Look;
use crate::ui::framework::art::{Art, Sheet};
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::geometry::centered;

/// A face is drawn in a square of this side. Its left eye, and most mouths, are here.
const SIDE: u16 = 120;
const EYE: (u16, u16) = (36, 70);
/// The rows that a face may have, and from how many on blocks are fine enough for its mouth.
const ROWS: [u16; 5] = [12, 9, 6, 4, 3];
const FINE_ROWS: u16 = 9;
const INK: Color = Color::Rgb(0x33, 0x26, 0x2b);

#[derive(Deserialize)]
struct Notes {
    moods: BTreeMap<Mood, Expression>,
    faces: BTreeMap<Character, Head>,
}

#[derive(Deserialize)]
struct Expression {
    text: String,
    eye: [char; 2],
    #[serde(default)]
    large_eye: String,
    mouth: String,
}

#[derive(Deserialize)]
struct Head {
    text: String,
    color: u32,
    /// How far down they are, if not where most heads have them.
    eyes: Option<u16>,
    #[serde(default)]
    has_beak: bool,
}

static NOTES: LazyLock<Notes> = LazyLock::new(|| {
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
    pub const SMALL: Size = Size::new(12, 6);
    pub const LARGE: Size = Size::new(24, 12);

    pub fn new(look: Look<'a>, character: Character, mood: Mood) -> Face<'a> {
        Face {
            look,
            character,
            mood,
        }
    }

    /// The size that a face takes in so much room. A small one needs blocks and lines.
    pub fn size_in(look: Look, room: Size) -> Size {
        let can_draw = |rows| look.theme.has_color && (look.has_fine_art() || rows >= FINE_ROWS);
        let fits = |&rows: &u16| can_draw(rows) && 2 * rows <= room.width && rows <= room.height;
        let rows = ROWS.into_iter().find(fits);
        rows.map_or(Face::TEXT, |rows| Size::new(2 * rows, rows))
    }

    /// The face as a few ASCII characters, in the character's colour.
    pub fn span(&self) -> Span<'static> {
        let head = &NOTES.faces[&self.character];
        let text = head.text.replace('@', &NOTES.moods[&self.mood].text);
        match self.look.theme.has_color && !self.look.theme.is_light {
            true => Span::styled(text, Color::from_u32(head.color)),
            false => Span::raw(text),
        }
    }

    fn art(&self, has_eyes: bool, has_mouth: bool) -> Art {
        let head = &NOTES.faces[&self.character];
        let name = format!("{:?}", self.character).to_lowercase();
        let mood = format!("{:?}", self.mood).to_lowercase();
        let mut shapes = format!("<use href='#{name}'/>");
        if has_eyes {
            let raised = EYE.1 - head.eyes.unwrap_or(EYE.1);
            shapes += &format!("<use href='#{mood}-eyes' y='-{raised}'/>");
        }
        if has_mouth && !head.has_beak {
            shapes += &format!("<use href='#{mood}-mouth'/>");
        }
        let side = i32::from(SIDE);
        Art::new(Sheet::Faces).fitted([-side / 2, 0, side, side], &shapes)
    }

    /// Chosen characters make kinder eyes than a mosaic does, and a finer smile.
    fn draw_in_cells(&self, frame: &mut DrawContext, area: Rect) {
        let (head, expression) = (&NOTES.faces[&self.character], &NOTES.moods[&self.mood]);
        let is_large = area.height >= FINE_ROWS;
        let art = self.art(is_large && expression.large_eye.is_empty(), is_large);
        let bare = (self.look.gallery).mosaic(self.look, &art, area.as_size());
        frame.widget(area, &*bare);
        let mut put = |x: u16, y: u16, symbol: char| {
            let skin = bare.color_at(x, y).unwrap_or(Color::from_u32(head.color));
            let (symbol, ink, ground) = match symbol {
                ' ' => return,
                '*' => ('▘', Color::from_u32(0xffffff), INK),
                _ => (symbol, INK, skin),
            };
            frame.put(
                area.x + x,
                area.y + y,
                symbol,
                Style::new().fg(ink).bg(ground).bold(),
            );
        };
        let (left, y) = (
            EYE.0 * area.width / SIDE,
            head.eyes.unwrap_or(EYE.1) * area.height / SIDE,
        );
        for x in [left, area.width - 1 - left] {
            match is_large {
                true => (0..)
                    .zip(expression.large_eye.chars())
                    .for_each(|(at, part)| put(x - 1 + at % 3, y - 1 + at / 3, part)),
                false => put(x, y, expression.eye[usize::from(area.height > 4)]),
            }
        }
        if !is_large && !head.has_beak {
            for (x, part) in (area.width / 2 - 1..).zip(expression.mouth.chars()) {
                put(x, EYE.1 * area.height / SIDE + 1, part);
            }
        }
    }
}

impl Widget for Face<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let size = Face::size_in(self.look, area.as_size());
        let (mut frame, area) = (
            self.look.on(buffer),
            centered(area, size.width, size.height),
        );
        if size == Face::TEXT {
            frame.line(area, self.span());
        } else if self.look.has_pictures() || !self.look.glyphs.has_blocks() {
            frame.art(area, self.art(true, true));
        } else {
            self.draw_in_cells(&mut frame, area);
        }
    }
}
