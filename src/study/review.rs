//! A study's review: what the engine is to do next, and what its verdicts add up to.

use super::Study;
use crate::engine::othello::{Accuracy, Effort, Engine, Grade, MoveReview, Phase, Verdicts};
use crate::game_core::othello::{Color, Position, Square};
use crate::support::Stop;

/// A review makes so many passes by itself, each deeper than the last.
pub(super) const USUAL_PASSES: usize = 3;
/// The pass that is exact from the first move.
const LAST_PASS: usize = 20;

/// An estimate above this is nearer to a draw than to the narrowest loss.
const NEARLY_DRAWN: f32 = -1.0;
/// So far behind, a game is past deciding.
const HOPELESS: f32 = -10.0;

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
    let (depth, exact_empties) = match pass.min(LAST_PASS) as u8 {
        0 => (8, 14),
        1 => (16, 20),
        later => (14 + 2 * later, 20 + 2 * later),
    };
    Effort {
        depth,
        exact_empties,
    }
}

/// What a move cost in chances of winning. A disc matters most in a level game.
fn chances_lost(verdict: &MoveReview) -> f32 {
    let chances = |margin: f32| (margin / HOPELESS.abs()).tanh();
    chances(verdict.value + verdict.loss) - chances(verdict.value)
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

    /// Goes straight to the last of the usual passes, whose verdicts owe nothing to the others.
    pub fn review_in_full(&mut self, engine: &Engine, stop: &Stop) {
        let verdicts = &mut self.findings.verdicts;
        engine.review(&self.game, effort(USUAL_PASSES - 1), verdicts, stop, |_| {});
        self.findings.passes = USUAL_PASSES;
    }

    /// It is the player's own finished game, and no pass has been made over it.
    pub fn awaits_review(&self) -> bool {
        self.findings.passes == 0
            && self.mine().is_some()
            && self.outcome().is_some()
            && self.due_pass().is_some()
    }

    pub fn is_suggested(&self, position: Position) -> bool {
        self.findings.suggested.contains(&position)
    }

    /// Dealt moves, and those of the engine's own lines, were nobody's choice.
    fn is_judged(&self, verdict: &MoveReview) -> bool {
        let after = verdict.before.place(verdict.played);
        verdict.ply >= self.dealt() && !after.is_ok_and(|it| self.is_suggested(it))
    }

    /// How many discs have been judged, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.verdicts().iter().count(), self.game.squares().count())
    }

    /// The verdict on a ply of the line, if that is the game's and somebody's choice.
    pub fn verdict(&self, ply: usize) -> Option<&MoveReview> {
        let is_in_game = self.branch().is_none_or(|branch| ply < branch);
        self.verdicts()
            .get(ply)
            .filter(|it| is_in_game && self.is_judged(it))
    }

    /// The verdict on the last disc shown.
    pub fn latest_verdict(&self) -> Option<&MoveReview> {
        self.verdict(self.line.latest_disc(self.shown)?.0)
    }

    /// The best play from the position on the board, if the game went on from there, and whether it is exact.
    pub fn best_line(&self) -> Option<(&[Square], bool)> {
        let next = self.verdicts().iter().find(|it| it.ply >= self.shown)?;
        (next.before == self.position().after_forced_pass()).then_some((&next.line, next.exact))
    }

    /// The margin that Black can expect after some plies of the game, and whether it is exact.
    pub fn black_lead(&self, plies: usize) -> Option<(f32, bool)> {
        self.verdicts().black_lead(self.game.latest_disc(plies)?.0)
    }

    /// The game's mistakes in order, by one side or by both.
    pub fn mistakes(&self, side: Option<Color>) -> impl Iterator<Item = &MoveReview> {
        self.verdicts().iter().filter(move |it| {
            self.is_judged(it)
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

    /// The loser's verdicts, from the last in which a draw was to be had. `None` for a draw, for a game that
    /// is not over or was given up in a sound position, and for one that began lost.
    fn decline(&self) -> Option<Vec<&MoveReview>> {
        let (loser, (judged, all)) = (!self.outcome()?.winner()?, self.progress());
        let (lead, _) = self.black_lead(usize::MAX).filter(|_| judged == all)?;
        let is_own = |it: &&MoveReview| it.before.turn() == loser && self.is_judged(it);
        let mut own: Vec<_> = self.verdicts().iter().filter(is_own).collect();
        let was_open = own
            .first()
            .is_some_and(|it| !it.exact && it.best_value_for(loser) > HOPELESS);
        let last_chance = own
            .iter()
            .rposition(|it| it.best_value_for(loser) > NEARLY_DRAWN);
        let margin = if loser == Color::Black { lead } else { -lead };
        (margin <= NEARLY_DRAWN).then_some(own.split_off(last_chance.or(was_open.then_some(0))?))
    }

    /// The move that is proven to have lost the game. Failing that, of the mistakes from which the loser
    /// never recovered, the one that cost most chances.
    pub fn decision(&self) -> Option<Decision> {
        let decline = self.decline()?.into_iter();
        let proven = decline.clone().find(|it| it.changes_result());
        // Any other move that was solved came when the game was already lost.
        let mistakes = decline.filter(|it| !it.exact).filter(|it| {
            it.grade() != Grade::Sound && it.value <= NEARLY_DRAWN && it.value + it.loss > HOPELESS
        });
        let verdict =
            proven.or(mistakes.max_by(|a, b| chances_lost(a).total_cmp(&chances_lost(b))))?;
        Some(Decision {
            ply: verdict.ply,
            number: self.game.up_to(verdict.ply + 1).squares().count(),
            loser: verdict.before.turn(),
            square: verdict.played,
            is_proven: proven.is_some(),
        })
    }

    /// The side that lost the game with no one move to blame.
    pub fn slipped_from(&self) -> Option<Color> {
        let loser = self.decline()?[0].before.turn();
        self.decision().is_none().then_some(loser)
    }

    /// Over one phase of the game as it was played, or over all of it.
    pub fn accuracy(&self, color: Color, phase: Option<Phase>) -> Option<Accuracy> {
        let verdicts = match self.is_as_played() {
            true => self.verdicts(),
            false => &self.findings.played_verdicts,
        };
        let counts = |it: &&MoveReview| {
            self.is_judged(it) && phase.is_none_or(|phase| phase == Phase::of(it.before))
        };
        Accuracy::of(color, verdicts.iter().filter(counts))
    }
}
