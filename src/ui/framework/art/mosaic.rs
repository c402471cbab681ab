//! Art in cells. Each cell is sampled on a grid of 8 by 8, and gets its two commonest colours and
//! the block that parts them best.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Color;
use ratatui::widgets::Widget;
use resvg::tiny_skia::{Pixmap, Transform};

use super::{Art, Sheet, distance};
use crate::ui::framework::fallback::Glyphs;

/// Flat colours, with nothing thinner than a block can be.
const COARSE: &str = "* { shape-rendering: crispEdges } .fine { display: none } .coarse { display: inline } .rim { stroke: none }";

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

/// The block that is most like the samples, and whether its ink and its ground must be swapped.
pub fn best_block(samples: u64, glyphs: Glyphs) -> (char, bool) {
    // Most cells are of one colour.
    if samples == 0 || samples == u64::MAX {
        return (' ', samples != 0);
    }
    let blocks = BLOCKS.into_iter().filter(|&(block, _)| glyphs.has(block));
    let upright = blocks.clone().map(|(block, ink)| (ink, (block, false)));
    let swapped = blocks.map(|(block, ink)| (!ink, (block, true)));
    let choices = upright.chain(swapped);
    let best = choices.min_by_key(|&(ink, _)| (ink ^ samples).count_ones());
    best.map_or((' ', false), |(_, choice)| choice)
}

/// One cell. Where it has no colour, it is clear.
struct Stone {
    block: char,
    ink: Option<Color>,
    ground: Option<Color>,
    commonest: Option<Color>,
}

impl Stone {
    fn of(samples: [[u8; 4]; 64], glyphs: Glyphs, is_light: bool) -> Stone {
        let mut sorted = samples;
        sorted.sort_unstable_by_key(|&sample| u32::from_ne_bytes(sample));
        let mut runs: Vec<_> = sorted.chunk_by(|one, other| one == other).collect();
        runs.sort_by_key(|run| 64 - run.len());
        let [first, second] = [0, 1.min(runs.len() - 1)].map(|rank| runs[rank][0]);
        let inked = (0..64)
            .take_while(|_| first != second)
            .filter(|&bit| distance(samples[bit], second) < distance(samples[bit], first))
            .fold(0, |inked, bit| inked | 1 << bit);
        let [first, second] = [first, second].map(|[red, green, blue, alpha]| {
            // White fur would vanish on a light page, so it turns to cream. Grey would look dirty.
            let shade = 12 * u8::from(is_light && red.min(green).min(blue) > 220);
            (alpha == u8::MAX).then(|| Color::Rgb(red - shade, green - 2 * shade, blue - 3 * shade))
        });
        let (block, is_swapped) = best_block(inked, glyphs);
        Stone {
            block,
            ink: if is_swapped { first } else { second },
            ground: if is_swapped { second } else { first },
            commonest: first,
        }
    }
}

pub struct Mosaic {
    width: u16,
    stones: Vec<Stone>,
}

impl Mosaic {
    pub(super) fn new(art: &Art, size: Size, glyphs: Glyphs, is_light: bool) -> Mosaic {
        let (width, height) = (8 * u32::from(size.width), 8 * u32::from(size.height));
        let mut stones = Vec::new();
        let is_light = is_light && art.sheet == Sheet::Faces;
        if let Some(mut canvas) = Pixmap::new(width, height) {
            let squashed = Transform::from_scale(1.0, 0.5);
            art.paint([width, 2 * height], COARSE, squashed, &mut canvas);
            let pixels = canvas.data().as_chunks::<4>().0;
            stones.extend(
                Rect::from((Position::ORIGIN, size))
                    .positions()
                    .map(|cell| {
                        let (left, top) = (8 * usize::from(cell.x), 8 * usize::from(cell.y));
                        let sample =
                            |bit: usize| pixels[(top + bit / 8) * width as usize + left + bit % 8];
                        Stone::of(std::array::from_fn(sample), glyphs, is_light)
                    }),
            );
        }
        let width = size.width;
        Mosaic { width, stones }
    }

    /// The colour to put behind a character in this cell.
    pub fn color_at(&self, x: u16, y: u16) -> Option<Color> {
        let index = usize::from(y) * usize::from(self.width) + usize::from(x);
        self.stones.get(index)?.commonest
    }
}

impl Widget for &Mosaic {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for (at, stone) in area.positions().zip(&self.stones) {
            let is_clear = stone.block == ' ' && stone.ground.is_none();
            if let Some(cell) = buffer.cell_mut(at).filter(|_| !is_clear) {
                // A block's ink is its lower part, and so is that of a block beneath.
                let lower = match cell.symbol().starts_with(|it| ('▂'..='▇').contains(&it)) {
                    true => cell.fg,
                    false => cell.bg,
                };
                let (ink, ground) = (stone.ink.unwrap_or(lower), stone.ground.unwrap_or(cell.bg));
                cell.set_char(stone.block).set_fg(ink).set_bg(ground);
            }
        }
    }
}
