//! Exercises made from a player's own game.

use super::{Attempt, Exercise, Goal, Idea, LENGTH};
use crate::engine::numeron::explain::{Fact, Grade, steps_to};
use crate::engine::numeron::survey;
use crate::game_core::numeron::Clue;
use crate::notation::numeron::write_clue;
use crate::session::NumeronSession;
use crate::support::Stop;

/// So many clues fit the smallest window.
const MOST_CLUES: usize = 6;

/// What the person found out in a finished game of three digits, but for the last clue.
fn clues(session: &NumeronSession) -> Option<Vec<Clue>> {
    let record = session.record();
    record
        .outcome()
        .filter(|_| record.rules().length == LENGTH)?;
    let mut clues = record.clues_about(session.seating().person()?.other());
    clues.pop();
    Some(clues)
}

/// Asks for the number if the clues leave one, and else for any that fits.
fn exercise(clues: &[Clue]) -> Option<Exercise> {
    let left = survey(LENGTH, clues, &Stop::default()).sample;
    let (answer, written) = (*left.first()?, clues.iter().map(|&clue| write_clue(clue)));
    let id = format!("numeron/own/{}", written.collect::<Vec<_>>().join(" "));
    let is_enough = |&grade: &_| steps_to(LENGTH, clues, &Fact::spelling(answer), grade).is_some();
    let grade = Grade::ALL
        .into_iter()
        .filter(|_| left.len() == 1)
        .find(is_enough);
    let idea = grade.map_or(Idea::EatAndBite, Idea::of);
    Some(Exercise {
        goal: grade.map_or(Goal::Fit, |_| Goal::Find),
        ..Exercise::finding(id, idea, clues.into(), answer)
    })
}

/// The moment at which one number was left, if the next call was not it.
pub fn missed(session: &NumeronSession) -> Option<Attempt> {
    let clues = clues(session)?;
    let moments = (1..clues.len()).take(MOST_CLUES);
    let mut exercises = moments.filter_map(|count| exercise(&clues[..count]));
    exercises.find(|it| it.goal == Goal::Find).map(Attempt::new)
}

/// A child's look back: the game after its first clue, halfway, and once the number could be known.
pub fn of(session: &NumeronSession) -> Vec<Attempt> {
    let clues = clues(session).unwrap_or_default();
    let counts = (1..=clues.len()).take(MOST_CLUES);
    let mut all: Vec<Exercise> = counts
        .filter_map(|count| exercise(&clues[..count]))
        .collect();
    let known = all.iter().position(|it| it.goal == Goal::Find);
    let last = known.unwrap_or(all.len().saturating_sub(1));
    all.truncate(last + 1);
    let moments = (0..)
        .zip(all)
        .filter(|(at, _)| [0, last / 2, last].contains(at));
    moments
        .map(|(_, exercise)| Attempt::new(exercise))
        .collect()
}
