//! What the players agree on before a game.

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub format: Format,
    pub length: Length,
    pub items: ItemRule,
    /// When the first player hits, the second gets a last turn.
    pub equal_turns: bool,
}

impl Rules {
    pub const MOST_PICKED: usize = 3;

    /// The default rules of a solo game.
    pub fn solo(length: Length) -> Rules {
        Rules {
            format: Format::Solo,
            length,
            items: ItemRule::Classic,
            equal_turns: true,
        }
    }

    /// The default rules of a duel.
    pub fn duel(length: Length) -> Rules {
        Rules {
            format: Format::Duel,
            length,
            items: ItemRule::Pick,
            equal_turns: true,
        }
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
        } else if loadout.iter().count() > Rules::MOST_PICKED {
            Err(Refusal::TooManyItems)
        } else {
            Ok(())
        }
    }
}
