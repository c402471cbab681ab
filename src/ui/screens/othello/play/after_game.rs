//! What a finished game means beyond itself: a star, the next step, and the next opponent's skill.

use std::time::{Duration, Instant};

use crate::engine::othello::{Level, Skill};
use crate::learn::path::{GameKind, Step};
use crate::play::othello::{Controller, Rematch};
use crate::session::othello::Outcome;
use crate::ui::framework::context::Context;
use crate::ui::framework::event::Event;
use crate::ui::framework::job::Pending;
use crate::ui::screens::path::ProgressTracker;

/// For so long after a flag, Enter is still the move that came too late.
const LATE_MOVE: Duration = Duration::from_secs(1);

/// What a finished game leads to.
pub enum Next {
    Opponent(Level),
    Path(Step),
}

#[derive(Default)]
pub struct AfterGame {
    pub tracker: ProgressTracker,
    /// `None` for a game that was opened already finished.
    ended_at: Option<Instant>,
    next_skill: Option<Pending<Skill>>,
}

impl AfterGame {
    /// Goes last in an update, so that the result is on the disk before the next skill is read.
    pub fn update(&mut self, event: &Event, controller: &Controller, context: &mut Context) {
        self.tracker.update(event, context);
        if controller.session().paced_game().is_none() {
            self.next_skill = None;
        } else if self.next_skill.is_none() {
            let task = context.think(|worker| worker.reply(worker.store().next_skill()));
            self.next_skill = Some(task.into());
        }
    }

    pub fn note_end(&mut self, context: &mut Context) {
        self.ended_at = Some(context.now);
        self.tracker.load(context);
    }

    pub fn note_debrief(&mut self, controller: &Controller, context: &mut Context) {
        if let (Some(debrief), Some(_)) = (controller.debrief(), self.ended_at) {
            self.tracker.note_missed(&debrief.missed, context);
        }
    }

    pub fn has_flag_just_fallen(&self, controller: &Controller, now: Instant) -> bool {
        matches!(controller.session().outcome(), Some(Outcome::OutOfTime(_)))
            && self.ended_at.is_some_and(|ended| now < ended + LATE_MOVE)
    }

    /// A learner follows the path. Anyone else is offered the next opponent after a win, and the
    /// path only after a loss.
    pub fn next(&self, controller: &Controller) -> Option<Next> {
        let session = controller.session();
        session.seating().cpu_opponent()?;
        let path = self.tracker.next(GameKind::Othello).map(Next::Path);
        let opponent = session.next_opponent().map(Next::Opponent);
        match (controller.coach_is_on(), session.person_has_won()) {
            (true, _) => path.or(opponent),
            (false, true) => opponent,
            (false, false) => path,
        }
    }

    pub fn rematch(&mut self, level: Option<Level>, context: &mut Context) -> Rematch {
        Rematch {
            seed: context.seed().value,
            level,
            skill: self.next_skill.as_mut().and_then(Pending::take),
        }
    }
}
