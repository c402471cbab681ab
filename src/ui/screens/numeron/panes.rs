//! The panes that a game and the assistant have in common, and which of them has the keys.

use super::layout::Areas;
use crate::game_core::numeron::{Digit, DigitSet, Item, Length, Place};
use crate::play::numeron::{Analysis, Marking, Stroke};
use crate::session::numeron::memo::Memo;
use crate::support::clean::narrow;
use crate::text::keys::KeyLabel;
use crate::text::numeron::{self, NumeronText};
use crate::text::{Count, Language, Say};
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, KeypadKey, Pane, Target};
use crate::ui::framework::geometry::centered;
use crate::ui::framework::keymap::Command;
use crate::ui::screens::dialog::Note;
use crate::ui::widgets::cycled;
use crate::ui::widgets::list::Selection;
use crate::ui::widgets::numeron::{
    ItemPanel, ItemRow, Key, Keypad, KeypadState, MemoCursor, MemoGrid, MemoInput,
};

pub const HISTORIES: [Pane; 2] = [Pane::Calls, Pane::TheirCalls];

/// What the panes hold at the moment.
pub struct Contents {
    pub length: Length,
    /// The rows of each history on the screen.
    pub histories: Vec<usize>,
    /// The side of the player who is to act.
    pub own_side: usize,
    pub items: Vec<ItemRow>,
    pub is_classic: bool,
    pub keys: Vec<Key>,
    /// The digits are for the hidden number, so those that are ruled out are dimmed.
    pub is_guessing: bool,
}

/// What the screen must do about an event.
pub enum Input {
    Enter(Stroke),
    Mark(Marking),
    Command(Command),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Focus {
    #[default]
    Keypad,
    History(usize),
    Items,
    Memo,
}

#[derive(Default)]
pub struct NumeronPanes {
    pub histories: [Selection; 2],
    pub keypad: KeypadState,
    focus: Focus,
    memo: MemoCursor,
    items: Selection,
}

impl NumeronPanes {
    fn focus_on(&mut self, focus: Focus) {
        self.focus = focus;
        self.items.chosen = None;
        for (side, history) in self.histories.iter_mut().enumerate() {
            history.chosen = history.chosen.filter(|_| focus == Focus::History(side));
        }
    }

    /// Gives the keys back to the keypad, at rest.
    pub fn reset(&mut self) {
        self.keypad.rest();
        self.focus_on(Focus::Keypad);
    }

    /// The history in which a row is chosen, and that row.
    pub fn chosen_row(&self) -> Option<(usize, usize)> {
        let Focus::History(side) = self.focus else {
            return None;
        };
        Some((side, self.histories[side].chosen?))
    }

    pub fn leave_pane(&mut self) {
        self.focus_on(Focus::Keypad);
    }

    pub fn is_on_keypad(&self) -> bool {
        self.focus == Focus::Keypad
    }

    pub fn is_on_history(&self, side: usize) -> bool {
        self.focus == Focus::History(side)
    }

    /// The memo's cursor, while it has the keys. It has no place on the top row.
    pub fn memo_cell(&self) -> Option<(Option<Place>, Digit)> {
        (self.focus == Focus::Memo).then_some((self.memo.place, self.memo.digit))
    }

    pub fn update(&mut self, event: Event, contents: &Contents) -> Option<Input> {
        let has_memo = self.focus == Focus::Memo;
        match self.memo.update(&event, contents.length, has_memo) {
            Some(MemoInput::Marked(marking)) => return Some(Input::Mark(marking)),
            Some(MemoInput::Left) => self.focus_on(Focus::Keypad),
            Some(MemoInput::Moved) => {}
            None => {
                let event = match self.focus {
                    Focus::Keypad => self.keypad.translate(event, &contents.keys)?,
                    _ => event,
                };
                if !self.browse(&event, contents) {
                    return self.press(event, contents);
                }
            }
        }
        None
    }

