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
        if self.replies.send(reply).is_ok() {
            (self.resources.wake)();
        }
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
    work: Box<dyn FnOnce(Stop, Arc<JobResources>) + Send>,
}

impl Job {
    pub fn new<T: Send + 'static>(
        player: PlayerId,
        work: impl FnOnce(&Worker<T>) + Send + 'static,
    ) -> (Job, Task<T>) {
        let (replies, receiver) = mpsc::channel();
        let stop = Stop::default();
        let task = Task {
            stop: stop.clone(),
            replies: receiver,
        };
        let work = Box::new(move |stop, resources: Arc<JobResources>| {
            work(&Worker {
                stop,
                store: resources.store.of_player(player),
                resources,
                replies,
            })
        });
        (Job { stop, work }, task)
    }

    pub(super) fn for_value<T: Send + Sync + 'static>(
        player: PlayerId,
        work: impl FnOnce(&Worker<()>) -> T + Send + 'static,
    ) -> (Job, Later<T>) {
        let later = Later::default();
        let value = later.value.clone();
        let (mut job, _) = Job::new(player, move |worker| {
            _ = value.set(work(worker));
            (worker.resources.wake)();
        });
        job.stop = later._job.stop.clone();
        (job, later)
    }

    pub fn run(self, resources: Arc<JobResources>) {
        if !self.stop.is_raised() {
            (self.work)(self.stop, resources);
        }
    }
}

/// A screen's end of a job. Dropping it stops the job and discards its replies, so an abandoned
/// search can never play its move. The default stands for no job.
#[derive(Default)]
#[must_use]
pub struct Running {
    stop: Stop,
    is_waiting: Rc<Cell<bool>>,
}

impl Running {
    /// The job has been started, and has not replied yet.
    pub fn is_waiting(&self) -> bool {
        self.is_waiting.get()
    }

    pub fn stop(&mut self) {
        *self = Running::default();
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

/// A value that is there once a job has worked it out. The default never has one.
pub struct Later<T> {
    value: Arc<OnceLock<T>>,
    _job: Running,
}

impl<T> Later<T> {
    pub fn get(&self) -> Option<&T> {
        self.value.get()
    }
}

impl<T> Default for Later<T> {
    fn default() -> Later<T> {
        Later {
            value: Arc::default(),
            _job: Running::default(),
        }
    }
}

/// Hands a screen the replies that have come for it, and says whether more may come.
pub(super) type Listener = Box<dyn FnMut(&mut dyn Screen, &mut Context) -> bool>;

/// Ties the replies of a job to a method of the screen that started it.
pub(super) fn with_callback<S: Screen, T: Send + 'static>(
    player: PlayerId,
    work: impl FnOnce(&Worker<T>) + Send + 'static,
    mut callback: impl FnMut(&mut S, T, &mut Context) + 'static,
) -> (Job, Running, Listener) {
    let (job, task) = Job::new(player, work);
    let is_waiting = Rc::new(Cell::new(true));
    let running = Running {
        stop: job.stop.clone(),
        is_waiting: is_waiting.clone(),
    };
    let listener = move |screen: &mut dyn Screen, context: &mut Context| {
        let screen: &mut S = (screen as &mut dyn Any)
            .downcast_mut()
            .expect("a callback takes the screen that started its job");
        // Once `Running` is dropped, this is the only holder of the flag.
        while Rc::strong_count(&is_waiting) > 1 {
            let reply = task.replies.try_recv();
            if let Err(TryRecvError::Empty) = reply {
                return true;
            }
            is_waiting.set(false);
            let Ok(reply) = reply else { break };
            callback(screen, reply, context);
            if context.is_leaving() {
                return true;
            }
        }
        false
    };
    (job, running, Box::new(listener))
}

/// The replies of a job, for a screen that looks for them itself.
pub struct Task<T> {
    stop: Stop,
    replies: Receiver<T>,
}

impl<T> Task<T> {
    /// The replies that have arrived since the last look, oldest first.
    pub fn replies(&self) -> impl Iterator<Item = T> + '_ {
        self.replies.try_iter()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

/// A value that a job works out, and may go on refining.
pub struct Pending<T> {
    task: Task<T>,
    value: Option<T>,
}

impl<T> From<Task<T>> for Pending<T> {
    fn from(task: Task<T>) -> Pending<T> {
        Pending { task, value: None }
    }
}

impl<T> Pending<T> {
    /// Takes in the latest reply, and says whether there was one.
    pub fn poll(&mut self) -> bool {
        self.task
            .replies()
            .last()
            .map(|latest| self.value = Some(latest))
            .is_some()
    }

    /// Takes the latest reply away.
    pub fn take(&mut self) -> Option<T> {
        self.poll();
        self.value.take()
    }

    pub fn value(&self) -> Option<&T> {
        self.value.as_ref()
    }
}
