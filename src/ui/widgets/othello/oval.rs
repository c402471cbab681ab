//! Draws round things out of block characters, at any size, with or without colours.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::ui::framework::art::mosaic::best_block;
use crate::ui::framework::draw_context::DrawContext;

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
        let upright = Style::new().fg(ink).bg(ground);
        let swapped = match frame.theme.has_color {
            true => Style::new().fg(ground).bg(ink),
            false => upright.reversed(),
        };
        let glyphs = frame.glyphs;
        for cell in square.positions() {
            let samples = self.samples(cell.x - square.x, cell.y - square.y, square);
            match best_block(samples, glyphs) {
                (' ', false) => {}
                // Where it fills its square's last row, a line of ground parts it from the oval below.
                (' ', true) if !glyphs.has_blocks() && cell.y + 1 == square.bottom() => {
                    frame.put(cell.x, cell.y, '_', swapped.underlined())
                }
                (block, true) => frame.put(cell.x, cell.y, block, swapped),
                (block, false) => frame.put(cell.x, cell.y, block, upright),
            }
        }
    }

    fn samples(self, column: u16, row: u16, square: Rect) -> u64 {
        let squared = |cell: u16, cells: u16, radius: f32| -> [f32; 8] {
            std::array::from_fn(|sample| {
                let from_middle = f32::from(8 * cell) + sample as f32 + 0.5 - f32::from(4 * cells);
                (from_middle / f32::from(8 * cells) / radius).powi(2)
            })
        };
        let across = squared(column, square.width, self.across);
        let down = squared(row, square.height, self.down);
        (0..64)
            .filter(|bit| across[bit % 8] + down[bit / 8] <= 1.0)
            .fold(0, |samples, bit| samples | 1 << bit)
    }
}