    fn press(&mut self, event: Event, contents: &Contents) -> Option<Input> {
        let used = |row: usize| contents.items.get(row).map(|row| Stroke::Use(row.item));
        let event = match (self.focus, event) {
            (Focus::Items, Event::Command(Command::Confirm)) => {
                Event::Click(Target::Row(Pane::Items, self.items.chosen?))
            }
            (Focus::History(_), Event::Command(Command::Confirm)) => {
                Event::Click(Target::Keypad(KeypadKey::Submit))
            }
            (Focus::History(_), Event::Command(Command::Left | Command::Right)) => {
                Event::Click(Target::Pane(Pane::Main))
            }
            (_, event) => event,
        };
        let stroke = match event {
            Event::Click(Target::Keypad(KeypadKey::Char(key))) => {
                self.leave_pane();
                return Some(Input::Enter(Stroke::Pick(key)));
            }
            Event::Command(Command::Erase) | Event::Click(Target::Keypad(KeypadKey::Erase)) => {
                return Some(Input::Enter(Stroke::Erase));
            }
            Event::Click(Target::Row(Pane::Items, row)) => used(row)?,
            Event::Click(Target::Cell(Pane::Items, _, index)) => {
                Stroke::Use(*Item::ALL.get(index)?)
            }
            Event::Click(Target::Keypad(KeypadKey::Submit)) => Stroke::Submit,
            Event::Char(key) => Stroke::Type(key),
            Event::Paste(text) => {
                Stroke::Paste(narrow(&text.chars().take(100).collect::<String>()))
            }
            other => return self.move_focus(other, contents),
        };
        self.reset();
        Some(Input::Enter(stroke))
    }

    fn move_focus(&mut self, event: Event, contents: &Contents) -> Option<Input> {
        match event {
            Event::Command(Command::NextPane) => self.cycle_focus(1, contents),
            Event::Command(Command::PreviousPane) => self.cycle_focus(-1, contents),
            Event::Command(Command::Items) => self.toggle(Focus::Items),
            Event::Command(Command::Memo) => self.toggle(Focus::Memo),
            Event::Click(Target::Pane(Pane::Memo)) => self.focus_on(Focus::Memo),
            Event::Click(Target::Pane(_)) => self.focus_on(Focus::Keypad),
            Event::Command(command) => return Some(Input::Command(command)),
            _ => {}
        }
        if self.focus == Focus::Items && self.items.chosen.is_none() {
            let best = |&(_, row): &(usize, &ItemRow)| (row.usable.is_err(), !row.is_left());
            self.items.chosen = contents
                .items
                .iter()
                .enumerate()
                .min_by_key(best)
                .map(|(index, _)| index);
        }
        None
    }

    fn toggle(&mut self, focus: Focus) {
        self.keypad.rest();
        self.focus_on(if self.focus == focus {
            Focus::Keypad
        } else {
            focus
        });
    }

    fn cycle_focus(&mut self, step: isize, contents: &Contents) {
        let items = (!contents.items.is_empty()).then_some(Focus::Items);
        let histories = (0..contents.histories.len()).map(Focus::History);
        let order = [Focus::Keypad]
            .into_iter()
            .chain(items)
            .chain([Focus::Memo])
            .chain(histories);
        self.focus_on(cycled(order, self.focus, step));
    }

    /// Moves in the list that an event is meant for, and says whether there was one.
    fn browse(&mut self, event: &Event, contents: &Contents) -> bool {
        let side_of = |pane| HISTORIES.iter().position(|&history| history == pane);
        let side = match (event, self.focus) {
            (Event::Command(arrow @ (Command::Left | Command::Right)), Focus::Items) => {
                let step = if *arrow == Command::Left { -1 } else { 1 };
                self.items.chosen =
                    (self.items.chosen).map(|row| cycled(0..contents.items.len(), row, step));
                return true;
            }
            (Event::Command(_), Focus::Items) => {
                return self.items.update(event, Pane::Items, contents.items.len());
            }
            (&(Event::Wheel(pane, _) | Event::Click(Target::Row(pane, _))), _) => side_of(pane),
            (Event::Command(Command::Left | Command::Right), Focus::History(side)) => {
                let last = contents
                    .histories
                    .get(1 - side)
                    .and_then(|rows| rows.checked_sub(1));
                let row = self.histories[side].chosen.unwrap_or(usize::MAX);
                if let Some(last) = last {
                    self.focus_on(Focus::History(1 - side));
                    self.histories[1 - side].chosen = Some(row.min(last));
                }
                return last.is_some();
            }
            (Event::Command(_), Focus::History(side)) => Some(side),
            (Event::Command(_), _) => Some(contents.own_side),
            _ => None,
        };
        let Some((side, &rows)) = side.and_then(|side| Some((side, contents.histories.get(side)?)))
        else {
            return false;
        };
        let is_at_end = self.histories[side]
            .chosen
            .is_none_or(|row| row + 1 >= rows);
        if *event == Event::Command(Command::Down) && is_at_end {
            self.reset();
            return true;
        }
        let has_moved = self.histories[side].update(event, HISTORIES[side], rows);
        if has_moved && rows > 0 {
            self.focus_on(Focus::History(side));
        }
        has_moved
    }

