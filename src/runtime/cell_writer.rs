//! Writes cells in as few bytes as it can, by leaving out what the terminal already knows.

use std::io::{self, Write};

use crossterm::cursor::{MoveRight, MoveTo};
use crossterm::queue;
use crossterm::style::{Attribute, SetAttribute, SetBackgroundColor, SetForegroundColor};
use ratatui::backend::IntoCrossterm;
use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

const ATTRIBUTES: [(Modifier, Attribute); 6] = [
    (Modifier::BOLD, Attribute::Bold),
    (Modifier::DIM, Attribute::Dim),
    (Modifier::ITALIC, Attribute::Italic),
    (Modifier::UNDERLINED, Attribute::Underlined),
    (Modifier::REVERSED, Attribute::Reverse),
    (Modifier::CROSSED_OUT, Attribute::CrossedOut),
];

/// The terminal's state. A frame begins with no style set, and the cursor anywhere.
#[derive(Default)]
pub struct CellWriter {
    at: Option<(u16, u16)>,
    foreground: Color,
    background: Color,
    modifier: Modifier,
}

impl CellWriter {
    pub fn write(&mut self, out: &mut Vec<u8>, (x, y): (u16, u16), cell: &Cell) -> io::Result<()> {
        match self.at {
            Some(at) if at == (x, y) => {}
            Some((column, row)) if row == y && column < x => queue!(out, MoveRight(x - column))?,
            _ => queue!(out, MoveTo(x, y))?,
        }
        if cell.modifier != self.modifier {
            self.restyle(out, cell.modifier)?;
        }
        if cell.bg != self.background {
            self.background = cell.bg;
            queue!(out, SetBackgroundColor(cell.bg.into_crossterm()))?;
        }
        let shows_foreground = cell.symbol() != " "
            || cell
                .modifier
                .intersects(Modifier::UNDERLINED | Modifier::REVERSED);
        if shows_foreground && cell.fg != self.foreground {
            self.foreground = cell.fg;
            queue!(out, SetForegroundColor(cell.fg.into_crossterm()))?;
        }
        self.at = Some((x + cell.symbol().width() as u16, y));
        out.write_all(cell.symbol().as_bytes())
    }

    fn restyle(&mut self, out: &mut Vec<u8>, modifier: Modifier) -> io::Result<()> {
        // Bold and dim share the code that ends them, so taking anything away starts afresh.
        if !modifier.contains(self.modifier) {
            queue!(out, SetAttribute(Attribute::Reset))?;
            *self = CellWriter {
                at: self.at,
                ..CellWriter::default()
            };
        }
        for (flag, attribute) in ATTRIBUTES {
            if modifier.contains(flag) && !self.modifier.contains(flag) {
                queue!(out, SetAttribute(attribute))?;
            }
        }
        self.modifier = modifier;
        Ok(())
    }
}
