//! The values of moves: an analysis that follows the position on the board.

use std::time::Duration;

use crate::engine::othello::{Analysis, MoveValue};
use crate::game_core::othello::Position;
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::job::Running;
use crate::ui::widgets::othello::board::Label;

/// Values go on deepening, but not for ever: an idle screen should use no power.
const MOST_TIME: Duration = Duration::from_secs(15);

#[derive(Default)]
pub struct Advisor {
    pub shows_values: bool,
    job: Option<(Position, Running)>,
    analysis: Option<Analysis>,
}

impl Advisor {
    /// Frees the engine until the next [`Advisor::follow`].
    pub fn rest(&mut self) {
        (self.job, self.analysis) = (None, None);
    }

    /// The latest values, if they are switched on.
    pub fn values(&self) -> Option<&Analysis> {
        self.analysis.as_ref()
    }

    /// The values as they go on the board.
    pub fn labels(&self) -> Vec<Label> {
        let moves = self.values().map_or(&[][..], |analysis| &analysis.moves);
        let best = moves.first().map(|best| best.discs.round());
        let label = |value: &MoveValue| Label {
            square: value.square,
            text: format!("{:+}", value.discs.round() as i32),
            exact: value.exact,
            stands_out: Some(value.discs.round()) == best,
        };
        moves.iter().map(label).collect()
    }

    /// Analyses `position`, or nothing while the engine is needed elsewhere.
    /// `advisor` finds this again in the screen that holds it.
    pub fn follow<S: Screen>(
        &mut self,
        position: Option<Position>,
        context: &mut Context,
        advisor: fn(&mut S) -> &mut Advisor,
    ) {
        let wanted = position.filter(|it| self.shows_values && !it.legal_moves().is_empty());
        if wanted == self.job.as_ref().map(|&(analysed, _)| analysed) {
            return;
        }
        self.rest();
        let Some(position) = wanted else { return };
        let job = context.start(
            move |worker| {
                let on_deeper = |analysis: &Analysis| worker.reply(analysis.clone());
                let mut engine = worker.engine();
                worker.reply(engine.analyse(position, MOST_TIME, &worker.stop, on_deeper));
            },
            move |screen, analysis, _| advisor(screen).analysis = Some(analysis),
        );
        self.job = Some((position, job));
    }
}
