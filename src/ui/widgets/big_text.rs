//! Large digits, capitals and a few kana, from the alphabets in `assets/art`.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::ui::framework::Look;
use crate::ui::framework::art::{Art, Sheet, hex};
use crate::ui::framework::geometry::centered;

/// Each line is a letter, and then its rows of dots from the top.
const SMALL: &str = include_str!("../../../assets/art/letters-small.txt");
const LARGE: &str = include_str!("../../../assets/art/letters-large.txt");

/// An alphabet at a scale. At scale 1 a dot is half a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Font {
    is_large: bool,
    scale: u16,
}

impl Font {
    /// Largest first. Their digits are 14, 11, 7, 5, 4 and 3 rows high.
    const ALL: [Font; 6] = [
        Font::large(4),
        Font::large(3),
        Font::large(2),
        Font::small(2),
        Font::large(1),
        Font::small(1),
    ];

    /// Digits of 3 by 5 dots.
    pub const fn small(scale: u16) -> Font {
        Font {
            is_large: false,
            scale,
        }
    }

    /// Digits of 5 by 7 dots.
    pub const fn large(scale: u16) -> Font {
        Font {
            is_large: true,
            scale,
        }
    }

    /// The largest font in which a text fits, if there is one.
    pub fn fitting(look: Look, text: &str, room: Size) -> Option<Font> {
        Font::ALL.into_iter().find(|font| {
            let size = font.letters(text).map(|letters| letters.size());
            font.suits(look)
                && size.is_some_and(|size| size.width <= room.width && size.height <= room.height)
        })
    }

    /// ASCII has no half blocks, so there a dot must fill whole cells.
    pub fn suits(self, look: Look) -> bool {
        look.has_pictures() || look.glyphs.has_blocks() || self == Font::small(2)
    }

    /// `None` if the alphabet lacks one of the letters.
    pub fn letters(self, text: &str) -> Option<Letters> {
        let (alphabet, height) = if self.is_large {
            (LARGE, 7)
        } else {
            (SMALL, 5)
        };
        let mut rows = vec![Vec::new(); height];
        for letter in text.chars() {
            let mut lines = alphabet.lines();
            let glyph = lines.find_map(|line| line.strip_prefix(letter))?;
            for (row, dots) in rows.iter_mut().zip(glyph.split_whitespace()) {
                row.extend((!row.is_empty()).then_some(false));
                row.extend(dots.bytes().map(|dot| dot == b'#'));
            }
        }
        Some(Letters {
            rows,
            scale: self.scale,
        })
    }
}

/// A text as square pixels.
pub struct Letters {
    rows: Vec<Vec<bool>>,
    scale: u16,
}

impl Letters {
    pub fn width(&self) -> u16 {
        u16::try_from(self.rows[0].len() * usize::from(self.scale)).unwrap_or(u16::MAX)
    }

    pub fn height(&self) -> u16 {
        self.rows.len() as u16 * self.scale
    }

    /// In cells.
    pub fn size(&self) -> Size {
        Size::new(self.width(), self.height().div_ceil(2))
    }

    pub fn is_lit(&self, x: i32, y: i32) -> bool {
        let scale = i32::from(self.scale);
        let (column, row) = (x.div_euclid(scale), y.div_euclid(scale));
        let dot = |right: i32, down: i32| {
            let row = self.rows.get(usize::try_from(row + down).ok()?)?;
            row.get(usize::try_from(column + right).ok()?).copied()
        };
        let is_set = |right, down| dot(right, down) == Some(true);
        // Dots that touch only at a corner are joined by a slope.
        let is_on_slope = |(right, down): (i32, i32)| {
            let from_edge = |at: i32, way: i32| match way {
                1 => scale - 1 - at.rem_euclid(scale),
                _ => at.rem_euclid(scale),
            };
            let is_joint = is_set(right, 0) && is_set(0, down) && !is_set(right, down);
            is_joint && from_edge(x, right) + from_edge(y, down) < scale - 1
        };
        let corners = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
        is_set(0, 0) || corners.into_iter().any(is_on_slope)
    }
}

/// A text as strokes of SVG, 70 high and centred on the origin.
pub struct Strokes {
    pub shapes: String,
    pub width: i32,
}

impl Strokes {
    pub const HEIGHT: i32 = 70;

