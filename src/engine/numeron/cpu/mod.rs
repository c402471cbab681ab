//! The CPU player. It is handed the public record and its own number, and so cannot cheat.

mod attack;
mod defence;
mod duel;
mod level;
mod loadout;
mod race;
#[cfg(test)]
mod tests;

pub use duel::{Tally, play_match};
pub use level::Level;

use super::deduction::Candidates;
use crate::game_core::chance::Chance;
use crate::game_core::numeron::{Clue, Code, Intent, Item, Length, Question, Record, Step};
use crate::game_core::seat::Seat;
use crate::support::Stop;

/// A number for the CPU to keep. Every level draws evenly, since any habit could be learned.
pub fn choose_secret(_level: Level, length: Length, chance: &mut Chance) -> Code {
    Code::random(length, chance)
}

/// What the CPU does at the record's step, which must be `seat`'s to decide. It keeps no state
/// and reads no clock. Once `stop` is raised it decides quickly, and still legally.
pub fn decide(
    level: Level,
    record: &Record,
    seat: Seat,
    own_secret: Code,
    chance: &mut Chance,
    stop: &Stop,
) -> Intent {
    let view = View {
        level,
        record,
        seat,
        stop,
    };
    match record.step() {
        Step::Pick(_) => Intent::Pick(loadout::pick(level, record.rules(), chance)),
        Step::Attack(_) => attack::decide(&view, chance),
        Step::ChoosePlace(_) => Intent::Ask(Question::Reveal(attack::place_to_see(&view, chance))),
        Step::Defend(_) => defence::decide(&view, own_secret, chance),
        Step::Answer(..) | Step::Over(_) => Intent::Skip,
    }
}

/// The game as one CPU sees it.
struct View<'a> {
    level: Level,
    record: &'a Record,
    seat: Seat,
    stop: &'a Stop,
}

impl View<'_> {
    fn length(&self) -> Length {
        self.record.rules().length
    }

    fn may_use(&self, item: Item) -> bool {
        self.record.check_item(self.seat, item).is_ok()
    }

    /// What anyone can work out about a seat's number.
    fn candidates(&self, keeper: Seat) -> Candidates {
        self.deduce(&self.record.clues_about(keeper))
    }

    /// False answers leave no candidate; the CPU then plays on as if it knew nothing.
    fn deduce(&self, clues: &[Clue]) -> Candidates {
        Candidates::after(self.length(), clues).unwrap_or_else(|_| Candidates::all(self.length()))
    }
}
