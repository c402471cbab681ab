//! A row of cards with a picture each, of which one is chosen.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::Line;

use super::cycled;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::row;
use crate::ui::framework::keymap::Command;

#[derive(Clone, Copy, Debug, Default)]
pub struct Carousel {
    pub chosen: usize,
}

impl Carousel {
    /// Moves the choice among `count` cards, and says whether Enter or a click has taken it.
    pub fn update(&mut self, event: &Event, count: usize) -> bool {
        match *event {
            Event::Click(Target::Row(Pane::Main, card)) if card < count => self.chosen = card,
            Event::Command(command) if command != Command::Confirm => {
                let (right, down) = command.arrow().unwrap_or_default();
                self.chosen = cycled(0..count, self.chosen, (right + down).into());
                return false;
            }
            _ => return *event == Event::Command(Command::Confirm),
        }
        true
    }

    /// The places of as many cards as fit around the chosen one, with an arrow on a side that has more.
    pub fn places(
        self,
        frame: &mut DrawContext,
        area: Rect,
        width: u16,
        cards: usize,
    ) -> Vec<(usize, Rect)> {
        let count = cards.min((area.width / width).max(1).into());
        let first = self.chosen.saturating_sub(count / 2).min(cards - count);
        let places = Layout::horizontal(vec![width; count])
            .flex(Flex::Center)
            .split(area);
        let places = Vec::from_iter((first..).zip(places.iter().copied()));
        for &(index, place) in &places {
            frame.clickable(place, Target::Row(Pane::Main, index));
        }
        for (has_more, x, arrow, command) in [
            (first > 0, area.x.saturating_sub(1), '◀', Command::Up),
            (first + count < cards, area.right(), '▶', Command::Down),
        ] {
            if has_more {
                frame.put(x, area.y + area.height / 2, arrow, frame.theme.accent);
                frame.clickable(
                    Rect::new(x, area.y, 1, area.height),
                    Target::Command(command),
                );
            }
        }
        places
    }

    /// Draws as many cards as fit, no wider than `width`, with `picture` inside and a label below.
    pub fn draw(
        self,
        frame: &mut DrawContext,
        area: Rect,
        width: u16,
        labels: &[String],
        picture: impl Fn(&mut DrawContext, Rect, usize),
    ) {
        for (index, place) in self.places(frame, area, width, labels.len()) {
            let [card, label] =
                Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(place);
            let is_chosen = index == self.chosen;
            let inner = frame.panel(card, "", is_chosen);
            picture(frame, inner, index);
            let style = if is_chosen {
                frame.theme.accent.bold()
            } else {
                frame.theme.base
            };
            frame.line(
                row(label, 0),
                Line::styled(labels[index].as_str(), style).centered(),
            );
        }
    }
}
