//! When and how the CPU uses SHUFFLE and CHANGE.

use rand::RngExt;
use rand::seq::{IteratorRandom, SliceRandom};

use super::budget::{Use, best_buy};
use super::race::{Odds, reach};
use super::{Level, View};
use crate::engine::numeron::columns::code_of;
use crate::engine::numeron::deduction::Candidates;
use crate::game_core::chance::Chance;
use crate::game_core::numeron::{Clue, Code, Intent, Item, ItemSet};

/// An opponent with more candidates is no threat yet, and weighing a dodge would take long.
const FAR_OFF: f32 = 500.0;

/// A way to use a defence item, and what the opponent would hear.
#[derive(Clone, Copy)]
struct Dodge {
    intent: Intent,
    clue: Clue,
}

impl Dodge {
    /// How much the opponent would then have to learn.
    fn bits_after(self, known: &Candidates) -> f64 {
        let mut after = known.clone();
        after.learn(self.clue);
        after.odds().bits
    }
}

/// A defence item, for a player who spends each at the first chance.
pub fn first_item(view: &View, secret: Code, chance: &mut Chance) -> Option<Intent> {
    Some(dodges(view, secret, chance).first()?.intent)
}

pub fn decide(view: &View, secret: Code, chance: &mut Chance) -> Intent {
    let dodges = dodges(view, secret, chance).into_iter();
    let dodge = match view.level {
        Level::Easy => dodges.choose(chance).filter(|_| chance.random_ratio(1, 4)),
        Level::Normal => dodges.choose(chance).filter(|_| was_nearly_hit(view)),
        Level::Hard | Level::Master if view.is_match() => {
            let (now, known) = (Odds::of(view), view.candidates(view.seat));
            let uses = dodges
                .filter(|_| now.left[1] <= FAR_OFF)
                .filter_map(|dodge| {
                    let mut after = now;
                    after.left[1] = dodge.bits_after(&known).exp2() as f32;
                    let item = dodge.clue.item()?;
                    Some((dodge, Use { item, after }))
                });
            best_buy(view, now, uses, chance)
        }
        Level::Hard | Level::Master => {
            let known = view.candidates(view.seat);
            is_time(view, &known)
                .then(|| most_confusing(dodges, &known))
                .flatten()
        }
    };
    dodge.map_or(Intent::Skip, |dodge| dodge.intent)
}

/// SHUFFLE, and CHANGE at each place that allows it. The private part is drawn evenly, so that
/// there is nothing to guess.
fn dodges(view: &View, secret: Code, chance: &mut Chance) -> Vec<Dodge> {
    let mut dodges = Vec::new();
    if view.may_use(Item::Shuffle) {
        let mut digits = secret.digits().to_vec();
        digits.shuffle(chance);
        dodges.push(Dodge {
            intent: Intent::Shuffle(code_of(&digits)),
            clue: Clue::Shuffle,
        });
    }
    for place in view.length().places() {
        if view.may_use(Item::Change)
            && let Some(digit) = secret.replacements(place).iter().choose(chance)
        {
            let half = digit.half();
            dodges.push(Dodge {
                intent: Intent::Change { place, digit },
                clue: Clue::Change { place, half },
            });
        }
    }
    dodges.shuffle(chance);
    dodges
}

/// The opponent's last call looked close: what a casual player goes by.
fn was_nearly_hit(view: &View) -> bool {
    // An EAT counts two and a BITE one: at three digits, 1 EAT 1 BITE is close.
    let nearly = 3 * view.length().get() / 2 - 1;
    matches!(
        view.record.clues_about(view.seat).last(),
        Some(Clue::Call { answer, .. }) if 2 * answer.eat + answer.bite >= nearly
    )
}

/// Hard counts the opponent's candidates. Master also looks at their items, and at the race.
fn is_time(view: &View, known: &Candidates) -> bool {
    if view.level == Level::Hard {
        return reach(known, ItemSet::EMPTY) >= 0.25;
    }
    let held = view.record.items_left(view.seat);
    let threat = reach(known, view.record.items_left(view.seat.other()));
    // An item that is still in hand at the CPU's own hit is wasted.
    let finish = reach(&view.candidates(view.seat.other()), held);
    let spare = held.iter().filter(|item| item.is_defence()).count() > 1;
    threat + 0.3 * finish >= if spare { 0.2 } else { 0.4 }
}

/// The dodge that leaves the opponent the most to learn, if any adds to it.
fn most_confusing(dodges: impl Iterator<Item = Dodge>, known: &Candidates) -> Option<Dodge> {
    let now = known.odds().bits;
    dodges
        .map(|dodge| (dodge, dodge.bits_after(known)))
        .filter(|&(_, bits)| bits > now + 0.1)
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(dodge, _)| dodge)
}
