//! Play between two terminals: hosting, joining, and the line that a game's screen holds.

mod choice;
mod hosting;
mod invitation;
mod joining;
mod line;
mod link;
mod resume;
mod status;

pub use choice::Choice;
pub use invitation::Invitation;
pub use joining::Joining;
pub use line::{Line, News};
pub use resume::Resume;

use super::{Screen, numeron, othello};
use crate::session::remote::Played;

/// The screen on which a line's game is played.
pub fn play(line: Line) -> Box<dyn Screen> {
    match line.session().game() {
        Played::Othello(game) => Box::new(othello::Play::on_line(game, line)),
        Played::Numeron(game) => Box::new(numeron::Play::on_line(game, line)),
    }
}
