//! Parts of pictures, painted and encoded for the terminal once each.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use crossterm::cursor::{MoveTo, MoveUp};
use image::{DynamicImage, RgbaImage};
use ratatui::buffer::{Buffer, CellDiffOption};
use ratatui::layout::{Rect, Size};
use ratatui::style::Color;
use ratatui::widgets::Widget;
use ratatui_image::Image;
use ratatui_image::protocol::{Protocol as Tile, iterm2::Iterm2, kitty::Kitty, sixel::Sixel};
use resvg::tiny_skia::{self, Pixmap, Transform};

use super::{Art, channels, sixel};

/// When the tiles cover so many cells, or a few large windows, they are all forgotten.
const MOST_CELLS: u32 = 20_000;

/// How a terminal shows pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Graphics {
    pub protocol: Protocol,
    /// In pixels.
    pub cell: Size,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Sixel,
    Iterm2,
}

/// Art, and the cells that the whole of it would cover.
pub(super) type Layer = (Rc<Art>, Rect);

pub(super) struct Tiles {
    graphics: Graphics,
    known: HashMap<u64, Option<Tile>>,
    cells: u32,
}

impl Tiles {
    pub fn new(graphics: Graphics) -> Tiles {
        Tiles {
            graphics,
            known: HashMap::new(),
            cells: 0,
        }
    }

    pub fn graphics(&self) -> Graphics {
        self.graphics
    }

    /// Call it between frames. kitty's numbers start again too, so it reuses its own memory.
    pub fn make_room(&mut self) {
        if self.cells > MOST_CELLS {
            *self = Tiles::new(self.graphics);
        }
    }

    /// Draws the part of some layers that lies in `part`.
    pub fn draw(&mut self, layers: &[Layer], part: Rect, buffer: &mut Buffer) {
        let ground = buffer[part.as_position()].bg;
        let mut key = DefaultHasher::new();
        (part.as_size(), ground).hash(&mut key);
        for (art, area) in layers {
            (art, area.as_size(), offset(*area, part)).hash(&mut key);
        }
        let (graphics, number) = (self.graphics, self.known.len() as u32 + 1);
        let tile = self.known.entry(key.finish()).or_insert_with(|| {
            self.cells += part.area();
            let canvas = paint(layers, part, ground, graphics.cell)?;
            encode(canvas, part.as_size(), graphics.protocol, number)
        });
        if let Some(tile) = tile {
            Image::new(tile).render(part, buffer);
        }
        // ratatui writes the next cell where it expects the cursor, which a picture leaves elsewhere.
        if part.width == 1 && graphics.protocol != Protocol::Kitty {
            let cell = &mut buffer[part.as_position()];
            cell.set_symbol(&format!(
                "{}{}",
                cell.symbol(),
                MoveTo(part.right(), part.y)
            ));
        }
        // Konsole blanks one column more than a picture has, so that one is written again.
        for y in (part.top()..part.bottom()).filter(|_| graphics.protocol == Protocol::Iterm2) {
            let beside = buffer.cell_mut((part.right(), y));
            if let Some(cell) = beside.filter(|cell| cell.diff_option == CellDiffOption::None) {
                cell.set_diff_option(CellDiffOption::AlwaysUpdate);
            }
        }
    }
}

fn offset(area: Rect, part: Rect) -> [i32; 2] {
    [(area.x, part.x), (area.y, part.y)].map(|(own, parts)| i32::from(own) - i32::from(parts))
}

/// Sixel has no half-clear pixels, so every tile is painted on the colour of its cells.
fn paint(layers: &[Layer], part: Rect, ground: Color, cell: Size) -> Option<Pixmap> {
    let pixels = |area: Rect| {
        [(area.width, cell.width), (area.height, cell.height)]
            .map(|(count, each)| u32::from(count) * u32::from(each))
    };
    let ([width, height], [red, green, blue]) = (pixels(part), channels(ground));
    let mut canvas = Pixmap::new(width, height)?;
    canvas.fill(tiny_skia::Color::from_rgba8(red, green, blue, u8::MAX));
    for (art, area) in layers {
        let [x, y] = offset(*area, part).map(|cells| cells as f32);
        let moved =
            Transform::from_translate(x * f32::from(cell.width), y * f32::from(cell.height));
        art.paint(pixels(*area), "", moved, &mut canvas);
    }
    Some(canvas)
}

/// `size` is in cells, and kitty knows the tile by its `number`.
fn encode(canvas: Pixmap, size: Size, protocol: Protocol, number: u32) -> Option<Tile> {
    let (width, height) = (canvas.width(), canvas.height());
    if protocol == Protocol::Sixel {
        // Its cells are blanked first, or their old text would show.
        let blank = format!("\x1b[{}X\x1b[1B", size.width).repeat(size.height.into());
        let picture = sixel::encode(canvas.data().as_chunks().0, width as usize);
        let data = format!("{blank}{}{picture}", MoveUp(size.height));
        return Some(Tile::Sixel(Sixel {
            data,
            size,
            is_tmux: false,
        }));
    }
    let image = DynamicImage::from(RgbaImage::from_raw(width, height, canvas.take())?);
    let image = image.into_rgb8().into();
    match protocol {
        Protocol::Kitty => Kitty::new(image, size, number, false, true, false)
            .map(Tile::Kitty)
            .ok(),
        _ => Iterm2::new(image, size, false).map(Tile::ITerm2).ok(),
    }
}
