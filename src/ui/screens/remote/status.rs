//! What a game's screen shows of its connection.

use ratatui::text::Span;

use super::Connection;
use super::socket::Socket;
use crate::net::ConnectionError;
use crate::play::sync::RemoteGame;
use crate::session::remote::{Honesty, Role, TakeBack};
use crate::text::remote::{RemoteText, side};
use crate::text::shell::name_or;
use crate::text::{Language, Say};
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::geometry::{inset, row};
use crate::ui::framework::notice::Notice;

pub fn their_name(game: &RemoteGame, language: Language) -> String {
    let session = game.session();
    let name = session.notes().their_name.as_deref().unwrap_or_default();
    name_or(name, side(!session.contact.role.is_host()), language)
}

impl Connection {
    /// The socket, while it ought to be connected and is not.
    fn broken_socket(&self) -> Option<&Socket> {
        self.socket.as_ref().filter(|socket| !socket.is_connected())
    }

    /// The line that the guest types.
    pub(super) fn join_command(&self, game: &RemoteGame) -> Option<String> {
        let address = self.socket.as_ref()?.address.as_ref()?;
        Some(format!(
            "biteflip join {address} {}",
            game.session().contact.code
        ))
    }

    /// What the status should say before anything else, if there is such a thing.
    pub fn notice(&self, game: &RemoteGame, language: Language) -> Option<Notice> {
        let socket = self.broken_socket();
        let version = (socket.and_then(|socket| socket.rejection))
            .filter(|error| matches!(error, ConnectionError::Version { .. }));
        let error = (socket.and_then(|socket| socket.error))
            .filter(|error| !matches!(error, ConnectionError::Lost | ConnectionError::NoAnswer));
        if let Some(error) = version.or(error) {
            return Some(Notice::Bad(error.say(language)));
        }
        let own = game.seat();
        let name = their_name(game, language);
        let text = match game.take_back() {
            Some(TakeBack::Asked(seat)) if seat == own => RemoteText::TakeBackAsked { name },
            Some(TakeBack::Declined(seat)) if seat == own => RemoteText::TakeBackDeclined { name },
            Some(TakeBack::Allowed(_)) => RemoteText::TakeBackAllowed,
            _ if game.session().has_rematch() => return None,
            _ if game.wants_rematch(own) => RemoteText::RematchAsked { name },
            _ if game.wants_rematch(own.other()) => RemoteText::RematchOffered { name },
            _ => return None,
        };
        Some(Notice::Plain(text.say(language)))
    }

    /// Whether the other side's answers held, for the result of a Numer0n game.
    pub fn audit(&self, game: &RemoteGame, language: Language) -> Notice {
        match game.numeron().and_then(|game| game.opponent()?.honesty) {
            Some(Honesty::Verified) => Notice::Good(RemoteText::Verified.say(language)),
            Some(honesty) => Notice::Bad(honesty.say(language)),
            None if self.broken_socket().is_some() => {
                Notice::Bad(RemoteText::Unopened.say(language))
            }
            None => Notice::Quiet(RemoteText::Checking.say(language)),
        }
    }

    /// Covers the heading while there is no connection.
    pub fn draw(&self, game: &RemoteGame, frame: &mut DrawContext) {
        let Some(socket) = self.broken_socket() else {
            return;
        };
        let bar = row(frame.window(), 0);
        let is_calm = game.session().is_settled() || !socket.was_connected;
        frame.fill(
            bar,
            if is_calm {
                frame.theme.chosen_button
            } else {
                frame.theme.warning
            },
        );
        let banner = self.banner(game, socket, frame.language);
        frame.line(inset(bar, 1), Span::raw(frame.say(banner)));
    }

    fn banner(&self, game: &RemoteGame, socket: &Socket, language: Language) -> RemoteText {
        let has_given_up = socket.error.is_some_and(|error| !error.is_temporary());
        match (game.session().contact.role.clone(), self.join_command(game)) {
            _ if game.session().is_settled() => RemoteText::Left {
                name: their_name(game, language),
            },
            (Role::Host { .. }, Some(command)) if socket.was_connected => {
                RemoteText::LostGuest { command }
            }
            (Role::Host { .. }, Some(command)) => RemoteText::Rejoin { command },
            _ if has_given_up => RemoteText::Ended,
            (Role::Host { .. }, None) => RemoteText::WaitingForGuest,
            (Role::Guest { address }, _) if socket.was_connected => {
                RemoteText::LostHost { address }
            }
            (Role::Guest { address }, _) => RemoteText::Connecting { address },
        }
    }
}
