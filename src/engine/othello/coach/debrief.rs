//! What a child takes from a finished game: a move to be proud of, and one to try again.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{GOOD, Idea, Ideas, Judgement, Tone};
use crate::engine::othello::Engine;
use crate::game_core::othello::{Color, Game, SquareSet};
use crate::support::Stop;

/// An idea counts as missed from so many warnings in one game.
const REPEATED: usize = 2;

/// One side's game in brief.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Debrief {
    pub proud: Option<Judgement>,
    pub retry: Option<Retry>,
    /// The ideas that were missed more than once, the most frequent first.
    pub missed: Vec<Idea>,
}

/// A mistake, with the moves that would have been good.
#[derive(Clone, Debug, PartialEq)]
pub struct Retry {
    pub judgement: Judgement,
    pub answers: SquareSet,
}

impl Engine {
    /// Looks at the moves that `color` chose after the first `dealt_plies`. `None` if stopped.
    pub fn debrief(
        &mut self,
        game: &Game,
        color: Color,
        dealt_plies: usize,
        taught: Ideas,
        stop: &Stop,
    ) -> Option<Debrief> {
        let mut judgements = Vec::new();
        // Going backwards, each search profits from the one before.
        for ply in game.plies().iter().skip(dealt_plies).rev() {
            let was_chosen = ply.before.turn() == color && ply.before.legal_moves().len() > 1;
            if let Some(played) = ply.mv.square().filter(|_| was_chosen) {
                judgements.push(self.judge(ply.before, played, taught, stop)?);
            }
        }
        let good = judgements.iter().filter(|it| it.is_good());
        let warned = judgements.iter().filter(|it| it.tone == Some(Tone::Warn));
        let worst = (warned.clone()).max_by_key(|it| (it.is_grave(), it.loss as u8));
        let debrief = Debrief {
            proud: (good
                .filter(|it| is_a_feat(it, taught))
                .max_by_key(|it| pride(it)))
            .cloned(),
            retry: worst.map(|judgement| self.retry(judgement.clone(), stop)),
            missed: repeated(warned.filter_map(|it| Some(it.reason?.idea()))),
        };
        (!stop.is_raised()).then_some(debrief)
    }

    fn retry(&mut self, judgement: Judgement, stop: &Stop) -> Retry {
        let before = judgement.before;
        let is_good = |&square: &_| {
            let judged = self.judge(before, square, Ideas::ALL, stop);
            judged.is_some_and(|it| it.loss < 2.0 * GOOD && it.tone != Some(Tone::Warn))
        };
        let others = before.legal_moves().without(judgement.played).iter();
        let good: SquareSet = others.filter(is_good).collect();
        Retry {
            answers: good.with(judgement.best),
            judgement,
        }
    }
}

/// Whoever has learned to look ahead takes a corner or a plain good move for granted.
fn is_a_feat(judgement: &Judgement, taught: Ideas) -> bool {
    let idea = judgement.reason.map(|reason| reason.idea());
    !taught.contains(Idea::TheirReply) || idea >= Some(Idea::TheirReply)
}

/// Orders good moves: by how late in the course their merit comes, then by the choice there was.
fn pride(judgement: &Judgement) -> (bool, Option<Idea>, u8) {
    let idea = judgement.reason.map(|reason| reason.idea());
    let choice = judgement.before.legal_moves().len();
    (judgement.is_notable(), idea, choice)
}

fn repeated(ideas: impl Iterator<Item = Idea>) -> Vec<Idea> {
    let mut counts = BTreeMap::new();
    for idea in ideas {
        *counts.entry(idea).or_insert(0) += 1;
    }
    counts.retain(|_, count| *count >= REPEATED);
    let mut ideas: Vec<Idea> = counts.keys().copied().collect();
    ideas.sort_by_key(|idea| Reverse(counts[idea]));
    ideas
}
