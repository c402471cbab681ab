//! Fits a finished frame to a plainer terminal, so that no screen has to think about one.

use std::collections::HashMap;

use anstyle::{Ansi256Color, RgbColor};
use anstyle_lossy::palette::VGA;
use anstyle_lossy::{rgb_to_ansi, rgb_to_xterm};
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthChar;

use crate::store::settings::{Settings, ThemeName};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Glyphs {
    Ascii,
    /// Frames and half blocks are two cells wide too, but quarter blocks and braille are not.
    Quarters,
    /// Symbols such as `●` are two cells wide, but frames and blocks are not.
    LinesAndBlocks,
    All,
}

impl Glyphs {
    /// What is left of them under the settings. Without colours, quarter blocks make no disc.
    pub fn under(self, settings: &Settings) -> Glyphs {
        let is_mono = self == Glyphs::Quarters && settings.theme == ThemeName::Mono;
        if settings.ascii || is_mono {
            Glyphs::Ascii
        } else {
            self
        }
    }

    /// Half blocks, of which pictures and large letters are made.
    pub fn has_blocks(self) -> bool {
        self >= Glyphs::LinesAndBlocks
    }

    pub fn has(self, symbol: char) -> bool {
        let is_always_narrow = || symbol.width() == symbol.width_cjk();
        match self {
            Glyphs::Ascii => symbol.is_ascii(),
            Glyphs::Quarters => is_always_narrow(),
            Glyphs::LinesAndBlocks => matches!(symbol, '─'..='▟') || is_always_narrow(),
            Glyphs::All => true,
        }
    }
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
        // In some fonts full blocks leave gaps, which would stripe a bar.
        if symbol == '█' && cell.fg != Color::Reset {
            cell.bg = cell.fg;
            if !capabilities.glyphs.has(symbol) {
                cell.set_char(' ');
                continue;
            }
        }
        let narrow = || narrow_stand_in(symbol).filter(|&it| capabilities.glyphs.has(it));
        if !capabilities.glyphs.has(symbol)
            && let Some(plain) = narrow().or_else(|| ascii_stand_in(symbol))
        {
            cell.set_char(plain);
        }
    }
}

pub(super) fn nearest(color: Color, depth: ColorDepth) -> Color {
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

/// A like shape that takes one cell in every terminal.
fn narrow_stand_in(symbol: char) -> Option<char> {
    Some(match symbol {
        '●' => '◉',
        '★' => '✦',
        '☆' => '✧',
        '◇' => '◊',
        '→' | '▶' => '▸',
        '←' | '◀' => '◂',
        '↑' | '▲' => '▴',
        '↓' | '▼' => '▾',
        _ => return None,
    })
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
        // In Japan an X means wrong, so it cannot stand for a hit.
        '●' => '@',
        '○' | '◇' => 'o',
        '×' => 'X',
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
