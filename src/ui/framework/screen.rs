//! What every layer on the stack is.

use std::any::Any;
use std::time::Instant;

use super::context::Context;
use super::draw_context::DrawContext;
use super::event::Event;
use super::keymap::Command;
use super::room::Room;
use crate::text::keys::KeyLabel;
use crate::text::rules::RulesText;
use crate::text::{Language, Say};

pub trait Screen: Any {
    /// Changes state and asks for effects. It does no I/O and reads no clock.
    fn update(&mut self, event: Event, context: &mut Context);

    /// Draws the heading, the body and the status. The footer follows from `commands`.
    /// It changes nothing but the state of widgets, such as how far a list has scrolled.
    fn draw(&mut self, frame: &mut DrawContext);

    /// What can be done now, most useful first. A letter is a command only while it is in here.
    fn commands(&self) -> Vec<Command> {
        vec![Command::Arrows, Command::Confirm, Command::Back]
    }

    /// What the footer shows, as far as there is room.
    fn footer(&self) -> Vec<Command> {
        self.commands()
    }

    /// The footer's word for Enter.
    fn confirm_label(&self) -> KeyLabel {
        KeyLabel::Confirm
    }

    /// What the help overlay explains.
    fn rules(&self, language: Language) -> String {
        RulesText::General.say(language)
    }

    /// In a smaller window the screen is hidden, and gets no keys.
    fn least_room(&self) -> Room {
        Room::Small
    }

    /// While this holds, the screen gets [`Event::Tick`] twenty times a second.
    fn is_ticking(&self) -> bool {
        false
    }

    /// When the screen wants one [`Event::Tick`], as a running clock does each second.
    fn wake_at(&self) -> Option<Instant> {
        None
    }

    /// It lies over the layer beneath, which stays in view and keeps getting ticks and replies.
    fn is_overlay(&self) -> bool {
        false
    }

    /// The help key opens the help over it. Otherwise the layer gets that key itself.
    fn has_help(&self) -> bool {
        true
    }

    /// While this holds, every printable key is text.
    fn is_typing(&self) -> bool {
        false
    }
}
