//! Play between two terminals: hosting, joining, and the connection that a game's screen holds.

mod choice;
mod connection;
mod hosting;
mod invitation;
mod joining;
mod picture;
mod resume;
mod socket;
mod status;

pub use choice::Choice;
pub use connection::Connection;
pub use invitation::Invitation;
pub use joining::Joining;
pub use resume::Resume;

use super::{Screen, numeron, othello};
use crate::play::othello::Controller;
use crate::play::sync::RemoteGame;
use crate::session::RemoteSession;
use crate::store::games::Slot;

/// The screen on which a saved game goes on.
pub fn resume(session: RemoteSession, slot: Slot) -> Box<dyn Screen> {
    open(RemoteGame::new(session), Connection::new(slot, None))
}

fn open(game: RemoteGame, connection: Connection) -> Box<dyn Screen> {
    match Controller::remote(game) {
        Ok(controller) => Box::new(othello::Play::remote(controller, connection)),
        Err(game) => Box::new(numeron::Play::remote(*game, connection)),
    }
}