    /// It leaves out what the large alphabet lacks.
    pub fn new(text: &str, ink: Color) -> Strokes {
        let (mut letters, mut x) = (String::new(), 0);
        for letter in text.chars() {
            if let Some(dots) = Font::large(1).letters(&letter.to_string()) {
                letters += &format!("<use href='#u{:x}' x='{x}'/>", u32::from(letter));
                x += 10 * i32::from(dots.width()) + 8;
            }
        }
        let (width, ink) = ((x - 8).max(1), hex(ink));
        let pen = if text.is_ascii() { 12 } else { 9 };
        let shapes = format!(
            "<g transform='translate({} -35)' fill='none' stroke='{ink}' stroke-width='{pen}' \
             stroke-linecap='round' stroke-linejoin='round'>{letters}</g>",
            -width / 2
        );
        Strokes { shapes, width }
    }

    /// The view that holds it, with so much to spare at the sides, and above and below.
    pub fn view(&self, sides: i32, ends: i32) -> [i32; 4] {
        let (width, height) = (self.width + 2 * sides, Strokes::HEIGHT + 2 * ends);
        [-width / 2, -height / 2, width, height]
    }
}

/// Draws a text in the middle of its area, as large as fits, or else as plain text.
pub struct BigText<'a> {
    look: Look<'a>,
    text: &'a str,
    style: Style,
    font: Option<Font>,
}

impl<'a> BigText<'a> {
    pub fn new(look: Look<'a>, text: &'a str, style: Style) -> BigText<'a> {
        BigText {
            look,
            text,
            style,
            font: None,
        }
    }

    /// Fixes the size, so that texts side by side match.
    pub fn font(mut self, font: Font) -> BigText<'a> {
        self.font = Some(font);
        self
    }
}

impl Widget for BigText<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut frame = self.look.on(buffer);
        let font = (self.font).or_else(|| Font::fitting(self.look, self.text, area.as_size()));
        let Some(letters) = font.and_then(|font| font.letters(self.text)) else {
            let line = Line::styled(self.text, self.style.bold()).centered();
            return frame.line(centered(area, area.width, 1), line);
        };
        let place = centered(area, letters.size().width, letters.size().height);
        if let Some(ink) =
            (self.style.fg.or(frame.theme.base.fg)).filter(|_| self.look.has_pictures())
        {
            let strokes = Strokes::new(self.text, ink);
            let art = Art::new(Sheet::Letters).fitted(strokes.view(6, 6), &strokes.shapes);
            return frame.art(place, art);
        }
        // An odd number of pixels starts half a cell down, to sit on the baseline.
        let offset = i32::from(letters.height() % 2);
        for at in place.positions() {
            let (x, y) = (
                (at.x - place.x).into(),
                2 * i32::from(at.y - place.y) - offset,
            );
            let symbol = match (letters.is_lit(x, y), letters.is_lit(x, y + 1)) {
                (true, true) => '█',
                _ if !self.look.glyphs.has_blocks() => continue,
                (true, false) => '▀',
                (false, true) => '▄',
                (false, false) => continue,
            };
            frame.put(at.x, at.y, symbol, self.style.not_bold());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::settings::Settings;
    use crate::ui::framework::testing::Rendered;

    fn drawn(text: &str, ascii: bool, width: u16, height: u16) -> Rendered {
        let settings = Settings {
            ascii,
            ..Settings::default()
        };
        Rendered::with(&settings, width, height, |look, area, buffer| {
            BigText::new(look, text, look.theme.good).render(area, buffer)
        })
    }

    #[test]
    fn it_takes_the_largest_font_that_fits() {
        let small = drawn("47", false, 7, 3);
        assert_eq!(small.text(), "▄ ▄ ▄▄▄\n█▄█  ▄▀\n  █  █\n");
        assert_eq!(Some(small.cell("█").fg), small.theme.good.fg);
        assert_eq!(drawn("7", false, 5, 4).text(), "▄▄▄▄▄\n   ▄▀\n  █\n  █\n");
    }

    #[test]
    fn what_cannot_be_large_is_plain() {
        assert_eq!(drawn("47", false, 6, 3).text(), "\n  47\n\n");
        assert_eq!(drawn("47", true, 8, 3).text(), "\n   47\n\n");
        assert!(drawn("勝ち", false, 40, 9).text().contains("勝ち"));
    }

    #[test]
    fn both_alphabets_have_every_digit_and_capital_in_even_rows() {
        let text: String = ('0'..='9')
            .chain('A'..='Z')
            .chain("?!*-+:& ".chars())
            .collect();
        for font in Font::ALL {
            let rows = font.letters(&text).unwrap().rows;
            assert!(rows.iter().all(|row| row.len() == rows[0].len()));
        }
    }
}
