//! The part of a game of Numer0n that deals with another terminal.

use super::Play;
use crate::game_core::numeron::Refusal;
use crate::session::NumeronSession;
use crate::session::numeron::Due;
use crate::session::remote::{Breach, Played, RemoteSession};
use crate::store::games::Slot;
use crate::text::Language;
use crate::ui::framework::context::Context;
use crate::ui::framework::event::Event;
use crate::ui::framework::keymap::Command;
use crate::ui::screens::remote::{Line, News};
use crate::ui::widgets::dialog::Popup;
use crate::ui::widgets::notice::Notice;

impl Play {
    pub fn on_line(session: NumeronSession, line: Line) -> Play {
        Play {
            line: Some(line),
            ..Play::new(session, Slot::default())
        }
    }

    pub(super) fn allows_help(&self) -> bool {
        self.line.as_ref().is_none_or(Line::allows_help)
    }

    /// Between two terminals a new game needs the end of this one.
    pub(super) fn line_allows(&self, command: Command) -> bool {
        match command {
            Command::Hint | Command::Aids => self.allows_help(),
            Command::Rematch => self.line.is_none() || self.ending.is_some(),
            _ => true,
        }
    }

    /// Whether the other terminal's answers held.
    pub(super) fn audit(&self, language: Language) -> Option<Notice> {
        Some(
            self.line
                .as_ref()?
                .audit(self.session.opponent.as_ref()?.verdict, language),
        )
    }

    /// Does on the line, if there is one, what has just been done here.
    pub(super) fn send(
        &mut self,
        deed: impl FnOnce(&mut RemoteSession) -> Result<(), Breach>,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        let Some(line) = &mut self.line else {
            return Ok(());
        };
        let is_sent = line.act(deed, context);
        let news = line.take_news().unwrap_or(News::Changed);
        self.catch_up(news, context);
        is_sent.then_some(()).ok_or(Refusal::NotNow)
    }

    /// Lets the line see an event first, and follows whatever has arrived on it.
    pub(super) fn listen(&mut self, event: Event, context: &mut Context) -> Option<Event> {
        let Some(line) = &mut self.line else {
            return Some(event);
        };
        let event = line.update(event, context);
        if let Some(news) = line.take_news() {
            let due = self.session.due();
            self.catch_up(news, context);
            let has_ended = matches!(self.session.due(), Due::Over(_)) && self.ending.is_none();
            if has_ended {
                self.popup = Popup::None;
            }
            // What the person is in the middle of is left alone, unless the game no longer asks for it.
            if has_ended || due == Due::Remote {
                self.after_the_opponent(context);
            }
        }
        event
    }

    fn catch_up(&mut self, news: News, context: &Context) {
        let Some(Played::Numeron(mut session)) =
            self.line.as_ref().map(|line| line.session().game())
        else {
            return;
        };
        if news == News::Rematch {
            *self = Play {
                line: self.line.take(),
                ..Play::new(session, Slot::default())
            };
            return self.open(context);
        }
        session.marks.helped |= self.session.marks.helped;
        self.session = session;
    }
}
