//! Draws round things out of block characters, at any size.
//!
//! Each character cell is sampled on an 8x8 grid, and gets the block that matches the samples best.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::ui::framework::draw_context::DrawContext;

/// The ink of each block: a byte for each row from the top, and a bit for each column from the left.
const BLOCKS: [(char, u64); 17] = [
    (' ', 0),
    ('▄', 0xffff_ffff_0000_0000),
    ('▌', 0x0f0f_0f0f_0f0f_0f0f),
    ('▗', 0xf0f0_f0f0_0000_0000),
    ('▖', 0x0f0f_0f0f_0000_0000),
    ('▝', 0x0000_0000_f0f0_f0f0),
    ('▘', 0x0000_0000_0f0f_0f0f),
    ('▂', 0xffff_0000_0000_0000),
    ('▆', 0xffff_ffff_ffff_0000),
    ('▁', 0xff00_0000_0000_0000),
    ('▃', 0xffff_ff00_0000_0000),
    ('▅', 0xffff_ffff_ff00_0000),
    ('▇', 0xffff_ffff_ffff_ff00),
    ('▎', 0x0303_0303_0303_0303),
    ('▊', 0x3f3f_3f3f_3f3f_3f3f),
    ('▍', 0x0707_0707_0707_0707),
    ('▋', 0x1f1f_1f1f_1f1f_1f1f),
];

/// An ellipse in the middle of a square, with radii as parts of the square's side.
#[derive(Clone, Copy)]
pub struct Oval {
    pub across: f32,
    pub down: f32,
}

impl Oval {
    pub const fn round(radius: f32) -> Oval {
        Oval {
            across: radius,
            down: radius,
        }
    }

    /// Paints the oval in `ink` on `ground`. Cells that it misses are left alone.
    pub fn draw(self, frame: &mut DrawContext, square: Rect, ink: Color, ground: Color) {
        for cell in square.positions() {
            let samples = self.samples(cell.x - square.x, cell.y - square.y, square);
            // Every block can also be drawn with its two colours swapped.
            let choices = BLOCKS.iter().flat_map(|&(block, shape)| {
                [(block, shape, ink, ground), (block, !shape, ground, ink)]
            });
            if let Some((block, shape, fg, bg)) =
                choices.min_by_key(|&(_, shape, ..)| (shape ^ samples).count_ones())
                && shape != 0
            {
                frame.put(cell.x, cell.y, block, Style::new().fg(fg).bg(bg));
            }
        }
    }

    fn samples(self, column: u16, row: u16, square: Rect) -> u64 {
        let offset = |cell: u16, sample: u16, cells: u16| {
            (f32::from(8 * cell + sample) + 0.5) / f32::from(8 * cells) - 0.5
        };
        let is_inside = |bit: &u16| {
            let (x, y) = (
                offset(column, bit % 8, square.width) / self.across,
                offset(row, bit / 8, square.height) / self.down,
            );
            x * x + y * y <= 1.0
        };
        (0..64)
            .filter(is_inside)
            .fold(0, |samples, bit| samples | 1 << bit)
    }
}
