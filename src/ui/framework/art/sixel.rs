//! A picture as sixel. The encoder in `ratatui-image` is made for photographs: it dithers, which our
//! flat art does not need, and that took three quarters of the time to draw a screen.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;

type Pixel = [u8; 4];

const REGISTERS: usize = 256;
/// A colour shares the nearest register if its pixels, times their distance squared, come to no more.
/// So a flat area is exact, and the few pixels of a soft edge cost few bytes.
const MOST_ERROR: usize = 1000;

/// `pixels` are opaque, in rows of `width`.
pub fn encode(pixels: &[Pixel], width: usize) -> String {
    let (palette, registers) = palette_of(pixels);
    let mut text = format!("\x1bP9;1;0q\"1;1;{width};{}", pixels.len() / width);
    for (register, color) in palette.iter().enumerate() {
        let [red, green, blue, _] = color.map(|it| (100 * u32::from(it) + 127) / 255);
        _ = write!(text, "#{register};2;{red};{green};{blue}");
    }
    // A band of six rows is written once for each of its colours, with a character for each column.
    for band in pixels.chunks(6 * width) {
        let mut inks = BTreeMap::new();
        for (y, row) in band.chunks(width).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(Pixel::eq) {
                let columns = inks
                    .entry(registers[&run[0]])
                    .or_insert_with(|| vec![0u8; width]);
                columns[x..][..run.len()]
                    .iter_mut()
                    .for_each(|dots| *dots |= 1 << y);
                x += run.len();
            }
        }
        for (register, columns) in inks {
            _ = write!(text, "#{register}");
            let end = columns.iter().rposition(|&dots| dots != 0).unwrap_or(0);
            for run in columns[..=end].chunk_by(u8::eq) {
                let sixel = char::from(b'?' + run[0]);
                match run.len() {
                    count @ ..4 => text.extend(std::iter::repeat_n(sixel, count)),
                    count => _ = write!(text, "!{count}{sixel}"),
                }
            }
            text.push('$');
        }
        text.push('-');
    }
    text + "\x1b\\"
}

/// The commonest colours, and the place among them of every colour.
fn palette_of(pixels: &[Pixel]) -> (Vec<Pixel>, HashMap<Pixel, usize>) {
    let mut counts = BTreeMap::new();
    for run in pixels.chunk_by(Pixel::eq) {
        *counts.entry(run[0]).or_insert(0) += run.len();
    }
    let mut colors = Vec::from_iter(counts);
    colors.sort_by_key(|&(_, count)| Reverse(count));
    let (mut palette, mut registers) = (Vec::new(), HashMap::new());
    for (color, count) in colors {
        let distances = palette.iter().map(|&known| super::distance(color, known));
        let nearest = distances.zip(0..).min();
        let is_unseen = |distance: u32| count * distance.pow(2) as usize <= MOST_ERROR;
        let shared = nearest.filter(|it| is_unseen(it.0) || palette.len() == REGISTERS);
        registers.insert(
            color,
            shared.map_or(palette.len(), |(_, register)| register),
        );
        palette.extend(shared.is_none().then_some(color));
    }
    (palette, registers)
}
