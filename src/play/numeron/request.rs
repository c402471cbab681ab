//! What goes into the controller, and what comes out of it.

use super::analysis::Surveyed;
use super::{Doubt, Explanation, Stroke};
use crate::engine::numeron::Hint;
use crate::game_core::numeron::{Code, Digit, Intent, Length, Place, Refusal};
use crate::session::numeron::memo::Memo;

/// What a front end asks for, on behalf of the person who is to act.
#[derive(Clone, Debug)]
pub enum Request {
    /// The game is in front of the players. The clock does not run before this.
    Resume,
    /// The players look away, and the clock stops.
    Leave,
    /// Time has passed, or the other terminal may have spoken.
    Tick,
    /// Finishes whatever is being played out.
    Hurry,
    Enter(Stroke),
    KeepSecret(Code),
    /// Leaves the secret to chance.
    DrawSecret,
    Act(Intent),
    Hint,
    Why(Doubt),
    /// Turns the deduction aids on or off.
    Aids(bool),
    Mark(Marking),
    NextDuel,
    /// Begins the next game, with this chance unless the seed was chosen.
    Rematch(u64),
    /// A job is done. It names how many events there were, so a late one does no harm.
    Reply(usize, Reply),
    Surveyed(Surveyed),
}

#[derive(Clone, Debug)]
pub enum Reply {
    Cpu(Intent),
    Hint(Hint),
    Why(Explanation),
}

/// A change to the memo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    Cell(Place, Digit),
    /// A digit at every place.
    Digit(Digit),
}

impl Marking {
    pub(super) fn apply(self, memo: &mut Memo, length: Length) {
        match self {
            Marking::Cell(place, digit) => memo.cycle(place, digit),
            Marking::Digit(digit) => memo.cycle_digit(digit, length),
        }
    }
}

/// Something for the front end to tell or show.
#[derive(Clone, Debug, PartialEq)]
pub enum Happening {
    Refused(Refusal),
    Explained(Explanation),
    TimeUp,
    /// A duel has ended, and perhaps the game with it.
    Ended,
    /// A rematch has begun, or the next duel of a match.
    NewGame,
}

/// How a front end wants a game run.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// The deduction aids are on from the start.
    pub aids: bool,
    /// Calls and items take time to play out.
    pub animation: bool,
}
