//! Thinking that takes too long for the controller to do itself.

use super::analysis::{Finding, Query};
use crate::game_core::numeron::Intent;
use crate::game_core::seat::Seat;
use crate::session::numeron::CpuTurn;
use crate::support::Stop;

/// A job for a front end to run, on another thread if it likes.
pub struct Work(Box<dyn FnOnce(&Stop) -> Reply + Send>);

/// What a job found. It names the state that it is about, so a late one does no harm.
#[derive(Clone, Debug)]
pub enum Reply {
    /// The CPU's decision after so many events.
    Cpu { after: usize, intent: Intent },
    /// Something about this seat's number.
    Finding(Seat, Finding),
}

impl Work {
    pub(super) fn cpu(after: usize, turn: CpuTurn) -> Work {
        Work(Box::new(move |stop| Reply::Cpu {
            after,
            intent: turn.decide(stop),
        }))
    }

    pub(super) fn query(keeper: Seat, query: Query) -> Work {
        Work(Box::new(move |stop| {
            Reply::Finding(keeper, query.answer(stop))
        }))
    }

    pub fn run(self, stop: &Stop) -> Reply {
        self.0(stop)
    }
}
