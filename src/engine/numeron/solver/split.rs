//! Splits a set of secrets by their answers to one call.

use std::ops::Range;

use crate::engine::numeron::columns::{bite_table, slots};
use crate::engine::numeron::kernel::MOST_PLACES;
use crate::game_core::numeron::Code;

const MOST_SLOTS: usize = MOST_PLACES * (MOST_PLACES + 1) + 1;

/// The groups that a call makes, each in the order that it had. The hit is left out.
pub struct Split {
    secrets: Vec<Code>,
    groups: Vec<Range<usize>>,
}

impl Split {
    /// A counting sort, for codes of up to [`MOST_PLACES`] digits.
    pub fn new(call: Code, secrets: &[Code]) -> Split {
        let answers: Vec<u8> = answer_slots(call, secrets).collect();
        let mut next = [0; MOST_SLOTS];
        for &slot in &answers {
            next[usize::from(slot)] += 1;
        }
        let (hit, mut start) = (slots(call.length()) - 1, 0);
        let mut groups = Vec::with_capacity(hit);
        for (slot, next) in next[..=hit].iter_mut().enumerate() {
            let size = std::mem::replace(next, start);
            if size > 0 && slot != hit {
                groups.push(start..start + size);
            }
            start += size;
        }
        let mut sorted = secrets.to_vec();
        for (&slot, &secret) in answers.iter().zip(secrets) {
            sorted[next[usize::from(slot)]] = secret;
            next[usize::from(slot)] += 1;
        }
        groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
        Split {
            secrets: sorted,
            groups,
        }
    }

    /// The groups, largest first.
    pub fn groups(&self) -> impl ExactSizeIterator<Item = &[Code]> {
        self.groups.iter().map(|group| &self.secrets[group.clone()])
    }

    /// The size of the largest group.
    pub fn largest(&self) -> usize {
        self.groups.first().map_or(0, Range::len)
    }
}

/// Whether no answer to a call is shared by more than two secrets. It is quicker than a [`Split`].
pub fn leaves_only_pairs(call: Code, secrets: &[Code]) -> bool {
    let mut sizes = [0u8; MOST_SLOTS];
    answer_slots(call, secrets).all(|slot| {
        sizes[usize::from(slot)] += 1;
        sizes[usize::from(slot)] <= 2
    })
}

fn answer_slots(call: Code, secrets: &[Code]) -> impl Iterator<Item = u8> {
    let (bites, places) = (bite_table(call), call.length().get());
    secrets.iter().map(move |secret| {
        let pairs = call.digits().iter().zip(secret.digits());
        pairs
            .map(|(a, b)| bites[usize::from(b.get())] + places * u8::from(a == b))
            .sum()
    })
}
