//! Carries out what a controller asks for: jobs, saving, and the other terminal's messages.

use crate::play::sync::RemoteGame;
use crate::play::{Control, Effect, Topic};
use crate::store::games::Slot;
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::event::Event;
use crate::ui::framework::job::Running;
use crate::ui::screens::remote::Connection;

pub struct Driver<C: Control> {
    pub controller: C,
    slot: Slot,
    connection: Option<Connection>,
    jobs: Vec<(Topic, Running)>,
}

impl<C: Control + 'static> Driver<C> {
    pub fn new(controller: C, slot: Slot, connection: Option<Connection>) -> Self {
        Driver {
            controller,
            slot,
            connection,
            jobs: Vec::new(),
        }
    }

    pub fn remote(&self) -> Option<(&Connection, &RemoteGame)> {
        self.connection.as_ref().zip(self.controller.remote_game())
    }

    /// Lets the connection see an event first, and returns it unless that was its own business.
    pub fn receive(&mut self, event: Event, context: &mut Context) -> Option<Event> {
        match (&mut self.connection, self.controller.remote_game_mut()) {
            (Some(connection), Some(game)) => connection.update(event, game, context),
            _ => Some(event),
        }
    }

    /// A job ends in a request, which is given to `callback`.
    pub fn request<S: Screen>(
        &mut self,
        request: C::Request,
        callback: fn(&mut S, C::Request, &mut Context),
        context: &mut Context,
    ) -> Vec<C::Happening> {
        let response = self.controller.handle(request, context.now);
        for effect in response.effects {
            match effect {
                Effect::Think(job) => {
                    let topic = job.topic;
                    self.jobs.retain(|&(other, _)| other != topic);
                    let running = context.start(
                        |worker| worker.reply(job.run(|| worker.engine(), &worker.stop)),
                        callback,
                    );
                    self.jobs.push((topic, running));
                }
                Effect::StopThinking => self.jobs.clear(),
                Effect::Save(session) => context.save(&self.slot, *session),
                Effect::Finish(session) => {
                    context.change_progress(move |progress| progress.finish_game(&session))
                }
                Effect::NewFile => (self.slot, self.jobs) = Default::default(),
            }
        }
        if let (Some(connection), Some(game)) =
            (&mut self.connection, self.controller.remote_game_mut())
        {
            connection.flush(game, context);
        }
        response.happened
    }
}
