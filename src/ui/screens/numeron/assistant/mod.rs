//! The assistant for a game played with cards: clues go in, candidates and the best call come out.

mod draw;
mod entry;

use super::Review;
use super::panes::{Contents, Input, NumeronPanes, list_candidates};
use crate::game_core::numeron::{Item, Refusal};
use crate::play::numeron::{AssistantController, AssistantRequest, Stroke, push_keys};
use crate::session::AssistantSession;
use crate::store::games::Slot;
use crate::text::keys::KeyLabel;
use crate::text::numeron::NumeronText;
use crate::text::rules::RulesText;
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::Event;
use crate::ui::framework::keymap::Command;
use crate::ui::framework::room::Room;
use crate::ui::screens::driver::Driver;
use crate::ui::widgets::numeron::{ItemRow, Key};
use entry::Kind;

pub struct Assistant {
    driver: Driver<AssistantController>,
    typed: String,
    panes: NumeronPanes,
    kind: Kind,
    /// The entry that the next clue replaces.
    correcting: Option<usize>,
}

impl Assistant {
    pub fn new(session: AssistantSession, slot: Slot) -> Assistant {
        Assistant {
            driver: Driver::new(AssistantController::new(session), slot, None),
            typed: String::new(),
            panes: NumeronPanes::default(),
            kind: Kind::default(),
            correcting: None,
        }
    }

    fn game(&self) -> &AssistantController {
        &self.driver.controller
    }

    fn check_item(&self, item: Item) -> Result<(), Refusal> {
        match item.is_pointless(self.game().session().length()) {
            true => Err(Refusal::Pointless(item)),
            false => Ok(()),
        }
    }

    /// Something other than a new call is being entered.
    fn can_cancel(&self) -> bool {
        self.kind.0.is_some() || self.correcting.is_some()
    }

    /// A clue is being written out, as in `471: 1 EAT 1 BITE`, so its letters are no commands.
    fn is_writing_out(&self) -> bool {
        self.kind.0.is_none() && self.typed.contains(|key: char| !key.is_ascii_digit())
    }

    fn contents(&self, language: Language) -> Contents {
        let session = self.game().session();
        let row = |item| ItemRow {
            item,
            usable: self.check_item(item),
        };
        let command = |command, label: NumeronText| Key::Command(command, label.say(language));
        let mut keys: Vec<Key> = self.kind.keys(&self.typed).chars().map(Key::Char).collect();
        keys.extend([
            Key::Erase,
            match self.can_cancel() {
                true => command(Command::Back, NumeronText::CancelKey),
                false => command(Command::Memo, NumeronText::Memo),
            },
            command(Command::Items, NumeronText::Items),
            Key::Submit(NumeronText::OkKey.say(language)),
        ]);
        Contents {
            length: session.length(),
            histories: vec![session.clues().len()],
            own_side: 0,
            items: Item::ALL.map(row).into(),
            is_classic: false,
            keys,
            is_guessing: self.kind.0.is_none() && self.typed.len() < session.length().digits(),
        }
    }

    fn chosen_entry(&self) -> Option<usize> {
        self.panes.chosen_row().map(|(_, row)| row)
    }

    fn begin(&mut self, kind: Kind, correcting: Option<usize>) {
        self.kind = kind;
        self.correcting = correcting;
        self.typed.clear();
        self.panes.reset();
    }

    /// Makes a request, and explains a refusal. Says whether it was done.
    fn request(&mut self, request: AssistantRequest, context: &mut Context) -> bool {
        let reply =
            |screen: &mut Self, reply, context: &mut Context| _ = screen.request(reply, context);
        let refusals = self.driver.request(request, reply, context);
        refusals.iter().for_each(|&it| self.refuse(it, context));
        refusals.is_empty()
    }

    fn refuse(&mut self, refusal: Refusal, context: &mut Context) {
        self.typed.clear();
        context.refuse(refusal);
    }

