//! Turns keys and clicks into requests.

use super::super::panes::{Contents, Input};
use super::Play;
use super::commands::is_command_letter;
use super::entry::Entry;
use crate::game_core::numeron::{Code, Intent, Item, ItemRule, Place, Question, Refusal};
use crate::play::numeron::{Phase, Request};
use crate::session::numeron::Seating;
use crate::text::numeron::NumeronText;
use crate::text::{Count, Language, Say};
use crate::ui::framework::context::Context;
use crate::ui::framework::event::{Event, Target};
use crate::ui::framework::keymap::Command;
use crate::ui::widgets::notice::Notice;
use crate::ui::widgets::numeron::{ItemRow, Key, key_of};

/// A key that is held down must not fill the memory.
const MOST_TYPED_AHEAD: usize = 1000;

impl Play {
    pub(super) fn contents(&self, language: Language) -> Contents {
        let (record, viewer) = (self.session().record(), self.game.viewer());
        let row = |item| ItemRow {
            item,
            usable: record.check_item(viewer, item),
        };
        let (seats, shown) = (self.seats(), self.game.show().record());
        let length = self.session().length();
        Contents {
            length,
            histories: (seats
                .iter()
                .map(|seat| shown.clues_about(seat.other()).len()))
            .collect(),
            own_history: usize::from(viewer != seats[0]),
            items: record.loadout(viewer).iter().map(row).collect(),
            is_classic: record.rules().items == ItemRule::Classic,
            keys: self.keys(language),
            wanted: self.entry().map_or(0, |entry| entry.size(length)),
        }
    }

    /// The keypad, for what is being entered.
    fn keys(&self, language: Language) -> Vec<Key> {
        let (record, viewer) = (self.session().record(), self.game.viewer());
        let command = |command, label: NumeronText| Key::Command(command, label.say(language));
        let submit = |label: NumeronText| Key::Submit(label.say(language));
        let places = self.session().length().places();
        let places = places.map(|place| Key::Char(key_of(place)));
        let memo = command(Command::Memo, NumeronText::Memo);
        let peek = (self.is_shared()).then(|| command(Command::Peek, NumeronText::PeekKey));
        if self.shows_ending() {
            return self.ending.keys(self.session(), language);
        }
        if matches!(self.game.phase(), Phase::Defending(_)) && self.item.is_none() {
            let items = record.items_left(viewer).iter();
            let items = items.filter(|item| item.is_defence()).map(Key::Item);
            return (items
                .chain(peek)
                .chain([memo, submit(NumeronText::EndTurn)]))
            .collect();
        }
        let mut keys: Vec<Key> = match self.entry() {
            Some(Entry::Place) => places.collect(),
            Some(Entry::Change) if self.panes.typed.is_empty() => places.collect(),
            _ => Key::digits().collect(),
        };
        keys.push(Key::Erase);
        match self.entry() {
            Some(Entry::Call) | None => {
                let has_items = record.loadout(viewer).iter().next().is_some();
                keys.push(memo);
                keys.extend(has_items.then(|| command(Command::Items, NumeronText::Items)));
                keys.push(submit(NumeronText::CallKey));
                return keys;
            }
            Some(Entry::Secret) => keys.push(command(Command::Draw, NumeronText::DrawKey)),
            Some(Entry::Place) => {}
            Some(_) => keys.push(command(Command::Back, NumeronText::CancelKey)),
        }
        keys.extend(peek.filter(|_| self.entry().is_some_and(Entry::is_private)));
        keys.push(submit(NumeronText::OkKey));
        keys
    }

    /// Any key finishes what is being played out, and then does its own job.
    pub(super) fn take_key(&mut self, event: Event, context: &mut Context) {
        let was_behind = self.game.show().record() != self.session().record();
        let was_ending_hidden = self.game.phase().is_over() && !self.shows_ending();
        self.notice = None;
        self.lit_rows.clear();
        self.attempt(Request::Hurry, context);
        if event == Event::Command(Command::Back) {
            self.typed_ahead.clear();
        }
        if !self.typed_ahead.is_empty() {
            let has_room = self.typed_ahead.len() < MOST_TYPED_AHEAD;
            self.typed_ahead.extend(has_room.then_some(event));
        } else if !(was_ending_hidden && event == Event::Command(Command::Confirm)) {
            // Enter must not press a button of the ending before that has been seen.
            self.obey(event, was_behind, context);
        }
    }

    pub(super) fn play_typed_ahead(&mut self, context: &mut Context) {
        while !matches!(self.game.phase(), Phase::CpuThinking(_))
            && let Some(event) = self.typed_ahead.pop_front()
        {
            self.attempt(Request::Hurry, context);
            if !(self.game.phase().is_over() && event == Event::Command(Command::Confirm)) {
                self.obey(event, true, context);
            }
        }
    }

