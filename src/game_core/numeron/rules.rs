//! What the players agree on before a game.

use std::num::NonZeroU16;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Item, ItemSet, Length, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    /// The first seat calls, and the second only keeps the secret.
    Solo,
    Duel,
}

/// Which items the players hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum ItemRule {
    /// Solo only: one use in all of HIGH&LOW, SLASH or TARGET.
    Classic,
    /// Duel only: each player picks up to three.
    Pick,
    /// Every item, once each.
    All,
    /// Calls alone.
    None,
}

impl ItemRule {
    pub fn suits(self, format: Format) -> bool {
        !matches!(
            (self, format),
            (ItemRule::Classic, Format::Duel) | (ItemRule::Pick, Format::Solo)
        )
    }
}

/// The most duels in a match, besides any that are played again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum BestOf {
    #[value(name = "3")]
    Three = 3,
    #[value(name = "5")]
    Five = 5,
    #[value(name = "7")]
    Seven = 7,
}

/// The seconds that a turn may take.
pub type TurnTime = NonZeroU16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub format: Format,
    pub length: Length,
    pub items: ItemRule,
    /// When the first player hits, the second gets a last turn.
    pub equal_turns: bool,
    /// The game is a match, and its items last for all of its duels.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best_of: Option<BestOf>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<TurnTime>,
}

impl Rules {
    pub const MOST_PICKED: u8 = 3;

    /// The default rules of a solo game.
    pub fn solo(length: Length) -> Rules {
        Rules {
            format: Format::Solo,
            length,
            items: ItemRule::Classic,
            equal_turns: true,
            best_of: None,
            clock: None,
        }
    }

    /// The default rules of a duel.
    pub fn duel(length: Length) -> Rules {
        Rules {
            format: Format::Duel,
            items: ItemRule::Pick,
            ..Rules::solo(length)
        }
    }

    /// The default rules of a match.
    pub fn match_of(best_of: BestOf, length: Length) -> Rules {
        Rules {
            items: ItemRule::All,
            best_of: Some(best_of),
            ..Rules::duel(length)
        }
    }

    /// Whether these are the rules of a game at all.
    pub fn suit(self, format: Format) -> bool {
        let needs_two = self.best_of.is_some() || self.clock.is_some();
        self.format == format && self.items.suits(format) && (format == Format::Duel || !needs_two)
    }

    /// The most duels that count.
    pub fn duels(self) -> u8 {
        self.best_of.map_or(1, |best_of| best_of as u8)
    }

    /// The duels that win the game.
    pub fn wins_needed(self) -> u8 {
        self.duels().div_ceil(2)
    }

    pub fn turn_time(self) -> Option<Duration> {
        Some(Duration::from_secs(self.clock?.get().into()))
    }

    /// The items that a player holds at the start, before any picking.
    pub fn dealt_items(self) -> ItemSet {
        match (self.items, self.format) {
            (ItemRule::None | ItemRule::Pick, _) => ItemSet::EMPTY,
            (_, Format::Solo) => ItemSet::from_iter([Item::HighLow, Item::Slash, Item::Target]),
            (_, Format::Duel) => ItemSet::from_iter(Item::ALL),
        }
    }

    /// A sound loadout, for a player who does not care to pick.
    pub fn usual_loadout(self) -> ItemSet {
        [Item::HighLow, Item::Target, Item::Shuffle]
            .into_iter()
            .filter(|item| !item.is_pointless(self.length))
            .collect()
    }

    /// Whether a player may pick these items.
    pub fn check_loadout(self, loadout: ItemSet) -> Result<(), Refusal> {
        if let Some(item) = loadout.iter().find(|item| item.is_pointless(self.length)) {
            Err(Refusal::Pointless(item))
        } else if loadout.contains(Item::HighLow) && loadout.contains(Item::Slash) {
            Err(Refusal::HighLowWithSlash)
        } else if loadout.len() > Rules::MOST_PICKED {
            Err(Refusal::TooManyItems)
        } else {
            Ok(())
        }
    }
}
