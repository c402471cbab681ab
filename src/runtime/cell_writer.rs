//! Writes cells in as few bytes as it can, by leaving out what the terminal already knows.

use std::io::{self, Write};

use crossterm::cursor::{MoveRight, MoveTo, MoveToColumn};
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
            Some((_, row)) if row == y => queue!(out, MoveToColumn(x))?,
            _ => queue!(out, MoveTo(x, y))?,
        }
        let style_start = out.len();
        if cell.modifier != self.modifier {
            self.restyle(out, cell.modifier)?;
        }
        if cell.bg != self.background {
            self.background = cell.bg;
            match basic_code(cell.bg) {
                Some(code) => write!(out, "\x1b[{}m", code + 10)?,
                None => queue!(out, SetBackgroundColor(cell.bg.into_crossterm()))?,
            }
        }
        let shows_foreground = cell.symbol() != " "
            || cell
                .modifier
                .intersects(Modifier::UNDERLINED | Modifier::REVERSED);
        if shows_foreground && cell.fg != self.foreground {
            self.foreground = cell.fg;
            match basic_code(cell.fg) {
                Some(code) => write!(out, "\x1b[{code}m")?,
                None => queue!(out, SetForegroundColor(cell.fg.into_crossterm()))?,
            }
        }
        join_styles(out, style_start);
        // A letter of a name may be drawn wider than expected, which must not shift the rest.
        let symbol = cell.symbol();
        let is_sure = symbol.width() == symbol.width_cjk() || !symbol.contains(char::is_alphabetic);
        self.at = is_sure.then_some((x + symbol.width() as u16, y));
        out.write_all(symbol.as_bytes())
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

/// Makes one sequence of the style codes from `start` on.
fn join_styles(out: &mut Vec<u8>, start: usize) {
    while let Some(at) = out[start..].windows(3).position(|it| it == b"m\x1b[") {
        out.splice(start + at..start + at + 3, [b';']);
    }
}

/// The foreground code of one of the 16 colours. crossterm would write it as one of 256.
fn basic_code(color: Color) -> Option<u8> {
    match color {
        Color::Indexed(index @ 0..8) => Some(30 + index),
        Color::Indexed(index @ 8..16) => Some(82 + index),
        _ => None,
    }
}
