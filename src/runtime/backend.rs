//! The `Backend` under ratatui's `Terminal`. It writes a third of the stock one's bytes for a cursor
//! move, and none for a frame in which nothing changed.

use std::io::{self, Write};

use crossterm::queue;
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, BeginSynchronizedUpdate, Clear, EndSynchronizedUpdate};
use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};

use super::cell_writer::CellWriter;

/// No real window is larger, and a frame must fit in memory whatever size is reported.
const MOST_CELLS_A_SIDE: u16 = 1000;

/// Up to this many changed cells are written grouped by colour. A colour's code is four times as
/// long as a jump's, so a cursor move takes half the bytes. Larger changes go in reading order.
const FEW_CELLS: usize = 600;

pub struct CompactBackend<W> {
    output: W,
    /// The frame so far, which is written in one piece.
    pending: Vec<u8>,
}

impl<W> CompactBackend<W> {
    pub fn new(output: W) -> Self {
        CompactBackend {
            output,
            pending: Vec::new(),
        }
    }
}

impl<W: Write> Backend for CompactBackend<W> {
    type Error = io::Error;

    fn draw<'a, I>(&mut self, content: I) -> io::Result<()>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        let mut changes: Vec<_> = content.collect();
        if changes.len() <= FEW_CELLS {
            changes.sort_by_cached_key(|(_, _, cell)| {
                let colors = [cell.bg, cell.fg].map(|color| color.to_string());
                (colors, cell.modifier.bits())
            });
        }
        let mut writer = CellWriter::default();
        for (x, y, cell) in changes {
            writer.write(&mut self.pending, (x, y), cell)?;
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.pending.is_empty() {
            return Ok(());
        }
        let mut bytes = Vec::new();
        queue!(bytes, BeginSynchronizedUpdate)?;
        bytes.append(&mut self.pending);
        queue!(bytes, SetAttribute(Attribute::Reset), EndSynchronizedUpdate)?;
        self.output.write_all(&bytes)?;
        self.output.flush()
    }

    fn clear(&mut self) -> io::Result<()> {
        queue!(self.pending, Clear(terminal::ClearType::All))
    }

    /// A full-screen `Terminal` only ever clears everything.
    fn clear_region(&mut self, _: ClearType) -> io::Result<()> {
        self.clear()
    }

    fn size(&self) -> io::Result<Size> {
        let (width, height) = terminal::size()?;
        Ok(Size::new(
            width.min(MOST_CELLS_A_SIDE),
            height.min(MOST_CELLS_A_SIDE),
        ))
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        Ok(WindowSize {
            columns_rows: self.size()?,
            pixels: Size::ZERO,
        })
    }

    // `Modes` hides the cursor for the whole run, so it is neither moved nor asked for.

    fn hide_cursor(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Ok(Position::ORIGIN)
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, _: P) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;
    use rand::seq::IndexedRandom;
    use ratatui::buffer::Buffer;
    use ratatui::layout::Rect;
    use ratatui::style::{Color, Modifier, Style};

    use super::*;
    use crate::game_core::chance::seeded;

    #[test]
    fn a_terminal_ends_up_showing_each_frame() {
        crossterm::style::force_color_output(true);
        let (area, mut chance) = (Rect::new(0, 0, 40, 20), seeded(1));
        let mut terminal = vt100::Parser::new(20, 40, 0);
        let mut shown = Buffer::empty(area);
        let mut frame = Buffer::empty(area);
        for strokes in [900, 1, 30, 900, 100] {
            for _ in 0..strokes {
                let [ink, paper] = [(); 2].map(|()| Color::Indexed(chance.random_range(20..23)));
                let modifier = *[
                    Modifier::empty(),
                    Modifier::BOLD,
                    Modifier::DIM,
                    Modifier::ITALIC,
                    Modifier::REVERSED,
                ]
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
            let mut backend = CompactBackend::new(Vec::new());
            backend.draw(shown.diff(&frame).into_iter()).unwrap();
            Backend::flush(&mut backend).unwrap();
            terminal.process(&backend.output);
            shown = frame.clone();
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
                    (seen.bold(), seen.dim(), seen.italic(), seen.inverse()),
                    (
                        wanted.modifier == Modifier::BOLD,
                        wanted.modifier == Modifier::DIM,
                        wanted.modifier == Modifier::ITALIC,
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
