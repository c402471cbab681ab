//! Joins a game and its connection for the screens that have no controller yet.

use super::Connection;
pub use crate::play::sync::News;
use crate::play::sync::RemoteGame;
use crate::session::remote::{Message, Notes, ProtocolError, RemoteSession, Verdict};
use crate::store::games::Slot;
use crate::text::Language;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::Event;
use crate::ui::framework::keymap::Command;
use crate::ui::widgets::notice::Notice;

pub struct Line(pub RemoteGame, pub Connection);

impl Line {
    pub fn new(session: RemoteSession, slot: Slot) -> Line {
        Line(RemoteGame::new(session), Connection::new(slot, None))
    }
    pub fn session(&self) -> &RemoteSession {
        self.0.session()
    }
    pub fn allows_help(&self) -> bool {
        self.0.allows_help()
    }
    pub fn take_news(&mut self) -> Option<News> {
        self.0.take_news()
    }
    pub fn act(
        &mut self,
        deed: impl FnOnce(&mut RemoteSession) -> Result<(), ProtocolError>,
        context: &mut Context,
    ) -> bool {
        let is_done = self.0.change(deed).is_ok();
        self.1.flush(&mut self.0, context);
        is_done
    }
    pub fn say(&mut self, message: Message, context: &mut Context) -> bool {
        self.act(|session| session.send(message), context)
    }
    pub fn note(&mut self, change: impl FnOnce(&mut Notes), context: &mut Context) {
        self.0.edit_notes(change);
        self.1.flush(&mut self.0, context);
    }
    pub fn update(&mut self, event: Event, context: &mut Context) -> Option<Event> {
        self.1.update(event, &mut self.0, context)
    }
    pub fn commands(&self) -> Option<Vec<Command>> {
        None
    }
    pub fn notice(&self, language: Language) -> Option<Notice> {
        self.1.notice(&self.0, language)
    }
    pub fn audit(&self, _: Option<Verdict>, language: Language) -> Notice {
        self.1.audit(&self.0, language)
    }
    pub fn draw(&self, frame: &mut DrawContext) {
        self.1.draw(&self.0, frame)
    }
}
