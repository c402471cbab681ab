//! Hints, the coach and the look back after a game, and the one rule for what counts as help.

use super::{Controller, Happening, Phase, Source};
use crate::engine::othello::coach::{Debrief, Judgement};
use crate::game_core::othello::{Position, Square};
use crate::play::Control;
use crate::session::OthelloSession;

/// Something that the engine works out when it is asked.
#[derive(Debug)]
pub(super) enum Advice<T> {
    Unasked,
    Wanted,
    Given(T),
}

impl<T> Advice<T> {
    pub(super) fn is_wanted(&self) -> bool {
        matches!(self, Advice::Wanted)
    }

    fn given(&self) -> Option<&T> {
        match self {
            Advice::Given(advice) => Some(advice),
            Advice::Unasked | Advice::Wanted => None,
        }
    }
}

/// Marks a game in which someone sees the engine's opinion while they still have moves to make, and
/// says whether that changed it.
fn note_help(session: &mut OthelloSession) -> bool {
    let is_played = session.outcome().is_none() && !session.seating().is_watched();
    let is_news = is_played && !session.flags().helped;
    if is_news {
        session.mark_helped();
    }
    is_news
}

/// Before the first move a review can tell nothing about this game.
pub(super) fn is_worth_studying(session: &OthelloSession) -> bool {
    session.position() != Position::START
}

/// [`Request::Study`](super::Request::Study) for a saved game. Says whether it has changed.
pub fn note_study(session: &mut OthelloSession) -> bool {
    is_worth_studying(session) && note_help(session)
}

impl Controller {
    /// Between two terminals help is for both or for neither, until the game is over.
    pub fn allows_help(&self) -> bool {
        self.remote_game().is_none_or(|game| game.allows_help())
    }

    pub fn coach_is_on(&self) -> bool {
        self.coach_is_on && self.allows_help()
    }

    /// What the coach said of the latest move by a person here, if it had something to say.
    pub fn remark(&self) -> Option<&Judgement> {
        self.remark.as_ref()
    }

    pub fn hint(&self) -> Option<Square> {
        self.hint.given().copied()
    }

    pub fn is_seeking_hint(&self) -> bool {
        self.hint.is_wanted()
    }

    pub fn debrief(&self) -> Option<&Debrief> {
        self.debrief.given()
    }

    pub(super) fn note_help(&mut self) {
        match &mut self.source {
            Source::Local(session) => {
                if note_help(session) {
                    self.save();
                }
            }
            Source::Remote { game, known } => {
                if game.allows_help() && note_help(known) {
                    game.mark_helped();
                }
            }
        }
    }

    pub(super) fn forget_advice(&mut self) {
        self.remark = None;
        self.hint = Advice::Unasked;
        self.debrief = Advice::Unasked;
    }

    /// A hint that is asked for out of turn comes with the person's next turn.
    pub(super) fn ask_for_hint(&mut self) {
        if self.allows_help() && self.phase != Phase::Over && !self.is_watched() {
            self.hint = Advice::Wanted;
            if self.phase == Phase::PersonToMove {
                self.enter(self.phase);
            }
        }
    }

    pub(super) fn take_hint(&mut self, square: Option<Square>) {
        if let (Advice::Wanted, Some(square)) = (&self.hint, square) {
            self.hint = Advice::Given(square);
            self.note_help();
            self.tell(Happening::Hinted(square));
        }
    }

    pub(super) fn ask_for_debrief(&mut self) {
        let has_one_person = self.session().seating().person().is_some();
        if self.phase == Phase::Over && has_one_person && matches!(self.debrief, Advice::Unasked) {
            self.debrief = Advice::Wanted;
            self.enter(self.phase);
        }
    }

    pub(super) fn set_coach(&mut self, is_on: bool) {
        self.coach_is_on = is_on;
        self.remark = None;
        if matches!(self.phase, Phase::Judging { .. } | Phase::Warned) {
            self.begin_turn();
        }
    }

    /// Only a grave mistake stops the game, and never one that another terminal is waiting in.
    pub(super) fn take_judgement(&mut self, judgement: Option<Judgement>) {
        self.remark = judgement.filter(|it| it.tone.is_some());
        if self.remark.is_some() {
            self.tell(Happening::Remarked);
        }
        let is_grave = self.remark.as_ref().is_some_and(Judgement::is_grave);
        match is_grave && self.remote_game().is_none() {
            true => self.enter(Phase::Warned),
            false => self.begin_turn(),
        }
    }
}
