//! Turns keys and clicks into requests.

use super::super::panes::{Contents, HISTORIES, Input};
use super::Play;
use super::commands::is_command_letter;
use crate::game_core::numeron::{
    Clue, Code, CodeError, DigitSet, Intent, ItemRule, ItemSet, Place, Refusal,
};
use crate::play::numeron::{Phase, Prompt, Request, Stroke, read_place};
use crate::text::numeron::{NumeronText, StageText};
use crate::text::{Count, Language, Say};
use crate::ui::framework::context::Context;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::keymap::Command;
use crate::ui::widgets::numeron::{ItemRow, Key, key_of};

impl Play {
    pub(super) fn contents(&self, language: Language) -> Contents {
        let (record, viewer) = (self.record(), self.viewer());
        let (seats, shown) = (self.seats(), self.show().record());
        let rows = seats
            .iter()
            .map(|seat| shown.clues_about(seat.other()).len());
        Contents {
            length: self.session().length(),
            histories: rows.collect(),
            own_side: self.own_side(),
            items: ItemRow::held_by(viewer, record),
            is_classic: record.rules().items == ItemRule::Classic,
            keys: self.keys(language),
            is_guessing: matches!(self.controller().prompt(), Prompt::Call | Prompt::Target),
        }
    }

    /// The keypad, for what is being entered.
    fn keys(&self, language: Language) -> Vec<Key> {
        let (session, viewer) = (self.session(), self.viewer());
        let (record, prompt) = (session.record(), self.controller().prompt());
        let command = |command, label: NumeronText| Key::Command(command, label.say(language));
        let submit = |label: NumeronText| Key::Submit(label.say(language));
        let digits = |set: DigitSet| set.iter().map(|digit| Key::Char(digit.to_char())).collect();
        let places = session
            .length()
            .places()
            .map(|place| match session.length().get() {
                ..=4 => Key::Place(place),
                _ => Key::Char(key_of(place)),
            });
        let own = session.secret(viewer).filter(|_| !self.is_shared());
        let mut keys: Vec<Key> = match (prompt, own, self.replacements()) {
            _ if self.shows_ending() => return self.ending.keys(session, language),
            (Prompt::Defence, ..) => {
                let items = record.items_left(viewer).iter();
                items
                    .filter(|item| item.is_defence())
                    .map(Key::Item)
                    .collect()
            }
            (Prompt::Place, ..) => places.collect(),
            (Prompt::Change, ..) if self.typed().is_empty() => places.collect(),
            (Prompt::Shuffle, Some(own), _) => digits(Code::digit_set(own)),
            (.., Some((_, replacements))) => digits(replacements),
            _ => digits(DigitSet::ALL),
        };
        let memo = command(Command::Memo, NumeronText::Memo);
        keys.extend((prompt != Prompt::Defence).then_some(Key::Erase));
        match prompt {
            Prompt::Call | Prompt::Nothing => {
                let has_items = record.loadout(viewer) != ItemSet::EMPTY;
                keys.push(memo);
                keys.extend(has_items.then(|| command(Command::Items, NumeronText::Items)));
                let has_hint = !has_items && self.controller().allows_help();
                keys.extend(has_hint.then(|| command(Command::Hint, NumeronText::HintKey)));
                keys.push(submit(NumeronText::CallKey));
                return keys;
            }
            Prompt::Defence => keys.push(memo),
            Prompt::Secret => keys.push(command(Command::Draw, NumeronText::DrawKey)),
            Prompt::Place => {}
            _ => keys.push(command(Command::Back, NumeronText::CancelKey)),
        }
        let can_peek = self.is_shared() && prompt.is_private();
        keys.extend(can_peek.then(|| command(Command::Peek, NumeronText::PeekKey)));
        keys.push(submit(match prompt {
            Prompt::Defence => NumeronText::EndTurn,
            _ => NumeronText::OkKey,
        }));
        keys
    }

    /// Once CHANGE has its place, the digits that may go there; never at a shared keyboard.
    pub(super) fn replacements(&self) -> Option<(Place, DigitSet)> {
        let is_told = self.controller().prompt() == Prompt::Change && !self.is_shared();
        let secret = self.session().secret(self.viewer())?;
        let place = read_place(self.typed().get(..1)?, secret.length()).ok()?;
        is_told.then(|| (place, secret.replacements(place)))
    }

