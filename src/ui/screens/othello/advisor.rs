//! Hints and the values of moves: an analysis that follows the position on the board.

use std::time::Duration;

use crate::engine::othello::{Analysis, MoveValue};
use crate::game_core::othello::{Position, Square};
use crate::ui::framework::context::Context;
use crate::ui::framework::job::Pending;
use crate::ui::screens::othello::board::Label;

/// A hint is one search, so that it does not change while the player reaches for it.
const HINT_TIME: Duration = Duration::from_millis(400);
/// Values go on deepening, but not for ever: an idle screen should use no power.
const VALUES_TIME: Duration = Duration::from_secs(15);

#[derive(Default)]
pub struct Advisor {
    pub shows_values: bool,
    wants_hint: bool,
    hint: Option<Square>,
    study: Option<Study>,
}

struct Study {
    position: Position,
    is_for_hint: bool,
    analysis: Pending<Analysis>,
}

impl Advisor {
    pub fn ask_for_hint(&mut self) {
        (self.wants_hint, self.hint) = (true, None);
    }

    pub fn forget_hint(&mut self) {
        (self.wants_hint, self.hint) = (false, None);
    }

    /// Frees the engine until the next [`Advisor::carry_on`].
    pub fn rest(&mut self) {
        self.study = None;
    }

    pub fn is_seeking_hint(&self) -> bool {
        self.wants_hint
    }

    pub fn hint(&self) -> Option<Square> {
        self.hint
    }

    /// The latest values, if they are switched on.
    pub fn values(&self) -> Option<&Analysis> {
        self.study
            .as_ref()
            .filter(|_| self.shows_values)?
            .analysis
            .value()
    }

    /// The values as they go on the board. `=` marks an exact one.
    pub fn labels(&self) -> Vec<Label> {
        let moves = self.values().map_or(&[][..], |analysis| &analysis.moves);
        let best = moves.first().map(|best| best.discs.round());
        let label = |value: &MoveValue| Label {
            square: value.square,
            text: format!(
                "{}{:+}",
                if value.exact { "=" } else { "" },
                value.discs.round() as i32
            ),
            stands_out: Some(value.discs.round()) == best,
        };
        moves.iter().map(label).collect()
    }

    /// Studies `position`, or nothing while the engine is needed elsewhere. Returns a hint that has just come.
    pub fn carry_on(
        &mut self,
        position: Option<Position>,
        context: &mut Context,
    ) -> Option<Square> {
        let position = position.filter(|position| !position.legal_moves().is_empty());
        if position.is_none()
            || self
                .study
                .as_ref()
                .is_some_and(|study| Some(study.position) != position)
        {
            (self.study, self.hint) = (None, None);
            self.wants_hint &= position.is_some();
        }
        let position = position?;
        let mut arrived = None;
        if let Some(study) = &mut self.study {
            study.analysis.poll();
            if study.is_for_hint
                && self.wants_hint
                && let Some(analysis) = study.analysis.value()
            {
                arrived = analysis.moves.first().map(|best| best.square);
                (self.wants_hint, self.hint) = (false, arrived);
            }
        }
        let running = self.study.as_ref().map(|study| study.is_for_hint);
        if self.wants_hint || self.shows_values {
            if running != Some(self.wants_hint) {
                self.study = Some(Study::start(position, self.wants_hint, context));
            }
        } else if running == Some(false) {
            self.study = None;
        }
        arrived
    }
}

impl Study {
    fn start(position: Position, is_for_hint: bool, context: &mut Context) -> Study {
        let task = context.think(move |worker| {
            let time = if is_for_hint { HINT_TIME } else { VALUES_TIME };
            let on_deeper = |analysis: &Analysis| {
                if !is_for_hint {
                    worker.reply(analysis.clone());
                }
            };
            worker.reply(
                worker
                    .engine()
                    .analyse(position, time, &worker.stop, on_deeper),
            );
        });
        Study {
            position,
            is_for_hint,
            analysis: task.into(),
        }
    }
}