    fn submit(&mut self, chosen: Option<usize>, context: &mut Context) {
        let session = self.game().session();
        if let Some(index) = chosen
            && let Some(clue) = session.clues().get(index)
        {
            return self.begin(Kind(clue.item()), Some(index));
        }
        let index = self.correcting.unwrap_or(session.clues().len());
        match self.kind.read(&self.typed, session.length()) {
            Ok(Some(clue)) if self.request(AssistantRequest::Enter(index, clue), context) => {
                self.begin(Kind::default(), None)
            }
            Ok(_) => {}
            Err(refusal) => self.refuse(refusal, context),
        }
    }

    fn command(&mut self, command: Command, context: &mut Context) {
        match (command, self.chosen_entry()) {
            (Command::Back, _) if self.can_cancel() => self.begin(Kind::default(), None),
            (Command::Back, _) if !self.panes.is_on_keypad() => self.panes.leave_pane(),
            (Command::Back, _) if self.typed.is_empty() => context.close(),
            (Command::Back, _) => self.begin(Kind::default(), None),
            (Command::Delete, Some(index)) => {
                self.request(AssistantRequest::Remove(index), context);
                self.begin(Kind::default(), None);
            }
            (Command::Hint, _) => {
                if let Some(call) = self.game().advice().map(|advice| advice.call) {
                    self.begin(Kind::default(), None);
                    self.typed = call.to_string();
                }
            }
            (Command::Candidates, _) => list_candidates(self.game().analysis(), context),
            (Command::Review, _) => context.open(Box::new(Review::of_notes(self.game().session()))),
            (Command::Rematch, _) => {
                self.request(AssistantRequest::Restart, context);
                self.begin(Kind::default(), None);
            }
            _ => {}
        }
    }
}

impl Screen for Assistant {
    fn update(&mut self, event: Event, context: &mut Context) {
        self.request(AssistantRequest::Tick, context);
        let chosen = self.chosen_entry();
        match self.panes.update(event, &self.contents(context.language())) {
            Some(Input::Enter(Stroke::Submit)) => self.submit(chosen, context),
            Some(Input::Enter(Stroke::Type(key) | Stroke::Pick(key))) => {
                push_keys(&mut self.typed, &key.to_string());
                if self.typed.len() >= self.kind.size(self.game().session().length()) {
                    self.panes.keypad.rest();
                }
            }
            Some(Input::Enter(Stroke::Paste(text))) => push_keys(&mut self.typed, &text),
            Some(Input::Enter(Stroke::Erase)) => _ = self.typed.pop(),
            Some(Input::Enter(Stroke::Use(item))) => match self.check_item(item) {
                Ok(()) => self.begin(Kind(Some(item)), self.correcting),
                Err(refusal) => self.refuse(refusal, context),
            },
            Some(Input::Mark(marking)) => {
                _ = self.request(AssistantRequest::Mark(marking), context)
            }
            Some(Input::Command(command)) => self.command(command, context),
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        self.draw_all(frame);
    }

    fn commands(&self) -> Vec<Command> {
        use Command::*;
        // The letters H and L are part of some items' answers.
        if self.kind.0.is_some() || self.is_writing_out() {
            return vec![Arrows, Confirm, Back];
        }
        let delete = self.chosen_entry().map(|_| Delete);
        let rest = [
            Hint, Items, Candidates, Memo, Digits, NextPane, Review, Rematch, Back,
        ];
        [Arrows, Confirm]
            .into_iter()
            .chain(delete)
            .chain(rest)
            .collect()
    }

    fn confirm_label(&self) -> KeyLabel {
        self.panes.confirm_label(KeyLabel::Confirm)
    }

    fn rules(&self, language: Language) -> String {
        RulesText::Assistant.say(language)
    }

    fn least_room(&self) -> Room {
        Room::Tiny
    }

    fn is_typing(&self) -> bool {
        self.is_writing_out()
    }
}
