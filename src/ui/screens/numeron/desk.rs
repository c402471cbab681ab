//! The panes that a game and the assistant have in common, and which of them has the keys.

use super::items::ItemRow;
use super::layout::Areas;
use super::memo::{Marking, MemoPane};
use crate::game_core::numeron::{Digit, DigitSet, Length, Place};
use crate::session::memo::Memo;
use crate::support::clean::narrow;
use crate::text::keys::KeyLabel;
use crate::text::numeron::{self, NumeronText};
use crate::text::{Language, Say};
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, KeypadKey, Pane, Target};
use crate::ui::framework::geometry::{inset, row};
use crate::ui::framework::keymap::Command;
use crate::ui::widgets::cycled;
use crate::ui::widgets::list::Selection;

/// A little more than the longest entry, so that a call that is too long is seen and refused.
const LONGEST_ENTRY: usize = 14;

pub const HISTORIES: [Pane; 2] = [Pane::Calls, Pane::TheirCalls];

/// What the panes hold at the moment.
pub struct Contents {
    pub length: Length,
    /// The rows of each history on the screen.
    pub histories: Vec<usize>,
    pub items: Vec<ItemRow>,
}

/// What the screen must do about an event.
pub enum Request {
    /// Enter was pressed on what has been typed.
    Submit,
    Use(ItemRow),
    Mark(Place, Digit),
    /// It was none of the desk's business.
    Other(Event),
}

pub struct Desk {
    pub typed: String,
    pub histories: [Selection; 2],
    focus: Pane,
    /// The history to which typing returns the focus.
    home: Pane,
    /// Which of the memo and the items is in front when they share a pane.
    front: Pane,
    memo: MemoPane,
    items: Selection,
}

impl Default for Desk {
    fn default() -> Desk {
        let (histories, memo, items) = Default::default();
        Desk {
            typed: String::new(),
            histories,
            focus: Pane::Calls,
            home: Pane::Calls,
            front: Pane::Items,
            memo,
            items,
        }
    }
}

impl Desk {
    pub fn focus(&self) -> Pane {
        self.focus
    }

    pub fn focus_on(&mut self, pane: Pane) {
        self.focus = pane;
        self.items.chosen = (pane == Pane::Items).then_some(0);
        if matches!(pane, Pane::Memo | Pane::Items) {
            self.front = pane;
        }
    }

    /// Clears the entry, and returns every history to its newest row.
    pub fn reset(&mut self, home: Pane) {
        self.typed.clear();
        self.home = home;
        self.return_home();
    }

    fn return_home(&mut self) {
        self.histories
            .iter_mut()
            .for_each(|history| history.chosen = None);
        self.focus_on(self.home);
    }

    /// The history in which a row is chosen, and that row.
    pub fn chosen_row(&self) -> Option<(usize, usize)> {
        self.histories
            .iter()
            .enumerate()
            .find_map(|(side, history)| Some((side, history.chosen?)))
    }

    /// Undoes the latest of: choosing a pane or a row, and typing. Says whether there was any.
    pub fn step_back(&mut self) -> bool {
        if self.focus != self.home || self.chosen_row().is_some() {
            self.return_home();
            return true;
        }
        !std::mem::take(&mut self.typed).is_empty()
    }

    pub fn update(&mut self, event: Event, contents: &Contents) -> Option<Request> {
        if let Some(marking) = self
            .memo
            .update(&event, contents.length, self.focus == Pane::Memo)
        {
            return if let Marking::Marked(place, digit) = marking {
                Some(Request::Mark(place, digit))
            } else {
                None
            };
        }
        if self.browse(&event, contents) {
            return None;
        }
        let tools = [Pane::Items, Pane::Memo]
            .into_iter()
            .filter(|&pane| pane == Pane::Memo || !contents.items.is_empty());
        let panes = [Pane::Calls]
            .into_iter()
            .chain(tools)
            .chain(HISTORIES.into_iter().take(contents.histories.len()).skip(1));
        match event {
            Event::Click(Target::Row(Pane::Items, row)) => {
                return contents.items.get(row).copied().map(Request::Use);
            }
            Event::Command(Command::Confirm) if self.focus == Pane::Items => {
                return contents
                    .items
                    .get(self.items.chosen?)
                    .copied()
                    .map(Request::Use);
            }
            Event::Command(Command::Confirm) | Event::Click(Target::Keypad(KeypadKey::Submit)) => {
                return Some(Request::Submit);
            }
            Event::Char(key) | Event::Click(Target::Keypad(KeypadKey::Char(key))) => {
                self.type_in(&key.to_string())
            }
            Event::Paste(text) => {
                self.type_in(&narrow(&text.chars().take(100).collect::<String>()))
            }
            Event::Command(Command::Erase) | Event::Click(Target::Keypad(KeypadKey::Erase)) => {
                _ = self.typed.pop()
            }
            Event::Command(Command::NextPane) => self.focus_on(cycled(panes, self.focus, 1)),
            Event::Command(Command::PreviousPane) => self.focus_on(cycled(panes, self.focus, -1)),
            Event::Command(Command::Items) => self.toggle(Pane::Items),
            Event::Command(Command::Memo) => self.toggle(Pane::Memo),
            Event::Click(Target::Pane(pane)) => self.focus_on(pane),
            other => return Some(Request::Other(other)),
        }
        None
    }

