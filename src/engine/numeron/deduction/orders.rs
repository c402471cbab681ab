//! The orders in which up to six digits can stand, and sets of those orders.

use std::ops::{BitAnd, BitOr, BitXor, Not};
use std::sync::OnceLock;

/// The most digits that are ordered here. Their 720 orders fill a dozen words.
pub const MOST_DIGITS: usize = 6;
const WORDS: usize = 12;

/// For each place, the rank of its digit: 0 for the smallest.
pub type Order = [u8; MOST_DIGITS];

/// A set of orders, with one bit for each index in [`Orders`].
#[derive(Clone, Copy, Default, PartialEq)]
pub struct OrderSet([u64; WORDS]);

impl OrderSet {
    pub fn insert(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    pub fn contains(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        self.0 == [0; WORDS]
    }

    pub fn len(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The indexes, ascending.
    pub fn iter(self) -> impl Iterator<Item = usize> {
        let (mut word, mut bits) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let bit = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(word * 64 + bit)
        })
    }
}

macro_rules! word_by_word {
    ($trait:ident, $method:ident) => {
        impl $trait for OrderSet {
            type Output = OrderSet;

            #[inline]
            fn $method(mut self, other: OrderSet) -> OrderSet {
                for word in 0..WORDS {
                    self.0[word] = self.0[word].$method(other.0[word]);
                }
                self
            }
        }
    };
}

word_by_word!(BitAnd, bitand);
word_by_word!(BitOr, bitor);
word_by_word!(BitXor, bitxor);

impl Not for OrderSet {
    type Output = OrderSet;

    #[inline]
    fn not(self) -> OrderSet {
        self ^ OrderSet([u64::MAX; WORDS])
    }
}

/// A count from 0 to 7 for every order at once: one set for each binary digit of the count.
#[derive(Default)]
pub struct Counter([OrderSet; 3]);

impl Counter {
    /// Adds one to the count of each of these orders.
    pub fn add(&mut self, mut carry: OrderSet) {
        for plane in &mut self.0 {
            (*plane, carry) = (*plane ^ carry, *plane & carry);
        }
    }

    /// Those of the given orders that have this count.
    pub fn exactly(&self, count: usize, mut among: OrderSet) -> OrderSet {
        if count > MOST_DIGITS {
            return OrderSet::default();
        }
        for (bit, &plane) in self.0.iter().enumerate() {
            among = among & if count >> bit & 1 == 1 { plane } else { !plane };
        }
        among
    }
}

/// Every order of some number of digits, ascending.
pub struct Orders {
    digits: usize,
    pub list: Vec<Order>,
    pub all: OrderSet,
    /// `with[place][rank]` holds the orders that put that rank at that place.
    pub with: [[OrderSet; MOST_DIGITS]; MOST_DIGITS],
    reranked: [[OnceLock<Vec<u16>>; MOST_DIGITS]; MOST_DIGITS],
}

impl Orders {
    pub fn of(digits: usize) -> &'static Orders {
        static TABLES: [OnceLock<Orders>; MOST_DIGITS + 1] =
            [const { OnceLock::new() }; MOST_DIGITS + 1];
        TABLES[digits].get_or_init(|| Orders::new(digits))
    }

    fn new(digits: usize) -> Orders {
        let mut list = vec![Order::default()];
        for place in 0..digits {
            let extend = |order: Order| {
                (0..digits as u8)
                    .filter(move |rank| !order[..place].contains(rank))
                    .map(move |rank| {
                        let mut longer = order;
                        longer[place] = rank;
                        longer
                    })
            };
            list = list.into_iter().flat_map(extend).collect();
        }
        let mut all = OrderSet::default();
        let mut with = [[all; MOST_DIGITS]; MOST_DIGITS];
        for (index, order) in list.iter().enumerate() {
            all.insert(index);
            for place in 0..digits {
                with[place][usize::from(order[place])].insert(index);
            }
        }
        Orders {
            digits,
            list,
            all,
            with,
            reranked: Default::default(),
        }
    }

    /// The index of an order in the list.
    pub fn index(&self, order: &Order) -> usize {
        self.list.partition_point(|other| other < order)
    }

    /// What each index becomes when the digit of rank `old` gives way to one of rank `new`.
    pub fn reranked(&self, old: usize, new: usize) -> &[u16] {
        self.reranked[old][new].get_or_init(|| {
            let rerank = |rank: usize| {
                let closed_up = rank - usize::from(rank > old);
                if rank == old {
                    new
                } else {
                    closed_up + usize::from(closed_up >= new)
                }
            };
            let moved = |mut order: Order| {
                for rank in &mut order[..self.digits] {
                    *rank = rerank(usize::from(*rank)) as u8;
                }
                self.index(&order) as u16
            };
            self.list.iter().copied().map(moved).collect()
        })
    }
}
