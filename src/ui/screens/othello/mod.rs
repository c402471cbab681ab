//! Othello's screens, and the parts that they share.

mod advisor;
pub mod learn;
mod options;
mod play;
pub mod study;

pub use options::Options;
pub use play::Play;

use super::Screen;
use super::setup::SetupScreen;
use crate::game_core::othello::{Color, Game};
use crate::notation::othello::{Details, GameRecord, Outcome};
use crate::session::OthelloSession;
use crate::session::othello::Outcome as Ending;
use crate::study::Study;
use crate::text::othello::Narrator;
use crate::ui::framework::context::{Context, Preferences};

/// The screen on which a game that was played here is reviewed. It is dated today.
pub fn review(session: &OthelloSession, preferences: &Preferences) -> Box<study::Review> {
    let narrator = Narrator::new(session, &preferences.settings, preferences.language());
    let [black, white] = Color::BOTH.map(|color| Some(narrator.name(color)));
    let result = match session.outcome() {
        Some(Ending::Resigned(loser)) => Some(Outcome::Winner(!loser)),
        Some(Ending::OutOfTime(loser)) => Some(Outcome::OnTime(!loser)),
        Some(Ending::Scored(_)) | None => None,
    };
    let record = GameRecord {
        details: Details {
            black,
            white,
            result,
            ..Details::default()
        },
        dealt: session.dealt_plies(),
        ..session.game().up_to(usize::MAX).into()
    };
    let time_of = |ply| session.clock()?.time_of(ply);
    let study = Study::new(record).played_here(session.seating().person(), time_of);
    Box::new(study::Review::of(study))
}

/// The set-up screen for a game that goes on from the end of another.
fn play_on(game: Game, context: &Context) -> Box<dyn Screen> {
    Box::new(SetupScreen::new(Options::going_on(
        context.preferences.choices.othello,
        game,
    )))
}
