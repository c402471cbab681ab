//! The verdicts on a game's moves, kept in agreement: what is known exactly replaces an estimate.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::search::Reach;
use super::{Basis, MoveReview};
use crate::game_core::othello::{Color, Game, Position, Square};

/// At most one verdict for each ply.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<MoveReview>", into = "Vec<MoveReview>")]
pub struct Verdicts(BTreeMap<usize, MoveReview>);

impl Verdicts {
    pub fn get(&self, ply: usize) -> Option<&MoveReview> {
        self.0.get(&ply)
    }

    /// In the order of the game.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &MoveReview> {
        self.0.values()
    }

    /// Takes a verdict in, unless a surer one is there, and corrects its neighbours by it.
    pub fn note(&mut self, verdict: MoveReview) {
        let (ply, sureness) = (verdict.ply, |it: &MoveReview| (it.exact, it.depth));
        if self
            .get(ply)
            .is_some_and(|known| sureness(known) > sureness(&verdict))
        {
            return;
        }
        self.0.insert(ply, verdict.rounded());
        let plies: Vec<usize> = self.0.range(..=ply).rev().map(|(&ply, _)| ply).collect();
        for ply in plies {
            let MoveReview { before, played, .. } = self.0[&ply];
            if let Some((value, rest)) = self.solved(ply, before, played) {
                (self.0.entry(ply)).and_modify(|verdict| verdict.correct(value, rest));
            }
        }
    }

    /// What a move is worth with perfect play, and that play, if the position after it is solved.
    pub(super) fn solved(
        &self,
        ply: usize,
        before: Position,
        played: Square,
    ) -> Option<(f32, Vec<Square>)> {
        let (mover, after) = (before.turn(), before.place(played).ok()?);
        if let Some(score) = after.score() {
            let margin = f32::from(score.of(mover)) - f32::from(score.of(!mover));
            return Some((margin, Vec::new()));
        }
        let (_, next) = self.0.range(ply + 1..).next()?;
        (next.exact && next.before == after.after_forced_pass())
            .then(|| (next.best_value_for(mover), next.line.clone()))
    }

    /// The margin that Black can expect after a ply that placed a disc, and whether it is exact.
    pub fn black_lead(&self, ply: usize) -> Option<(f32, bool)> {
        let verdict = self.get(ply)?;
        let is_solved = verdict.exact || self.solved(ply, verdict.before, verdict.played).is_some();
        Some(match verdict.before.turn() {
            Color::Black => (verdict.value, is_solved),
            Color::White => (-verdict.value, is_solved),
        })
    }

    /// Drops the verdicts that are not on this game's moves.
    pub fn keep_for(&mut self, game: &Game) {
        self.0.retain(|_, verdict| verdict.is_on(game));
    }
}

impl MoveReview {
    pub fn basis(&self) -> Basis {
        Basis::of(self.before, self.played, self.depth, self.exact)
    }

    /// Claims no more than is known: an estimated loss is in whole discs, and one within the estimate's own
    /// error is no loss.
    fn rounded(mut self) -> MoveReview {
        let error = Reach::selective(self.depth).error(self.before.into());
        self.loss = self.loss.round();
        if self.loss <= 0.0 || !self.exact && self.loss <= error {
            (self.loss, self.best, self.line) = (0.0, self.played, self.played_line.clone());
        }
        self
    }

    /// Whether it speaks of one of a game's moves, with lines that can be played there.
    pub fn is_on(&self, game: &Game) -> bool {
        let can_play = |first: Square, line: &[Square]| {
            let mut game = Game::new(self.before);
            line.first() == Some(&first)
                && self.before.place(first).is_ok()
                && line.iter().all(|&square| game.place(square).is_ok())
        };
        let ply = game.plies().get(self.ply);
        ply.is_some_and(|ply| ply.before == self.before && ply.mv.square() == Some(self.played))
            && can_play(self.best, &self.line)
            && can_play(self.played, &self.played_line)
    }

    /// What the position before the move was worth to a side.
    pub fn best_value_for(&self, color: Color) -> f32 {
        let best = self.value + self.loss;
        // Subtracting keeps a draw from becoming minus zero.
        if color == self.before.turn() {
            best
        } else {
            0.0 - best
        }
    }

    /// Puts the played move's true value in the place of an estimate.
    fn correct(&mut self, value: f32, rest: Vec<Square>) {
        if self.exact {
            return;
        }
        let best_value = self.value + self.loss;
        self.value = value;
        self.played_line = [vec![self.played], rest].concat();
        self.exact = self.before.legal_moves().len() == 1;
        self.loss = if self.best == self.played {
            0.0
        } else {
            best_value - value
        };
        *self = self.clone().rounded();
    }
}

