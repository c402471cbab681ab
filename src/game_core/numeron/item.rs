//! The six items.

use serde::{Deserialize, Serialize};

use super::Length;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    HighLow,
    Slash,
    Target,
    Double,
    Shuffle,
    Change,
}

impl Item {
    pub const ALL: [Item; 6] = [
        Item::HighLow,
        Item::Slash,
        Item::Target,
        Item::Double,
        Item::Shuffle,
        Item::Change,
    ];

    /// A defence item comes after the call; an attack item comes before it.
    pub fn is_defence(self) -> bool {
        matches!(self, Item::Shuffle | Item::Change)
    }

    /// The item could tell or alter nothing at this length.
    pub fn is_pointless(self, length: Length) -> bool {
        matches!(
            (self, length.get()),
            (Item::Slash, 1 | 10) | (Item::Change, 10) | (Item::Shuffle | Item::Double, 1)
        )
    }
}

/// A set of items: a loadout, or what is left of one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Item>", into = "Vec<Item>")]
pub struct ItemSet(u8);

impl ItemSet {
    pub const EMPTY: ItemSet = ItemSet(0);

    pub fn contains(self, item: Item) -> bool {
        self.0 >> item as u8 & 1 == 1
    }

    pub fn with(self, item: Item) -> ItemSet {
        ItemSet(self.0 | 1 << item as u8)
    }

    pub fn without(self, item: Item) -> ItemSet {
        ItemSet(self.0 & !(1 << item as u8))
    }

    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub fn iter(self) -> impl Iterator<Item = Item> {
        Item::ALL
            .into_iter()
            .filter(move |&item| self.contains(item))
    }
}

impl FromIterator<Item> for ItemSet {
    fn from_iter<I: IntoIterator<Item = Item>>(items: I) -> ItemSet {
        items.into_iter().fold(ItemSet::EMPTY, ItemSet::with)
    }
}

impl From<Vec<Item>> for ItemSet {
    fn from(items: Vec<Item>) -> ItemSet {
        items.into_iter().collect()
    }
}

impl From<ItemSet> for Vec<Item> {
    fn from(items: ItemSet) -> Vec<Item> {
        items.iter().collect()
    }
}
