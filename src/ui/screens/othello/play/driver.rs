//! Carries out what the controller asks for: jobs, saving, and the other terminal's messages.

use crate::play::othello::{Answer, Controller, Effect, Happening, Request};
use crate::play::sync::RemoteGame;
use crate::session::Session;
use crate::store::games::Slot;
use crate::ui::framework::context::Context;
use crate::ui::framework::event::Event;
use crate::ui::framework::job::Pending;
use crate::ui::screens::remote::Connection;

pub struct Driver {
    pub controller: Controller,
    slot: Slot,
    connection: Option<Connection>,
    answer: Option<Pending<Answer>>,
    has_started: bool,
}

impl Driver {
    pub fn new(controller: Controller, slot: Slot, connection: Option<Connection>) -> Driver {
        Driver {
            controller,
            slot,
            connection,
            answer: None,
            has_started: false,
        }
    }

    pub fn remote(&self) -> Option<(&Connection, &RemoteGame)> {
        self.connection.as_ref().zip(self.controller.remote_game())
    }

    /// Lets the connection see an event first, and returns it unless that was its own business.
    pub fn receive(&mut self, event: Event, context: &mut Context) -> Option<Event> {
        if !std::mem::replace(&mut self.has_started, true) && context.preferences.settings.coach {
            self.request(Request::SetCoach(true), context);
        }
        match (&mut self.connection, self.controller.remote_game_mut()) {
            (Some(connection), Some(game)) => connection.update(event, game, context),
            _ => Some(event),
        }
    }

    /// What brings the controller up to date: a job's answer if one has come, or else the time.
    pub fn news(&mut self) -> Request {
        let answer = self.answer.as_mut().and_then(Pending::take);
        answer.map_or(Request::Tick, Request::Answer)
    }

    pub fn request(&mut self, request: Request, context: &mut Context) -> Vec<Happening> {
        let response = self.controller.handle(request, context.now);
        if response.happened.contains(&Happening::NewGame) {
            self.slot = Slot::default();
        }
        for effect in response.effects {
            match effect {
                Effect::Think(job) => {
                    let task = context.think(move |worker| {
                        worker.reply(job.run(&mut worker.engine(), &worker.stop))
                    });
                    self.answer = Some(task.into());
                }
                Effect::StopThinking => self.answer = None,
                Effect::Save => {
                    let session = self.controller.session().clone();
                    context.save(&self.slot, Session::Othello(session))
                }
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