impl From<Vec<MoveReview>> for Verdicts {
    fn from(verdicts: Vec<MoveReview>) -> Verdicts {
        Verdicts(
            verdicts
                .into_iter()
                .map(|it| (it.ply, it.rounded()))
                .collect(),
        )
    }
}

impl From<Verdicts> for Vec<MoveReview> {
    fn from(verdicts: Verdicts) -> Vec<MoveReview> {
        verdicts.0.into_values().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::othello::{Effort, Engine};
    use crate::support::Stop;
    use crate::testing::othello_game;

    const CLUB_GAME: &str = "f5d6c5f4e3c6d3g5f6f3g6c3f2c4g4h4h3e6h5e2d1g3c2d2c1f7b3a3e8f1b4f8b5d8h2a6a5a4e1h7\
                             g7b1g2h1g1h6a1b6e7d7h8g8c8c7a2b2a7b7b8a8";

    /// A made-up verdict on a move of the club game, counted from 1.
    fn verdict(number: usize, value: f32, loss: f32, exact: bool) -> MoveReview {
        let ply = othello_game(CLUB_GAME).plies()[number - 1];
        let played = ply.mv.square().unwrap();
        let other = ply.before.legal_moves().without(played).iter().next();
        let best = other.filter(|_| loss > 0.0).unwrap_or(played);
        MoveReview {
            ply: number - 1,
            before: ply.before,
            played,
            best,
            line: vec![best],
            played_line: vec![played],
            value,
            loss,
            exact,
            depth: 1,
        }
    }

    #[test]
    fn an_exact_verdict_corrects_the_estimate_before_it_in_whatever_order_they_come() {
        let (estimate, exact) = (verdict(40, -4.0, 6.0, false), verdict(41, 8.0, 2.0, true));
        for pair in [[&estimate, &exact], [&exact, &estimate]] {
            let mut verdicts = Verdicts::default();
            pair.into_iter().for_each(|it| verdicts.note(it.clone()));
            let corrected = verdicts.get(39).unwrap();
            assert_eq!((corrected.value, corrected.loss), (-10.0, 12.0));
            assert_eq!(verdicts.black_lead(39), Some((10.0, true)));
            verdicts.note(verdict(41, 0.0, 0.0, false));
            assert_eq!(verdicts.get(40), Some(&exact));
        }
    }

    #[test]
    fn a_move_that_proves_as_good_as_the_best_estimate_is_no_longer_blamed() {
        let mut verdicts = Verdicts::from(vec![verdict(40, -4.0, 6.0, false)]);
        verdicts.note(verdict(41, -4.0, 0.0, true));
        let corrected = verdicts.get(39).unwrap();
        assert_eq!((corrected.loss, corrected.best), (0.0, corrected.played));
    }

    #[test]
    fn an_estimated_loss_is_in_whole_discs_and_none_within_its_error() {
        let noted = |loss, exact| {
            let mut verdicts = Verdicts::default();
            verdicts.note(MoveReview {
                depth: 16,
                ..verdict(30, 0.0, loss, exact)
            });
            let noted = verdicts.get(29).unwrap();
            (noted.loss, noted.grade().mark(), noted.best == noted.played)
        };
        assert_eq!(noted(2.0, false), (0.0, "", true));
        assert_eq!(noted(2.0, true), (2.0, "?", false));
        assert_eq!(
            [noted(3.6, false), noted(4.4, false)],
            [(4.0, "?", false); 2]
        );
        assert_eq!(noted(9.6, false), (10.0, "??", false));
    }

    #[test]
    fn moves_38_and_40_of_a_club_game_cost_2_and_12() {
        let whole = othello_game(CLUB_GAME);
        let mut game = Game::new(whole.position_after(37));
        (whole.squares().skip(37).take(4)).for_each(|square| game.place(square).unwrap());
        let (engine, mut verdicts) = (Engine::new(1), Verdicts::default());
        let review = |exact_empties, verdicts: &mut Verdicts| {
            let effort = Effort {
                depth: 4,
                exact_empties,
            };
            engine.review(&game, effort, verdicts, &Stop::default(), |_| {});
        };
        review(20, &mut verdicts);
        let estimate = verdicts.get(2).unwrap().clone();
        review(24, &mut verdicts);
        let loss = |ply| verdicts.get(ply).filter(|it| it.exact).map(|it| it.loss);
        assert_eq!([loss(0), loss(2)], [Some(2.0), Some(12.0)]);
        assert!(!estimate.exact);
        assert_eq!(estimate.value, verdicts.get(2).unwrap().value);
    }
}
