//! The assistant for a game played with cards: clues go in, candidates and the best call come out.

mod draw;
mod entry;

use super::Review;
use super::jobs::Jobs;
use super::panes::{Contents, Input, NumeronPanes, list_candidates};
use crate::game_core::numeron::{Item, Refusal};
use crate::play::numeron::{AssistantGame, AssistantRequest};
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
use crate::ui::widgets::notice::Notice;
use crate::ui::widgets::numeron::{ItemRow, Key};
use entry::Kind;

pub struct Assistant {
    game: AssistantGame,
    jobs: Jobs,
    panes: NumeronPanes,
    kind: Kind,
    /// The entry that the next clue replaces.
    correcting: Option<usize>,
    notice: Option<Notice>,
}

impl Assistant {
    pub fn new(session: AssistantSession, slot: Slot) -> Assistant {
        Assistant {
            game: AssistantGame::new(session),
            jobs: Jobs::saving_to(slot),
            panes: NumeronPanes::default(),
            kind: Kind::default(),
            correcting: None,
            notice: None,
        }
    }

    fn check_item(&self, item: Item) -> Result<(), Refusal> {
        match item.is_pointless(self.game.session().length()) {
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
        self.kind.0.is_none() && self.panes.typed.contains(|key: char| !key.is_ascii_digit())
    }

    fn contents(&self, language: Language) -> Contents {
        let session = self.game.session();
        let row = |item| ItemRow {
            item,
            usable: self.check_item(item),
        };
        let command = |command, label: NumeronText| Key::Command(command, label.say(language));
        let mut keys: Vec<Key> = self
            .kind
            .keys(&self.panes.typed)
            .chars()
            .map(Key::Char)
            .collect();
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
            own_history: 0,
            items: Item::ALL.map(row).into(),
            is_classic: false,
            keys,
            wanted: self.kind.size(session.length()),
        }
    }

    fn chosen_entry(&self) -> Option<usize> {
        self.panes.chosen_row().map(|(_, row)| row)
    }

    fn begin(&mut self, kind: Kind, correcting: Option<usize>) {
        self.kind = kind;
        self.correcting = correcting;
        self.panes.reset();
    }

    /// Makes a request, and explains a refusal. Says whether it was done.
    fn request(&mut self, request: AssistantRequest, context: &mut Context) -> bool {
        let effects = self.game.handle(request);
        let done = effects.map(|effects| self.jobs.carry_out(effects, context));
        done.map_err(|refusal| self.refuse(refusal, context))
            .is_ok()
    }

    fn refuse(&mut self, refusal: Refusal, context: &Context) {
        self.panes.reset();
        self.notice = Some(Notice::bad(context.say(refusal)));
    }

    fn submit(&mut self, context: &mut Context) {
        let session = self.game.session();
        if let Some(index) = self.chosen_entry()
            && let Some(clue) = session.clues().get(index)
        {
            return self.begin(Kind(clue.item()), Some(index));
        }
        let index = self.correcting.unwrap_or(session.clues().len());
        match self.kind.read(&self.panes.typed, session.length()) {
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
            (Command::Back, _) if !self.panes.step_back() => context.close(),
            (Command::Delete, Some(index)) => {
                self.request(AssistantRequest::Remove(index), context);
                self.begin(Kind::default(), None);
            }
            (Command::Hint, _) => {
                if let Some(call) = self.game.advice().map(|advice| advice.call) {
                    self.begin(Kind::default(), None);
                    self.panes.typed = call.to_string();
                }
            }
            (Command::Candidates, _) => list_candidates(self.game.analysis(), context),
            (Command::Review, _) => context.open(Box::new(Review::of_notes(self.game.session()))),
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
        if event.is_deliberate() {
            self.notice = None;
        }
        let replies = self.jobs.replies().into_iter().map(AssistantRequest::Take);
        for request in replies.chain([AssistantRequest::Refresh]) {
            self.request(request, context);
        }
        match self.panes.update(event, &self.contents(context.language())) {
            Some(Input::Submit) => self.submit(context),
            Some(Input::Use(item)) => match self.check_item(item) {
                Ok(()) => self.begin(Kind(Some(item)), self.correcting),
                Err(refusal) => self.refuse(refusal, context),
            },
            Some(Input::Mark(marking)) => {
                _ = self.request(AssistantRequest::Mark(marking), context)
            }
            Some(Input::Command(command)) => self.command(command, context),
            None => {}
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

    fn is_typing(&self) -> bool {
        self.is_writing_out()
    }
}
