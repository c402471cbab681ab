//! Stars that are earned, beside those that are not yet.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::ui::framework::Look;
use crate::ui::framework::art::{Art, Sheet, hex};
use crate::ui::framework::fallback::Glyphs;
use crate::ui::framework::geometry::centered;

/// The rows that a star may have. It is twice as many columns wide, and has two to spare.
const ROWS: [u16; 4] = [12, 6, 4, 3];

/// One star. An empty one differs in shape too, and in ASCII.
fn star(look: Look, is_earned: bool) -> Span<'static> {
    match (is_earned, look.glyphs == Glyphs::Ascii) {
        (true, _) => Span::styled("★ ", look.theme.accent),
        (false, false) => Span::styled("☆ ", look.theme.dim),
        (false, true) => Span::styled("- ", look.theme.dim),
    }
}

/// A star for each of a few tasks, or a count for many.
pub fn star_line(look: Look, ids: impl IntoIterator<Item = impl AsRef<str>>) -> Line<'static> {
    const FEW: usize = 8;
    let earned: Vec<bool> = (ids.into_iter())
        .map(|id| look.progress.has_star(id.as_ref()))
        .collect();
    if earned.len() <= FEW {
        return earned.into_iter().map(|it| star(look, it)).collect();
    }
    let count = earned.iter().filter(|&&it| it).count();
    let text = Span::styled(format!("{count:>2}/{} ", earned.len()), look.theme.dim);
    Line::from_iter([star(look, count > 0), text])
}

/// A row of stars, as large as fits.
pub struct BigStars<'a> {
    look: Look<'a>,
    earned: usize,
    all: usize,
}

impl<'a> BigStars<'a> {
    pub fn new(look: Look<'a>, earned: usize, all: usize) -> BigStars<'a> {
        BigStars { look, earned, all }
    }

    /// The size that they take in so much room: one row of text, if no picture fits.
    pub fn size_in(&self, room: Size) -> Size {
        let sizes = ROWS.map(|rows| Size::new((2 * rows + 2) * self.all as u16, rows));
        let fits = |size: &Size| size.width <= room.width && size.height <= room.height;
        let size = sizes
            .into_iter()
            .find(fits)
            .filter(|_| self.look.has_fine_art());
        size.unwrap_or(Size::new(2 * self.all as u16, 1))
    }
}

impl Widget for BigStars<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let size = self.size_in(area.as_size());
        let (mut frame, area) = (
            self.look.on(buffer),
            centered(area, size.width, size.height),
        );
        let earned = (0..self.all).map(|index| index < self.earned);
        if size.height == 1 {
            return frame.line(area, Line::from_iter(earned.map(|it| star(self.look, it))));
        }
        let width = 2 * size.height + 2;
        for (x, is_earned) in (area.x..).step_by(width.into()).zip(earned) {
            let shape = match (is_earned, frame.theme.bar.bg) {
                (false, Some(dull)) => format!("<use href='#star' color='{}'/>", hex(dull)),
                _ => "<use href='#gold-star'/>".into(),
            };
            let art = Art::new(Sheet::Map).fitted([-50, -50, 100, 100], &shape);
            frame.art(Rect { x, width, ..area }, art);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::framework::testing::Rendered;

    #[test]
    fn earned_stars_are_gold_and_the_rest_are_not() {
        let stars = |width, height| {
            Rendered::new(width, height, |look, area, buffer| {
                BigStars::new(look, 1, 2).render(area, buffer)
            })
        };
        let pictures = stars(30, 6);
        assert_eq!(
            pictures.buffer[(7, 2)].bg,
            ratatui::style::Color::Rgb(0xff, 0xc9, 0x33)
        );
        assert_eq!(Some(pictures.buffer[(22, 2)].bg), pictures.theme.bar.bg);
        assert_eq!(stars(4, 2).text().trim(), "★ ☆");
    }
}
