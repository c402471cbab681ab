//! The pictures of a frame. While it is drawn, a picture only marks its cells, and anything may be
//! drawn over them. At the end, the cells that are still marked get their parts of the picture. So a
//! dialog or a word can lie over a picture, and knows nothing of it.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};

use super::Art;
use super::mosaic::Mosaic;
use super::tiles::{Graphics, Layer, Tiles};
use crate::ui::framework::Look;
use crate::ui::framework::fallback::Glyphs;

/// The first picture's mark. This plane of Unicode is for private use.
const FIRST_MARK: u32 = 0xf_8000;
/// xterm cuts a picture off at 1,000 pixels.
const LARGEST_PART: Size = Size::new(32, 16);
const MOST_MOSAICS: usize = 256;

/// The art, the size, the characters, and whether the page is light.
type MosaicKey = (Art, Size, Glyphs, bool);

#[derive(Default)]
pub struct Gallery {
    /// `None` while art is drawn in cells.
    tiles: Option<Tiles>,
    /// Each picture of this frame, as the last of its layers. The others lie beneath it.
    hung: RefCell<Vec<Vec<Layer>>>,
    mosaics: RefCell<HashMap<MosaicKey, Rc<Mosaic>>>,
}

impl Gallery {
    /// Chooses between pictures and cells, for the frames to come.
    pub fn set_graphics(&mut self, graphics: Option<Graphics>) {
        if self.tiles.as_ref().map(Tiles::graphics) != graphics {
            self.tiles = graphics.map(Tiles::new);
        }
    }

    pub fn has_pictures(&self) -> bool {
        self.tiles.is_some()
    }

    pub fn mosaic(&self, look: Look, art: &Art, size: Size) -> Rc<Mosaic> {
        let mut mosaics = self.mosaics.borrow_mut();
        if mosaics.len() > MOST_MOSAICS {
            mosaics.clear();
        }
        let (glyphs, is_light) = (look.glyphs, look.theme.is_light);
        let known = mosaics.entry((art.clone(), size, glyphs, is_light));
        let make = || Rc::new(Mosaic::new(art, size, glyphs, is_light));
        known.or_insert_with(make).clone()
    }

    pub fn hang(&self, art: Art, area: Rect, buffer: &mut Buffer) {
        let mut hung = self.hung.borrow_mut();
        let Some(mark) = char::from_u32(FIRST_MARK + hung.len() as u32) else {
            return;
        };
        let mut beneath = Vec::new();
        for at in area.intersection(buffer.area).positions() {
            beneath.extend(picture_in(&buffer[at]).filter(|it| !beneath.contains(it)));
            buffer[at].set_char(mark);
        }
        beneath.sort_unstable();
        let beneath = beneath.into_iter().filter_map(|index| hung.get(index));
        let mut layers: Vec<Layer> = beneath.flatten().cloned().collect();
        layers.push((Rc::new(art), area));
        hung.push(layers);
    }

    /// Puts the pictures in place of their marks.
    pub fn finish(&mut self, buffer: &mut Buffer) {
        let hung = self.hung.take();
        let Some(tiles) = &mut self.tiles else {
            return;
        };
        tiles.make_room();
        for at in buffer.area.positions() {
            if let Some(layers) = picture_in(&buffer[at]).and_then(|index| hung.get(index)) {
                let part = part_from(at, buffer);
                for at in part.positions() {
                    buffer[at].set_char(' ');
                }
                tiles.draw(layers, part, buffer);
            }
        }
    }
}

/// The picture that has marked a cell.
fn picture_in(cell: &Cell) -> Option<usize> {
    let mark = u32::from(cell.symbol().chars().next()?);
    Some(mark.checked_sub(FIRST_MARK)? as usize)
}

/// The rectangle of like cells that begins at a corner.
fn part_from(corner: Position, buffer: &Buffer) -> Rect {
    let first = &buffer[corner];
    let is_like = |right: u16, down: u16| {
        let cell = buffer.cell((corner.x + right, corner.y + down));
        cell.is_some_and(|cell| cell.symbol() == first.symbol() && cell.bg == first.bg)
    };
    let columns = (0..LARGEST_PART.width).take_while(|&x| is_like(x, 0));
    let width = columns.count() as u16;
    let rows = (0..LARGEST_PART.height).take_while(|&y| (0..width).all(|x| is_like(x, y)));
    Rect::new(corner.x, corner.y, width, rows.count() as u16)
}
