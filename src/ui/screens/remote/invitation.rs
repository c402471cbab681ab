//! The host's screen until the guest joins.

use std::io::ErrorKind;

use ratatui::text::{self, Span};

use super::Line;
use crate::net::Fault;
use crate::session::remote::{RemoteSession, Role, Rules};
use crate::store::games::Slot;
use crate::text::remote::{FaultText, RemoteText};
use crate::text::shell::ShellText;
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::Event;
use crate::ui::framework::geometry::{below, centered, inset, row};
use crate::ui::framework::keymap::Command;
use crate::ui::widgets::notice::Notice;

pub struct Invitation {
    /// Handed to the game's screen when the guest has come.
    line: Option<Line>,
    has_copied: bool,
}

impl Invitation {
    pub fn new(session: RemoteSession) -> Invitation {
        Invitation {
            line: Some(Line::new(session, Slot::default())),
            has_copied: false,
        }
    }
}

fn trouble(line: &Line, language: Language) -> Option<String> {
    let link = line.link.as_ref()?;
    match link.turned_away.or(link.fault)? {
        Fault::Lost => None,
        Fault::WrongCode => Some(FaultText::SomeoneTried.say(language)),
        fault => Some(fault.say(language)),
    }
}

impl Screen for Invitation {
    fn update(&mut self, event: Event, context: &mut Context) {
        let Some(line) = &mut self.line else { return };
        match (
            line.update(event, context),
            line.join_command(context.language()),
        ) {
            (Some(Event::Command(Command::Back)), _) => {
                return context.replace(Box::<super::Choice>::default());
            }
            (Some(Event::Command(Command::Copy)), Some(command)) => {
                self.has_copied = true;
                context.copy(command);
            }
            _ => {}
        }
        // The guest has not been told a port yet, so any will do.
        if line.link.as_ref().and_then(|link| link.fault)
            == Some(Fault::CannotListen(ErrorKind::AddrInUse))
        {
            line.move_to_any_port(context);
        }
        if let Some(line) = self
            .line
            .take_if(|line| line.session().notes.their_name.is_some())
        {
            context.replace(super::play(line));
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let Some(line) = &self.line else { return };
        let (session, theme) = (line.session(), frame.theme);
        let game = frame.say(match session.terms().rules {
            Rules::Numeron(_) => ShellText::Numeron,
            Rules::Othello { .. } => ShellText::Othello,
        });
        frame.heading(
            &format!("{game} · {}", frame.say(RemoteText::TwoTerminals)),
            "",
        );
        let inner = inset(frame.panel(centered(frame.body(), 78, 13), &game, false), 1);
        if let Some(command) = line.join_command(frame.language) {
            frame.line(
                row(inner, 1),
                text::Line::from(frame.say(RemoteText::Invitation)).centered(),
            );
            frame.line(
                row(inner, 3),
                text::Line::styled(command, theme.accent.bold()).centered(),
            );
            frame.line(
                row(inner, 5),
                text::Line::styled(frame.say(RemoteText::OrFromTheMenu), theme.dim).centered(),
            );
            let reach = match session.contact.role {
                Role::Host { lan: true, .. } => RemoteText::AboutNetwork,
                _ => RemoteText::OnlyThisComputer,
            };
            frame.centered_paragraph(inset(below(inner, 8), 6), &frame.say(reach), theme.info);
        }
        let copied = self
            .has_copied
            .then(|| Notice::quiet(frame.say(ShellText::Copied)));
        let detail = trouble(line, frame.language).map(Notice::bad).or(copied);
        frame.align_status_with(centered(frame.body(), 78, 1));
        frame.status(
            Span::raw(frame.say(RemoteText::WaitingForGuest)),
            detail.map(|it| it.span(theme)).unwrap_or_default(),
        );
    }

    fn commands(&self) -> Vec<Command> {
        vec![Command::Copy, Command::Back]
    }

    fn rules(&self, language: Language) -> String {
        RemoteText::Rules.say(language)
    }
}
