//! Carries out what a controller asks for, on this thread.

use super::console::{Console, Flow};
use super::stopwatch;
use crate::engine::othello::Engine;
use crate::learn::path::Progress;
use crate::play::{Control, Effect, Job};
use crate::support::Stop;

pub struct Driver<C: Control> {
    pub controller: C,
    /// Jobs are put off until their result is needed, so that news is told as it happens.
    jobs: Vec<Job<C::Request>>,
    engine: Option<Engine>,
}

impl<C: Control> Driver<C> {
    pub fn new(controller: C) -> Self {
        Driver {
            controller,
            jobs: Vec::new(),
            engine: None,
        }
    }

    pub fn request(
        &mut self,
        request: C::Request,
        console: &mut Console,
    ) -> Flow<Vec<C::Happening>> {
        let response = self.controller.handle(request, stopwatch::now());
        for effect in response.effects {
            match effect {
                Effect::Think(job) => {
                    self.jobs.retain(|other| other.topic != job.topic);
                    self.jobs.push(job);
                }
                Effect::StopThinking | Effect::NewFile => self.jobs.clear(),
                Effect::Save(session) => console.save(*session)?,
                // A disk that fails has been reported by the save.
                Effect::Finish(session) => {
                    let finish = move |progress: &mut Progress| progress.finish_game(&session);
                    _ = console.store.update(finish);
                }
            }
        }
        Ok(response.happened)
    }

    /// Does the newest job, if there is one, and gives the request that it ends in.
    pub fn think(&mut self) -> Option<C::Request> {
        let (job, engine) = (self.jobs.pop()?, &mut self.engine);
        Some(job.run(
            move || engine.get_or_insert_with(Engine::on_every_core),
            &Stop::default(),
        ))
    }
}
