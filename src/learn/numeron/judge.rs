//! Decides whether a try meets a task's goal, and if not, why.

use super::{Exercise, Goal};
use crate::engine::numeron::explain::{Fact, Grade, Objection, Step, cited, objection, steps_to};
use crate::engine::numeron::survey;
use crate::game_core::numeron::{Answer, Clue, Code, Digit, Question};
use crate::support::Stop;

/// Why a try is wrong.
#[derive(Clone, Debug, PartialEq)]
pub enum Correction {
    /// A digit was pressed twice.
    Repeated(Digit),
    /// Not every card is filled.
    Unfinished,
    /// The count or the difference is not this.
    Miscounted(Digit),
    /// The number breaks a clue.
    Breaks(Objection),
    /// The clues show the opposite.
    Disproved(Vec<Step>),
    /// The clues leave `example`, of which the claim is untrue.
    Unproved {
        claim: Fact,
        example: Code,
    },
    /// A probe gets one answer from two of the numbers that are left.
    Alike {
        call: Code,
        secrets: [Code; 2],
        answer: Answer,
    },
    /// A defence left the number as it was.
    Unchanged,
    NotAShuffle,
    NotAChange,
}

impl Correction {
    /// The indexes of the clues that speak against the try.
    pub fn clues(&self) -> Vec<usize> {
        match self {
            Correction::Breaks(objection) => objection.clues(),
            Correction::Disproved(steps) => cited(steps),
            _ => Vec::new(),
        }
    }
}

impl Exercise {
    /// Judges as many digits as the goal has.
    pub(super) fn judge(&self, entry: Code) -> Result<(), Correction> {
        let digit = entry.digits()[0];
        let require = |holds: bool, correction| if holds { Ok(()) } else { Err(correction) };
        let count = |count: u8| require(digit.get() == count, Correction::Miscounted(digit));
        match self.goal {
            Goal::Eats { secret, call } => count(Answer::to(call, secret).eat),
            Goal::Bites { secret, call } => count(Answer::to(call, secret).bite),
            Goal::Slash(secret) => require(
                Question::Slash.put_to(secret) == Some(Clue::Slash(digit.get())),
                Correction::Miscounted(digit),
            ),
            Goal::Shuffle(secret) | Goal::Change(secret) if entry == secret => {
                Err(Correction::Unchanged)
            }
            Goal::Shuffle(secret) => {
                require(Clue::Shuffle.links(secret, entry), Correction::NotAShuffle)
            }
            Goal::Change(secret) => {
                let mut cells = self.length().places().zip(entry.digits());
                require(
                    cells.any(|(place, &new)| secret.changed(place, new) == Some(entry)),
                    Correction::NotAChange,
                )
            }
            Goal::In => self.prove(Fact::In(digit)),
            Goal::CrossOut => self.prove(Fact::Out(digit)),
            Goal::Fit | Goal::Find => objection(self.length(), &self.clues, entry)
                .map_or(Ok(()), |it| Err(Correction::Breaks(it))),
            Goal::Probe => self.tell_apart(entry),
        }
    }

    /// `claim` says that a digit is in, or that it is out.
    fn prove(&self, claim: Fact) -> Result<(), Correction> {
        let digit = claim.digit();
        let places = self.length().places().map(Some).chain([None]);
        let mut against = places.filter(|place| place.is_some() == (claim == Fact::Out(digit)));
        let example = against.find_map(|place| {
            let clues = [&self.clues[..], &[Clue::Target { digit, place }]].concat();
            survey(self.length(), &clues, &Stop::default())
                .sample
                .first()
                .copied()
        });
        let Some(example) = example else {
            return Ok(());
        };
        Err(
            match steps_to(
                self.length(),
                &self.clues,
                &[claim.opposite()],
                Grade::Compare,
            ) {
                Some(steps) => Correction::Disproved(steps),
                None => Correction::Unproved { claim, example },
            },
        )
    }

    fn tell_apart(&self, call: Code) -> Result<(), Correction> {
        let left = self.survey().sample;
        for (index, &first) in left.iter().enumerate() {
            let answer = Answer::to(call, first);
            if let Some(&second) =
                (left[index + 1..].iter()).find(|&&other| Answer::to(call, other) == answer)
            {
                return Err(Correction::Alike {
                    call,
                    secrets: [first, second],
                    answer,
                });
            }
        }
        Ok(())
    }
}
