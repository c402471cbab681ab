//! A study's review: what the engine is to do next, and what its verdicts add up to.

use std::time::Duration;

use super::Study;
use crate::engine::othello::{Accuracy, Analysis, Effort, Grade, MoveReview, Phase, Verdicts};
use crate::game_core::othello::{Color, Square};

/// A review makes so many passes by itself, each deeper than the last.
pub(super) const USUAL_PASSES: usize = 3;
/// The pass that is exact from the first move.
const LAST_PASS: usize = 20;

/// Where a game was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    pub ply: usize,
    /// The move's number, which passes do not count for.
    pub number: usize,
    pub loser: Color,
    pub square: Square,
    pub is_proven: bool,
}

fn effort(pass: usize) -> Effort {
    let (depth, exact_empties, seconds) = match pass.min(LAST_PASS) as u8 {
        0 => (8, 14, Some(2)),
        1 => (16, 20, Some(8)),
        2 => (18, 24, Some(30)),
        asked => (14 + 2 * asked, 20 + 2 * asked, None),
    };
    Effort {
        depth,
        exact_empties,
        time: seconds.map(Duration::from_secs),
    }
}

impl Study {
    /// The pass that the engine should be making over the game, if any.
    pub fn due_pass(&self) -> Option<Effort> {
        let (judged, all) = self.progress();
        let is_solved = judged == all && self.verdicts().iter().all(|it| it.exact);
        (self.findings.passes < self.passes_wanted && !is_solved)
            .then(|| effort(self.findings.passes))
    }

    pub fn verdicts(&self) -> &Verdicts {
        &self.findings.verdicts
    }

    pub fn note(&mut self, verdict: MoveReview) {
        if verdict.is_on(&self.game) {
            self.findings.verdicts.note(verdict);
        }
    }

    /// The player's own finished games are kept by themselves, for the records.
    pub fn finish_pass(&mut self) {
        self.findings.passes += 1;
        if self.is_kept() || self.mine().is_some() && self.outcome().is_some() {
            self.keep();
        }
    }

    /// Asks for one more pass. `None` if every verdict is exact already.
    pub fn deepen(&mut self) -> Option<Effort> {
        self.passes_wanted = self.passes_wanted.max(self.findings.passes) + 1;
        self.due_pass().map(|_| effort(self.passes_wanted - 1))
    }

    /// Exact values of the position on the board settle the verdict on the game's move there.
    pub fn note_values(&mut self, analysis: &Analysis) {
        let ply = self
            .game
            .plies()
            .get(self.shown)
            .filter(|_| self.is_in_game());
        if let Some(&ply) = ply
            && let Some(verdict) = MoveReview::from_exact_values(self.shown, ply, analysis)
        {
            self.note(verdict);
        }
    }

    /// How many discs have been judged, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.verdicts().iter().count(), self.game.squares().count())
    }

    /// The verdict on a ply of the line. Variations and dealt moves have none.
    pub fn verdict(&self, ply: usize) -> Option<&MoveReview> {
        let judged = self.dealt()..self.branch().unwrap_or(usize::MAX);
        self.verdicts().get(ply).filter(|_| judged.contains(&ply))
    }

    /// The verdict on the last disc shown.
    pub fn latest_verdict(&self) -> Option<&MoveReview> {
        self.verdict(self.line.latest_disc(self.shown)?.0)
    }

    /// The best play from the position on the board, if it is the game's, and whether it is exact.
    pub fn best_line(&self) -> Option<(&[Square], bool)> {
        if !self.is_in_game() {
            return None;
        }
        let next = self.verdicts().iter().find(|it| it.ply >= self.shown);
        let (line, exact) = match next {
            Some(next) if next.before == self.position().after_forced_pass() => {
                (&next.line[..], next.exact)
            }
            _ => {
                let last = self.verdicts().get(self.game.latest_disc(self.shown)?.0)?;
                (&last.played_line[1..], last.exact)
            }
        };
        (!line.is_empty()).then_some((line, exact))
    }

    /// The margin that Black can expect after some plies of the game, and whether it is exact.
    pub fn black_lead(&self, plies: usize) -> Option<(f32, bool)> {
        self.verdicts().black_lead(self.game.latest_disc(plies)?.0)
    }

    /// The game's mistakes in order, by one side or by both.
    pub fn mistakes(&self, side: Option<Color>) -> impl Iterator<Item = &MoveReview> {
        self.verdicts().iter().filter(move |it| {
            it.ply >= self.dealt()
                && it.grade() != Grade::Sound
                && side.is_none_or(|side| side == it.before.turn())
        })
    }

    /// Goes to the next mistake, and after the last to the first. Says whether there is one.
    pub fn show_next_mistake(&mut self, side: Option<Color>) -> bool {
        let from = self.shown.min(self.branch().unwrap_or(usize::MAX));
        let later = self.mistakes(side).find(|it| it.ply >= from);
        let next = later.or(self.mistakes(side).next()).map(|it| it.ply);
        next.inspect(|ply| self.show_in_game(ply + 1)).is_some()
    }

    /// `None` for a draw, for a game that is not over, and where the opening that was dealt was lost.
    pub fn decision(&self) -> Option<Decision> {
        let loser = !self.outcome()?.winner()?;
        let verdict = self.verdicts().deciding_move(loser)?;
        (verdict.ply >= self.dealt()).then(|| Decision {
            ply: verdict.ply,
            number: self.game.up_to(verdict.ply + 1).squares().count(),
            loser,
            square: verdict.played,
            is_proven: verdict.exact,
        })
    }

    /// Over one phase of the game, or over all of it.
    pub fn accuracy(&self, color: Color, phase: Option<Phase>) -> Option<Accuracy> {
        let is_in_phase =
            |it: &&MoveReview| phase.is_none_or(|phase| phase == Phase::of(it.before));
        let verdicts = self.verdicts().iter().filter(is_in_phase);
        Accuracy::of(color, &self.game, self.dealt(), verdicts)
    }
}
