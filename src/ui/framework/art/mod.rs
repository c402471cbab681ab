//! Art is SVG. A terminal that can shows it as a real picture, and any other as a mosaic of blocks.

mod gallery;
pub mod mosaic;
mod sixel;
#[cfg(test)]
mod tests;
mod tiles;

use std::fmt::Write;

use anstyle::{Ansi256Color, RgbColor};
use anstyle_lossy::palette::VGA;
use ratatui::layout::Size;
use ratatui::style::Color;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

pub use gallery::Gallery;
pub use tiles::{Graphics, Protocol};

/// The size that art takes a cell to have. In a real terminal it may be narrower or wider.
pub const CELL: Size = Size::new(10, 20);

/// A file of shapes in `assets/art`. The letters come with each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sheet {
    Letters,
    Board,
    Faces,
    Map,
}

/// Layers of SVG, which may `<use>` the shapes of one sheet.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Art {
    sheet: Sheet,
    layers: String,
}

impl Art {
    pub fn new(sheet: Sheet) -> Art {
        let layers = String::new();
        Art { sheet, layers }
    }

    /// Adds shapes that keep their proportions. `view` is the part of them that is shown, as its
    /// left, top, width and height.
    pub fn fitted(self, view: [i32; 4], shapes: &str) -> Art {
        self.layer(view, "xMidYMid", shapes)
    }

    /// Adds shapes that reach the edges of the area, whatever the shape of its cells.
    pub fn stretched(self, view: [i32; 4], shapes: &str) -> Art {
        self.layer(view, "none", shapes)
    }

    fn layer(mut self, [x, y, width, height]: [i32; 4], aspect: &str, shapes: &str) -> Art {
        _ = write!(
            self.layers,
            "<svg viewBox='{x} {y} {width} {height}' preserveAspectRatio='{aspect}' \
             overflow='visible'>{shapes}</svg>"
        );
        self
    }

    /// Paints the art as `size` pixels, moved by `transform`. `style` is more CSS.
    fn paint(&self, size: [u32; 2], style: &str, transform: Transform, canvas: &mut Pixmap) {
        let letters = include_str!("../../../../assets/art/letters.svg");
        let sheet = match self.sheet {
            Sheet::Letters => "",
            Sheet::Board => include_str!("../../../../assets/art/board.svg"),
            Sheet::Faces => include_str!("../../../../assets/art/faces.svg"),
            Sheet::Map => include_str!("../../../../assets/art/map.svg"),
        };
        let ([width, height], layers) = (size, &self.layers);
        let svg = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}'>\
             {letters}{sheet}<style>{style}</style>{layers}</svg>"
        );
        match Tree::from_str(&svg, &Options::default(), &Default::default()) {
            Ok(tree) => resvg::render(&tree, transform, &mut canvas.as_mut()),
            Err(error) => debug_assert!(false, "{error}: {layers}"),
        }
    }
}

/// The view of shapes that are measured in [`CELL`]s and fill an area of this size.
pub fn view_of(cells: Size) -> [i32; 4] {
    let [width, height] = [(cells.width, CELL.width), (cells.height, CELL.height)]
        .map(|(count, each)| i32::from(count) * i32::from(each));
    [0, 0, width, height]
}

/// Red, green and blue. The terminal's own colour is unknown, and taken for black.
fn channels(color: Color) -> [u8; 3] {
    match color {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Indexed(index) => {
            let RgbColor(red, green, blue) = anstyle_lossy::xterm_to_rgb(Ansi256Color(index), VGA);
            [red, green, blue]
        }
        _ => [0; 3],
    }
}

/// How unlike two pixels are.
fn distance(from: [u8; 4], to: [u8; 4]) -> u32 {
    (0..4).map(|at| u32::from(from[at].abs_diff(to[at]))).sum()
}

/// A colour as SVG writes it.
pub fn hex(color: Color) -> String {
    format!("#{}", hex::encode(channels(color)))
}

/// A colour that lies so many hundredths of the way from one to another.
pub fn mixed(from: Color, to: Color, percent: u16) -> Color {
    let (from, to) = (channels(from), channels(to));
    let [red, green, blue] = [0, 1, 2].map(|at| {
        ((u16::from(from[at]) * (100 - percent) + u16::from(to[at]) * percent) / 100) as u8
    });
    Color::Rgb(red, green, blue)
}
