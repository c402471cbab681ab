//! What every screen is.

use super::context::Context;
use super::draw_context::DrawContext;
use super::event::Event;
use super::keymap::Command;
use crate::text::keys::KeyLabel;
use crate::text::rules::RulesText;
use crate::text::{Language, Say};

pub trait Screen {
    /// Changes state and asks for effects. It does no I/O and reads no clock.
    fn update(&mut self, event: Event, context: &mut Context);

    /// Draws the heading, the body and the status. The footer follows from `commands`.
    fn draw(&self, frame: &mut DrawContext);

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
