//! Fits a finished frame to a plainer terminal, so that no screen has to think about one.

use ratatui::buffer::Buffer;
use ratatui::style::Color;

/// How many colours the terminal shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColorDepth {
    True,
    Indexed,
}

pub fn apply(buffer: &mut Buffer, ascii: bool, depth: ColorDepth) {
    for cell in &mut buffer.content {
        if depth == ColorDepth::Indexed {
            (cell.fg, cell.bg) = (indexed(cell.fg), indexed(cell.bg));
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
    // The palette is a cube of six levels a side, and then 24 greys.
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let nearest = |value: u8| {
        (0..6)
            .min_by_key(|&step| LEVELS[step].abs_diff(value))
            .unwrap_or(0)
    };
    let error = |shade: [u8; 3]| {
        shade
            .iter()
            .zip([red, green, blue])
            .map(|(a, b)| u32::from(a.abs_diff(b)).pow(2))
            .sum::<u32>()
    };
    let steps = [red, green, blue].map(nearest);
    let grey = ((u16::from(red) + u16::from(green) + u16::from(blue)) / 3)
        .saturating_sub(3)
        .min(239) as u8
        / 10;
    if error([8 + 10 * grey; 3]) < error(steps.map(|step| LEVELS[step])) {
        Color::Indexed(232 + grey)
    } else {
        Color::Indexed((16 + 36 * steps[0] + 6 * steps[1] + steps[2]) as u8)
    }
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
