//! What a screen can know and ask for while it handles an event.

use std::path::PathBuf;

use super::Screen;
use super::job::{Job, Task, Worker};
use crate::net::{Frame, Report, Wire};
use crate::session::Session;
use crate::store::choices::Choices;
use crate::store::games::Slot;
use crate::store::settings::Settings;
use crate::store::{Store, StoreError};
use crate::text::{Language, Say};

/// The user's preferences as they apply now: the files, with any flags on top.
#[derive(Clone, Debug)]
pub struct Preferences {
    pub settings: Settings,
    pub choices: Choices,
    /// The language to use when the settings name none.
    pub locale: Language,
    /// Where the list of files to open begins.
    pub folder: PathBuf,
}

impl Preferences {
    pub fn language(&self) -> Language {
        self.settings.language_or(self.locale)
    }
}

pub type Writing = Box<dyn FnOnce(&Store) -> Result<(), StoreError>>;

/// Something for `runtime` to do.
pub enum Effect {
    Think(Job),
    /// A job that waits on the network for as long as it is wanted.
    Connect(Job),
    Send(Wire, Frame),
    /// Done before the next frame, so what is on the screen is already on the disk.
    Write(Writing),
    Copy(String),
    /// Draws the next frame whole. In some terminals, block characters leave traces otherwise.
    Repaint,
    Suspend,
    Quit,
}

pub(in crate::ui) enum Navigation {
    Open(Box<dyn Screen>),
    Close,
}

pub struct Context<'a> {
    pub preferences: &'a mut Preferences,
    pub(in crate::ui) effects: &'a mut Vec<Effect>,
    pub(in crate::ui) warning: &'a mut Option<String>,
    pub(in crate::ui) navigation: Vec<Navigation>,
}

impl Context<'_> {
    pub fn language(&self) -> Language {
        self.preferences.language()
    }

    pub fn say(&self, text: impl Say) -> String {
        text.say(self.language())
    }

    /// Starts a job. Keep the task for as long as its replies are wanted.
    #[must_use]
    pub fn think<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Worker<T>) + Send + 'static,
    ) -> Task<T> {
        let (job, task) = Job::new(work);
        self.effects.push(Effect::Think(job));
        task
    }

    /// The same for a job on the network.
    #[must_use]
    pub fn connect(&mut self, work: impl FnOnce(&Worker<Report>) + Send + 'static) -> Task<Report> {
        let (job, task) = Job::new(work);
        self.effects.push(Effect::Connect(job));
        task
    }

    /// Effects are carried out in order, so a frame leaves only after the saving asked for before it.
    pub fn send(&mut self, wire: Wire, frame: Frame) {
        self.effects.push(Effect::Send(wire, frame));
    }

    /// Changes something on disk. A failure becomes a warning, and play goes on.
    pub fn write(&mut self, writing: impl FnOnce(&Store) -> Result<(), StoreError> + 'static) {
        self.effects.push(Effect::Write(Box::new(writing)));
    }

    pub fn save(&mut self, slot: &Slot, session: Session) {
        let slot = slot.clone();
        self.write(move |store| store.save_game(&slot, &session));
    }

    /// Puts text on the clipboard, where the terminal allows it.
    pub fn copy(&mut self, text: String) {
        self.effects.push(Effect::Copy(text));
    }

    /// Shows a banner until the next key or click.
    pub fn warn(&mut self, text: impl Say) {
        *self.warning = Some(self.say(text));
    }

    /// Puts a screen on top of this one.
    pub fn open(&mut self, screen: Box<dyn Screen>) {
        self.navigation.push(Navigation::Open(screen));
    }

    /// Returns to the screen below.
    pub fn close(&mut self) {
        self.navigation.push(Navigation::Close);
    }

    /// This screen is about to be closed or covered, so it should start no more work.
    pub fn is_leaving(&self) -> bool {
        !self.navigation.is_empty()
    }

    pub fn replace(&mut self, screen: Box<dyn Screen>) {
        self.close();
        self.open(screen);
    }
}
