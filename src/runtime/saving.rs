//! Carries out writes, tries failed ones again, and lets no frame leave before its game is on disk.

use std::time::{Duration, Instant};

use crate::net::FrameSender;
use crate::play::sync::Frame;
use crate::store::{Store, StoreError};
use crate::text::saving::SavingText;
use crate::ui::App;

const PAUSE: Duration = Duration::from_secs(1);

pub struct Saving {
    store: Store,
    /// In the order in which they are to leave.
    held_frames: Vec<(FrameSender, Frame)>,
    next_try: Option<Instant>,
}

impl Saving {
    pub fn new(store: Store) -> Saving {
        Saving {
            store,
            held_frames: Vec::new(),
            next_try: None,
        }
    }

    /// `None` while everything is saved.
    pub fn next_try(&self) -> Option<Instant> {
        self.next_try
    }

    pub fn write(&mut self, writing: impl FnOnce(&Store) -> Result<(), StoreError>, app: &mut App) {
        if let Err(error) = writing(&self.store) {
            app.fail(error);
        } else if let Some(warning) = self.store.take_warning() {
            app.warn(warning);
        }
        self.follow_up();
    }

    /// Says whether there is news for the screen.
    pub fn try_again(&mut self, app: &mut App) -> bool {
        let is_saved = self.store.save_again().is_ok();
        if is_saved {
            app.warn(SavingText::SavedAfterAll);
        }
        self.follow_up();
        is_saved
    }

    pub fn send(&mut self, sender: FrameSender, frame: Frame) {
        self.held_frames.push((sender, frame));
        self.release_frames();
    }

    fn follow_up(&mut self) {
        self.next_try = self.store.has_unsaved().then(|| Instant::now() + PAUSE);
        self.release_frames();
    }

    fn release_frames(&mut self) {
        if !self.store.has_unsaved_remote_game() {
            for (sender, frame) in self.held_frames.drain(..) {
                sender.send(frame);
            }
        }
    }
}