    pub fn confirm_label(&self, at_rest: KeyLabel) -> KeyLabel {
        match self.focus {
            Focus::Memo => KeyLabel::Mark,
            Focus::Keypad if self.keypad.is_resting() => at_rest,
            _ => KeyLabel::Confirm,
        }
    }

    /// What the memo or the chosen item is for, while it has the focus.
    pub fn explanation(&self, contents: &Contents, language: Language) -> Option<String> {
        let item = self.items.chosen.and_then(|row| contents.items.get(row));
        match (self.focus, self.memo.place) {
            (Focus::Memo, None) => Some(NumeronText::MemoTopHelp.say(language)),
            (Focus::Memo, Some(_)) => Some(NumeronText::MemoHelp.say(language)),
            (Focus::Items, _) => Some(numeron::about(item?.item).1.say(language)),
            _ => None,
        }
    }

    /// Draws the keypad, the items of the player who is to act, and their memo if it is given.
    pub fn draw(
        &mut self,
        frame: &mut DrawContext,
        areas: &Areas,
        contents: &Contents,
        memo: Option<(&Memo, &[DigitSet])>,
    ) {
        let (look, length) = (frame.look(), contents.length);
        let dimmed = memo
            .filter(|_| contents.is_guessing)
            .map(|(memo, possible)| ruled_out(memo, length, possible));
        let keypad = Keypad {
            look,
            keys: &contents.keys,
            dimmed: dimmed.unwrap_or_default(),
            is_focused: self.focus == Focus::Keypad,
        };
        frame.stateful_widget(areas.keypad, keypad, &mut self.keypad);
        let panel = ItemPanel {
            look,
            rows: &contents.items,
            is_classic: contents.is_classic,
            is_focused: self.focus == Focus::Items,
            is_theirs: false,
        };
        frame.stateful_widget(areas.items[contents.own_side], panel, &mut self.items);
        let Some((memo, possible)) = memo else { return };
        let is_focused = self.focus == Focus::Memo;
        let area = match areas.memo.is_empty() && is_focused {
            true => {
                let beside = areas.stage.union(areas.players[1]).union(areas.keypad);
                centered(beside, beside.width, u16::from(length.get()) + 3)
            }
            false => areas.memo,
        };
        let grid = MemoGrid {
            look,
            length,
            memo,
            possible,
            is_focused,
        };
        frame.stateful_widget(area, grid, &mut self.memo);
    }
}

/// The first candidates, once they are known.
pub fn list_candidates(analysis: &Analysis, context: &mut Context) {
    let (Some(survey), Some(count)) = (analysis.survey(), analysis.candidates()) else {
        return;
    };
    let mut words: Vec<String> = survey.sample.iter().map(ToString::to_string).collect();
    let unlisted = count.saturating_sub(words.len() as u32);
    words.extend((unlisted > 0).then(|| context.say(NumeronText::AndMore { count: unlisted })));
    let count = Count::Candidates(count);
    context.open(Note::new(
        context.say(NumeronText::Candidates { count }),
        words.join("  "),
    ));
}

/// The digits that the memo, or deduction, rules out of every place.
fn ruled_out(memo: &Memo, length: Length, possible: &[DigitSet]) -> DigitSet {
    let marked = memo.ruled_out(length);
    let is_impossible =
        |digit| !possible.is_empty() && !possible.iter().any(|set| set.contains(digit));
    Digit::all()
        .filter(|&digit| marked.contains(digit) || is_impossible(digit))
        .collect()
}
