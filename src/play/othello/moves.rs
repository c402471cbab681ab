//! Everything that changes the board or ends the game.

use super::aids::Advice;
use super::{Controller, Happening, Phase, Rematch, Source};
use crate::game_core::othello::{IllegalMove, Ply, Square};
use crate::play::Effect;
use crate::play::sync::News;
use crate::session::Player;

impl Controller {
    pub(super) fn place(&mut self, square: Square) {
        // The CPU's pause is only for show, so a move typed ahead ends it.
        if let Phase::CpuReady { square, .. } = self.phase
            && !self.is_watched()
        {
            self.play_for_cpu(square);
        }
        let before = self.session().position();
        let refusal = match (self.phase, self.session().due(), before.place(square)) {
            (Phase::Warned, ..) => Happening::WarningStands,
            (_, None, _) => Happening::Refused(IllegalMove::GameOver, square),
            (_, Some(Player::Cpu(_) | Player::Remote), _) => Happening::NotYourTurn,
            (_, Some(Player::Person), Err(why)) => Happening::Refused(why, square),
            (_, Some(Player::Person), Ok(_)) => {
                // The coach would not argue with its own hint.
                let is_judged = self.coach_is_on()
                    && self.uncoached != Some(before.turn())
                    && self.hint() != Some(square);
                if self.play(square) {
                    return self.after_own_move(is_judged.then_some(Phase::Judging {
                        before,
                        played: square,
                    }));
                }
                Happening::NotYourTurn
            }
        };
        self.tell(refusal);
    }

    fn after_own_move(&mut self, judging: Option<Phase>) {
        self.remark = None;
        self.hint = Advice::Unasked;
        match judging.filter(|_| self.session().due().is_some()) {
            Some(judging) => {
                // The coach speaks only of moves already made, so it is taking one back that
                // counts. Another terminal is told all the same.
                if matches!(self.source, Source::Remote { .. }) {
                    self.note_help();
                }
                self.enter(judging);
            }
            None => self.begin_turn(),
        }
    }

    pub(super) fn play_for_cpu(&mut self, square: Square) {
        self.play(square);
        match self.phase {
            Phase::Stepping => self.pause_or_begin_turn(),
            _ => self.begin_turn(),
        }
    }

    /// The one way that a disc from this terminal reaches the board. Says whether it did.
    fn play(&mut self, square: Square) -> bool {
        self.tell_time();
        match &mut self.source {
            Source::Local(session) => {
                let Ok(ply) = session.play(square) else {
                    return false;
                };
                self.tell(Happening::Moved(ply));
                self.save();
                true
            }
            Source::Remote { game, .. } => {
                let is_played = game.place(square).is_ok();
                self.catch_up();
                is_played
            }
        }
    }

    /// Between two terminals this only asks, and the other side decides.
    pub(super) fn undo(&mut self) {
        let is_done = match &mut self.source {
            Source::Local(session) => session.undo(),
            Source::Remote { game, .. } => {
                if game.ask_to_take_back().is_ok() {
                    return self.catch_up();
                }
                false
            }
        };
        match is_done {
            true => self.after_a_jump(Happening::TookBack),
            false => self.tell(Happening::NothingToUndo),
        }
    }

    pub(super) fn redo(&mut self) {
        let is_done = match &mut self.source {
            Source::Local(session) => session.redo(),
            Source::Remote { .. } => false,
        };
        match is_done {
            true => self.after_a_jump(Happening::Redone),
            false => self.tell(Happening::NothingToRedo),
        }
    }

    fn after_a_jump(&mut self, happening: Happening) {
        self.forget_advice();
        self.tell(happening);
        self.save();
        self.pause_or_begin_turn();
    }

    /// A watched game waits after it has been moved by hand.
    fn pause_or_begin_turn(&mut self) {
        let session = self.session();
        match session.seating().is_watched() && session.due().is_some() {
            true => self.enter(Phase::Paused),
            false => self.begin_turn(),
        }
    }

    pub(super) fn resign(&mut self) {
        match &mut self.source {
            _ if self.phase == Phase::Over => {}
            Source::Local(session) => {
                session.resign();
                self.forget_advice();
                self.save();
                self.begin_turn();
            }
            Source::Remote { game, .. } => {
                _ = game.resign();
                self.catch_up();
            }
        }
    }

    /// Between two terminals the new game begins once both sides have asked.
    pub(super) fn rematch(&mut self, rematch: Rematch) {
        match &mut self.source {
            Source::Local(session) => {
                let skill = session.skill().and(rematch.skill);
                let next = session.rematch(rematch.seed).with_skill(skill);
                **session = match rematch.keeps_color {
                    true => next.with_seating(session.seating()),
                    false => next,
                };
                self.begin_new_game();
            }
            Source::Remote { game, .. } => {
                _ = game.ask_for_rematch();
                self.catch_up();
            }
        }
    }

    fn begin_new_game(&mut self) {
        self.forget_advice();
        self.response.effects.push(Effect::NewFile);
        self.tell(Happening::NewGame);
        self.begin_turn();
    }

    /// Follows what either side has done to a game between two terminals.
    pub(super) fn catch_up(&mut self) {
        let Source::Remote { game, known } = &mut self.source else {
            return;
        };
        let news = game.take_news();
        let Some(latest) = game.othello().filter(|&latest| latest != &**known) else {
            return;
        };
        let earlier = std::mem::replace(&mut **known, latest.clone());
        let (old, new) = (earlier.game().plies(), known.game().plies());
        let added: Option<Vec<Ply>> = new.strip_prefix(old).map(<[Ply]>::to_vec);
        if (old, earlier.clock()) != (new, known.clock()) {
            self.untold = Default::default();
        }
        let has_ended = known.outcome() != earlier.outcome();
        match added {
            _ if news == Some(News::Rematch) => self.begin_new_game(),
            None => self.after_a_jump(Happening::TookBack),
            Some(added) if added.is_empty() && !has_ended => {}
            Some(added) => {
                for ply in added.into_iter().filter(|ply| ply.mv.square().is_some()) {
                    self.tell(Happening::Moved(ply));
                }
                self.begin_turn();
            }
        }
    }
}
