//! Draws round things out of block characters, at any size.
//!
//! Each character cell is sampled on an 8x8 grid, and gets the block that matches the samples best.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::ui::framework::draw_context::DrawContext;

/// The ink of each block: a byte for each row from the top, and a bit for each column from the left.
/// The narrow upright blocks are left out: they have no mirror images, and would make a disc lopsided.
const BLOCKS: [(char, u64); 14] = [
    (' ', 0),
    ('▄', 0xffff_ffff_0000_0000),
    ('▌', 0x0f0f_0f0f_0f0f_0f0f),
    ('▐', 0xf0f0_f0f0_f0f0_f0f0),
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
        let upright = Style::new().fg(ink).bg(ground);
        let swapped = match frame.theme.has_color {
            true => Style::new().fg(ground).bg(ink),
            false => upright.reversed(),
        };
        let glyphs = frame.glyphs;
        let blocks = BLOCKS.iter().filter(move |&&(block, _)| glyphs.has(block));
        for cell in square.positions() {
            let samples = self.samples(cell.x - square.x, cell.y - square.y, square);
            let choices = (blocks
                .clone()
                .map(|&(block, shape)| (block, shape, upright)))
            .chain(
                blocks
                    .clone()
                    .map(|&(block, shape)| (block, !shape, swapped)),
            );
            match choices.min_by_key(|&(_, shape, _)| (shape ^ samples).count_ones()) {
                Some((_, 0, _)) | None => {}
                // Where it fills its square's last row, a line of ground parts it from the oval below.
                Some((' ', _, style)) if !glyphs.has_blocks() && cell.y + 1 == square.bottom() => {
                    frame.put(cell.x, cell.y, '_', style.underlined())
                }
                Some((block, _, style)) => frame.put(cell.x, cell.y, block, style),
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
