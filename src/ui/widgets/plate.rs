//! A rounded plate with large letters on it: a card, a side's score or a banner.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::widgets::Widget;

use super::big_text::{BigText, Font, Letters, Strokes};
use crate::ui::framework::Look;
use crate::ui::framework::art::{Art, Sheet, hex, mixed, view_of};
use crate::ui::framework::draw_context::DrawContext;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    Solid,
    /// With a pattern, as on the back of a card.
    Patterned,
    Outline,
}

pub struct Plate<'a> {
    pub look: Look<'a>,
    pub text: &'a str,
    /// For the letters in cells. `None` takes the largest that fits.
    pub font: Option<Font>,
    pub color: Color,
    pub ink: Color,
    pub finish: Finish,
    /// How much of its width is seen, from 0 to 1. Less than all of it while it turns over.
    pub width: f32,
}

impl<'a> Plate<'a> {
    /// A solid one, with no letters yet.
    pub fn new(look: Look<'a>, color: Color) -> Plate<'a> {
        Plate {
            look,
            text: "",
            font: None,
            color,
            ink: color,
            finish: Finish::Solid,
            width: 1.0,
        }
    }

    pub fn saying(self, text: &'a str, ink: Color) -> Plate<'a> {
        Plate { text, ink, ..self }
    }

    fn art(&self, size: Size) -> Art {
        let view @ [_, _, width, height] = view_of(size);
        let (lip, radius) = (2 + height / 40, 4 + width.min(height) / 9);
        let (right, bottom) = (width / 2 - 1, height / 2 - 3);
        let slab = |inset: i32, down: i32, paint: String| {
            let (x, y) = (inset - right, inset - bottom + down);
            let (width, height) = (2 * (right - inset), 2 * (bottom - inset) - lip);
            let radius = (radius - inset / 2).max(2);
            format!(
                "<rect x='{x}' y='{y}' width='{width}' height='{height}' rx='{radius}' {paint}/>"
            )
        };
        let fill = |color| format!("fill='{}'", hex(color));
        let stroke = |color| format!("fill='none' stroke='{}' stroke-width='{lip}'", hex(color));
        let shade = mixed(self.color, Color::Black, 30);
        let solid = slab(0, lip, fill(shade)) + &slab(0, 0, fill(self.color));
        let body = match self.finish {
            Finish::Solid => solid,
            Finish::Patterned => solid + &slab(2 * lip, 0, stroke(mixed(self.color, self.ink, 35))),
            Finish::Outline => slab(lip / 2, lip / 2, stroke(self.color)),
        };
        let strokes = Strokes::new(self.text, self.ink);
        let across = 0.9 * (2 * right - 3 * lip) as f32 / (strokes.width + 14) as f32;
        let scale = across.min(0.66 * (2 * bottom) as f32 / Strokes::HEIGHT as f32);
        // Few widths, so that every turn of a card uses the same few tiles.
        let seen = (8.0 * self.width).ceil().max(1.0) / 8.0;
        let shapes = format!(
            "<g transform='translate({} {}) scale({seen} 1)'>{body}\
             <g transform='translate(0 -{}) scale({scale})'>{}</g></g>",
            width / 2,
            height / 2,
            lip / 2,
            strokes.shapes
        );
        Art::new(Sheet::Letters).stretched(view, &shapes)
    }

    /// Its colour at a place that is measured in half cells, or `None` where it is clear.
    fn pixel(&self, size: Size, letters: &Letters, x: u16, y: u16) -> Option<Color> {
        // The margins above and below the letters must be equal, which may cost the plate a pixel.
        // One with no letters keeps half a row free at each end, around a row of ordinary text.
        let (top, bottom) = match self.text {
            "" => (1, 1),
            _ => (i32::from(letters.height() % 2), 0),
        };
        let (width, height) = (
            i32::from(size.width),
            2 * i32::from(size.height) - top - bottom,
        );
        let corner = i32::from(height > 8) + i32::from(height > 12 && width > 12);
        let middle = (width - 1) as f32 / 2.0;
        let x = (middle + (f32::from(x) - middle) / self.width.max(0.05)).round() as i32;
        let y = i32::from(y) - top;
        let (inward, downward) = (x.min(width - 1 - x), y.min(height - 1 - y));
        let is_edge = inward == 0 || downward == 0 || inward + downward == corner;
        let left = (width - i32::from(letters.width())) / 2;
        if inward < 0 || downward < 0 || inward + downward < corner {
            None
        } else if letters.is_lit(x - left, y - (height - i32::from(letters.height())) / 2) {
            Some(self.ink)
        } else {
            (is_edge || self.finish != Finish::Outline).then_some(self.color)
        }
    }
}

impl Widget for Plate<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut frame = self.look.on(buffer);
        if self.look.has_pictures() {
            return frame.art(area, self.art(area.as_size()));
        }
        let room = Size::new(area.width.saturating_sub(2), area.height.saturating_sub(1));
        let font = self
            .font
            .or_else(|| Font::fitting(self.look, self.text, room));
        let font = font.or(self.text.is_empty().then_some(Font::small(1)));
        let letters = font.and_then(|font| font.letters(self.text));
        let Some(letters) = letters.filter(|_| self.look.has_fine_art()) else {
            let style = Style::new().fg(self.ink).bg(self.color);
            frame.fill(area, style);
            return frame.widget(area, BigText::new(self.look, self.text, style));
        };
        for at in area.positions() {
            let (x, y, cell) = (at.x - area.x, 2 * (at.y - area.y), &mut buffer[at]);
            // A background has no gaps between cells, which a full block has in some fonts.
            match [y, y + 1].map(|y| self.pixel(area.as_size(), &letters, x, y)) {
                [None, None] => cell,
                [Some(top), Some(bottom)] if top == bottom => cell.set_char(' ').set_bg(top),
                [Some(top), Some(bottom)] => cell.set_char('▄').set_bg(top).set_fg(bottom),
                [Some(top), None] => cell.set_char('▀').set_fg(top),
                [None, Some(bottom)] => cell.set_char('▄').set_fg(bottom),
            };
        }
    }
}

/// Fills an area with a colour. In a picture its corners are round, and two columns wide.
pub fn rounded(frame: &mut DrawContext, area: Rect, color: Color) {
    if !frame.look().has_pictures() {
        return frame.fill(area, Style::new().bg(color));
    }
    let view @ [.., width, height] = view_of(area.as_size());
    let slab = format!(
        "<rect width='{width}' height='{height}' rx='14' fill='{}'/>",
        hex(color)
    );
    frame.art(area, Art::new(Sheet::Letters).stretched(view, &slab));
}
