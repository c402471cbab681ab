//! What a screen can know and ask for while it handles an event.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use rand::RngExt;

use super::Screen;
use super::event::Event;
use super::job::{Job, Later, Listener, Running, Worker};
use crate::game_core::chance::Chance;
use crate::learn::character::Character;
use crate::learn::path::Progress;
use crate::net::{FrameSender, Report};
use crate::play::sync::Frame;
use crate::session::{People, Seed, Session};
use crate::store::archive::ArchiveView;
use crate::store::choices::Choices;
use crate::store::games::Slot;
use crate::store::players::{Player, PlayerId, at_keyboard};
use crate::store::settings::Settings;
use crate::store::{Store, StoreError};
use crate::text::{Language, Say};
use crate::ui::framework::notice::Notice;

/// The user's preferences as they apply now: the files, with any flags on top.
#[derive(Clone, Debug)]
pub struct Preferences {
    pub settings: Settings,
    pub choices: Choices,
    pub progress: Progress,
    /// Everyone who plays here, oldest first.
    pub players: Vec<Player>,
    /// Whose settings, games and progress these are. Jobs and writes get that player's store.
    pub current: PlayerId,
    /// The language to use when the settings name none.
    pub locale: Language,
    /// Where the list of files to open begins.
    pub folder: PathBuf,
    /// The bookmarked archive, once it has been read.
    pub archive: Option<ArchiveView>,
}

impl Preferences {
    pub fn player(&self) -> Player {
        let current = self.players.iter().find(|player| player.id == self.current);
        current.cloned().unwrap_or_default()
    }

    /// The two who sit down to a new game at this keyboard.
    pub fn people(&self) -> People {
        at_keyboard(&self.players, self.current, &self.settings)
    }

    /// `None` for a guest, and for a player who has been deleted.
    pub fn face_of(&self, id: Option<PlayerId>) -> Option<Character> {
        Some(self.players.iter().find(|it| Some(it.id) == id)?.face)
    }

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
    Send(FrameSender, Frame),
    /// Done before the next frame, so what is on the screen is already on the disk.
    Write(Writing),
    Copy(String),
    /// Draws the next frame whole. In some terminals, block characters leave traces otherwise.
    Repaint,
    Suspend,
    Quit,
}

pub(super) enum Navigation {
    Open(Box<dyn Screen>),
    Close,
    CloseOverlays,
}

/// All that lies outside the layers, and lasts from one event to the next.
pub struct Outside {
    pub preferences: Preferences,
    pub effects: VecDeque<Effect>,
    pub warning: Option<String>,
    pub notice: Option<Notice>,
    pub now: Instant,
    pub chance: Chance,
}

impl Outside {
    pub fn repaint(&mut self) {
        self.effects.push_back(Effect::Repaint);
    }
}

pub struct Context<'a> {
    pub preferences: &'a mut Preferences,
    /// When the event came.
    pub now: Instant,
    chance: &'a mut Chance,
    effects: &'a mut VecDeque<Effect>,
    warning: &'a mut Option<String>,
    notice: &'a mut Option<Notice>,
    pub(super) listeners: Vec<Listener>,
    navigation: Vec<Navigation>,
    passed_on: Option<Event>,
}

