//! Stars that are earned, beside those that are not yet.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Color;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::pixels::Pixels;
use crate::ui::framework::Look;
use crate::ui::framework::fallback::Glyphs;
use crate::ui::framework::geometry::centered;

const GOLD: Color = Color::Rgb(0xf7, 0xc6, 0x3a);
const GAP: usize = 2;
const STAR: [&str; 12] = [
    "      #      ",
    "     ###     ",
    "     ###     ",
    "    #####    ",
    "#############",
    " ########### ",
    "  #########  ",
    "   #######   ",
    "   #######   ",
    "  #########  ",
    "  ###   ###  ",
    " ##       ## ",
];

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

    fn small_size(&self) -> Size {
        Size::new(
            ((STAR[0].len() + GAP) * self.all).saturating_sub(GAP) as u16,
            STAR.len() as u16 / 2,
        )
    }

    /// The size that they take in so much room: one row of text, if no picture fits.
    pub fn size_in(&self, room: Size) -> Size {
        let small = self.small_size();
        let has_pictures = self.look.theme.has_color && self.look.glyphs.has_blocks();
        let fits =
            |size: &Size| has_pictures && size.width <= room.width && size.height <= room.height;
        let large = Size::new(2 * small.width, 2 * small.height);
        let text = Size::new(2 * self.all as u16, 1);
        [large, small].into_iter().find(fits).unwrap_or(text)
    }
}

impl Widget for BigStars<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (size, small) = (self.size_in(area.as_size()), self.small_size());
        let area = centered(area, size.width, size.height);
        let pixels = Pixels::from_fn(small.width, 2 * small.height, |x, y| {
            let row = STAR[usize::from(y)].as_bytes();
            let (index, x) = (
                usize::from(x) / (row.len() + GAP),
                usize::from(x) % (row.len() + GAP),
            );
            let color = if index < self.earned {
                Some(GOLD)
            } else {
                self.look.theme.bar.bg
            };
            color.filter(|_| row.get(x) == Some(&b'#'))
        });
        if size.height == 1 {
            let stars = (0..self.all).map(|index| star(self.look, index < self.earned));
            Line::from_iter(stars).render(area, buffer);
        } else if size == small {
            pixels.render(area, buffer);
        } else {
            pixels.doubled().render(area, buffer);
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
        assert_eq!(pictures.buffer[(7, 2)].bg, GOLD);
        assert_eq!(Some(pictures.buffer[(22, 2)].bg), pictures.theme.bar.bg);
        assert_eq!(stars(4, 2).text().trim(), "★ ☆");
    }
}
