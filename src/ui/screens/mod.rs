//! The screens, one state machine each.

mod dialog;
mod driver;
pub mod help;
pub mod lesson;
pub mod menu;
pub mod numeron;
pub mod othello;
pub mod path;
mod picker;
pub mod players;
mod records;
pub mod remote;
mod saved;
mod settings;
mod setup;
mod welcome;

use crate::session::Session;
use crate::store::games::{SavedGame, Slot};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Preferences;

/// The screen on which a game is played. A new game takes `Slot::default()`.
pub fn play(session: Session, slot: Slot) -> Box<dyn Screen> {
    match session {
        Session::Numeron(session) => Box::new(numeron::Play::new(session, slot)),
        Session::Assistant(session) => Box::new(numeron::Assistant::new(session, slot)),
        Session::Othello(session) => Box::new(othello::Play::new(session, slot)),
        Session::Remote(session) => remote::resume(*session, slot),
    }
}

/// The screen on which a game is reviewed, unless that would give a secret away, or an unfair edge.
fn review(session: &Session, preferences: &Preferences) -> Option<Box<dyn Screen>> {
    match session {
        Session::Numeron(session) => session
            .record()
            .outcome()
            .map(|_| numeron::Review::of_game(session)),
        Session::Assistant(session) => Some(Box::new(numeron::Review::of_notes(session))),
        Session::Othello(session) => Some(othello::review(session, preferences)),
        Session::Remote(session) if session.is_over() => review(&session.game(), preferences),
        Session::Remote(_) => None,
    }
}

/// The same for a saved game, which has the date of its file.
fn review_saved(game: &SavedGame, preferences: &Preferences) -> Option<Box<dyn Screen>> {
    let screen = review(&game.session, preferences)?;
    Some(match game.session.clone().into_local() {
        Session::Othello(session) => {
            Box::new(othello::review(&session, preferences).saved_at(game.saved))
        }
        _ => screen,
    })
}