impl<'a> Context<'a> {
    pub(super) fn new(outside: &'a mut Outside) -> Context<'a> {
        Context {
            preferences: &mut outside.preferences,
            now: outside.now,
            chance: &mut outside.chance,
            effects: &mut outside.effects,
            warning: &mut outside.warning,
            notice: &mut outside.notice,
            listeners: Vec::new(),
            navigation: Vec::new(),
            passed_on: None,
        }
    }

    pub(super) fn finish(self) -> (Vec<Navigation>, Option<Event>) {
        (self.navigation, self.passed_on)
    }

    /// A fresh seed for a game. Tests get the same ones in every run.
    pub fn seed(&mut self) -> Seed {
        Seed {
            value: self.chance.random(),
            chosen: false,
        }
    }

    pub fn language(&self) -> Language {
        self.preferences.language()
    }

    pub fn say(&self, text: impl Say) -> String {
        text.say(self.language())
    }

    /// Starts a job. Each of its replies is given to `callback`, with the screen, while that is in view.
    pub fn start<S: Screen, T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Worker<T>) + Send + 'static,
        callback: impl FnMut(&mut S, T, &mut Context) + 'static,
    ) -> Running {
        let (job, running, replies) = Job::new(self.preferences.current, work);
        self.effects.push_back(Effect::Think(job));
        self.listeners.push(running.listener(replies, callback));
        running
    }

    /// Works out a value that is only to be shown. The screen is drawn again when it is there.
    #[must_use]
    pub fn load<T: Send + Sync + 'static>(
        &mut self,
        work: impl FnOnce(&Worker<()>) -> T + Send + 'static,
    ) -> Later<T> {
        let value = Arc::new(OnceLock::new());
        let place = value.clone();
        let (job, _job, _) = Job::new(self.preferences.current, move |worker| {
            _ = place.set(work(worker));
            worker.reply(());
        });
        self.effects.push_back(Effect::Think(job));
        Later { value, _job }
    }

    /// Starts a job on the network. Its reports wait in a channel, which can move to another screen.
    pub fn connect(
        &mut self,
        work: impl FnOnce(&Worker<Report>) + Send + 'static,
    ) -> (Running, Receiver<Report>) {
        let (job, running, reports) = Job::new(self.preferences.current, work);
        self.effects.push_back(Effect::Connect(job));
        (running, reports)
    }

    /// A frame leaves only once the saving asked for before it has succeeded.
    pub fn send(&mut self, sender: FrameSender, frame: Frame) {
        self.effects.push_back(Effect::Send(sender, frame));
    }

    /// Changes something on disk. A failure becomes a warning, is tried again, and play goes on.
    pub fn write(&mut self, writing: impl FnOnce(&Store) -> Result<(), StoreError> + 'static) {
        let player = self.preferences.current;
        let writing = move |store: &Store| writing(&store.of_player(player));
        self.effects.push_back(Effect::Write(Box::new(writing)));
    }

    /// Changes the player's progress, here and on the disk.
    pub fn change_progress(&mut self, change: impl Fn(&mut Progress) + Clone + Send + 'static) {
        change(&mut self.preferences.progress);
        let today = self.preferences.progress.today;
        let change = move |progress: &mut Progress| {
            progress.today = today;
            change(progress)
        };
        self.write(move |store| store.update(change));
    }

    /// Changes the player's name and face, here and on the disk.
    pub fn edit_player(&mut self, name: String, face: Character) {
        let Preferences {
            players,
            current,
            settings,
            ..
        } = &mut *self.preferences;
        for player in players.iter_mut().filter(|player| player.id == *current) {
            if player.name != name {
                (player.name, player.is_named, settings.name) = (name.clone(), true, name.clone());
            }
            player.face = face;
        }
        self.write(move |store| store.edit_player(&name, face));
    }

    /// The same for the settings.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + Clone + Send + 'static) {
        change(&mut self.preferences.settings);
        self.write(move |store| store.change_settings(change));
    }

    pub fn save(&mut self, slot: &Slot, session: Session) {
        let slot = slot.clone();
        self.write(move |store| store.save_game(&slot, &session));
    }

    /// Puts text on the clipboard, where the terminal allows it.
    pub fn copy(&mut self, text: String) {
        self.effects.push_back(Effect::Copy(text));
    }

    /// Answers the person in the status, until the next key or click.
    pub fn tell(&mut self, text: impl Say) {
        *self.notice = Some(Notice::Plain(self.say(text)));
    }

    /// The same for good news.
    pub fn praise(&mut self, text: impl Say) {
        *self.notice = Some(Notice::Good(self.say(text)));
    }

    /// The same for why something did not work.
    pub fn refuse(&mut self, text: impl Say) {
        *self.notice = Some(Notice::Bad(self.say(text)));
    }

    pub fn clear_notice(&mut self) {
        *self.notice = None;
    }

    /// Shows a banner until the next key or click.
    pub fn warn(&mut self, text: impl Say) {
        *self.warning = Some(self.say(text));
    }

    /// Puts a screen or an overlay on top.
    pub fn open(&mut self, layer: Box<dyn Screen>) {
        self.navigation.push(Navigation::Open(layer));
    }

    /// Closes this layer, with whatever lies over it.
    pub fn close(&mut self) {
        self.navigation.push(Navigation::Close);
    }

    /// Closes what lies over this layer, such as a question that has lost its point.
    pub fn close_overlays(&mut self) {
        self.navigation.push(Navigation::CloseOverlays);
    }

    /// For an overlay: lets an event fall through to the layer beneath.
    pub fn pass_on(&mut self, event: Event) {
        self.passed_on = Some(event);
    }

    /// This screen is about to be closed or hidden, so it should start no more work.
    pub fn is_leaving(&self) -> bool {
        self.navigation.iter().any(|step| match step {
            Navigation::Open(layer) => !layer.is_overlay(),
            Navigation::Close => true,
            Navigation::CloseOverlays => false,
        })
    }

    pub fn replace(&mut self, screen: Box<dyn Screen>) {
        self.close();
        self.open(screen);
    }
}
