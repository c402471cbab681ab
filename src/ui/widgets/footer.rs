//! The most useful keys, in the last row of the window. Each is a button too.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::text::keys::KeyLabel;
use crate::ui::framework::Look;
use crate::ui::framework::event::Target;
use crate::ui::framework::keymap::Command;

const MOST_ENTRIES: usize = 7;
const GAP: u16 = 2;

/// Shows the first of `commands`, and always the way back, help and quit.
pub struct Footer<'a> {
    pub look: Look<'a>,
    pub commands: &'a [Command],
    /// The word for Enter.
    pub confirm: KeyLabel,
    pub is_typing: bool,
    /// Only the menu has nothing to go back to.
    pub can_go_back: bool,
}

impl Footer<'_> {
    fn entry(&self, command: Command) -> Option<(Command, Line<'static>)> {
        let listing = command.listing()?;
        let (key, label) = match command {
            Command::Confirm => (listing.key, self.confirm.clone()),
            // In a text field these two letters are text.
            Command::Help if self.is_typing => ("F1", listing.label),
            Command::Quit if self.is_typing => ("Ctrl-C", listing.label),
            _ => (listing.key, listing.label),
        };
        let spans = [
            Span::styled(key, self.look.theme.accent),
            Span::styled(format!(" {}", self.look.say(label)), self.look.theme.dim),
        ];
        Some((command, Line::from_iter(spans)))
    }
}

impl Widget for Footer<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let always =
            &[Command::Back, Command::Help, Command::Quit][usize::from(!self.can_go_back)..];
        let own = self.commands.iter().filter(|each| !always.contains(each));
        let mut entries: Vec<_> = own.filter_map(|&each| self.entry(each)).collect();
        // The arrows need the least explaining, so they are the first to make room.
        if entries.len() + always.len() > MOST_ENTRIES {
            entries.retain(|(command, _)| *command != Command::Arrows);
        }
        entries.truncate(MOST_ENTRIES - always.len());
        entries.extend(always.iter().filter_map(|&each| self.entry(each)));
        let widths = |entries: &[(Command, Line)]| -> Vec<u16> {
            let lines = entries.iter().map(|(_, line)| line);
            lines.map(|line| line.width() as u16).collect()
        };
        let needed = |entries: &[_]| widths(entries).iter().map(|width| width + GAP).sum::<u16>();
        while entries.len() > always.len() && needed(&entries) > area.width {
            entries.remove(entries.len() - always.len() - 1);
        }
        let spare = area.width.saturating_sub(needed(&entries)) / entries.len() as u16;
        let places = Layout::horizontal(Constraint::from_lengths(widths(&entries)))
            .flex(Flex::Center)
            .spacing(GAP + spare.min(2))
            .split(area);

        let mut frame = self.look.on(buffer);
        frame.fill(area, frame.theme.bar);
        for ((command, line), &place) in entries.into_iter().zip(places.iter()) {
            frame.line(place, line);
            if !command.keys().is_empty() {
                frame.clickable(place, Target::Command(command));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::framework::testing::Rendered;

    #[test]
    fn it_keeps_to_seven_entries_and_ends_with_back_help_and_quit() {
        use Command::*;
        let commands = [Confirm, Hint, Undo, Redo, Coach, Values, Rotate];
        let footer = Rendered::new(120, 1, |look, area, buffer| {
            let footer = Footer {
                look,
                commands: &commands,
                confirm: KeyLabel::Play,
                is_typing: false,
                can_go_back: true,
            };
            footer.render(area, buffer)
        });
        let text = footer.text();
        let words: Vec<&str> = text.split_whitespace().collect();
        let expected = "Enter play t hint u undo r redo Esc back ? help q quit";
        assert_eq!(words.join(" "), expected);
        assert_eq!(Some(footer.cell("Enter").fg), footer.theme.accent.fg);
        assert_eq!(footer.target("undo"), Some(Target::Command(Undo)));
    }
}
