//! The CPU player. It is handed the public record and its own number, and so cannot cheat.

mod attack;
mod budget;
mod contest;
mod defence;
mod level;
mod loadout;
mod race;
#[cfg(test)]
mod tests;

pub use contest::{Contender, Tally, play_contest};
pub use level::Level;

use rand::seq::IndexedRandom;

use super::deduction::Candidates;
use crate::game_core::chance::Chance;
use crate::game_core::numeron::{Clue, Code, Intent, Item, Length, Question, Record, Step};
use crate::game_core::seat::Seat;
use crate::support::Stop;

/// A number for the CPU to keep. In a match, above Easy, it leans toward those that the opponent's HIGH&LOW and
/// SLASH would say little about, but any number can come, since a habit could be learned.
pub fn choose_secret(level: Level, record: &Record, seat: Seat, chance: &mut Chance) -> Code {
    let (length, theirs) = (record.rules().length, record.items_left(seat.other()));
    let mut threats = vec![Question::HighLow, Question::Slash];
    threats.retain(|threat| threat.item().is_some_and(|item| theirs.contains(item)));
    if level == Level::Easy || threats.is_empty() || record.rules().best_of.is_none() {
        return Code::random(length, chance);
    }
    let codes: Vec<Code> = (0..100).map(|_| Code::random(length, chance)).collect();
    let alike = |threat: &Question, code| {
        let answer = threat.put_to(code);
        codes
            .iter()
            .filter(|&&other| threat.put_to(other) == answer)
            .count()
    };
    let cover = |&code: &Code| {
        threats
            .iter()
            .map(|threat| alike(threat, code))
            .product::<usize>()
    };
    *codes.choose_weighted(chance, cover).unwrap_or(&codes[0])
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
        self.record.check_item(self.seat, item).is_ok() && budget::has_allowance(self)
    }

    fn is_match(&self) -> bool {
        self.record.rules().best_of.is_some()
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