    /// Any key finishes what is being played out, and then does its own job.
    pub(super) fn take_key(&mut self, event: Event, context: &mut Context) {
        let (phase, show) = (self.controller().phase(), self.show());
        let was_behind = show.record() != self.record();
        let is_enter = event == Event::Command(Command::Confirm);
        // The second Enter of a turn's rhythm must not skip an ending that has not been seen.
        if is_enter && phase.is_over() && !was_behind && !show.has_shown_end(context.now) {
            return self.request(Request::Enter(Stroke::Cancel), context);
        }
        self.lit_rows.clear();
        // A peek lasts until the next key, so it cannot be left on for the other player.
        let was_peeking = std::mem::take(&mut self.is_peeking);
        self.request(Request::Hurry, context);
        let is_blank = self.typed().is_empty() && self.controller().hinted().is_none();
        match event {
            Event::Command(Command::Back) if was_peeking => return,
            Event::Char(letter) if is_command_letter(letter) => return,
            _ if is_enter && phase.is_over() && (was_behind || !is_blank) => {
                return self.request(Request::Enter(Stroke::Cancel), context);
            }
            Event::Command(Command::Back) => return self.command(Command::Back, context),
            _ if matches!(phase, Phase::PickingItems(_)) => {
                if let Some(picked) = self.loadouts[self.own_side()].update(&event) {
                    self.request(Request::Act(Intent::Pick(picked)), context);
                }
                return;
            }
            _ => {}
        }
        if let Some(stroke) = self.editing_stroke(&event) {
            self.panes.reset();
            return self.request(Request::Enter(stroke), context);
        }
        let was_browsing = !self.panes.is_on_keypad();
        match self.panes.update(event, &self.contents(context.language())) {
            // It was pressed to hurry the show or to leave a pane, and not to enter nothing.
            Some(Input::Enter(Stroke::Submit))
                if is_blank
                    && (was_browsing
                        || was_behind && self.controller().prompt() != Prompt::Defence) => {}
            Some(Input::Enter(stroke)) => {
                self.request(Request::Enter(stroke), context);
                if self.typed().len() >= self.controller().prompt().size(self.session().length()) {
                    self.panes.keypad.rest();
                }
            }
            Some(Input::Mark(marking)) => self.request(Request::Mark(marking), context),
            Some(Input::Command(Command::Peek)) => self.is_peeking = !was_peeking,
            Some(Input::Command(command)) => self.command(command, context),
            None => {}
        }
    }

    /// The call in the chosen row of a history, if it may be put on the cards now.
    pub(super) fn call_to_recall(&self) -> Option<Code> {
        let ((side, row), prompt) = (self.panes.chosen_row()?, self.controller().prompt());
        let is_due = prompt == Prompt::Call || (prompt == Prompt::Defence && !self.is_shared());
        let clues = self.record().clues_about(self.seats()[side].other());
        match clues.get(row)? {
            &Clue::Call { call, .. } => is_due.then_some(call),
            _ => None,
        }
    }

    /// Enter or a second click recalls a call, and then the arrows edit it.
    fn editing_stroke(&self, event: &Event) -> Option<Stroke> {
        let chosen = self
            .panes
            .chosen_row()
            .map(|(side, row)| Target::Row(HISTORIES[side], row));
        match *event {
            Event::Command(Command::Confirm) => self.call_to_recall().map(Stroke::Recall),
            Event::Click(target) if Some(target) == chosen => {
                self.call_to_recall().map(Stroke::Recall)
            }
            Event::Click(Target::Cell(Pane::Main, _, card)) => Some(Stroke::Point(card)),
            Event::Command(command) if self.panes.is_on_keypad() => {
                let (cursor, cards) = (self.controller().entry().cursor()?, self.typed().len());
                Some(match command.arrow()? {
                    (0, down) => Stroke::Turn(-down),
                    (right, _) => Stroke::Point((cursor + cards).wrapping_add_signed(right.into())),
                })
            }
            _ => None,
        }
    }

    pub(super) fn refuse(&mut self, refusal: Refusal, context: &mut Context) {
        let again = |reason| context.say(NumeronText::Again { reason });
        let reason = match refusal {
            // The usual reason would quote a digit.
            Refusal::Malformed(_)
                if self.is_shared() && self.controller().prompt().is_private() =>
            {
                let digits = Count::Digits(self.session().length().digits());
                again(context.say(NumeronText::MalformedSecret { digits }))
            }
            Refusal::Malformed(CodeError::WrongLength { given: 0, .. }) => {
                again(context.say(StageText::CardsAreEmpty))
            }
            Refusal::NoSuchPlace if self.controller().prompt() == Prompt::Place => {
                context.say(StageText::PickACard)
            }
            _ => context.say(refusal),
        };
        context.refuse(reason);
    }
}
