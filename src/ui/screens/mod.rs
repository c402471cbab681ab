//! The screens, one state machine each.

pub mod daily;
pub mod menu;
pub mod numeron;
pub mod othello;
mod records;
pub mod remote;
mod saved;
mod settings;
mod setup;

use super::canvas::Canvas;
use super::context::{Context, Profile};
use super::event::Event;
use super::keymap::Command;
use crate::session::Session;
use crate::store::games::Slot;
use crate::text::keys::KeyLabel;
use crate::text::rules::RulesText;
use crate::text::{Language, Say};

pub trait Screen {
    /// Changes state and asks for effects. It does no I/O and reads no clock.
    fn update(&mut self, event: Event, context: &mut Context);

    /// Draws the heading, the body and the status. The footer follows from `commands`.
    fn draw(&self, canvas: &mut Canvas);

    /// What can be done now, most useful first. A letter is a command only while it is in here.
    fn commands(&self) -> Vec<Command>;

    /// The footer's word for Enter.
    fn confirm_label(&self) -> KeyLabel {
        KeyLabel::Confirm
    }

    /// What the help overlay explains.
    fn rules(&self, language: Language) -> String {
        RulesText::General.say(language)
    }

    /// While this holds, the screen gets [`Event::Tick`] twenty times a second.
    fn is_ticking(&self) -> bool {
        false
    }

    /// While this holds, every printable key is text.
    fn is_typing(&self) -> bool {
        false
    }
}

/// The screen on which a game is played. A new game takes `Slot::default()`.
pub fn play(session: Session, slot: Slot) -> Box<dyn Screen> {
    match session {
        Session::Numeron(session) => Box::new(numeron::Play::new(session, slot)),
        Session::Assistant(session) => Box::new(numeron::Assistant::new(session, slot)),
        Session::Othello(session) => Box::new(othello::Play::new(session, slot)),
        Session::Remote(session) => remote::play(remote::Line::new(*session, slot)),
    }
}

/// The screen on which a game is reviewed, unless that would give a secret away, or an unfair edge.
fn review(session: &Session, profile: &Profile) -> Option<Box<dyn Screen>> {
    match session {
        Session::Numeron(session) => session
            .record()
            .outcome()
            .map(|_| Box::new(numeron::Review::of_game(session)) as _),
        Session::Assistant(session) => Some(Box::new(numeron::Review::of_notes(session))),
        Session::Othello(session) => Some(othello::review(session, profile)),
        Session::Remote(session) if session.is_over() => review(&session.game().into(), profile),
        Session::Remote(_) => None,
    }
}
