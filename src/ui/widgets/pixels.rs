//! A picture in half blocks: two square pixels to a cell.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::widgets::Widget;

/// A pixel without a colour is clear.
#[derive(Clone, Debug)]
pub struct Pixels {
    width: u16,
    colors: Vec<Option<Color>>,
}

impl Pixels {
    pub fn from_fn(width: u16, height: u16, color: impl Fn(u16, u16) -> Option<Color>) -> Pixels {
        let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        Pixels {
            width,
            colors: places.map(|(x, y)| color(x, y)).collect(),
        }
    }

    fn height(&self) -> u16 {
        (self.colors.len() / usize::from(self.width.max(1))) as u16
    }

    fn get(&self, x: u16, y: u16) -> Option<Color> {
        let index = usize::from(y) * usize::from(self.width) + usize::from(x);
        *self.colors.get(index).filter(|_| x < self.width)?
    }

    /// Twice the size, so that it needs no character but the blank.
    pub fn in_whole_cells(&self) -> Pixels {
        Pixels::from_fn(2 * self.width, 2 * self.height(), |x, y| {
            self.get(x / 2, y / 2)
        })
    }

    /// Twice the size, with the steps of slanting edges smoothed (the EPX rule).
    pub fn doubled(&self) -> Pixels {
        Pixels::from_fn(2 * self.width, 2 * self.height(), |x, y| {
            let step = |at: u16, is_near: bool| match (at % 2 == 1) == is_near {
                true => at / 2 + 1,
                false => (at / 2).wrapping_sub(1),
            };
            let [beside, opposite_side] = [true, false].map(|near| self.get(step(x, near), y / 2));
            let [above, opposite_end] = [true, false].map(|near| self.get(x / 2, step(y, near)));
            match beside == above && beside != opposite_end && above != opposite_side {
                true => beside,
                false => self.get(x / 2, y / 2),
            }
        })
    }
}

impl Widget for &Pixels {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for at in area.intersection(buffer.area).positions() {
            let (x, y) = (at.x - area.x, 2 * (at.y - area.y));
            let cell = &mut buffer[at];
            // A background has no gaps between cells, which a full block has in some fonts.
            match (self.get(x, y), self.get(x, y + 1)) {
                (None, None) => cell,
                (Some(top), Some(bottom)) if top == bottom => cell.set_char(' ').set_bg(top),
                (Some(top), Some(bottom)) => cell.set_char('▄').set_bg(top).set_fg(bottom),
                (Some(top), None) => cell.set_char('▀').set_fg(top),
                (None, Some(bottom)) => cell.set_char('▄').set_fg(bottom),
            };
        }
    }
}
