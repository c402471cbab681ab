//! Looks back on a game: how good each call and item was, and how lucky its answer.

use super::advice::{HINT_WORK, Position};
use super::deduction::{Candidates, Group};
use super::explore::{Share, bits, merit};
use super::items::{
    WORTH_AN_ITEM, bits_told, classic_items, classic_items_after, most_telling, sample_for_items,
};
use crate::game_core::numeron::{Clue, Code, ItemRule, ItemSet, Length, Question};
use crate::support::Stop;

/// A game with more clues than this shares out the work of this many hints.
const FULL_HINTS: usize = 20;
/// So many candidates are worth listing.
const FEW: u32 = 12;
/// Skill above this is full, but for rounding.
const AS_GOOD: f32 = 0.9999;
/// The skill of a choice that tells as much as the hint, but is not shown to do as well.
const NEARLY: f32 = 0.95;

/// One clue, and what it did to the candidates.
#[derive(Clone, Debug, PartialEq)]
pub struct ClueReview {
    pub clue: Clue,
    pub before: u32,
    pub after: u32,
    /// The candidates after it, if they are few enough to read, and else none.
    pub left: Vec<Code>,
    /// `None` for SHUFFLE, CHANGE and DOUBLE, which the keeper of the secret chose.
    pub judgement: Option<Judgement>,
}

/// A call or an item, set beside the hint that was open to the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    /// From 0, for a choice that could neither hit nor tell, to 1 for one as good as the hint.
    pub skill: f32,
    /// The hint, unless the choice was as good.
    pub hint: Option<Question>,
    /// What the choice tells on average.
    pub expected_bits: f32,
    /// What its answer really told.
    pub gained_bits: f32,
}

/// Skill in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Praise {
    /// As good as the hint.
    Excellent,
    Good,
    Fair,
    Weak,
    /// Its answer was known beforehand, and was no hit.
    Wasted,
}

/// Luck in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    Lucky,
    Usual,
    Unlucky,
}

impl Luck {
    /// For the bits gained beyond those expected. Half a bit leaves about 30% fewer candidates.
    pub fn of(bits: f32) -> Luck {
        match bits {
            0.5.. => Luck::Lucky,
            ..=-0.5 => Luck::Unlucky,
            _ => Luck::Usual,
        }
    }

    /// Over a whole game it takes twice as much.
    pub fn of_game(choices: &[Judgement]) -> Luck {
        Luck::of(choices.iter().map(|choice| choice.luck()).sum::<f32>() / 2.0)
    }
}

impl ClueReview {
    pub fn is_hit(&self) -> bool {
        matches!(self.clue, Clue::Call { call, answer } if answer.is_hit(call.length()))
    }
}

impl Judgement {
    pub fn verdict(self) -> Praise {
        match self.skill {
            1.0.. => Praise::Excellent,
            0.85.. => Praise::Good,
            0.6.. => Praise::Fair,
            ..=0.0 => Praise::Wasted,
            _ => Praise::Weak,
        }
    }

    /// The bits gained less those expected, which averages zero.
    pub fn luck(self) -> f32 {
        self.gained_bits - self.expected_bits
    }
}

/// Reviews every clue, up to a contradiction or until `stop` is raised.
pub fn review(length: Length, rule: ItemRule, clues: &[Clue], stop: &Stop) -> Vec<ClueReview> {
    let work = HINT_WORK / clues.len().div_ceil(FULL_HINTS).max(1);
    let mut reviews = Vec::new();
    let mut before = Candidates::all(length);
    for (index, &clue) in clues.iter().enumerate() {
        let mut after = before.clone();
        after.learn(clue);
        if after.is_empty() || stop.is_raised() {
            break;
        }
        let items = match rule {
            ItemRule::Classic => classic_items_after(&clues[..index]),
            _ => ItemSet::EMPTY,
        };
        let judge = Judge {
            candidates: &before,
            position: Position::new(&before, &clues[..index], items, work, stop),
            holds_classic_item: items != ItemSet::EMPTY,
            gained_bits: after.chance_within(&before).recip().log2().max(0.0) as f32,
        };
        reviews.push(ClueReview {
            clue,
            before: before.count(),
            after: after.count(),
            left: after.lowest(if after.count() <= FEW {
                FEW as usize
            } else {
                0
            }),
            judgement: clue.question().and_then(|question| judge.judge(question)),
        });
        before = after;
    }
    reviews
}

