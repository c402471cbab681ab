//! Fits a finished frame to a plainer terminal, so that no screen has to think about one.

use std::collections::HashMap;

use ratatui::buffer::Buffer;
use ratatui::style::Color;

/// How many colours the terminal shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColorDepth {
    True,
    Indexed,
}

pub fn apply(buffer: &mut Buffer, ascii: bool, depth: ColorDepth) {
    // A frame has few colours, and each takes a search of the whole palette.
    let mut known = HashMap::new();
    let mut nearest = |color| *known.entry(color).or_insert_with(|| indexed(color));
    for cell in &mut buffer.content {
        if depth == ColorDepth::Indexed {
            cell.fg = nearest(cell.fg);
            cell.bg = nearest(cell.bg);
        }
        if ascii && let Some(plain) = cell.symbol().chars().next().and_then(ascii_stand_in) {
            cell.set_char(plain);
        }
    }
}

fn indexed(color: Color) -> Color {
    let Color::Rgb(red, green, blue) = color else {
        return color;
    };
    Color::Indexed(anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(red, green, blue)).0)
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
        '…' | '░' | '⠀'..='⣿' => '.',
        '▁' | '▂' | '▃' => '_',
        '─'..='╿' => '+',
        '▀'..='▟' => '#',
        '•' | '←'..='⯿' => '*',
        _ => return None,
    })
}
