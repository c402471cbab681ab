//! Writes cells in as few bytes as it can, by leaving out what the terminal already knows.

use std::io::{self, Write};

use crossterm::cursor::{MoveRight, MoveTo};
use crossterm::queue;
use crossterm::style::{Attribute, SetAttribute, SetBackgroundColor, SetForegroundColor};
use ratatui::backend::IntoCrossterm;
use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

/// Those that the themes use, with what switches each on and off.
const ATTRIBUTES: [(Modifier, Attribute, Attribute); 3] = [
    (Modifier::BOLD, Attribute::Bold, Attribute::NormalIntensity),
    (
        Modifier::UNDERLINED,
        Attribute::Underlined,
        Attribute::NoUnderline,
    ),
    (Modifier::REVERSED, Attribute::Reverse, Attribute::NoReverse),
];

/// The terminal's state. A frame begins with no style set, and the cursor anywhere.
#[derive(Default)]
pub struct Pen {
    at: Option<(u16, u16)>,
    ink: Color,
    paper: Color,
    modifier: Modifier,
}

impl Pen {
    pub fn write(&mut self, out: &mut Vec<u8>, (x, y): (u16, u16), cell: &Cell) -> io::Result<()> {
        match self.at {
            Some(at) if at == (x, y) => {}
            Some((column, row)) if row == y && column < x => queue!(out, MoveRight(x - column))?,
            _ => queue!(out, MoveTo(x, y))?,
        }
        if cell.modifier != self.modifier {
            self.restyle(out, cell.modifier)?;
        }
        if cell.bg != self.paper {
            self.paper = cell.bg;
            queue!(out, SetBackgroundColor(cell.bg.into_crossterm()))?;
        }
        let shows_ink = cell.symbol() != " "
            || cell
                .modifier
                .intersects(Modifier::UNDERLINED | Modifier::REVERSED);
        if shows_ink && cell.fg != self.ink {
            self.ink = cell.fg;
            queue!(out, SetForegroundColor(cell.fg.into_crossterm()))?;
        }
        self.at = Some((x + cell.symbol().width() as u16, y));
        out.write_all(cell.symbol().as_bytes())
    }

    fn restyle(&mut self, out: &mut Vec<u8>, modifier: Modifier) -> io::Result<()> {
        for (flag, on, off) in ATTRIBUTES {
            if modifier.contains(flag) != self.modifier.contains(flag) {
                queue!(
                    out,
                    SetAttribute(if modifier.contains(flag) { on } else { off })
                )?;
            }
        }
        self.modifier = modifier;
        Ok(())
    }
}
