//! What a game's screen holds to play over the network: it hands a [`RemoteGame`] what arrives,
//! and carries out what the game asks for.

use crossterm::event::KeyCode;

use super::socket::{Arrival, Socket};
use super::status::their_name;
use crate::net::ConnectionError;
use crate::play::sync::{Effect, HangUp, RemoteGame};
use crate::session::Session;
use crate::session::remote::TakeBack;
use crate::store::games::Slot;
use crate::text::remote::RemoteText;
use crate::ui::framework::context::Context;
use crate::ui::framework::event::Event;
use crate::ui::framework::keymap::Command;
use crate::ui::screens::dialog::Confirmation;

const AIDS: [Command; 4] = [
    Command::Hint,
    Command::Values,
    Command::Aids,
    Command::Coach,
];

/// Names the question about a take-back. No game's screen asks one under this command.
const TAKE_BACK: Command = Command::StepBack;

#[derive(Default)]
pub struct Connection {
    slot: Slot,
    /// `None` until there is something to send or to wait for.
    pub(super) socket: Option<Socket>,
    /// The other side's request to take a move back is on the screen.
    is_asking: bool,
}

impl Connection {
    /// For a game that is saved in `slot`. A guest may have a socket already.
    pub(super) fn new(slot: Slot, socket: Option<Socket>) -> Connection {
        Connection {
            slot,
            socket,
            is_asking: false,
        }
    }

    /// Goes first in a screen's `update`. It takes in what has arrived, and returns the event
    /// unless that was its own business.
    pub fn update(
        &mut self,
        event: Event,
        game: &mut RemoteGame,
        context: &mut Context,
    ) -> Option<Event> {
        let passed_on = match event {
            Event::Confirmed(TAKE_BACK) | Event::Declined(TAKE_BACK) => {
                self.is_asking = false;
                // Refused only if the other side has resigned meanwhile.
                _ = game.answer_take_back(event == Event::Confirmed(TAKE_BACK));
                None
            }
            // The keys of aids that are not on offer come as plain letters.
            Event::Char(letter) if is_aid(letter) && !game.allows_help() => {
                context.warn(RemoteText::NoAids);
                None
            }
            event => Some(event),
        };
        while let Some(arrival) = self.socket.as_mut().and_then(|it| it.next_arrival(context)) {
            match arrival {
                Arrival::Listening(port) => game.listen_on(port),
                Arrival::Connected => game.connected(&context.preferences.settings.name),
                Arrival::Frame(frame) => game.receive(frame),
                Arrival::Disconnected => game.disconnected(),
            }
            // What the game has to say belongs to the connection that it has now.
            if game.has_effects() {
                self.flush(game, context);
            }
        }
        self.flush(game, context);
        self.follow_take_back(game, context);
        passed_on
    }

    /// Goes last in a screen's `update`. It saves what has changed, and then sends it.
    pub fn flush(&mut self, game: &mut RemoteGame, context: &mut Context) {
        for effect in game.take_effects() {
            match (effect, &mut self.socket) {
                (Effect::Save(session), _) => context.save(&self.slot, Session::Remote(session)),
                (Effect::NewFile, _) => self.slot = Slot::default(),
                (Effect::Send(frame), Some(socket)) => socket.send(frame, context),
                (Effect::HangUp(why), Some(socket)) => socket.hang_up(error_of(why), context),
                (_, None) => {}
            }
        }
        if self.socket.is_none() && !game.session().is_settled() {
            self.socket = Some(Socket::open(game.session().contact.clone(), context));
        }
    }

    fn follow_take_back(&mut self, game: &RemoteGame, context: &mut Context) {
        let is_asked = game.take_back() == Some(TakeBack::Asked(game.seat().other()));
        if is_asked && !self.is_asking && !context.is_leaving() {
            let name = their_name(game, context.language());
            let question = context.say(RemoteText::AllowTakeBack { name });
            context.open(Confirmation::new(question, TAKE_BACK));
            self.is_asking = true;
        } else if self.is_asking && !is_asked {
            context.close_overlays();
            self.is_asking = false;
        }
    }
}

fn is_aid(letter: char) -> bool {
    AIDS.iter()
        .any(|aid| aid.keys().contains(&KeyCode::Char(letter)))
}

fn error_of(why: HangUp) -> ConnectionError {
    match why {
        HangUp::Refused(reason) => ConnectionError::Refused(reason),
        HangUp::OtherMatch => ConnectionError::OtherGame,
    }
}
