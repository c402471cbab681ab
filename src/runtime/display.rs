//! Puts frames on the terminal, writing only what changed.

use std::io::{self, Write};

use crossterm::queue;
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::pen::Pen;

/// No real window is larger, and a frame must fit in memory whatever size is reported.
const MOST_CELLS_A_SIDE: u16 = 1000;

/// Up to this many changed cells are written grouped by colour. A colour's code is four times as
/// long as a jump's, so a cursor move takes half the bytes. Larger changes go in reading order.
const FEW_CELLS: usize = 600;

pub struct Display {
    /// What the terminal shows, if that is known.
    shown: Option<Buffer>,
}

impl Display {
    pub fn new() -> Display {
        Display { shown: None }
    }

    /// Makes the next frame a whole one.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        let (width, height) = terminal::size()?;
        let area = Rect::new(
            0,
            0,
            width.min(MOST_CELLS_A_SIDE),
            height.min(MOST_CELLS_A_SIDE),
        );
        let mut frame = Buffer::empty(area);
        paint(&mut frame);
        let bytes = update(self.shown.take().filter(|shown| shown.area == area), &frame)?;
        self.shown = Some(frame);
        let mut terminal = io::stdout().lock();
        terminal.write_all(&bytes)?;
        terminal.flush()
    }
}

/// The bytes that turn what is shown into `frame`: none if they are the same.
fn update(shown: Option<Buffer>, frame: &Buffer) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if shown.as_ref() == Some(frame) {
        return Ok(bytes);
    }
    queue!(bytes, BeginSynchronizedUpdate)?;
    if shown.is_none() {
        queue!(bytes, Clear(ClearType::All))?;
    }
    let mut changes = shown
        .unwrap_or_else(|| Buffer::empty(frame.area))
        .diff(frame);
    if changes.len() <= FEW_CELLS {
        changes.sort_by_cached_key(|(_, _, cell)| {
            (
                cell.bg.to_string(),
                cell.fg.to_string(),
                cell.modifier.bits(),
            )
        });
    }
    let mut pen = Pen::default();
    for (x, y, cell) in changes {
        pen.write(&mut bytes, (x, y), cell)?;
    }
    queue!(bytes, SetAttribute(Attribute::Reset))?;
    queue!(bytes, EndSynchronizedUpdate)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use rand::RngExt;
    use rand::seq::IndexedRandom;
    use ratatui::style::{Color, Modifier, Style};

    use super::*;
    use crate::game_core::chance::seeded;

    #[test]
    fn a_terminal_ends_up_showing_each_frame() {
        crossterm::style::force_color_output(true);
        let (area, mut chance) = (Rect::new(0, 0, 40, 20), seeded(1));
        let (mut terminal, mut shown) = (vt100::Parser::new(20, 40, 0), None);
        let mut frame = Buffer::empty(area);
        for strokes in [900, 1, 30, 900, 100] {
            for _ in 0..strokes {
                let [ink, paper] = [(); 2].map(|()| Color::Indexed(chance.random_range(20..23)));
                let modifier = *[Modifier::empty(), Modifier::BOLD, Modifier::REVERSED]
                    .choose(&mut chance)
                    .unwrap();
                let text = ["  ", "a ", "▗▆", "石"].choose(&mut chance).unwrap();
                let (x, y) = (2 * chance.random_range(0..20), chance.random_range(0..20));
                frame.set_string(
                    x,
                    y,
                    text,
                    Style::reset().fg(ink).bg(paper).add_modifier(modifier),
                );
            }
            terminal.process(&update(shown.replace(frame.clone()), &frame).unwrap());
            for at in area.positions().filter(|&at| frame[at].bg != Color::Reset) {
                let (wanted, seen) = (&frame[at], terminal.screen().cell(at.y, at.x).unwrap());
                let paint = |color| match color {
                    vt100::Color::Idx(index) => Color::Indexed(index),
                    _ => Color::Reset,
                };
                assert_eq!(
                    (seen.contents(), paint(seen.bgcolor())),
                    (wanted.symbol(), wanted.bg)
                );
                assert_eq!(
                    (seen.bold(), seen.inverse()),
                    (
                        wanted.modifier == Modifier::BOLD,
                        wanted.modifier == Modifier::REVERSED
                    )
                );
                assert!(
                    paint(seen.fgcolor()) == wanted.fg
                        || (wanted.symbol() == " " && !seen.inverse())
                );
            }
        }
    }
}
