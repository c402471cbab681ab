//! The part of a game of Othello that deals with another terminal.

use super::{Flip, Play};
use crate::session::OthelloSession;
use crate::session::remote::{Message, Played, RemoteSession};
use crate::store::games::Slot;
use crate::text::othello::OthelloText;
use crate::ui::framework::context::Context;
use crate::ui::framework::event::Event;
use crate::ui::framework::keymap::Command;
use crate::ui::screens::remote::{Line, News};
use crate::ui::widgets::dialog::Popup;
use crate::ui::widgets::notice::Notice;

impl Play {
    pub fn on_line(session: OthelloSession, line: Line) -> Play {
        Play {
            line: Some(line),
            ..Play::new(session, Slot::default())
        }
    }

    pub(super) fn allows_help(&self) -> bool {
        self.line.as_ref().is_none_or(Line::allows_help)
    }

    /// Between two terminals nobody can rewind or leave the game alone.
    pub(super) fn line_allows(&self, command: Command) -> bool {
        let is_over = self.session.outcome().is_some();
        match command {
            _ if self.line.is_none() => true,
            Command::Hint | Command::Values | Command::Coach | Command::Review => {
                self.allows_help()
            }
            Command::Undo => !is_over,
            Command::Rematch => is_over,
            other => other != Command::Redo,
        }
    }

    /// Tells the other terminal, if there is one. If the line refuses, the game goes back to what
    /// the line has, and the result is false.
    pub(super) fn send(&mut self, message: Message, context: &mut Context) -> bool {
        let Some(line) = &mut self.line else {
            return true;
        };
        let is_sent = line.say(message, context);
        let news = line.take_news().unwrap_or(News::Changed);
        self.catch_up(news, context);
        is_sent
    }

    pub(super) fn ask_to_take_back(&mut self, context: &mut Context) {
        let Some(line) = &mut self.line else { return };
        if !line.act(RemoteSession::ask_to_take_back, context)
            && line.notice(context.language()).is_none()
        {
            self.notice = Some(Notice::plain(context.say(OthelloText::NothingToUndo)));
        }
    }

    /// Lets the line see an event first, and follows whatever has arrived on it.
    pub(super) fn listen(&mut self, event: Event, context: &mut Context) -> Option<Event> {
        let Some(line) = &mut self.line else {
            return Some(event);
        };
        let event = line.update(event, context);
        if let Some(news) = line.take_news() {
            self.catch_up(news, context);
        }
        event
    }

    fn catch_up(&mut self, news: News, context: &Context) {
        let Some(Played::Othello(session)) = self.line.as_ref().map(|line| line.session().game())
        else {
            return;
        };
        if news == News::Rematch {
            *self = Play {
                line: self.line.take(),
                cursor: self.cursor,
                ..Play::new(session, Slot::default())
            };
            return;
        }
        let (before, now) = (self.session.game().plies(), session.game().plies());
        if now != before {
            let played = now
                .iter()
                .skip(before.len())
                .rfind(|ply| ply.mv.square().is_some());
            self.flip = played
                .filter(|_| context.preferences.settings.animation)
                .map(|&ply| Flip::of(ply));
            self.notice = None;
        }
        if now.len() < before.len() {
            (self.moves.browsing, self.remark) = (None, None);
        }
        if session.outcome() != self.session.outcome() {
            self.popup = Popup::None;
        }
        self.session = session;
    }
}
