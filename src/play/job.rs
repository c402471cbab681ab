//! Thinking that takes too long for a controller to do itself. The front end chooses the thread.

use std::ops::DerefMut;

use crate::engine::othello::Engine;
use crate::game_core::seat::Seat;
use crate::support::Stop;

/// What a job is about. A newer job on the same topic makes the older one needless.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// Whatever the turn waits for.
    Turn,
    /// This seat's number.
    Survey(Seat),
    Hint,
    Why,
}

pub struct Job<Request> {
    pub topic: Topic,
    work: Work<Request>,
}

enum Work<Request> {
    Alone(Box<dyn FnOnce(&Stop) -> Request + Send>),
    OnEngine(EngineWork<Request>),
}

type EngineWork<Request> = Box<dyn FnOnce(&mut Engine, &Stop) -> Request + Send>;

impl<Request> Job<Request> {
    pub(super) fn new(topic: Topic, work: impl FnOnce(&Stop) -> Request + Send + 'static) -> Self {
        let work = Work::Alone(Box::new(work));
        Job { topic, work }
    }

    pub(super) fn on_engine(
        topic: Topic,
        work: impl FnOnce(&mut Engine, &Stop) -> Request + Send + 'static,
    ) -> Self {
        let work = Work::OnEngine(Box::new(work));
        Job { topic, work }
    }

    /// Asks for the Othello engine only if the work needs it.
    pub fn run<E: DerefMut<Target = Engine>>(
        self,
        engine: impl FnOnce() -> E,
        stop: &Stop,
    ) -> Request {
        match self.work {
            Work::Alone(work) => work(stop),
            Work::OnEngine(work) => work(&mut engine(), stop),
        }
    }
}
