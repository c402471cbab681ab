//! Puts frames on the terminal, writing only what changed.

use std::io::{self, Write};

use crossterm::queue;
use crossterm::terminal::{self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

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
    CrosstermBackend::new(&mut bytes).draw(changes.into_iter())?;
    queue!(bytes, EndSynchronizedUpdate)?;
    Ok(bytes)
}
