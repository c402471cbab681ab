//! Thinking that takes too long for the controller to do itself.

use super::Explanation;
use super::analysis::Finding;
use crate::engine::numeron::Hint;
use crate::game_core::numeron::Intent;
use crate::game_core::seat::Seat;
use crate::support::Stop;

/// A job for a front end to run, on another thread if it likes.
pub struct Work {
    topic: Topic,
    job: Box<dyn FnOnce(&Stop) -> Reply + Send>,
}

/// What a job is about. A newer job on the same topic makes the older one needless.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Cpu,
    /// This seat's number.
    Survey(Seat),
    Hint,
    Why,
}

/// What a job found. It names the state that it is about, so a late one does no harm.
#[derive(Clone, Debug)]
pub enum Reply {
    /// `after` counts the events that there were.
    Cpu {
        after: usize,
        intent: Intent,
    },
    Hint {
        after: usize,
        hint: Hint,
    },
    Why {
        after: usize,
        explanation: Explanation,
    },
    /// Something about this seat's number.
    Finding(Seat, Finding),
}

impl Work {
    pub(super) fn new(topic: Topic, job: impl FnOnce(&Stop) -> Reply + Send + 'static) -> Work {
        let job = Box::new(job);
        Work { topic, job }
    }

    pub fn topic(&self) -> Topic {
        self.topic
    }

    pub fn run(self, stop: &Stop) -> Reply {
        (self.job)(stop)
    }
}
