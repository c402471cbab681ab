//! The host's screen until the guest joins.

use std::io::ErrorKind;

use ratatui::text::{Line, Span};

use super::{Connection, picture};
use crate::net::ConnectionError;
use crate::play::sync::RemoteGame;
use crate::session::remote::{RemoteSession, Role, Rules};
use crate::text::remote::RemoteText;
use crate::text::shell::ShellText;
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::Event;
use crate::ui::framework::geometry::{below, inset, row};
use crate::ui::framework::keymap::Command;
use crate::ui::framework::room::Room;
use crate::ui::screens::dialog::Note;
use crate::ui::widgets::face::Mood;

pub struct Invitation {
    game: RemoteGame,
    connection: Connection,
}

impl Invitation {
    pub fn new(session: RemoteSession) -> Invitation {
        Invitation {
            game: RemoteGame::new(session),
            connection: Connection::default(),
        }
    }

    fn error(&self) -> Option<ConnectionError> {
        let socket = self.connection.socket.as_ref()?;
        socket.rejection.or(socket.error)
    }

    fn trouble(&self, language: Language) -> String {
        match self.error() {
            None | Some(ConnectionError::Lost) => String::new(),
            Some(ConnectionError::WrongCode) => RemoteText::SomeoneTried.say(language),
            Some(error) => error.say(language),
        }
    }
}

impl Screen for Invitation {
    fn update(&mut self, event: Event, context: &mut Context) {
        if event == Event::Hidden {
            return;
        }
        let event = self.connection.update(event, &mut self.game, context);
        match (event, self.connection.join_command(&self.game)) {
            (Some(Event::Command(Command::Back)), _) => {
                return context.replace(Box::<super::Choice>::default());
            }
            (Some(Event::Command(Command::Copy)), Some(command)) => Note::copy(command, context),
            _ => {}
        }
        // The guest has not been told a port yet, so any will do.
        if self.error() == Some(ConnectionError::CannotListen(ErrorKind::AddrInUse))
            && matches!(
                self.game.session().contact.role,
                Role::Host { port: 1.., .. }
            )
        {
            self.game.listen_on(0);
            self.connection.socket = None;
            self.connection.flush(&mut self.game, context);
        }
        if self.game.session().notes().their_name.is_some() {
            context.replace(super::open(
                self.game.clone(),
                std::mem::take(&mut self.connection),
            ));
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let (session, theme) = (self.game.session(), frame.theme);
        let game = frame.say(match session.terms().rules {
            Rules::Numeron(_) => ShellText::Numeron,
            Rules::Othello { .. } => ShellText::Othello,
        });
        frame.heading(
            &format!("{game} · {}", frame.say(RemoteText::TwoTerminals)),
            "",
        );
        let code = session.contact.code.to_string();
        let area = picture::draw(frame, Mood::Happy, &code, 9);
        if let Some(command) = self.connection.join_command(&self.game) {
            frame.line(
                area,
                Line::from(frame.say(RemoteText::Invitation)).centered(),
            );
            frame.line(
                row(area, 2),
                Line::styled(command, theme.accent.bold()).centered(),
            );
            let or = frame.say(RemoteText::OrFromTheMenu);
            frame.centered_paragraph(below(area, 4), &or, theme.dim);
            let reach = match session.contact.role {
                Role::Host { lan: true, .. } => RemoteText::AboutNetwork,
                _ => RemoteText::OnlyThisComputer,
            };
            frame.centered_paragraph(inset(below(area, 6), 4), &frame.say(reach), theme.info);
        }
        frame.align_status_with(area);
        frame.status(
            Span::raw(frame.say(RemoteText::WaitingForGuest)),
            Span::styled(self.trouble(frame.language), theme.bad),
        );
    }

    fn commands(&self) -> Vec<Command> {
        vec![Command::Copy, Command::Back]
    }

    fn least_room(&self) -> Room {
        Room::Tiny
    }

    fn rules(&self, language: Language) -> String {
        RemoteText::Rules.say(language)
    }
}
