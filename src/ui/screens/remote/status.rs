//! What a game's screen shows of its line.

use ratatui::text::Span;

use super::Line;
use super::link::Link;
use crate::net::Fault;
use crate::session::remote::{Role, TakeBack, Verdict};
use crate::text::remote::{RemoteText, side};
use crate::text::shell::name_or;
use crate::text::{Language, Say};
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::geometry::{inset, row};
use crate::ui::framework::keymap::Command;
use crate::ui::widgets::dialog::Confirmation;
use crate::ui::widgets::notice::Notice;

impl Line {
    pub(super) fn their_name(&self, language: Language) -> String {
        let name = self.session().notes.their_name.as_deref();
        name_or(
            name.unwrap_or_default(),
            side(!self.session().contact.role.is_host()),
            language,
        )
    }

    /// The link, while it ought to be connected and is not.
    fn broken_link(&self) -> Option<&Link> {
        self.link.as_ref().filter(|link| !link.is_connected())
    }

    /// The line that the guest types.
    pub(super) fn join_command(&self, language: Language) -> Option<String> {
        let address = self.link.as_ref()?.address.clone()?;
        Some(
            RemoteText::Command {
                address,
                code: self.session().contact.code.clone(),
            }
            .say(language),
        )
    }

    /// The commands to offer instead of the screen's own, while a question is open.
    pub fn commands(&self) -> Option<Vec<Command>> {
        self.question
            .as_ref()
            .map(|_| Confirmation::COMMANDS.into())
    }

    /// What the status should say before anything else, if there is such a thing.
    pub fn notice(&self, language: Language) -> Option<Notice> {
        let (session, name) = (self.session(), self.their_name(language));
        let link = self.broken_link();
        let version = link
            .and_then(|link| link.turned_away)
            .filter(|fault| matches!(fault, Fault::Version { .. }));
        let fault = link
            .and_then(|link| link.fault)
            .filter(|fault| !matches!(fault, Fault::Lost | Fault::NoAnswer));
        if let Some(fault) = version.or(fault) {
            return Some(Notice::bad(fault.say(language)));
        }
        let own = session.seat();
        let text = match session.take_back() {
            Some(TakeBack::Asked(seat)) if seat == own => RemoteText::TakeBackAsked { name },
            Some(TakeBack::Declined(seat)) if seat == own => RemoteText::TakeBackDeclined { name },
            Some(TakeBack::Allowed(_)) => RemoteText::TakeBackAllowed,
            _ if session.has_rematch() => return None,
            _ if session.wants_rematch(own) => RemoteText::RematchAsked { name },
            _ if session.wants_rematch(own.other()) => RemoteText::RematchOffered { name },
            _ => return None,
        };
        Some(Notice::plain(text.say(language)))
    }

    /// Whether the other side's answers held, for the result of a Numer0n game.
    pub fn audit(&self, verdict: Option<Verdict>, language: Language) -> Notice {
        match verdict {
            Some(Verdict::Verified) => Notice::good(RemoteText::Verified.say(language)),
            Some(verdict) => Notice::bad(verdict.say(language)),
            None if self.broken_link().is_some() => Notice::bad(RemoteText::Unopened.say(language)),
            None => Notice::quiet(RemoteText::Checking.say(language)),
        }
    }

    /// Covers the heading while there is no connection, and the game while a question is open.
    pub fn draw(&self, frame: &mut DrawContext) {
        if let Some(link) = self.broken_link() {
            let (bar, is_calm) = (
                row(frame.window(), 0),
                self.session().is_settled() || !link.was_connected,
            );
            frame.fill(
                bar,
                if is_calm {
                    frame.theme.chosen_button
                } else {
                    frame.theme.warning
                },
            );
            frame.line(
                inset(bar, 1),
                Span::raw(frame.say(self.banner(link, frame.language))),
            );
        }
        self.question
            .iter()
            .for_each(|question| question.draw(frame));
    }

    fn banner(&self, link: &Link, language: Language) -> RemoteText {
        let has_given_up = link.fault.is_some_and(|fault| !fault.is_passing());
        match (
            self.session().contact.role.clone(),
            self.join_command(language),
        ) {
            _ if self.session().is_settled() => RemoteText::Left {
                name: self.their_name(language),
            },
            (Role::Host { .. }, Some(command)) if link.was_connected => {
                RemoteText::LostGuest { command }
            }
            (Role::Host { .. }, Some(command)) => RemoteText::Rejoin { command },
            _ if has_given_up => RemoteText::Ended,
            (Role::Host { .. }, None) => RemoteText::WaitingForGuest,
            (Role::Guest { address }, _) if link.was_connected => RemoteText::LostHost { address },
            (Role::Guest { address }, _) => RemoteText::Connecting { address },
        }
    }
}