    /// `was_behind` says that the key came before all that has happened could be seen.
    pub(super) fn obey(&mut self, event: Event, was_behind: bool, context: &mut Context) {
        // A peek lasts until the next key, so it cannot be left on for the other player.
        let was_peeking = std::mem::take(&mut self.is_peeking);
        let phase = self.game.phase();
        let event = match event {
            Event::Command(Command::Back) if was_peeking => return,
            Event::Char(letter) if is_command_letter(letter) => return,
            Event::Command(Command::Back) if matches!(phase, Phase::PickingItems(_)) => {
                return context.close();
            }
            _ if matches!(phase, Phase::PickingItems(_)) => {
                if let Some(picked) = self.loadout.update(&event) {
                    self.attempt(Request::Act(Intent::Pick(picked)), context);
                }
                return;
            }
            Event::Char(_)
            | Event::Paste(_)
            | Event::Command(Command::NextPane | Command::PreviousPane)
                if phase.is_over() =>
            {
                return;
            }
            Event::Click(Target::Keypad(_)) if phase.is_over() => return,
            // Nothing lies below the defence items, so Down steps through them.
            Event::Command(Command::Down)
                if self.entry().is_none() && self.panes.is_on_keypad() =>
            {
                Event::Command(Command::Right)
            }
            other => other,
        };
        let is_early = matches!(phase, Phase::CpuThinking(_));
        match self
            .panes
            .update(event.clone(), &self.contents(context.language()))
        {
            Some(Input::Submit | Input::Use(_) | Input::Command(Command::Hint)) if is_early => {
                self.typed_ahead.push_front(event)
            }
            Some(Input::Submit) => self.submit(was_behind, context),
            Some(Input::Use(item)) => self.use_item(item, context),
            Some(Input::Mark(marking)) => self.attempt(Request::Mark(marking), context),
            Some(Input::Command(Command::Peek)) => self.is_peeking = !was_peeking,
            Some(Input::Command(command)) => self.command(command, context),
            None if self.entry().is_none() => self.end_turn_by_typing(context),
            None => {}
        }
    }

    /// A call that is begun at the defence step ends the turn, and is kept for the next.
    fn end_turn_by_typing(&mut self, context: &mut Context) {
        let typed = std::mem::take(&mut self.panes.typed);
        if typed.starts_with(|key: char| key.is_ascii_digit()) {
            self.panes.typed = typed;
            self.attempt(Request::Act(Intent::Skip), context);
        }
    }

    /// Makes a request, and explains a refusal.
    pub(super) fn attempt(&mut self, request: Request, context: &mut Context) {
        if let Err(refusal) = self.request(request, context) {
            self.refuse(refusal, context);
        }
    }

    fn refuse(&mut self, refusal: Refusal, context: &Context) {
        let is_masked =
            self.is_shared() && matches!(self.entry(), Some(Entry::Secret | Entry::Shuffle));
        self.notice = Some(Notice::bad(match refusal {
            // The usual reason would quote a digit.
            Refusal::Malformed(_) if is_masked => {
                let digits = Count::Digits(self.session().length().digits());
                let reason = context.say(NumeronText::MalformedSecret { digits });
                context.say(NumeronText::Again { reason })
            }
            _ => context.say(refusal),
        }));
    }

    fn submit(&mut self, was_behind: bool, context: &mut Context) {
        let (length, typed) = (self.session().length(), self.panes.typed.clone());
        let request = match self.entry() {
            None => {
                self.panes.keypad.rest();
                self.panes.leave_pane();
                return self.attempt(Request::Act(Intent::Skip), context);
            }
            Some(_) if self.game.phase() == Phase::WaitingForRemote => {
                self.notice = Some(Notice::plain(context.say(Refusal::OutOfTurn)));
                return;
            }
            // It was pressed to hurry the show or to leave the history, and not to call nothing.
            Some(Entry::Call | Entry::Place)
                if typed.is_empty()
                    && self.kept_call.is_empty()
                    && (was_behind || !self.panes.is_on_keypad()) =>
            {
                return self.panes.reset();
            }
            Some(entry) => entry.read(&typed, length),
        };
        let is_place = self.entry() == Some(Entry::Place);
        self.panes.reset();
        let call = self.kept_call.clone() + &typed;
        let is_against_cpu = matches!(self.session().seating(), Seating::Cpu { .. });
        match request {
            Ok(request) => {
                self.panes.typed = std::mem::take(&mut self.kept_call);
                self.attempt(request, context);
                self.item = self.item.filter(|_| self.notice.is_some());
            }
            // As in line mode, a whole call settles the place and is then played in its turn.
            Err(_) if is_place && is_against_cpu && Code::parse(&call, length).is_ok() => {
                self.kept_call.clear();
                self.attempt(
                    Request::Act(Intent::Ask(Question::Reveal(Place::FIRST))),
                    context,
                );
                self.panes.typed = call;
                self.typed_ahead
                    .push_front(Event::Command(Command::Confirm));
            }
            Err(refusal) => self.refuse(refusal, context),
        }
    }

    fn use_item(&mut self, item: Item, context: &mut Context) {
        if let Err(refusal) = self.game.check_item(item) {
            self.panes.leave_pane();
            return self.refuse(refusal, context);
        }
        self.panes.reset();
        self.item = None;
        match Entry::for_item(item) {
            Ok(intent) => self.attempt(Request::Act(intent), context),
            Err(_) => self.item = Some(item),
        }
    }
}
