//! Splits a set of secrets by their answers to one call or item.

use std::ops::Range;

use crate::engine::numeron::columns::{bite_table, slot, slots};
use crate::engine::numeron::kernel::MOST_PLACES;
use crate::game_core::numeron::{Clue, Code, Half, Question};

const MOST_SLOTS: usize = MOST_PLACES * (MOST_PLACES + 1) + 1;
const MOST_ITEM_SLOTS: usize = 1 << MOST_PLACES;

/// The groups that a question makes, each in the order that it had. The hit is left out.
pub struct Split {
    secrets: Vec<Code>,
    groups: Vec<Range<usize>>,
}

impl Split {
    /// For codes of up to [`MOST_PLACES`] digits.
    pub fn new(call: Code, secrets: &[Code]) -> Split {
        let answers: Vec<u8> = answer_slots(call, secrets).collect();
        Split::sorted::<MOST_SLOTS>(secrets, &answers, slots(call.length()) - 1)
    }

    /// The same for any question.
    pub fn by(question: Question, secrets: &[Code]) -> Split {
        if let Question::Call(call) = question {
            return Split::new(call, secrets);
        }
        let answer = |&secret: &Code| question.put_to(secret).map_or(0, answer_number);
        let answers: Vec<u8> = secrets.iter().map(answer).collect();
        Split::sorted::<{ MOST_ITEM_SLOTS + 1 }>(secrets, &answers, MOST_ITEM_SLOTS)
    }

    /// A counting sort by answer, of which `hit` is the highest.
    fn sorted<const SLOTS: usize>(secrets: &[Code], answers: &[u8], hit: usize) -> Split {
        let mut next = [0; SLOTS];
        for &slot in answers {
            next[usize::from(slot)] += 1;
        }
        let mut start = 0;
        let mut groups = Vec::with_capacity(hit.min(secrets.len()));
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

/// A different number for each answer that one question can get.
pub fn answer_number(clue: Clue) -> u8 {
    match clue {
        Clue::HighLow(halves) => {
            (halves.iter()).fold(0, |bits, half| bits << 1 | u8::from(half == Half::High))
        }
        Clue::Slash(span) => span,
        Clue::Target { place, .. } => place.map_or(0, |place| place.get()),
        Clue::Reveal { digit, .. } => digit.get(),
        Clue::Call { call, answer } => slot(answer, call.length()),
        Clue::Shuffle | Clue::Change { .. } => 0,
    }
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