/// What one choice is judged by.
struct Judge<'a> {
    candidates: &'a Candidates,
    position: Position<'a>,
    holds_classic_item: bool,
    gained_bits: f32,
}

impl Judge<'_> {
    fn judge(mut self, question: Question) -> Option<Judgement> {
        let (expected_bits, (skill, hint)) = match question {
            Question::Reveal(_) => return None,
            Question::Call(call) => {
                let groups = self.candidates.split(call);
                (expected_bits(&groups), self.call(call, &groups))
            }
            item => {
                let sample = sample_for_items(self.candidates);
                let told = bits_told(item, &sample);
                match self.holds_classic_item {
                    true => (told, self.classic_item(item, told, &sample)),
                    false => (told, self.item(item, told, &sample)),
                }
            }
        };
        let is_as_good = skill > AS_GOOD;
        Some(Judgement {
            skill: if is_as_good { 1.0 } else { skill.max(0.0) },
            hint: hint.filter(|&hint| !is_as_good && hint != question),
            expected_bits,
            gained_bits: self.gained_bits,
        })
    }

    /// A call's merit beside the hint's. It has no full skill where an item was due first.
    fn call(&mut self, call: Code, groups: &[Group]) -> (f32, Option<Question>) {
        let advice = self.position.advice();
        let hint = advice.question();
        let hinted = self.candidates.split(advice.call);
        let ratio = merit_of(groups, call.length()) / merit_of(&hinted, call.length());
        let is_as_good = match self.holds_classic_item {
            _ if advice.item.is_none() && ratio > AS_GOOD => true,
            true => self.position.proves_as_good(Question::Call(call), hint),
            false => self.position.proves_best(call),
        };
        let skill = match (is_as_good, advice.item) {
            (true, _) => 1.0,
            (false, Some(_)) => ratio.min(NEARLY),
            (false, None) => ratio,
        };
        (skill, Some(hint))
    }

    /// The one use, beside any other item and beside keeping it.
    fn classic_item(
        &mut self,
        item: Question,
        told: f32,
        sample: &[(Code, f32)],
    ) -> (f32, Option<Question>) {
        let hint = self.position.advice().question();
        let skill = match most_telling(classic_items(), sample) {
            None => 0.0,
            Some(_) if self.position.proves_as_good(item, hint) => 1.0,
            Some(best) => (told / bits_told(best, sample)).min(NEARLY),
        };
        (skill, Some(hint))
    }

    /// Where each item has a use of its own: whether it was aimed well, and had enough to tell.
    fn item(&self, item: Question, told: f32, sample: &[(Code, f32)]) -> (f32, Option<Question>) {
        let Some(best) = most_telling(item.item().into_iter().collect(), sample) else {
            return (0.0, None);
        };
        let (most, unknown) = (bits_told(best, sample), self.candidates.odds().bits as f32);
        let skill = told / most.max(unknown.min(WORTH_AN_ITEM));
        (skill, Some(best).filter(|_| most > told + 1e-4))
    }
}

fn expected_bits(groups: &[Group]) -> f32 {
    let sum: f32 = groups.iter().map(|group| bits(group.chance as f32)).sum();
    // A certain answer sums to -0, which would be shown with its sign.
    sum.abs()
}

fn merit_of(groups: &[Group], length: Length) -> f32 {
    let (mut hit, mut misses) = (0.0, Vec::new());
    for group in groups {
        let chance = group.chance as f32;
        if group.answer.is_hit(length) {
            hit = chance;
        } else {
            misses.push(Share { chance, best: 0.0 });
        }
    }
    merit(hit, &misses)
}
