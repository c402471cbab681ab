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

    fn get(&self, x: u16, y: u16) -> Option<Color> {
        let index = usize::from(y) * usize::from(self.width) + usize::from(x);
        *self.colors.get(index).filter(|_| x < self.width)?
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
