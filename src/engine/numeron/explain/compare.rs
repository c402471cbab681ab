//! What calls say together about which digits are in.

use super::{Call, Fact, Knowledge, Reason, Share, Step};
use crate::game_core::numeron::DigitSet;

/// Nobody holds more calls than this against each other, and the work grows as its cube.
const MOST_CALLS: usize = 16;
const MOST_ADDED_UP: usize = 3;

/// A share with the index of its clue.
type Cited = (usize, Share);

/// Every step that two or three of these calls allow now.
pub fn steps(calls: impl Iterator<Item = (usize, Call)>, known: &Knowledge) -> Vec<Step> {
    let shares: Vec<Cited> = calls
        .map(|(clue, call)| (clue, share(call, known)))
        .filter(|(_, share)| share.count > 0)
        .take(MOST_CALLS)
        .collect();
    let mut steps = Vec::new();
    for &more in &shares {
        steps.extend(shares.iter().filter_map(|&fewer| compare(more, fewer)));
    }
    add_up(&mut Vec::new(), &shares, known, &mut steps);
    // A step that cites less is easier to follow.
    steps.sort_by_key(|step| (step.clues.len(), step.given.len()));
    steps
}

fn share(call: Call, known: &Knowledge) -> Share {
    let digits = call.code.digit_set();
    Share {
        call,
        known: digits & known.present,
        among: digits & known.undecided(),
        count: call.hits().saturating_sub((digits & known.present).len()),
    }
}

/// What had to be known to narrow a call down to its share.
fn narrowing(share: Share) -> impl Iterator<Item = Fact> {
    let out = share.call.code.digit_set() - share.known - share.among;
    (share.known.iter().map(Fact::In)).chain(out.iter().map(Fact::Out))
}

/// When one call is ahead by as many digits as it has to itself, those are in, and the other's
/// own digits are out.
fn compare((first, more): Cited, (second, fewer): Cited) -> Option<Step> {
    let (gained, lost) = (more.among - fewer.among, fewer.among - more.among);
    if more.among == fewer.among || more.count != fewer.count + gained.len() {
        return None;
    }
    let facts = (gained.iter().map(Fact::In)).chain(lost.iter().map(Fact::Out));
    let step = Step::new(Reason::Compare { more, fewer }, facts).citing([first, second]);
    Some(step.given(narrowing(more)).given(narrowing(fewer)))
}

/// Tries `chosen` with each further call that has no open digit in common with them.
fn add_up(chosen: &mut Vec<Cited>, further: &[Cited], known: &Knowledge, steps: &mut Vec<Step>) {
    for (index, &(clue, share)) in further.iter().enumerate() {
        if chosen
            .iter()
            .all(|(_, other)| (other.among & share.among).is_empty())
        {
            chosen.push((clue, share));
            steps.extend(total(chosen, known));
            if chosen.len() < MOST_ADDED_UP {
                add_up(chosen, &further[index + 1..], known, steps);
            }
            chosen.pop();
        }
    }
}

/// The digits that none of the calls has are all out when the number is full without them, and
/// all in when it needs each of them.
fn total(chosen: &[Cited], known: &Knowledge) -> Option<Step> {
    let shares = chosen.iter().map(|&(_, share)| share);
    let called =
        (shares.clone()).fold(DigitSet::NONE, |all, share| all | share.known | share.among);
    let (others, rest) = (known.present - called, known.undecided() - called);
    let found = known.present.len() + shares.clone().map(|share| share.count).sum::<u8>();
    let given = shares.clone().flat_map(narrowing);
    let step = if rest.is_empty() {
        return None;
    } else if found == known.length.get() {
        let shares = shares.collect();
        Step::new(Reason::Total { shares, others }, rest.iter().map(Fact::Out))
    } else if found + rest.len() == known.length.get() {
        let shares = shares.collect();
        Step::new(
            Reason::Shortfall { shares, others },
            rest.iter().map(Fact::In),
        )
        .given(known.absent.iter().map(Fact::Out))
    } else {
        return None;
    };
    let step = step.given(given).given(others.iter().map(Fact::In));
    Some(step.citing(chosen.iter().map(|&(clue, _)| clue)))
}
