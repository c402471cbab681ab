//! The box in which a player picks up to three items.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::super::items::ItemRow;
use crate::game_core::numeron::{Item, ItemSet, Refusal, Rules};
use crate::text::numeron::{self, NumeronText};
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::below;
use crate::ui::framework::keymap::Command;
use crate::ui::widgets::dialog::overlay;
use crate::ui::widgets::list::Selection;

/// The row after the items.
const READY: usize = Item::ALL.len();

pub struct Loadout {
    rules: Rules,
    picked: ItemSet,
    list: Selection,
    refusal: Option<Refusal>,
}

impl Loadout {
    /// Opens on Ready with a sound choice made, so that Enter is enough.
    pub fn new(rules: Rules) -> Loadout {
        Loadout {
            rules,
            picked: rules.usual_loadout(),
            list: Selection::choosing(READY),
            refusal: None,
        }
    }

    /// The loadout, once the player is ready.
    pub fn update(&mut self, event: &Event) -> Option<ItemSet> {
        if event.is_deliberate() {
            self.refusal = None;
        }
        self.list.update(event, Pane::Dialog, READY + 1);
        let row = match *event {
            Event::Command(Command::Confirm) | Event::Click(Target::Row(Pane::Dialog, _)) => {
                self.list.chosen?
            }
            Event::Char(key @ '1'..='6') => key as usize - '1' as usize,
            _ => return None,
        };
        let Some(&item) = Item::ALL.get(row) else {
            return Some(self.picked);
        };
        let wanted = if self.picked.contains(item) {
            self.picked.without(item)
        } else {
            self.picked.with(item)
        };
        match self.rules.check_loadout(wanted) {
            Ok(()) => self.picked = wanted,
            Err(refusal) => self.refusal = Some(refusal),
        }
        None
    }

    pub fn draw(&self, frame: &mut DrawContext, title: &str) {
        let inner = overlay(frame, title, 56, 13);
        self.list.draw(
            frame,
            Rect {
                height: 7,
                ..below(inner, 1)
            },
            Pane::Dialog,
            READY + 1,
            |frame, row| self.line(frame, row),
        );
        match (
            self.refusal,
            self.list.chosen.and_then(|row| Item::ALL.get(row)),
        ) {
            (Some(refusal), _) => {
                frame.paragraph(below(inner, 9), &frame.say(refusal), frame.theme.bad)
            }
            (None, Some(&item)) => frame.paragraph(
                below(inner, 9),
                &frame.say(numeron::about(item).1),
                frame.theme.info,
            ),
            (None, None) => frame.paragraph(
                below(inner, 9),
                &frame.say(NumeronText::HowToPick),
                frame.theme.dim,
            ),
        };
    }

    fn line(&self, frame: &DrawContext, row: usize) -> Line<'static> {
        let Some(&item) = Item::ALL.get(row) else {
            return Line::styled(
                format!(" {}", frame.say(NumeronText::Ready)),
                frame.theme.accent.bold(),
            );
        };
        let usable = self.rules.check_loadout(ItemSet::EMPTY.with(item));
        let tick = if self.picked.contains(item) {
            Span::styled("[x]", frame.theme.good.bold())
        } else {
            Span::styled("[ ]", frame.theme.dim)
        };
        [
            Span::styled(format!(" {} ", row + 1), frame.theme.dim),
            tick,
        ]
        .into_iter()
        .chain(ItemRow::Item(item, usable).line(frame))
        .collect()
    }
}
