//! What a finished game means beyond itself: a star, the next step, and the next opponent's skill.

use std::time::{Duration, Instant};

use crate::engine::othello::Skill;
use crate::learn::Topic;
use crate::learn::path::{GameKind, Step};
use crate::play::othello::{Controller, Rematch};
use crate::session::othello::{Opening, Outcome};
use crate::ui::framework::context::Context;
use crate::ui::framework::job::Later;

/// For so long after a flag, Enter is still the move that came too late.
const LATE_MOVE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct AfterGame {
    /// Only a game against a level leads along the path.
    pub next: Option<Step>,
    /// The ending and the look back hold only what a child needs.
    pub is_for_a_child: bool,
    /// `None` for a game that was opened already finished.
    ended_at: Option<Instant>,
    next_skill: Option<Later<Skill>>,
}

impl AfterGame {
    /// Goes last in an update, so that the result is on the disk before the next skill is read.
    pub fn update(&mut self, controller: &Controller, context: &mut Context) {
        let (session, preferences) = (controller.session(), &context.preferences);
        let leads_on = session.outcome().is_some()
            && session.seating().cpu_opponent().is_some()
            && session.opening() != Opening::Given
            && session.skill().is_none();
        self.next = leads_on.then(|| preferences.progress.next_step(GameKind::Othello));
        self.is_for_a_child = session.seating().person().is_some()
            && (preferences.settings.young_reader || controller.coach_is_on());
        if controller.session().paced_game().is_none() {
            self.next_skill = None;
        } else if self.next_skill.is_none() {
            self.next_skill = Some(context.load(|worker| worker.store().next_skill()));
        }
    }

    pub fn note_end(&mut self, context: &Context) {
        self.ended_at = Some(context.now);
    }

    /// What was missed in the game comes up in the next warm-up.
    pub fn note_debrief(&self, controller: &Controller, context: &mut Context) {
        let debrief = self.ended_at.and(controller.debrief());
        for &idea in debrief.iter().flat_map(|it| &it.missed) {
            context.change_progress(move |progress| progress.note_missed(Topic::Othello(idea)));
        }
    }

    pub fn has_flag_just_fallen(&self, controller: &Controller, now: Instant) -> bool {
        matches!(controller.session().outcome(), Some(Outcome::OutOfTime(_)))
            && self.ended_at.is_some_and(|ended| now < ended + LATE_MOVE)
    }

    pub fn rematch(&self, context: &mut Context) -> Rematch {
        Rematch {
            seed: context.seed().value,
            skill: self.next_skill.as_ref().and_then(Later::get).copied(),
            keeps_color: self.is_for_a_child,
        }
    }
}
