//! How the CPU makes its items last a match.

use rand::RngExt;

use super::race::Odds;
use super::{Level, View};
use crate::game_core::chance::Chance;
use crate::game_core::numeron::Item;

/// The part of an item's worth that Hard sees.
const HARD_THRIFT: f32 = 0.25;

/// What an item adds to the chance of a later duel, and to that of this one if it is kept for a
/// later turn. They were found by playing matches.
fn worth_of_keeping(item: Item) -> (f32, f32) {
    match item {
        Item::HighLow | Item::Slash => (0.35, 0.15),
        Item::Target => (0.22, 0.15),
        Item::Double | Item::Shuffle | Item::Change => (0.3, 0.3),
    }
}

/// What a use of an item would change.
#[derive(Clone, Copy)]
pub struct Use {
    pub item: Item,
    pub after: Odds,
}

/// The duels that may still follow this one, unless one is played again.
fn duels_to_come(view: &View) -> u8 {
    let (most, score) = (view.record.rules().duels(), view.record.score());
    most.saturating_sub(score.first + score.second + 1)
}

/// Normal shares its items out evenly over the duels, and spends no more in one.
pub fn has_allowance(view: &View) -> bool {
    let own = view
        .record
        .events()
        .iter()
        .filter(|event| event.seat == view.seat);
    let spent = own.filter_map(|event| event.action.item()).count() as u8;
    view.level != Level::Normal
        || spent * duels_to_come(view) < view.record.items_left(view.seat).len()
}

/// The use whose gain in this duel is furthest above the item's price, if any is.
pub fn best_buy<T>(
    view: &View,
    now: Odds,
    uses: impl Iterator<Item = (T, Use)>,
    chance: &mut Chance,
) -> Option<T> {
    // Prices waver, so that the same position does not always bring the same item.
    let thrift = if view.level == Level::Master {
        1.0
    } else {
        HARD_THRIFT
    };
    let mood = thrift * chance.random_range(0.7..1.3);
    let later = 1.0 - 0.5_f32.powi(duels_to_come(view).into());
    let lead = view.record.items_left(view.seat).len() as i8
        - view.record.items_left(view.seat.other()).len() as i8;
    let tie = |lead: i8| f32::from(lead.signum() + 1) / 2.0;
    let before = now.of_winning(tie(lead));
    let patience = if view.record.is_last_turn() {
        0.0
    } else {
        1.0 - now.of_ending()
    };
    let profit = |Use { item, after }| {
        let (price, wait) = worth_of_keeping(item);
        after.of_winning(tie(lead - 1)) - before - mood * (price * later + wait * patience)
    };
    let profits = uses.map(|(what, used)| (what, profit(used)));
    let best = profits.max_by(|a, b| a.1.total_cmp(&b.1))?;
    (best.1 > 0.001).then_some(best.0)
}
