//! The overlay with the rules and keys of the screen beneath it.

use ratatui::layout::{Constraint, Layout};
use ratatui::text::{Line, Span};

use crate::text::keys::KeyLabel;
use crate::text::shell::ShellText;
use crate::ui::framework::Screen;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::{centered, inset};
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::{padded, wrap};
use crate::ui::widgets::footer;
use crate::ui::widgets::list::Scroller;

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

    pub fn draw(&self, frame: &mut DrawContext, screen: &dyn Screen) {
        frame.cover();
        let whole = frame.body().union(frame.status_area());
        frame.fill(whole, frame.theme.base);
        let [rules, keys] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(32)])
            .areas(centered(whole, 110, 30));

        let inner = inset(
            frame.pane(rules, Pane::Dialog, &frame.say(ShellText::Rules), true),
            1,
        );
        let lines = wrap(&screen.rules(frame.language), inner.width)
            .into_iter()
            .map(Line::from)
            .collect();
        self.scroller.draw(frame, inner, lines);

        let inner = inset(frame.panel(keys, &frame.say(ShellText::Keys), false), 1);
        let commands = screen
            .commands()
            .into_iter()
            .chain([Command::Help, Command::Quit]);
        for (area, (command, listing)) in inner
            .rows()
            .zip(commands.filter_map(|command| Some((command, command.listing()?))))
        {
            let spans = [
                Span::styled(padded(listing.key, 6), frame.theme.accent),
                frame.say(listing.meaning).into(),
            ];
            frame.line(area, Line::from_iter(spans));
            frame.clickable(area, Target::Command(command));
        }
        footer::draw(
            frame,
            &[Command::Arrows, Command::Back],
            KeyLabel::Confirm,
            false,
        );
    }
}
