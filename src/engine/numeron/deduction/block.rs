//! Up to 720 candidates that differ only in the order of their last digits.

use std::collections::BTreeMap;

use super::orders::{Counter, MOST_DIGITS, Order, OrderSet, Orders};
use crate::engine::numeron::columns::code_of;
use crate::game_core::numeron::{Code, Digit, DigitSet, Half, Place};

/// How likely the codes of a block are. Only the ratios between weights mean anything.
#[derive(Clone)]
enum Weights {
    Even(f64),
    /// One for each order: only CHANGE brings this about.
    Each(Vec<f32>),
}

/// Codes with the same head, whose tails hold the same digits. A clue tests them all at once.
#[derive(Clone)]
pub struct Block {
    /// The head, and then the tail's digits in ascending order.
    lowest: Code,
    pub digits: DigitSet,
    orders: &'static Orders,
    pub live: OrderSet,
    weights: Weights,
}

fn head_length(digits: usize) -> usize {
    digits.saturating_sub(MOST_DIGITS)
}

/// The name of the block that a code belongs to.
pub fn lowest_of_block(code: Code) -> Code {
    let mut digits = code.digits().to_vec();
    digits[head_length(code.length().digits())..].sort_unstable();
    code_of(&digits)
}

impl Block {
    /// Adds the blocks that hold every order of some digits, each with the same weight.
    pub fn push_all(digits: DigitSet, weight: f64, blocks: &mut Vec<Block>) {
        fn arrange(digits: &mut [Digit], fixed: usize, found: &mut impl FnMut(Code)) {
            if fixed == head_length(digits.len()) {
                return found(code_of(digits));
            }
            for next in fixed..digits.len() {
                digits[fixed..=next].rotate_right(1);
                arrange(digits, fixed + 1, found);
                digits[fixed..=next].rotate_left(1);
            }
        }
        let orders = Orders::of(usize::from(digits.len()).min(MOST_DIGITS));
        arrange(&mut Vec::from_iter(digits.iter()), 0, &mut |lowest| {
            blocks.push(Block {
                lowest,
                digits,
                orders,
                live: orders.all,
                weights: Weights::Even(weight),
            });
        });
    }

    pub fn lowest(&self) -> Code {
        self.lowest
    }

    pub fn head(&self) -> &[Digit] {
        &self.lowest.digits()[..head_length(self.lowest.length().digits())]
    }

    fn tail(&self) -> &[Digit] {
        &self.lowest.digits()[self.head().len()..]
    }

    /// The code whose tail is in the order with this index.
    pub fn code(&self, index: usize) -> Code {
        let (head, tail) = (self.head(), self.tail());
        let mut digits = [tail[0]; 10];
        digits[..head.len()].copy_from_slice(head);
        for (digit, &rank) in digits[head.len()..]
            .iter_mut()
            .zip(&self.orders.list[index])
        {
            *digit = tail[usize::from(rank)];
        }
        code_of(&digits[..head.len() + tail.len()])
    }

    /// Whether a code that belongs to this block is still a candidate.
    pub fn holds(&self, code: Code) -> bool {
        let mut order = Order::default();
        for (rank, digit) in order.iter_mut().zip(&code.digits()[self.head().len()..]) {
            *rank = self.tail().partition_point(|other| other < digit) as u8;
        }
        self.live.contains(self.orders.index(&order))
    }

    pub fn weight(&self, index: usize) -> f64 {
        match &self.weights {
            Weights::Even(weight) => *weight,
            Weights::Each(weights) => f64::from(weights[index]),
        }
    }

    /// The weight of these orders together.
    pub fn weight_of(&self, orders: OrderSet) -> f64 {
        match self.weights {
            Weights::Even(weight) => weight * f64::from(orders.len()),
            Weights::Each(_) => orders.iter().map(|index| self.weight(index)).sum(),
        }
    }

