//! The turn's clock. It runs only while the person can see the game and act in it.

use std::time::{Duration, Instant};

use super::{Controller, Entry, Happening, Phase};
use crate::game_core::numeron::{Action, Intent, Place, Question};
use crate::game_core::seat::Seat;
use crate::play::Control;
use crate::play::sync::RemoteGame;

/// After so many turns in a row have run out, with no key pressed, nobody is there.
const MISSED_TURNS: usize = 4;

impl Controller {
    /// The person here whose time it is.
    fn on_the_clock(&self) -> Option<Seat> {
        match self.phase() {
            Phase::Attacking(seat) | Phase::ChoosingPlace(seat) | Phase::Defending(seat) => {
                Some(seat)
            }
            _ => None,
        }
    }

    /// `None` without a clock, and while nobody here is on it.
    pub fn time_left(&self) -> Option<Duration> {
        self.time_used
            .left(self.session().record(), self.on_the_clock()?)
    }

    /// Everyone has walked away, so the clock waits for a key.
    pub fn is_deserted(&self) -> bool {
        let unattended = self.session().record().events().iter().skip(self.attended);
        let latest = unattended.rev().map(|event| event.action);
        let missed = latest.take_while(|&action| action == Action::TimeUp);
        self.time_left().is_some() && missed.count() >= MISSED_TURNS
    }

    pub(super) fn clock_runs(&self) -> bool {
        self.is_present
            && !self.is_deserted()
            && self.time_left().is_some()
            && !self.show.is_playing()
            && self.remote_game().is_none_or(RemoteGame::is_linked)
    }

    /// When the clock shows another second.
    pub fn next_tick(&self) -> Option<Instant> {
        let milliseconds = (self.time_left()?.subsec_millis() + 999) % 1000 + 1;
        Some(self.running_since? + Duration::from_millis(milliseconds.into()))
    }

    /// Charges the time since the last request, and says whether that has ended the turn.
    pub(super) fn run_clock(&mut self, now: Instant) -> bool {
        let (Some(since), Some(seat)) = (self.running_since.take(), self.on_the_clock()) else {
            return false;
        };
        let record = self.source.session().record();
        self.time_used
            .add(record, seat, now.saturating_duration_since(since));
        if self.time_left() != Some(Duration::ZERO) {
            return false;
        }
        self.entry = Entry::default();
        self.tell(Happening::TimeUp);
        self.act(match self.phase() {
            Phase::ChoosingPlace(_) => Intent::Ask(Question::Reveal(Place::FIRST)),
            _ => Intent::TimeUp,
        })
        .is_ok()
    }
}
