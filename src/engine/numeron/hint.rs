//! The hint for a game in progress, under that game's own rules.

use super::advice::{Advice, HINT_WORK, Position, advise_classic};
use super::cpu::{Level, decide, master_plan};
use super::deduction::{Candidates, Contradiction};
use crate::game_core::chance::seeded;
use crate::game_core::numeron::{Code, Format, Intent, ItemRule, Question, Record, Rules, Step};
use crate::game_core::seat::Seat;
use crate::support::Stop;

/// What a player is advised to do at the game's present step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Attack(Advice),
    /// SHUFFLE, CHANGE or [`Intent::Skip`]; or after the opponent's DOUBLE, the place to be shown.
    Defence(Intent),
    /// No number fits the opponent's answers.
    Contradiction(Contradiction),
}

/// The hint for a seat; a defence needs its `own_secret`. A solo game is played for the fewest
/// calls, and a duel as Master plays it. The same record always gives the same hint.
pub fn hint(record: &Record, seat: Seat, own_secret: Option<Code>, stop: &Stop) -> Hint {
    let clues = record.clues_about(seat.other());
    let candidates = match Candidates::after(record.rules().length, &clues) {
        Ok(candidates) => candidates,
        Err(contradiction) => return Hint::Contradiction(contradiction),
    };
    let chance = &mut seeded(record.events().len() as u64);
    match (record.step(), own_secret) {
        (Step::Defend(defender) | Step::ChoosePlace(defender), Some(secret))
            if defender == seat =>
        {
            // Drawn by the secret too, so that the opponent cannot work out the same hint.
            let digits = secret.digits().iter();
            let seed = digits.fold(0, |seed, digit| 10 * seed + u64::from(digit.get()));
            let chance = &mut seeded(seed);
            Hint::Defence(decide(Level::Master, record, seat, secret, chance, stop))
        }
        _ if has_one_use_at_most(record, seat) => {
            let items = record.items_left(seat);
            Hint::Attack(Position::new(&candidates, &clues, items, HINT_WORK, stop).advice())
        }
        _ => {
            let (item, call) = master_plan(record, seat, &candidates, chance, stop);
            Hint::Attack(Advice {
                item,
                optimal: candidates.count() == 1,
                ..Advice::to_call(call, &candidates)
            })
        }
    }
}

/// Whether the game is one that the solver knows: solo, with no item or one that is open now.
fn has_one_use_at_most(record: &Record, seat: Seat) -> bool {
    let (rules, items) = (record.rules(), record.items_left(seat));
    rules.format == Format::Solo
        && (rules.items == ItemRule::Classic || items.iter().count() <= 1)
        && (items.iter()).all(|item| record.check_item(seat, item).is_ok())
}

/// The least average of calls in a solo game, where that is proven. Following the hints reaches it,
/// which the tests check with every secret.
pub fn best_average(rules: Rules) -> Option<f64> {
    let totals: [u32; 4] = match (rules.format, rules.items) {
        (Format::Solo, ItemRule::None) => [55, 451, 3_575, 26_274],
        (Format::Solo, ItemRule::Classic) => [30, 256, 2_593, 19_426],
        _ => return None,
    };
    let total = *totals.get(rules.length.digits() - 1)?;
    Some(f64::from(total) / f64::from(rules.length.secrets()))
}

/// The calls that following the hints takes to find one secret, under the classic rule.
pub fn calls_of_best_play(secret: Code) -> usize {
    let mut clues = Vec::new();
    while let Ok(advice) = advise_classic(secret.length(), &clues, &Stop::default())
        && advice.question() != Question::Call(secret)
    {
        clues.extend(advice.question().put_to(secret));
    }
    1 + clues.iter().filter(|clue| clue.item().is_none()).count()
}
