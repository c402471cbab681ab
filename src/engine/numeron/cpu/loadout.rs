//! Which items the CPU picks.

use rand::seq::{IndexedRandom, SliceRandom};

use super::Level;
use crate::game_core::chance::Chance;
use crate::game_core::numeron::Item::{self, Double, HighLow, Shuffle, Slash, Target};
use crate::game_core::numeron::{ItemSet, Rules};

/// The level's favourites, filled up at random with whatever else the rules allow.
pub fn pick(level: Level, rules: Rules, chance: &mut Chance) -> ItemSet {
    let favourites: &[&[Item]] = match level {
        Level::Easy => &[&[]],
        Level::Normal => &[&[HighLow], &[Slash], &[Target]],
        Level::Hard => &[&[Shuffle, HighLow], &[Shuffle, Double]],
        Level::Master => &[&[Shuffle, Double, HighLow], &[Shuffle, Double, Slash]],
    };
    let mut others = Item::ALL;
    others.shuffle(chance);
    let wishes = favourites.choose(chance).copied().unwrap_or_default();
    (wishes.iter().chain(&others)).fold(ItemSet::EMPTY, |loadout, &item| {
        match rules.check_loadout(loadout.with(item)) {
            Ok(()) => loadout.with(item),
            Err(_) => loadout,
        }
    })
}
