//! The layer with the rules and keys of the screen beneath it. Each key is a button too.

use ratatui::layout::{Constraint, Layout};
use ratatui::text::{Line, Span};

use crate::text::shell::ShellText;
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::{centered, inset};
use crate::ui::framework::keymap::Command;
use crate::ui::framework::room::Room;
use crate::ui::framework::text_layout::{columns, padded, wrap};
use crate::ui::widgets::list::Scroller;

/// Longer lines are hard to read.
const WIDEST: u16 = 110;

pub struct Help {
    rules: String,
    offered: Vec<Command>,
    scroller: Scroller,
}

impl Help {
    pub fn new(rules: String, offered: Vec<Command>) -> Help {
        Help {
            rules,
            offered,
            scroller: Scroller::default(),
        }
    }
}

impl Screen for Help {
    fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            _ if self.scroller.update(&event) => {}
            Event::Command(Command::Back | Command::Confirm | Command::Help) => context.close(),
            Event::Command(command) if self.offered.contains(&command) => {
                context.close();
                context.pass_on(event);
            }
            // A click always means the screen's key, even one that would scroll or close the help.
            Event::Click(Target::Row(Pane::Dialog, row)) => {
                context.close();
                if let Some(&command) = self.offered.get(row) {
                    context.pass_on(Event::Command(command));
                }
            }
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        frame.cover();
        let page = frame.page();
        frame.fill(page, frame.theme.base);
        let listings: Vec<_> = (self.offered.iter().enumerate())
            .filter_map(|(index, command)| Some((index, command.listing()?)))
            .collect();
        let meanings = listings
            .iter()
            .map(|(_, it)| columns(&frame.say(&it.meaning)));
        let keys_width = (meanings.max().unwrap_or(0) + 10).clamp(32, 42);
        let [rules, keys] = if frame.room() == Room::Tiny {
            let keys_height = listings.len().div_ceil(4) as u16 + 2;
            Layout::vertical([Constraint::Fill(1), Constraint::Length(keys_height)]).areas(page)
        } else {
            let lines = wrap(&self.rules, page.width.min(WIDEST) - keys_width - 4);
            let height = lines.len().max(listings.len()).min(100) as u16 + 2;
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(keys_width)])
                .areas(centered(page, WIDEST, height))
        };

        let title = frame.say(ShellText::Rules);
        let inner = inset(frame.pane(rules, Pane::Dialog, &title, true), 1);
        let lines = wrap(&self.rules, inner.width).into_iter().map(Line::from);
        frame.widget(inner, self.scroller.showing(frame.look(), lines.collect()));

        let inner = inset(frame.panel(keys, &frame.say(ShellText::Keys), false), 1);
        // Too many keys for one column get their short names, in several.
        let count = listings.len().div_ceil(inner.height.max(1).into());
        let is_crowded = count > 1;
        let columns = Layout::horizontal(vec![Constraint::Fill(1); count]).split(inner);
        let places = columns.iter().flat_map(|column| column.rows());
        for (area, (index, listing)) in places.zip(listings) {
            let (key, words) = match is_crowded {
                true => (format!("{} ", listing.key), frame.say(listing.label)),
                false => (padded(listing.key, 6), frame.say(listing.meaning)),
            };
            let spans = [Span::styled(key, frame.theme.accent), words.into()];
            frame.line(area, Line::from_iter(spans));
            frame.clickable(area, Target::Row(Pane::Dialog, index));
        }
    }

    fn commands(&self) -> Vec<Command> {
        self.offered.clone()
    }

    fn footer(&self) -> Vec<Command> {
        vec![Command::Arrows, Command::Back]
    }

    fn has_help(&self) -> bool {
        false
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