    fn toggle(&mut self, pane: Pane) {
        self.focus_on(if self.focus == pane { self.home } else { pane });
    }

    fn type_in(&mut self, text: &str) {
        let room = LONGEST_ENTRY.saturating_sub(self.typed.chars().count());
        // Anything but a blank is kept, so that a slip is refused with its reason and never skipped.
        let shown = |letter: char| {
            if letter.is_ascii_graphic() {
                letter
            } else {
                '?'
            }
        };
        self.typed.extend(
            text.chars()
                .filter(|letter| !letter.is_whitespace())
                .map(shown)
                .take(room),
        );
        self.return_home();
    }

    /// Scrolls the list that an event is meant for, and says whether there was one.
    fn browse(&mut self, event: &Event, contents: &Contents) -> bool {
        let pane = match *event {
            Event::Wheel(pane, _) => pane,
            Event::Click(Target::Row(pane, _)) if pane != Pane::Items => pane,
            Event::Command(Command::Up | Command::Down) => self.focus,
            Event::Command(_) if HISTORIES.contains(&self.focus) => self.focus,
            Event::Command(_) => self.home,
            _ => return false,
        };
        let Some((side, &rows)) = contents
            .histories
            .iter()
            .enumerate()
            .find(|&(side, _)| HISTORIES[side] == pane)
        else {
            return pane == Pane::Items && self.items.update(event, pane, contents.items.len());
        };
        let browsed = self.histories[side].update(event, pane, rows);
        if browsed {
            self.histories[1 - side].chosen = None;
        }
        browsed
    }

    pub fn confirm_label(&self, on_entry: KeyLabel) -> KeyLabel {
        match self.focus {
            Pane::Memo => KeyLabel::Mark,
            Pane::Items => KeyLabel::Confirm,
            _ => on_entry,
        }
    }

    /// What the memo or the chosen item is for, while it has the focus.
    pub fn explanation(&self, contents: &Contents, language: Language) -> Option<String> {
        match (
            self.focus,
            self.items.chosen.and_then(|row| contents.items.get(row)),
        ) {
            (Pane::Memo, _) => Some(NumeronText::MemoHelp.say(language)),
            (Pane::Items, Some(&ItemRow::Item(item, _))) => {
                Some(numeron::about(item).1.say(language))
            }
            _ => None,
        }
    }

    /// Draws the memo and the items.
    pub fn draw_tools(
        &self,
        frame: &mut DrawContext,
        areas: &Areas,
        contents: &Contents,
        memo: &Memo,
        possible: &[DigitSet],
    ) {
        let is_tabbed = areas.memo == areas.items;
        let front = if contents.items.is_empty() {
            Pane::Memo
        } else {
            self.front
        };
        let tools = [
            (Pane::Items, areas.items, NumeronText::Items),
            (Pane::Memo, areas.memo, NumeronText::Memo),
        ];
        for (pane, area, title) in tools
            .iter()
            .filter(|&&(pane, ..)| !is_tabbed || pane == front)
        {
            let inner = frame.pane(
                *area,
                *pane,
                &if is_tabbed {
                    String::new()
                } else {
                    frame.say(title)
                },
                self.focus == *pane,
            );
            if *pane == Pane::Memo {
                self.memo.draw(
                    frame,
                    inner,
                    contents.length,
                    memo,
                    possible,
                    self.focus == Pane::Memo,
                );
            } else if contents.items.is_empty() {
                frame.paragraph(
                    inset(inner, 1),
                    &frame.say(NumeronText::NoItems),
                    frame.theme.dim,
                );
            } else {
                self.items.draw(
                    frame,
                    inner,
                    Pane::Items,
                    contents.items.len(),
                    |frame, row| contents.items[row].line(frame),
                );
            }
        }
        let mut tabs = inset(row(areas.memo, 0), 2);
        for (pane, _, title) in tools.iter().filter(|_| is_tabbed) {
            tabs = frame.button(tabs, &frame.say(title), *pane == front, Target::Pane(*pane));
        }
    }
}
