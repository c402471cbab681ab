//! Work that runs on another thread, so that the screen never waits.

use std::any::Any;
use std::cell::Cell;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use super::Screen;
use super::context::Context;
use crate::engine::othello::Engine;
use crate::store::Store;
use crate::store::players::PlayerId;
use crate::support::Stop;

/// What all jobs share.
pub struct JobResources {
    pub store: Store,
    engine: Mutex<Engine>,
    wake: Box<dyn Fn() + Send + Sync>,
}

impl JobResources {
    /// `wake` is called after each reply, to rouse the event loop.
    pub fn new(
        store: Store,
        engine: Engine,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Arc<JobResources> {
        Arc::new(JobResources {
            store,
            engine: Mutex::new(engine),
            wake: Box::new(wake),
        })
    }
}

/// A job's view of the world. `T` is the type of its replies.
pub struct Worker<T> {
    /// Raised when the replies are no longer wanted.
    pub stop: Stop,
    store: Store,
    resources: Arc<JobResources>,
    replies: Sender<T>,
}

impl<T> Worker<T> {
    pub fn reply(&self, reply: T) {
        _ = self.replies.send(reply);
        (self.resources.wake)();
    }

    /// The files of whoever was playing when the job was asked for.
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// The Othello engine. There is one, to bound memory, so this waits for any job that has it.
    pub fn engine(&self) -> MutexGuard<'_, Engine> {
        self.resources
            .engine
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}

/// Work that has not started yet.
pub struct Job {
    pub(in crate::ui) stop: Stop,
    work: Box<dyn FnOnce(Arc<JobResources>) + Send>,
}

impl Job {
    pub(super) fn new<T: Send + 'static>(
        player: PlayerId,
        work: impl FnOnce(&Worker<T>) + Send + 'static,
    ) -> (Job, Running, Receiver<T>) {
        let (replies, receiver) = mpsc::channel();
        let running = Running::default();
        let stop = running.stop.clone();
        let work = Box::new(move |resources: Arc<JobResources>| {
            work(&Worker {
                stop,
                store: resources.store.of_player(player),
                resources,
                replies,
            })
        });
        let stop = running.stop.clone();
        (Job { stop, work }, running, receiver)
    }

    pub fn run(self, resources: Arc<JobResources>) {
        if !self.stop.is_raised() {
            (self.work)(resources);
        }
    }
}

/// A screen's end of a job. Dropping it stops the job and discards its replies, so an abandoned
/// search can never play its move. The default stands for no job.
#[derive(Default)]
#[must_use]
pub struct Running {
    stop: Stop,
    /// Shared with the job's [`Listener`].
    is_waiting: Rc<Cell<bool>>,
}

/// Hands a screen the replies that have come for it, and says whether more may come.
pub(super) type Listener = Box<dyn FnMut(&mut dyn Screen, &mut Context) -> bool>;

impl Running {
    /// The job has been started, and has not replied yet.
    pub fn is_waiting(&self) -> bool {
        self.is_waiting.get()
    }

    pub fn stop(&mut self) {
        *self = Running::default();
    }

    /// Ties the job's replies to a method of the screen that started it.
    pub(super) fn listener<S: Screen, T: 'static>(
        &self,
        replies: Receiver<T>,
        mut callback: impl FnMut(&mut S, T, &mut Context) + 'static,
    ) -> Listener {
        self.is_waiting.set(true);
        let flag = Rc::downgrade(&self.is_waiting);
        Box::new(move |screen, context| {
            let screen: &mut S = (screen as &mut dyn Any)
                .downcast_mut()
                .expect("a callback takes the screen that started its job");
            while !context.is_leaving() {
                let reply = replies.try_recv();
                match flag.upgrade() {
                    // The screen has dropped the job.
                    None => return false,
                    Some(_) if matches!(reply, Err(TryRecvError::Empty)) => break,
                    Some(is_waiting) => is_waiting.set(false),
                }
                let Ok(reply) = reply else { return false };
                callback(screen, reply, context);
            }
            true
        })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

/// A value that is there once a job has worked it out. The default never has one.
pub struct Later<T> {
    pub(super) value: Arc<OnceLock<T>>,
    pub(super) _job: Running,
}

impl<T> Later<T> {
    pub fn get(&self) -> Option<&T> {
        self.value.get()
    }
}

impl<T> Default for Later<T> {
    fn default() -> Later<T> {
        let (value, _job) = Default::default();
        Later { value, _job }
    }
}
