//! Fits a finished frame to a plainer terminal, so that no screen has to think about one.

use std::collections::HashMap;

use anstyle::{Ansi256Color, RgbColor};
use anstyle_lossy::palette::VGA;
use anstyle_lossy::{rgb_to_ansi, rgb_to_xterm};
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthChar;

/// What a terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    pub depth: ColorDepth,
    pub glyphs: Glyphs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColorDepth {
    True,
    Indexed,
    Sixteen,
}

/// The shapes that take one cell each, fewest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Glyphs {
    Ascii,
    /// Symbols such as `●` are two cells wide, but frames and blocks are not.
    LinesAndBlocks,
    All,
}

pub fn apply(buffer: &mut Buffer, capabilities: Capabilities) {
    // A frame has few colours, and each takes a search of the whole palette.
    let mut known = HashMap::new();
    let mut nearest = |color| {
        *known
            .entry(color)
            .or_insert_with(|| nearest(color, capabilities.depth))
    };
    for cell in &mut buffer.content {
        if capabilities.depth != ColorDepth::True {
            cell.fg = nearest(cell.fg);
            cell.bg = nearest(cell.bg);
        }
        // With 16 colours, bold turns black into grey.
        if cell.fg == Color::Indexed(0) {
            cell.modifier.remove(Modifier::BOLD);
        }
        let symbol = cell.symbol().chars().next().unwrap_or(' ');
        let fits = match capabilities.glyphs {
            Glyphs::Ascii => false,
            Glyphs::LinesAndBlocks => {
                matches!(symbol, '─'..='▟') || symbol.width() == symbol.width_cjk()
            }
            Glyphs::All => true,
        };
        if !fits && let Some(plain) = ascii_stand_in(symbol) {
            cell.set_char(plain);
        }
    }
}

fn nearest(color: Color, depth: ColorDepth) -> Color {
    let Color::Rgb(red, green, blue) = color else {
        return color;
    };
    let color = RgbColor(red, green, blue);
    let index = match depth {
        ColorDepth::Sixteen => Ansi256Color::from_ansi(rgb_to_ansi(color, VGA)),
        _ => rgb_to_xterm(color),
    };
    Color::Indexed(index.0)
}

/// Stands in for lines, blocks, arrows and shapes. Letters, Japanese included, stay as they are.
fn ascii_stand_in(symbol: char) -> Option<char> {
    Some(match symbol {
        '·' | '─' | '╌' | '–' | '—' => '-',
        '━' | '═' => '=',
        '│' | '┃' | '║' | '▏' | '▕' => '|',
        '╱' => '/',
        '╲' => '\\',
        '←' | '◂' | '◀' => '<',
        '→' | '▸' | '▶' => '>',
        '↑' | '▴' | '▲' => '^',
        '↓' | '▾' | '▼' => 'v',
        '●' | '×' => 'X',
        '○' => 'O',
        '◇' => 'o',
        '☆' => '.',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '±' => '~',
        '✓' => 'v',
        '…' | '░' | '⠀'..='⣿' => '.',
        '▁' | '▂' | '▃' => '_',
        '─'..='╿' => '+',
        '▀'..='▟' => '#',
        '•' | '←'..='⯿' => '*',
        _ => return None,
    })
}
