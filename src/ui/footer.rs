//! The keys that work now, at the bottom of the window. Each is a button too.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::event::Target;
use super::keymap::Command;
use super::widgets::columns;
use crate::text::keys::KeyLabel;

const GAP: u16 = 2;

struct Entry {
    command: Command,
    key: &'static str,
    label: String,
}

impl Entry {
    fn width(&self) -> u16 {
        columns(self.key) + 1 + columns(&self.label)
    }
}

/// Shows as many of `commands` as fit in two rows, and always help and quit.
pub fn draw(canvas: &mut Canvas, commands: &[Command], confirm: KeyLabel, typing: bool) {
    let area = Rect {
        y: canvas.status_area().bottom(),
        height: 2,
        ..canvas.body()
    };
    let entry = |&command: &Command| {
        let listing = command.listing()?;
        let (key, label) = match command {
            Command::Confirm => (listing.key, confirm.clone()),
            // In a text field these two letters are text.
            Command::Help if typing => ("F1", listing.label),
            Command::Quit if typing => ("Ctrl-C", listing.label),
            _ => (listing.key, listing.label),
        };
        Some(Entry {
            command,
            key,
            label: canvas.say(label),
        })
    };
    let mut entries: Vec<Entry> = commands
        .iter()
        .chain(&[Command::Help, Command::Quit])
        .filter_map(entry)
        .collect();
    while entries.len() > 2
        && flow(&entries, area.width)
            .last()
            .is_some_and(|&(_, row)| row >= area.height)
    {
        entries.remove(entries.len() - 3);
    }
    let places = flow(&entries, area.width);
    let top = area.bottom() - 1 - places.last().map_or(0, |&(_, row)| row);
    canvas.fill(area, canvas.theme.base);
    let bar = Rect::new(0, top, canvas.window().width, area.bottom() - top);
    canvas.fill(bar, canvas.theme.bar);
    for (entry, (x, row)) in entries.iter().zip(places) {
        let place = Rect::new(area.x + x, top + row, entry.width(), 1);
        let spans = [
            Span::styled(entry.key, canvas.theme.accent),
            " ".into(),
            Span::styled(&entry.label, canvas.theme.dim),
        ];
        canvas.line(place, Line::from_iter(spans));
        if !entry.command.keys().is_empty() {
            canvas.hotspot(place, Target::Command(entry.command));
        }
    }
}

/// The column and row of each entry, filling rows from the left.
fn flow(entries: &[Entry], width: u16) -> Vec<(u16, u16)> {
    let (mut x, mut row) = (0, 0);
    let place = |entry: &Entry| {
        if x + entry.width() > width {
            (x, row) = (0, row + 1);
        }
        let place = (x, row);
        x += entry.width() + GAP;
        place
    };
    entries.iter().map(place).collect()
}