    /// Reports the weights of the candidates, each with how many have it.
    pub fn for_each_weight(&self, mut report: impl FnMut(f64, u32)) {
        match self.weights {
            Weights::Even(weight) => report(weight, self.live.len()),
            Weights::Each(_) => (self.live.iter()).for_each(|index| report(self.weight(index), 1)),
        }
    }

    /// The candidate that is reached by walking this far through their weights.
    pub fn code_at_weight(&self, mut distance: f64) -> Code {
        let mut reached = 0;
        for index in self.live.iter() {
            reached = index;
            distance -= self.weight(index);
            if distance < 0.0 {
                break;
            }
        }
        self.code(reached)
    }

    /// The candidates that have one of the wanted digits at a place, counted from 0.
    pub fn having(&self, place: usize, wanted: DigitSet) -> OrderSet {
        let mut found = OrderSet::default();
        if let Some(place) = place.checked_sub(self.head().len()) {
            for (rank, &digit) in self.tail().iter().enumerate() {
                if wanted.contains(digit) {
                    found = found | self.orders.with[place][rank];
                }
            }
        } else if wanted.contains(self.head()[place]) {
            return self.live;
        }
        found & self.live
    }

    /// Counts the places that hold a digit wanted there. The result gives, for any count, the
    /// candidates that have it.
    pub fn matches(&self, wanted: &[DigitSet]) -> impl Fn(usize) -> OrderSet + use<> {
        let in_head = (self.head().iter().zip(wanted))
            .filter(|&(&digit, wanted)| wanted.contains(digit))
            .count();
        let mut in_tail = Counter::default();
        for (place, &wanted) in wanted.iter().enumerate().skip(self.head().len()) {
            if wanted.0 & self.digits.0 != 0 {
                in_tail.add(self.having(place, wanted));
            }
        }
        let live = self.live;
        move |count| match count.checked_sub(in_head) {
            Some(rest) => in_tail.exactly(rest, live),
            None => OrderSet::default(),
        }
    }

    /// Adds all that CHANGE can make of these candidates to other blocks. Every replacement is
    /// taken to be as likely as the others, and every weight is multiplied by `scale`.
    pub fn change(&self, place: Place, half: Half, scale: f64, into: &mut BTreeMap<Code, Block>) {
        let (used, unused): (Vec<Digit>, Vec<Digit>) = Digit::all()
            .filter(|digit| digit.half() == half)
            .partition(|&digit| self.digits.contains(digit));
        for &old in &used {
            let changing = self.having(place.index(), DigitSet::from_iter([old]));
            for &new in unused.iter().filter(|_| !changing.is_empty()) {
                let lowest = self.lowest_after(old, new);
                let target = into
                    .entry(lowest)
                    .or_insert_with(|| self.empty_like(lowest));
                target.receive(self, changing, (old, new), scale / unused.len() as f64);
            }
        }
    }

    fn lowest_after(&self, old: Digit, new: Digit) -> Code {
        let swap = |&digit: &Digit| if digit == old { new } else { digit };
        lowest_of_block(code_of(&Vec::from_iter(
            self.lowest.digits().iter().map(swap),
        )))
    }

    fn empty_like(&self, lowest: Code) -> Block {
        Block {
            lowest,
            digits: lowest.digit_set(),
            orders: self.orders,
            live: OrderSet::default(),
            weights: Weights::Each(vec![0.0; self.orders.list.len()]),
        }
    }

    fn receive(&mut self, from: &Block, moving: OrderSet, (old, new): (Digit, Digit), share: f64) {
        // A change in the head leaves the tail's order as it is, as does rank 0 staying rank 0.
        let rank = |block: &Block, digit| block.tail().binary_search(&digit).unwrap_or(0);
        let reranked = self.orders.reranked(rank(from, old), rank(self, new));
        if let Weights::Each(weights) = &mut self.weights {
            for index in moving.iter() {
                let target = usize::from(reranked[index]);
                self.live.insert(target);
                weights[target] += ((from.weight(index) * share) as f32).max(f32::MIN_POSITIVE);
            }
        }
    }
}
