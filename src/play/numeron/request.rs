//! What goes into the controller, and what comes out of it.

use super::{Doubt, Reply, Work};
use crate::game_core::numeron::{Code, Digit, Intent, Length, Place};
use crate::session::Session;
use crate::session::numeron::memo::Memo;

/// What a front end asks for, on behalf of the person who is to act.
#[derive(Clone, Debug)]
pub enum Request {
    /// Time has passed, or the other terminal may have spoken.
    Refresh,
    /// Finishes whatever is being played out.
    Hurry,
    KeepSecret(Code),
    /// Leaves the secret to chance.
    DrawSecret,
    Act(Intent),
    Hint,
    Why(Doubt),
    /// Turns the deduction aids on or off.
    Aids(bool),
    Mark(Marking),
    /// Begins the next game, with this chance unless the seed was chosen.
    Rematch(u64),
    /// The result of [`Effect::Think`].
    Take(Reply),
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
            Marking::Digit(digit) => memo.toggle_digit(digit, length),
        }
    }
}

/// What a front end must do for the controller. A remote game saves and sends by itself.
pub enum Effect {
    /// Run this, and hand its reply back.
    Think(Work),
    Save(Box<Session>),
    /// Another game has begun: forget the last one's file and work.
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
