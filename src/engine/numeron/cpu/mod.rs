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
use crate::game_core::numeron::{Clue, Code, Intent, Item, Length, Place, Question, Record, Step};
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

/// The attack item that Master would use now, if any, and the call that it would make without.
pub fn master_plan(
    record: &Record,
    seat: Seat,
    candidates: &Candidates,
    chance: &mut Chance,
    stop: &Stop,
) -> (Option<Intent>, Code) {
    let view = View::of_master(record, seat, stop);
    let item = attack::master_item(&view, candidates, chance);
    (item, attack::master_call(&view, candidates, chance))
}

/// The place that Master would ask to see, after the opponent's DOUBLE.
pub fn place_to_ask_for(record: &Record, seat: Seat, chance: &mut Chance, stop: &Stop) -> Place {
    attack::place_to_see(&View::of_master(record, seat, stop), chance)
}

/// The game as one CPU sees it.
struct View<'a> {
    level: Level,
    record: &'a Record,
    seat: Seat,
    stop: &'a Stop,
}

impl<'a> View<'a> {
    fn of_master(record: &'a Record, seat: Seat, stop: &'a Stop) -> Self {
        View {
            level: Level::Master,
            record,
            seat,
            stop,
        }
    }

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
