//! What one call says, given what is known.

use super::{Call, Clash, Fact, Knowledge, Reason, Role, Step};
use crate::game_core::numeron::{Digit, DigitSet, Place};

/// A call held against the memo.
pub struct CallView<'a> {
    call: Call,
    /// A SHUFFLE came after it, so it tells which digits are in and no longer where.
    reordered: bool,
    known: &'a Knowledge,
    /// The digits that can, and that must, have each role.
    can: [DigitSet; 3],
    must: [DigitSet; 3],
}

impl<'a> CallView<'a> {
    pub fn new(call: Call, reordered: bool, known: &'a Knowledge) -> CallView<'a> {
        let digits = call.code.digit_set();
        let [mut can_eat, mut must_eat, mut can_bite] = [DigitSet::NONE; 3];
        for (place, &digit) in known.length.places().zip(call.code.digits()) {
            can_eat = can_eat | (known.possible_at(place) & digit.into());
            can_bite = can_bite | (known.possible_at(place) & (digits - digit.into()));
            if known.knows(Fact::At(place, digit)) {
                must_eat = must_eat | digit.into();
            }
        }
        let must_bite = (digits & known.present) - can_eat;
        CallView {
            call,
            reordered,
            known,
            can: [can_eat, can_bite, digits - known.present],
            must: [must_eat, must_bite, digits & known.absent],
        }
    }

    fn roles(&self) -> &'static [Role] {
        if self.reordered {
            &[Role::Miss]
        } else {
            &[Role::Miss, Role::Eat, Role::Bite]
        }
    }

    /// Every step that the call allows now.
    pub fn steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        for &role in self.roles() {
            let (can, must) = (self.can[role as usize], self.must[role as usize]);
            if can == must {
                continue;
            }
            if can.len() == self.call.count(role) {
                steps.push(self.forced(role, can));
            } else if must.len() == self.call.count(role) {
                steps.extend(self.found(role, must));
            }
        }
        steps
    }

    /// How the memo breaks the call, if it does.
    pub fn clash(&self) -> Option<Step> {
        self.roles().iter().find_map(|&role| {
            let (can, must) = (self.can[role as usize], self.must[role as usize]);
            let (clash, given) = if must.len() > self.call.count(role) {
                (Clash::TooMany(self.call, role), self.having(role, must))
            } else if can.len() < self.call.count(role) {
                (
                    Clash::TooFew(self.call, role),
                    self.lacking(role, self.others(can)),
                )
            } else {
                return None;
            };
            Some(Step::new(Reason::Clash(clash), []).given(given))
        })
    }

    fn forced(&self, role: Role, digits: DigitSet) -> Step {
        let call = self.call;
        // "It is out" is plainer than a list of the places that it cannot take.
        let out = self.others(digits) & self.known.absent;
        Step::new(Reason::Forced { call, role }, self.having(role, digits))
            .given(out.iter().map(Fact::Out))
            .given(self.lacking(role, self.others(digits) - out))
    }

    fn found(&self, role: Role, digits: DigitSet) -> Vec<Step> {
        let (call, rest) = (self.call, self.others(digits));
        let step = |facts: Vec<Fact>| {
            Step::new(Reason::Found { call, role, digits }, facts).given(self.having(role, digits))
        };
        // When the answer is all EATs or all BITEs, a digit that is in is known to be one.
        let tells_places = !self.reordered && !digits.is_empty();
        match role {
            Role::Miss if tells_places && call.answer.bite == 0 => {
                vec![step(self.having(Role::Eat, rest))]
            }
            Role::Miss if tells_places && call.answer.eat == 0 => {
                vec![step(self.having(Role::Bite, rest))]
            }
            Role::Miss | Role::Eat => vec![step(self.lacking(role, rest))],
            // Each digit that is no BITE is either in its place or out.
            Role::Bite => (self.cells(rest & self.can[Role::Bite as usize]))
                .map(|(place, digit)| {
                    if self.known.knows(Fact::In(digit)) {
                        step(vec![Fact::At(place, digit)]).given([Fact::In(digit)])
                    } else if self.known.knows(Fact::NotAt(place, digit)) {
                        step(vec![Fact::Out(digit)]).given([Fact::NotAt(place, digit)])
                    } else {
                        step(self.lacking(role, digit.into()))
                    }
                })
                .collect(),
        }
    }

    fn others(&self, digits: DigitSet) -> DigitSet {
        self.call.code.digit_set() - digits
    }

    /// Some digits of the call, each with the place at which it was called.
    fn cells(&self, digits: DigitSet) -> impl Iterator<Item = (Place, Digit)> {
        (self.known.length.places())
            .zip(self.call.code.digits().iter().copied())
            .filter(move |&(_, digit)| digits.contains(digit))
    }

    /// What it means for digits to have a role.
    fn having(&self, role: Role, digits: DigitSet) -> Vec<Fact> {
        let mut facts = Vec::new();
        for (place, digit) in self.cells(digits) {
            match role {
                Role::Eat => facts.push(Fact::At(place, digit)),
                Role::Bite => facts.extend([Fact::In(digit), Fact::NotAt(place, digit)]),
                Role::Miss => facts.push(Fact::Out(digit)),
            }
        }
        facts
    }

    /// What it means for digits not to have a role.
    fn lacking(&self, role: Role, digits: DigitSet) -> Vec<Fact> {
        let mut facts = Vec::new();
        for (place, digit) in self.cells(digits) {
            let elsewhere = self.known.length.places().filter(|&other| other != place);
            match role {
                Role::Eat => facts.push(Fact::NotAt(place, digit)),
                Role::Bite => facts.extend(elsewhere.map(|other| Fact::NotAt(other, digit))),
                Role::Miss => facts.push(Fact::In(digit)),
            }
        }
        facts
    }
}
