//! A duel as a race: who would hit first, if both sides only called from here on.

use std::collections::BTreeMap;

use rand::seq::SliceRandom;

use super::deduction::Candidates;
use crate::game_core::chance::seeded;
use crate::game_core::numeron::{Answer, Clue, Code, Item, Record, Step};
use crate::game_core::seat::{PerSeat, Seat};
use crate::support::Stop;

/// Of more candidates than this, so many are drawn.
const SAMPLE: usize = 2_000;
/// What a call divides that many candidates by, roughly.
const DIVISOR: f32 = 5.0;
/// How many orders of calling are averaged.
const ORDERS: usize = 8;

/// A call or an item, and the first seat's chance around it. A draw counts half.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stride {
    pub round: usize,
    pub seat: Seat,
    pub clue: Clue,
    pub before: f32,
    pub after: f32,
}

impl Stride {
    /// Its own seat's chance, before and after.
    pub fn own_chances(self) -> [f32; 2] {
        [self.before, self.after].map(|it| {
            if self.seat == Seat::First {
                it
            } else {
                1.0 - it
            }
        })
    }
}

/// The item that gained its user the most, if any gained five points.
pub fn swing(strides: &[Stride]) -> Option<usize> {
    let gain = |index: &usize| strides[*index].own_chances()[1] - strides[*index].own_chances()[0];
    let items = (0..strides.len()).filter(|&index| strides[index].clue.item().is_some());
    items
        .max_by(|a, b| gain(a).total_cmp(&gain(b)))
        .filter(|it| gain(it) >= 0.05)
}

/// Every call and item of one duel, up to a contradiction or until `stop` is raised.
pub fn race(duel: &Record, stop: &Stop) -> Vec<Stride> {
    let (mut record, length) = (duel.at_start(), duel.rules().length);
    let mut candidates = PerSeat::from_fn(|_| Candidates::all(length));
    let mut needs = PerSeat::from_fn(|seat| calls_needed(&candidates[seat]));
    let (mut strides, mut before) = (Vec::new(), 0.5);
    for &event in duel.events() {
        if matches!(record.step(), Step::Attack(_) | Step::Defend(_)) {
            before = chance(&record, &needs);
        }
        let (round, seeker) = (record.round(), event.seat.other());
        let (Ok(()), Some(clue)) = (record.apply(event), event.action.clue()) else {
            continue;
        };
        candidates[seeker].learn(clue);
        if candidates[seeker].is_empty() || stop.is_raised() {
            break;
        }
        needs[seeker] = match clue {
            Clue::Call { answer, .. } if answer.is_hit(length) => vec![1.0],
            _ => calls_needed(&candidates[seeker]),
        };
        let is_own_number = clue.alters_secret() || clue.item() == Some(Item::Double);
        let (seat, after) = (
            if is_own_number { event.seat } else { seeker },
            chance(&record, &needs),
        );
        strides.push(Stride {
            round,
            seat,
            clue,
            before,
            after,
        });
    }
    strides
}

/// The first seat's chance, when `needs` has each seat's chances of needing 0, 1, 2... more calls.
fn chance(record: &Record, needs: &PerSeat<Vec<f32>>) -> f32 {
    let worth = |winner: Option<Seat>| winner.map_or(0.5, |seat| f32::from(seat == Seat::First));
    let (mover, calls_left) = match record.step() {
        Step::Over(outcome) => return worth(outcome.winner()),
        Step::Attack(seat) => (seat, record.calls_left_this_turn().into()),
        step => (step.seat().unwrap_or(Seat::First), 0),
    };
    let mut sum = 0.0;
    for (own, own_share) in needs[mover].iter().enumerate() {
        for (other, other_share) in needs[mover.other()].iter().enumerate() {
            let own_turn = record.turn() + 2 * own.saturating_sub(calls_left);
            let other_turn = record.turn() + 2 * other - 1;
            let winner =
                if record.rules().equal_turns && own_turn.div_ceil(2) == other_turn.div_ceil(2) {
                    record.tie_winner()
                } else {
                    Some(if own_turn < other_turn {
                        mover
                    } else {
                        mover.other()
                    })
                };
            sum += own_share * other_share * worth(winner);
        }
    }
    sum
}

/// The chances of needing 0, 1, 2... calls, for a player who always calls a likeliest candidate.
fn calls_needed(candidates: &Candidates) -> Vec<f32> {
    let chance = &mut seeded(0);
    let (mut sample, mut shares) = (candidates.sample(SAMPLE, chance), vec![0.0; 64]);
    let unseen = (candidates.count() as f32 / SAMPLE as f32)
        .log(DIVISOR)
        .max(0.0);
    for _ in 0..ORDERS {
        sample.shuffle(chance);
        sample.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut groups = vec![(1 + unseen as usize, sample.clone())];
        while let Some((calls, group)) = groups.pop() {
            let (call, mut split) = (group[0].0, BTreeMap::<(u8, u8), Vec<(Code, f32)>>::new());
            for (secret, share) in group {
                if secret == call {
                    shares[calls] += share * (1.0 - unseen.fract()) / ORDERS as f32;
                    shares[calls + 1] += share * unseen.fract() / ORDERS as f32;
                } else {
                    let Answer { eat, bite } = Answer::to(call, secret);
                    split.entry((eat, bite)).or_default().push((secret, share));
                }
            }
            groups.extend(split.into_values().map(|group| (calls + 1, group)));
        }
    }
    shares
}
