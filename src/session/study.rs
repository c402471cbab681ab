//! A game of Othello under review: the verdicts on its moves, and other moves being tried.

use std::collections::BTreeMap;

use crate::engine::othello::{Accuracy, Grade, MoveReview};
use crate::game_core::othello::{Color, Game, IllegalMove, Square};
use crate::notation::othello::GameRecord;

pub struct Study {
    record: GameRecord,
    /// By the move's index among the plies.
    verdicts: BTreeMap<usize, MoveReview>,
    trial: Option<Trial>,
}

/// Moves that were not played.
struct Trial {
    game: Game,
    /// How many of its plies are the real game's.
    shared: usize,
    /// The ply of the real game at which the player left it.
    left_at: usize,
}

impl Study {
    pub fn new(mut record: GameRecord) -> Study {
        record.game.pass_if_forced();
        Study {
            record,
            verdicts: BTreeMap::new(),
            trial: None,
        }
    }

    pub fn record(&self) -> &GameRecord {
        &self.record
    }

    /// The trial if there is one, and else the real game.
    pub fn game(&self) -> &Game {
        self.trial
            .as_ref()
            .map_or(&self.record.game, |trial| &trial.game)
    }

    pub fn is_trying(&self) -> bool {
        self.trial.is_some()
    }

    /// How many of the first `plies` of [`Study::game`] were really played.
    pub fn real_plies(&self, plies: usize) -> usize {
        self.trial
            .as_ref()
            .map_or(plies, |trial| plies.min(trial.shared))
    }

    /// Plays a move after the first `plies`, and says how many plies lead to the result. Any move
    /// but the one that follows there starts a trial.
    pub fn try_move(&mut self, plies: usize, square: Square) -> Result<usize, IllegalMove> {
        let mut game = self.game().up_to(plies);
        game.place(square)?;
        game.pass_if_forced();
        let reached = game.plies().len();
        if !self.game().plies().starts_with(game.plies()) {
            self.begin_trial(game, plies);
        }
        Ok(reached)
    }

    /// Tries the best line in place of the last disc of the first `plies`, and says how many plies
    /// show its first move. `None` if that disc has no verdict.
    pub fn try_best_line(&mut self, plies: usize) -> Option<usize> {
        let verdict = self.latest_verdict(plies)?;
        let (mut game, reached) = (self.record.game.up_to(verdict.ply), verdict.ply + 1);
        verdict
            .line
            .iter()
            .try_for_each(|&square| game.place(square))
            .ok()?;
        game.pass_if_forced();
        self.begin_trial(game, plies);
        Some(reached)
    }

    fn begin_trial(&mut self, game: Game, from: usize) {
        let pairs = game.plies().iter().zip(self.record.game.plies());
        let shared = pairs.take_while(|(tried, real)| tried == real).count();
        let left_at = self.trial.as_ref().map_or(from, |trial| trial.left_at);
        self.trial = Some(Trial {
            game,
            shared,
            left_at,
        });
    }

    /// Returns to the real game, and says at which ply it was left.
    pub fn end_trial(&mut self) -> Option<usize> {
        self.trial.take().map(|trial| trial.left_at)
    }

    pub fn note(&mut self, verdict: MoveReview) {
        self.verdicts.insert(verdict.ply, verdict);
    }

    /// How many discs have been judged, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.verdicts.len(), self.record.game.squares().count())
    }

    /// The part of the real game that is still to be judged, which is its beginning.
    pub fn unjudged(&self) -> Option<Game> {
        let plies = self.verdicts.keys().next().copied().unwrap_or(usize::MAX);
        Some(self.record.game.up_to(plies)).filter(|game| game.squares().next().is_some())
    }

    /// The verdict on a ply of [`Study::game`]. Tried moves and dealt ones have none.
    pub fn verdict(&self, ply: usize) -> Option<&MoveReview> {
        let judged = self.record.dealt_plies()..self.real_plies(usize::MAX);
        self.verdicts.get(&ply).filter(|_| judged.contains(&ply))
    }

    /// The verdict on the last disc of the first `plies`.
    pub fn latest_verdict(&self, plies: usize) -> Option<&MoveReview> {
        self.verdict(self.game().latest_disc(plies)?.0)
    }

    /// The margin that Black can expect after some plies of the real game, and whether it is exact.
    pub fn black_lead(&self, plies: usize) -> Option<(f32, bool)> {
        let verdict = self.verdicts.get(&self.record.game.latest_disc(plies)?.0)?;
        let lead = match self.record.game.position_after(verdict.ply).turn() {
            Color::Black => verdict.value,
            Color::White => -verdict.value,
        };
        Some((lead, verdict.exact))
    }

    /// The mistakes of the real game, in order.
    pub fn mistakes(&self) -> impl Iterator<Item = &MoveReview> {
        let chosen = self.verdicts.range(self.record.dealt_plies()..);
        chosen
            .map(|(_, verdict)| verdict)
            .filter(|verdict| verdict.grade() != Grade::Sound)
    }

    pub fn accuracy(&self, color: Color) -> Option<Accuracy> {
        let record = &self.record;
        Accuracy::of(
            color,
            &record.game,
            record.dealt_plies(),
            self.verdicts.values(),
        )
    }
}
