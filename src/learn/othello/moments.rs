//! A child's look back at a game: a move to be proud of, one to try again, and the end.

use super::path::taught;
use super::{Answer, Attempt, Exercise, Goal, Source};
use crate::engine::othello::Engine;
use crate::engine::othello::coach::{Debrief, Ideas, Retry};
use crate::game_core::othello::{Game, SquareSet};
use crate::learn::path::Progress;
use crate::session::OthelloSession;
use crate::support::Stop;

pub fn of(session: &OthelloSession, debrief: &Debrief, taught: Ideas) -> Vec<Attempt> {
    let proud = debrief.proud.as_ref().map(|proud| {
        let mut game = Game::new(proud.before);
        _ = game.place(proud.played);
        Attempt::showing(&game, proud.squares(), Source::Proud(proud.clone().into()))
    });
    let plies = session.game().plies();
    let last_moves = &plies[plies.len().saturating_sub(2)..];
    let mut game = Game::new(
        last_moves
            .first()
            .map_or(session.position(), |ply| ply.before),
    );
    _ = last_moves.iter().try_for_each(|ply| game.apply(ply.mv));
    let is_won = session.person_has_won();
    let end = Attempt::showing(&game, SquareSet::EMPTY, Source::End { is_won });
    let retry = debrief.retry.as_ref().map(|it| retry(it, taught));
    proud.into_iter().chain(retry).chain([end]).collect()
}

/// The mistake of a finished game that is most worth another try.
pub fn retry_of(
    session: &OthelloSession,
    progress: &Progress,
    engine: &mut Engine,
    stop: &Stop,
) -> Option<Attempt> {
    let (person, taught) = (
        session.outcome().and(session.seating().person())?,
        taught(progress, session),
    );
    let debrief = engine.debrief(session.game(), person, session.dealt_plies(), taught, stop)?;
    Some(retry(&debrief.retry?, taught))
}

/// A mistake to try again.
pub fn retry(Retry { judgement, answers }: &Retry, taught: Ideas) -> Attempt {
    let (answers, played) = (answers.iter().map(Answer::Square), judgement.played);
    let source = Source::Mistake { played };
    let mut attempt = Attempt::new(&Exercise {
        idea: judgement.reason.map(|reason| reason.idea()),
        ..Exercise::at(judgement.before, Goal::Improve, answers.collect(), source)
    });
    attempt.taught = taught;
    attempt
}
