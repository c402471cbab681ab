//! The values of moves: an analysis that follows the position on the board.

use std::time::Duration;

use crate::engine::othello::{Analysis, MoveValue};
use crate::game_core::othello::Position;
use crate::ui::framework::context::Context;
use crate::ui::framework::job::Pending;
use crate::ui::widgets::othello::board::Label;

/// Values go on deepening, but not for ever: an idle screen should use no power.
const MOST_TIME: Duration = Duration::from_secs(15);

#[derive(Default)]
pub struct Advisor {
    pub shows_values: bool,
    analysis: Option<(Position, Pending<Analysis>)>,
}

impl Advisor {
    /// Frees the engine until the next [`Advisor::follow`].
    pub fn rest(&mut self) {
        self.analysis = None;
    }

    /// The latest values, if they are switched on.
    pub fn values(&self) -> Option<&Analysis> {
        self.analysis.as_ref()?.1.value()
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

    /// Analyses `position`, or nothing while the engine is needed elsewhere.
    pub fn follow(&mut self, position: Option<Position>, context: &mut Context) {
        let wanted = position.filter(|it| self.shows_values && !it.legal_moves().is_empty());
        match (&mut self.analysis, wanted) {
            (_, None) => self.rest(),
            (Some((analysed, pending)), Some(wanted)) if *analysed == wanted => _ = pending.poll(),
            (_, Some(wanted)) => {
                let task = context.think(move |worker| {
                    let on_deeper = |analysis: &Analysis| worker.reply(analysis.clone());
                    worker.reply((worker.engine()).analyse(
                        wanted,
                        MOST_TIME,
                        &worker.stop,
                        on_deeper,
                    ));
                });
                self.analysis = Some((wanted, task.into()));
            }
        }
    }
}
