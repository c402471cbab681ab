//! A game in progress: one controller for each game, and keeping two terminals in step. No I/O.
//!
//! A front end turns input into a request, carries out the [`Effect`]s that come back, and tells
//! what happened. Every controller is driven that way, through [`Control`].

mod job;
pub mod numeron;
pub mod othello;
pub mod sync;

use std::time::Instant;

pub use job::{Job, Topic};

use crate::session::Session;
use sync::RemoteGame;

pub trait Control: Sized {
    type Request: Send + 'static;
    /// Something for the front end to tell or show.
    type Happening;

    /// Does what is asked. A request that is refused changes nothing.
    fn handle(&mut self, request: Self::Request, now: Instant) -> Response<Self>;

    fn remote_game(&self) -> Option<&RemoteGame> {
        None
    }

    /// For the connection to feed. The next request catches up with whatever came.
    fn remote_game_mut(&mut self) -> Option<&mut RemoteGame> {
        None
    }
}

/// Something for the front end to do. A game between two terminals saves and sends for itself.
pub enum Effect<Request> {
    /// Runs a job in place of any on its topic, and hands back the request that it ends in.
    Think(Job<Request>),
    StopThinking,
    Save(Box<Session>),
    /// The game has just ended, and counts toward the player's progress.
    Finish(Box<Session>),
    /// Another game has begun: forget the last one's file and jobs.
    NewFile,
}

/// All that came of one request, in order.
pub struct Response<C: Control> {
    pub effects: Vec<Effect<C::Request>>,
    pub happened: Vec<C::Happening>,
}

impl<C: Control> Default for Response<C> {
    fn default() -> Self {
        Response {
            effects: Vec::new(),
            happened: Vec::new(),
        }
    }
}

impl<C: Control> Response<C> {
    /// One save for all that a request did. It comes before the game counts as finished.
    fn save(&mut self, session: Session, has_ended: bool) {
        let finish = has_ended.then(|| Effect::Finish(session.clone().into()));
        self.effects.push(Effect::Save(session.into()));
        self.effects.extend(finish);
    }
}
