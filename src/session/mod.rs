//! A saved game: its set-up, its seats and its actions.

pub mod numeron;
pub mod othello;
mod people;
pub mod remote;

use serde::{Deserialize, Serialize};

pub use numeron::NumeronSession;
pub use numeron::assistant::AssistantSession;
pub use othello::OthelloSession;
pub use people::{People, PlayerId};
pub use remote::RemoteSession;

/// Who decides for a seat. `L` is the game's type of CPU level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player<L> {
    Person,
    Cpu(L),
    Remote,
}

/// What sets a game apart in the records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct RecordFlags {
    pub helped: bool,
    pub undone: bool,
    pub seeded: bool,
}

/// Where a game's chance comes from. Saving it makes a resumed game go on as it would have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seed {
    pub value: u64,
    /// It came from `--seed`, so the player could know what is coming.
    pub chosen: bool,
}

impl Seed {
    /// The player's seed if there is one, else a fresh one.
    pub fn chosen_or_fresh(chosen: Option<u64>) -> Seed {
        Seed {
            value: chosen.unwrap_or_else(rand::random),
            chosen: chosen.is_some(),
        }
    }

    /// The seed of a rematch: the next one for a chosen seed, so that a whole series repeats.
    fn for_rematch(value: u64, marks: RecordFlags) -> Seed {
        Seed::chosen_or_fresh(marks.seeded.then(|| value.wrapping_add(1)))
    }
}

/// A game of any kind.
#[derive(Clone, Debug, PartialEq)]
pub enum Session {
    Numeron(NumeronSession),
    Assistant(AssistantSession),
    Othello(OthelloSession),
    Remote(Box<RemoteSession>),
}

impl Session {
    /// A game between two terminals as an ordinary one, and any other as it is.
    pub fn into_local(self) -> Session {
        match self {
            Session::Remote(session) => session.game(),
            other => other,
        }
    }

    /// Two people play it at one keyboard.
    pub fn is_shared(&self) -> bool {
        match self {
            Session::Numeron(session) => session.seating() == numeron::Seating::Shared,
            Session::Othello(session) => session.seating() == othello::Seating::Shared,
            Session::Assistant(_) | Session::Remote(_) => false,
        }
    }

    /// The two who play it at one keyboard.
    pub fn people(&self) -> Option<&People> {
        match self {
            Session::Numeron(session) if self.is_shared() => Some(&session.people),
            Session::Othello(session) if self.is_shared() => Some(&session.people),
            _ => None,
        }
    }

    /// Seats two people at a game for one keyboard. Any other game is left as it is.
    pub fn between(mut self, people: People) -> Session {
        match (self.is_shared(), &mut self) {
            (true, Session::Numeron(session)) => session.people = people,
            (true, Session::Othello(session)) => session.people = people,
            _ => {}
        }
        self
    }

    /// The date of a daily game.
    pub fn daily(&self) -> Option<jiff::civil::Date> {
        match self {
            Session::Numeron(session) => session.daily(),
            _ => None,
        }
    }

    pub fn is_finished(&self) -> bool {
        match self {
            Session::Numeron(session) => session.record().outcome().is_some(),
            Session::Assistant(session) => session.is_solved(),
            Session::Othello(session) => session.outcome().is_some(),
            Session::Remote(session) => !session.is_unfinished(),
        }
    }
}
