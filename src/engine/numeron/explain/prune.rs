//! Drops the steps that a conclusion does not need.

use super::{Fact, Reason, Step};

/// A fact that must be known of the secret at `stage`, before the step at `before`.
struct Need {
    fact: Fact,
    stage: usize,
    before: usize,
}

/// Keeps the steps that `goal` rests on, and of two that would do, the earlier.
pub fn prune(mut steps: Vec<Step>, stage: usize, goal: &[Fact]) -> Vec<Step> {
    let before = steps.len();
    let mut needs: Vec<Need> = goal
        .iter()
        .map(|&fact| Need {
            fact,
            stage,
            before,
        })
        .collect();
    for index in (0..steps.len()).rev() {
        let facts = std::mem::take(&mut steps[index].facts);
        let stage = steps[index].stage;
        let is_needed = |fact: Fact| {
            (needs.iter())
                .any(|need| need.stage == stage && fact.implies(need.fact) && !is_met(need, &steps))
        };
        if !facts.iter().any(|&fact| is_needed(fact)) {
            continue;
        }
        // "3, 4 and 5 are out" is said whole, but a list of crosses only as far as it is used.
        let is_whole = !matches!(steps[index].reason, Reason::Ends { .. });
        let is_said = |&fact: &Fact| match fact {
            Fact::NotAt(_, digit) => facts.contains(&Fact::In(digit)) || is_needed(fact),
            _ => is_whole || is_needed(fact),
        };
        steps[index].facts = facts.iter().copied().filter(is_said).collect();
        let (stage, before) = (steps[index].given_stage(), index);
        needs.extend(steps[index].given.iter().map(|&fact| Need {
            fact,
            stage,
            before,
        }));
    }
    steps.retain(|step| !step.facts.is_empty());
    steps.dedup_by(|next, step| {
        let is_one = matches!(step.reason, Reason::Kept(_))
            && (&step.reason, step.stage) == (&next.reason, next.stage);
        if is_one {
            step.facts.append(&mut next.facts);
            step.given.append(&mut next.given);
        }
        is_one
    });
    steps
}

fn is_met(need: &Need, steps: &[Step]) -> bool {
    (steps[..need.before].iter())
        .filter(|step| step.stage == need.stage)
        .any(|step| step.facts.iter().any(|fact| fact.implies(need.fact)))
}
