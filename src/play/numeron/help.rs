//! Hints, explanations and deduction: everything that makes a game count as helped.

use super::{Analysis, Controller, Prompt, Reply, Request, Stroke};
use crate::engine::numeron::explain::{Objection, Why, objection, why_cell};
use crate::engine::numeron::{Hint, could_be_secret, hint};
use crate::game_core::numeron::{
    Clue, Code, Digit, Intent, Item, Length, Place, Question, Refusal,
};
use crate::game_core::seat::Seat;
use crate::play::sync::RemoteGame;
use crate::play::{Control, Effect, Topic};
use crate::support::Stop;

/// What "why?" is asked of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    Cell(Place, Digit),
    /// A call, as the first `clues` clues see it.
    Call {
        call: Code,
        clues: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Explanation {
    Cell(Why),
    CannotBe(Objection),
    CouldBe(Code),
}

impl Doubt {
    fn explain(self, length: Length, all: &[Clue], stop: &Stop) -> Explanation {
        match self {
            Doubt::Cell(place, digit) => {
                Explanation::Cell(why_cell(length, all, place, digit, stop))
            }
            Doubt::Call { call, clues } => objection(length, &all[..clues.min(all.len())], call)
                .map_or(Explanation::CouldBe(call), Explanation::CannotBe),
        }
    }
}

impl Explanation {
    /// The indexes of the clues that it rests on.
    pub fn clues(&self) -> Vec<usize> {
        match self {
            Explanation::Cell(why) => why.clues(),
            Explanation::CannotBe(objection) => objection.clues(),
            Explanation::CouldBe(_) => Vec::new(),
        }
    }
}

impl Controller {
    /// Between two terminals, help is for both or for neither.
    pub fn allows_help(&self) -> bool {
        self.remote_game().is_none_or(RemoteGame::allows_help)
    }

    pub fn has_aids(&self) -> bool {
        self.options.aids && self.allows_help()
    }

    /// What follows about a seat's number. It is empty unless the aids are on.
    pub fn analysis(&self, keeper: Seat) -> &Analysis {
        &self.analyses[keeper]
    }

    /// The aids are on, and can tell that a call is not the secret.
    pub fn warns_of(&self, call: Code) -> bool {
        let clues = self.session().record().clues_about(self.viewer().other());
        self.has_aids() && !could_be_secret(self.session().length(), &clues, call)
    }

    /// `None` unless a hint was asked for at this point of the game, and `Some(None)` until it comes.
    pub fn hint(&self) -> Option<Option<Hint>> {
        let (after, hint) = self.hint?;
        (after == self.events()).then_some(hint)
    }

    /// What the hint advises, while Enter would take it: nothing has been entered instead.
    pub fn hinted(&self) -> Option<Intent> {
        let intent = match (self.hint()??, self.prompt()) {
            (Hint::Attack(advice), Prompt::Call) if self.phase().person().is_some() => advice
                .item
                .unwrap_or(Intent::Ask(Question::Call(advice.call))),
            (Hint::Defence(intent @ Intent::Ask(_)), Prompt::Place)
            | (Hint::Defence(intent @ Intent::Shuffle(_)), Prompt::Shuffle)
            | (Hint::Defence(intent @ Intent::Change { .. }), Prompt::Change) => intent,
            _ => return None,
        };
        self.entry.typed().is_empty().then_some(intent)
    }

    /// The entry opens a defence item, so that the digits in the hint go to it.
    pub(super) fn take_hint(&mut self, hint: Hint) -> Result<(), Refusal> {
        self.hint = Some((self.events(), Some(hint)));
        self.obey(Request::Enter(Stroke::Use(match hint {
            Hint::Defence(Intent::Shuffle(_)) => Item::Shuffle,
            Hint::Defence(Intent::Change { .. }) => Item::Change,
            _ => return Ok(()),
        })))
    }

    pub(super) fn ask_for_hint(&mut self) -> Result<(), Refusal> {
        self.accept_help()?;
        if self.hint().is_none() {
            let (after, seat) = (self.events(), self.viewer());
            let (record, secret) = (self.session().record().clone(), self.session().secret(seat));
            self.hint = Some((after, None));
            self.think(Topic::Hint, move |stop| {
                Reply::Hint(hint(&record, seat, secret, stop))
            });
        }
        Ok(())
    }

    pub(super) fn ask_why(&mut self, doubt: Doubt) -> Result<(), Refusal> {
        self.accept_help()?;
        let length = self.session().length();
        let clues = self.session().record().clues_about(self.viewer().other());
        self.think(Topic::Why, move |stop| {
            Reply::Why(doubt.explain(length, &clues, stop))
        });
        Ok(())
    }

    pub(super) fn set_aids(&mut self, are_on: bool) -> Result<(), Refusal> {
        if are_on {
            self.accept_help()?;
        }
        self.options.aids = are_on;
        Ok(())
    }

    /// The one door for help that is asked for: the game is marked before any is given.
    fn accept_help(&mut self) -> Result<(), Refusal> {
        if !self.allows_help() {
            return Err(Refusal::NotNow);
        }
        if self.session().record().outcome().is_none() {
            self.source.mark_helped();
            self.save();
        }
        Ok(())
    }

    /// Keeps the analyses up with the game while the aids are on.
    pub(super) fn follow_with_aids(&mut self) {
        // Aids that were on from the start are saved with the first action.
        if self.has_aids() && !self.phase().is_over() {
            self.source.mark_helped();
        }
        for keeper in Seat::BOTH {
            if self.has_aids() {
                let clues = self.session().record().clues_about(keeper);
                let job = self.analyses[keeper].follow(clues, Request::Surveyed);
                self.response.effects.extend(job.map(Effect::Think));
            } else {
                self.analyses[keeper].forget();
            }
        }
    }
}
