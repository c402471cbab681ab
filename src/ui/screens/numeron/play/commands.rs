//! Which commands a game of Numer0n offers, and what they do.

use super::Play;
use super::entry::Entry;
use crate::session::numeron::Due;
use crate::session::remote::Message;
use crate::store::games::Slot;
use crate::text::numeron::NumeronText;
use crate::text::records::daily_result;
use crate::text::shell::ShellText;
use crate::ui::framework::context::Context;
use crate::ui::framework::keymap::Command;
use crate::ui::screens::numeron::Review;
use crate::ui::widgets::dialog::Popup;
use crate::ui::widgets::notice::Notice;

impl Play {
    pub(super) fn offered(&self) -> Vec<Command> {
        use Command::*;
        if let Some(commands) = self.popup.commands() {
            return commands;
        }
        let peek = self.is_shared().then_some(Peek);
        let commands = match self.session.due() {
            Due::Over(_) if self.session.daily.is_some() => {
                return vec![Copy, Review, PageUp, PageDown, Back];
            }
            Due::Over(_) => return vec![Rematch, Review, PageUp, PageDown, Back],
            Due::Secret(_) => vec![Some(Digits), Some(Confirm), Some(Draw), peek, Some(Back)],
            _ if self.loadout.is_some() => return vec![Arrows, Confirm, Back],
            _ => {
                let (items, list) = (
                    (!self.contents().items.is_empty()).then_some(Items),
                    self.has_aids().then_some(Candidates),
                );
                let first = [
                    Some(Digits),
                    Some(Confirm),
                    items,
                    Some(Memo),
                    Some(Hint),
                    Some(Aids),
                    list,
                    peek,
                ];
                first
                    .into_iter()
                    .chain([NextPane, Resign, Back, Rematch, PageUp, PageDown].map(Some))
                    .collect()
            }
        };
        commands
            .into_iter()
            .flatten()
            .filter(|&command| self.line_allows(command))
            .collect()
    }

    fn note_help(&mut self, context: &mut Context) {
        if self.ending.is_none()
            && !std::mem::replace(&mut self.session.marks.helped, true)
            && !self.session.record().events().is_empty()
        {
            self.save(context);
        }
    }

    pub(super) fn command(&mut self, command: Command, context: &mut Context) {
        let (length, target) = (self.session.length(), self.viewer().other());
        match command {
            Command::Back if self.item_entry.is_some() => {
                self.desk.typed.clear();
                self.begin_step(context);
            }
            Command::Back if !self.desk.step_back() => context.close(),
            Command::Draw if self.entry() == Some(Entry::Secret) => {
                self.desk.typed = self.session.drawn_secret(self.viewer()).to_string();
                self.submit(context);
            }
            Command::Hint => {
                self.shows_hint = true;
                self.deductions[target].ask_for_hint(length, context);
                self.note_help(context);
            }
            Command::Aids => {
                self.aids_are_on = Some(!self.has_aids());
                self.notice = Some(Notice::plain(context.say(if self.has_aids() {
                    NumeronText::AidsOn
                } else {
                    NumeronText::AidsOff
                })));
                self.note_help(context);
            }
            Command::Candidates => {
                self.popup = self.deductions[target]
                    .listing(length, context.language())
                    .unwrap_or_default()
            }
            Command::Resign => {
                self.popup = Popup::confirming(context.say(ShellText::GiveUp), Command::Resign)
            }
            Command::Review if self.ending.is_some() => {
                context.open(Box::new(Review::of_game(&self.session)))
            }
            Command::Copy => {
                if let Some(result) = daily_result(&self.session, context.language()) {
                    self.popup = Popup::copying(result, context);
                }
            }
            Command::Rematch if self.line.is_some() => {
                _ = self.send(|remote| remote.say(Message::Rematch), context)
            }
            Command::Rematch => {
                *self = Play::new(self.session.rematch(rand::random()), Slot::default());
                self.open(context);
            }
            _ => {}
        }
    }
}
