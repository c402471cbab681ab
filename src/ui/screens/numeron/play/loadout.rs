//! The box in which a player picks up to three items.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::game_core::numeron::{Item, ItemSet, Record, Refusal, Rules};
use crate::game_core::seat::Seat;
use crate::text::numeron::{self, NumeronText};
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::{below, centered, inset};
use crate::ui::framework::keymap::Command;
use crate::ui::widgets::list::Selection;
use crate::ui::widgets::numeron::ItemRow;

/// The row after the items.
const READY: usize = Item::ALL.len();

pub struct Loadout {
    rules: Rules,
    picked: ItemSet,
    selection: Selection,
    refusal: Option<Refusal>,
}

impl Loadout {
    /// Opens on Ready with the seat's items, or else a sound choice, so that Enter is enough.
    pub fn new(record: &Record, seat: Seat) -> Loadout {
        let held = Some(record.loadout(seat)).filter(|&held| held != ItemSet::EMPTY);
        Loadout {
            rules: record.rules(),
            picked: held.unwrap_or(record.rules().usual_loadout()),
            selection: Selection::choosing(READY),
            refusal: None,
        }
    }

    /// The loadout, once the player is ready.
    pub fn update(&mut self, event: &Event) -> Option<ItemSet> {
        self.refusal = None;
        self.selection.update(event, Pane::Dialog, READY + 1);
        let row = match *event {
            Event::Command(Command::Confirm) | Event::Click(Target::Row(Pane::Dialog, _)) => {
                self.selection.chosen?
            }
            _ => event.numbered_row().filter(|&row| row < READY)?,
        };
        let Some(&item) = Item::ALL.get(row) else {
            return Some(self.picked);
        };
        let wanted = match self.picked.contains(item) {
            true => self.picked.without(item),
            false => self.picked.with(item),
        };
        match self.rules.check_loadout(wanted) {
            Ok(()) => self.picked = wanted,
            Err(refusal) => self.refusal = Some(refusal),
        }
        None
    }

    /// `room` is the part of the screen that it may cover.
    pub fn draw(&self, frame: &mut DrawContext, room: Rect, title: &str) {
        let theme = frame.theme;
        let rows = READY as u16 + 1;
        let inner = frame.pane(centered(room, 52, rows + 7), Pane::Dialog, title, true);
        let line = |frame: &DrawContext, row| self.line(frame, row);
        let list = (self.selection).list(frame.look(), Pane::Dialog, READY + 1, line);
        frame.widget(below(inner, 1), list);
        let chosen = self.selection.chosen.and_then(|row| Item::ALL.get(row));
        let (text, style) = match (self.refusal, chosen) {
            (Some(refusal), _) => (frame.say(refusal), theme.bad),
            (None, Some(&item)) => (frame.say(numeron::about(item).1), theme.info),
            (None, None) => (frame.say(NumeronText::HowToPick), theme.dim),
        };
        frame.centered_paragraph(inset(below(inner, rows + 2), 1), &text, style);
    }

    fn line(&self, frame: &DrawContext, row: usize) -> Line<'static> {
        let theme = frame.theme;
        let Some(&item) = Item::ALL.get(row) else {
            let ready = format!(" {}", frame.say(NumeronText::Ready));
            return Line::styled(ready, theme.accent.bold());
        };
        let usable = self.rules.check_loadout(ItemSet::EMPTY.with(item));
        let tick = match self.picked.contains(item) {
            true => Span::styled("[x] ", theme.good.bold()),
            false => Span::styled("[ ] ", theme.dim),
        };
        let number = Span::styled(format!(" {} ", row + 1), theme.dim);
        let item = ItemRow { item, usable }.line(frame.look(), false);
        [number, tick].into_iter().chain(item).collect()
    }
}
