//! The keys that work now, at the bottom of the window. Each is a button too.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::text::keys::KeyLabel;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::Target;
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::columns;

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
pub fn draw(frame: &mut DrawContext, commands: &[Command], confirm: KeyLabel, typing: bool) {
    let area = Rect {
        y: frame.status_area().bottom(),
        height: 2,
        ..frame.body()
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
            label: frame.say(label),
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
    frame.fill(area, frame.theme.base);
    let bar = Rect::new(0, top, frame.window().width, area.bottom() - top);
    frame.fill(bar, frame.theme.bar);
    for (entry, (x, row)) in entries.iter().zip(places) {
        let place = Rect::new(area.x + x, top + row, entry.width(), 1);
        let spans = [
            Span::styled(entry.key, frame.theme.accent),
            " ".into(),
            Span::styled(&entry.label, frame.theme.dim),
        ];
        frame.line(place, Line::from_iter(spans));
        if !entry.command.keys().is_empty() {
            frame.clickable(place, Target::Command(entry.command));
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
