//! The items that ask a question, and how much each would tell.

use super::deduction::Candidates;
use super::explore::bits;
use crate::game_core::chance::seeded;
use crate::game_core::numeron::{Clue, Code, Digit, Item, ItemSet, Question};

/// The items of the classic rule, which allows one use in all.
pub fn classic_items() -> ItemSet {
    ItemSet::from_iter([Item::HighLow, Item::Slash, Item::Target])
}

/// The same until a clue shows one of them used, and from then on none.
pub fn classic_items_after(clues: &[Clue]) -> ItemSet {
    let mut used = clues.iter().filter_map(|clue| clue.item());
    match used.any(|item| classic_items().contains(item)) {
        true => ItemSet::EMPTY,
        false => classic_items(),
    }
}

/// The bits that Master wants from an item before it spends one, while it has time.
pub const WORTH_AN_ITEM: f32 = 1.5;

/// Every question that one of these items can ask.
pub fn questions(items: ItemSet) -> Vec<Question> {
    [Question::HighLow, Question::Slash]
        .into_iter()
        .chain(Digit::all().map(Question::Target))
        .filter(|question| question.item().is_some_and(|item| items.contains(item)))
        .collect()
}

/// The candidates that advice on an item goes by, with their chances.
pub fn sample_for_items(candidates: &Candidates) -> Vec<(Code, f32)> {
    candidates.sample(6000, &mut seeded(0))
}

/// The entropy of a question's answer, over some candidates with their chances.
pub fn bits_told(question: Question, sample: &[(Code, f32)]) -> f32 {
    let mut answers: Vec<(Option<Clue>, f32)> = Vec::new();
    for &(secret, share) in sample {
        let answer = question.put_to(secret);
        match answers.iter_mut().find(|(known, _)| *known == answer) {
            Some((_, sum)) => *sum += share,
            None => answers.push((answer, share)),
        }
    }
    match answers.len() {
        1 => 0.0,
        _ => answers.iter().map(|&(_, share)| bits(share)).sum(),
    }
}

/// The first of the items' questions that tell the most, if any tells something.
pub fn most_telling(items: ItemSet, sample: &[(Code, f32)]) -> Option<Question> {
    let told = (questions(items).into_iter()).map(|item| (item, bits_told(item, sample)));
    let best = told.filter(|&(_, bits)| bits > 0.0).rev();
    best.max_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(item, _)| item)
}
