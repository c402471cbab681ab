//! Turns keys and clicks into requests.

use super::super::panes::{Contents, Input};
use super::Play;
use super::commands::is_command_letter;
use super::entry::Entry;
use crate::engine::numeron::Hint;
use crate::game_core::numeron::{
    Code, CodeError, Digit, DigitSet, Intent, Item, ItemRule, Place, Question, Refusal,
};
use crate::play::numeron::{Phase, Request};
use crate::session::numeron::Seating;
use crate::text::numeron::{NumeronText, StageText};
use crate::text::{Count, Language, Say};
use crate::ui::framework::context::Context;
use crate::ui::framework::event::{Event, Target};
use crate::ui::framework::keymap::Command;
use crate::ui::widgets::notice::Notice;
use crate::ui::widgets::numeron::{ItemRow, Key, key_of, place_of};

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
        let places = places.map(|place| match self.session().length().get() {
            ..=4 => Key::Place(place),
            _ => Key::Char(key_of(place)),
        });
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
            Some(Entry::Shuffle) if !self.is_shared() => {
                let own = self.session().secret(viewer).map(Code::digit_set);
                let own = own.unwrap_or_default().iter();
                own.map(|digit| Key::Char(digit.to_char())).collect()
            }
            _ => match self.replacements() {
                Some((_, digits)) => digits
                    .iter()
                    .map(|digit| Key::Char(digit.to_char()))
                    .collect(),
                None => Key::digits().collect(),
            },
        };
        keys.push(Key::Erase);
        match self.entry() {
            Some(Entry::Call) | None => {
                let has_items = record.loadout(viewer).iter().next().is_some();
                keys.push(memo);
                keys.extend(has_items.then(|| command(Command::Items, NumeronText::Items)));
                let has_hint = !has_items && self.game.allows_help();
                keys.extend(has_hint.then(|| command(Command::Hint, NumeronText::HintKey)));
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

    /// Once CHANGE has its place, the digits that may go there; never at a shared keyboard.
    pub(super) fn replacements(&self) -> Option<(Place, DigitSet)> {
        let is_told = self.entry() == Some(Entry::Change) && !self.is_shared();
        let secret = self
            .session()
            .secret(self.game.viewer())
            .filter(|_| is_told)?;
        let key = Digit::from_char(self.panes.typed.chars().next()?)?;
        let place = place_of(key, secret.length()).ok()?;
        Some((place, secret.replacements(place)))
    }

    /// What the hint advises, while Enter would take it: nothing has been typed instead.
    pub(super) fn hinted(&self) -> Option<Intent> {
        let is_untouched = self.panes.typed.is_empty() && self.item.is_none();
        match (self.game.hint()??, self.game.phase()) {
            _ if !is_untouched => None,
            (Hint::Attack(advice), Phase::Attacking(_)) => Some(
                advice
                    .item
                    .unwrap_or(Intent::Ask(Question::Call(advice.call))),
            ),
            (Hint::Place(place), Phase::ChoosingPlace(_)) => {
                Some(Intent::Ask(Question::Reveal(place)))
            }
            _ => None,
        }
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
        let follows_stray_digit = std::mem::take(&mut self.has_stray_digit);
        let event = match event {
            // One call too many, made out of habit, must not press a button of the ending.
            Event::Char('0'..='9') if phase.is_over() => {
                self.has_stray_digit = true;
                return;
            }
            Event::Command(Command::Confirm) if follows_stray_digit => return,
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
        let is_typed = matches!(event, Event::Char(_) | Event::Paste(_));
        let (keypad, entered) = (self.panes.keypad, self.panes.typed.len());
        let is_picked = |play: &Play| !is_typed && play.panes.typed.len() > entered;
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
            None if is_picked(self) && self.take_back_unfit_digit(context) => {
                self.panes.keypad = keypad
            }
            None => self.replace_last_choice(),
        }
    }

    /// Whoever picks digits one by one is stopped at one that does not fit, and keeps the others.
    /// Typing is judged only at Enter, so that a slip cannot shift the digits after it.
    fn take_back_unfit_digit(&mut self, context: &Context) -> bool {
        let is_code = matches!(
            self.entry(),
            Some(Entry::Secret | Entry::Call | Entry::Shuffle)
        );
        let typed = &self.panes.typed;
        let Some(last) = typed.chars().last().filter(|_| is_code) else {
            return false;
        };
        let is_spare = typed.len() > self.session().length().digits();
        let repeated = Digit::from_char(last).filter(|_| typed.matches(last).count() > 1);
        match repeated {
            _ if is_spare => {}
            Some(digit) => self.refuse(CodeError::Repeated(digit).into(), context),
            None => return false,
        }
        self.panes.typed.pop();
        true
    }

    /// Where one place or digit is chosen, another press changes the choice.
    fn replace_last_choice(&mut self) {
        let size = match self.entry() {
            Some(Entry::Target) => 1,
            Some(Entry::Change) => 2,
            _ => return,
        };
        let typed = &mut self.panes.typed;
        if typed.len() > size {
            typed.replace_range(size - 1..typed.len() - 1, "");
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
            Refusal::Malformed(CodeError::WrongLength { given: 0, .. }) => {
                let reason = context.say(StageText::CardsAreEmpty);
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
            Some(_) if self.panes.is_on_keypad() && self.hinted().is_some() => {
                self.hinted().map(Request::Act).ok_or(Refusal::NotNow)
            }
            // The prompt already says what is missing.
            Some(Entry::Change) if typed.len() < 2 => return,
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
        let joined = self.kept_call.clone() + &typed;
        let call = [joined, typed.clone()]
            .into_iter()
            .find(|call| Code::parse(call, length).is_ok());
        match request {
            Ok(request) => {
                self.panes.typed = std::mem::take(&mut self.kept_call);
                self.attempt(request, context);
                self.item = self.item.filter(|_| self.notice.is_some());
                if self.item == Some(Item::Change) {
                    self.panes.typed = typed.chars().take(1).collect();
                }
            }
            Err(_) if is_place && call.is_some() => {
                self.keep_early_call(call.unwrap_or_default(), was_behind, context)
            }
            Err(refusal) => self.refuse(refusal, context),
        }
    }

    /// A whole call came where DOUBLE asks for a place. If it was typed before the question could
    /// be seen, it settles the place as in line mode. Otherwise it waits for the person's choice.
    fn keep_early_call(&mut self, call: String, was_behind: bool, context: &mut Context) {
        if was_behind && matches!(self.session().seating(), Seating::Cpu { .. }) {
            self.kept_call.clear();
            self.attempt(
                Request::Act(Intent::Ask(Question::Reveal(Place::FIRST))),
                context,
            );
            self.panes.typed = call;
            self.typed_ahead
                .push_front(Event::Command(Command::Confirm));
        } else {
            self.kept_call = call;
            self.notice = Some(Notice::bad(context.say(StageText::PlaceFirst)));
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
