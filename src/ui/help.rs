//! The overlay with the rules and keys of the screen beneath it.

use ratatui::layout::{Constraint, Layout};
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::event::{Event, Pane, Target};
use super::footer;
use super::keymap::Command;
use super::screens::Screen;
use super::widgets::list::Scroller;
use super::widgets::{centered, inset, padded, wrap};
use crate::text::keys::KeyLabel;
use crate::text::shell::ShellText;

#[derive(Default)]
pub struct Help {
    scroller: Scroller,
}

impl Help {
    /// Returns the overlay if it stays open, and the event if the screen beneath should have it.
    pub fn update(mut self, event: Event, offered: &[Command]) -> (Option<Help>, Option<Event>) {
        if self.scroller.update(&event) {
            return (Some(self), None);
        }
        match event {
            Event::Tick | Event::Replied => (Some(self), Some(event)),
            Event::Command(Command::Back | Command::Confirm | Command::Help) => (None, None),
            Event::Command(command) if offered.contains(&command) => (None, Some(event)),
            _ => (Some(self), None),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, screen: &dyn Screen) {
        canvas.cover();
        let whole = canvas.body().union(canvas.status_area());
        canvas.fill(whole, canvas.theme.base);
        let [rules, keys] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(32)])
            .areas(centered(whole, 110, 30));

        let inner = inset(
            canvas.pane(rules, Pane::Dialog, &canvas.say(ShellText::Rules), true),
            1,
        );
        let lines = wrap(&screen.rules(canvas.language), inner.width)
            .into_iter()
            .map(Line::from)
            .collect();
        self.scroller.draw(canvas, inner, lines);

        let inner = inset(canvas.panel(keys, &canvas.say(ShellText::Keys), false), 1);
        let commands = screen
            .commands()
            .into_iter()
            .chain([Command::Help, Command::Quit]);
        for (area, (command, listing)) in inner
            .rows()
            .zip(commands.filter_map(|command| Some((command, command.listing()?))))
        {
            let spans = [
                Span::styled(padded(listing.key, 6), canvas.theme.accent),
                canvas.say(listing.meaning).into(),
            ];
            canvas.line(area, Line::from_iter(spans));
            canvas.hotspot(area, Target::Command(command));
        }
        footer::draw(
            canvas,
            &[Command::Arrows, Command::Back],
            KeyLabel::Confirm,
            false,
        );
    }
}
