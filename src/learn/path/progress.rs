//! One player's stars, and what they have been taught.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::recall::Recall;
use super::{Activity, GameKind, Step};
use crate::learn::Topic;
use crate::learn::runner::Credit;

/// How many puzzles are set at a sitting.
const PUZZLES: usize = 5;

/// Everything is kept by id, so a release may add or reorder tasks, and ids it does not know survive.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The tasks and games that have earned their star.
    pub(super) solved: BTreeSet<String>,
    /// The tasks whose answer was shown, each with how often.
    pub(super) postponed: BTreeMap<String, u8>,
    /// The games of the path that it has gone on past, though they were not won.
    pub(super) tried: BTreeSet<String>,
    /// Where the player is on each path, as the id of a task there.
    pub(super) places: Vec<String>,
    /// For each opponent, how much gentler the next game should be.
    pub(super) ease: BTreeMap<String, u8>,
    /// The opponent who has just won twice.
    pub(super) wall: Option<String>,
    /// The game that was last worked on.
    pub(super) latest: Option<GameKind>,
    /// The games that the player said they are beyond. They count as won, with no star.
    pub(super) known: BTreeSet<String>,
    /// By the name of the idea.
    pub(super) ideas: BTreeMap<String, Recall>,
    /// The last day on which each game's tasks were worked on.
    pub(super) days: BTreeMap<GameKind, Date>,
    /// How many prizes have been shown to the player.
    pub prizes_seen: usize,
    /// The day as of which all this is asked and changed.
    #[serde(skip)]
    pub today: Date,
}

/// How many stars are earned, of how many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stars {
    pub earned: usize,
    pub all: usize,
}

impl Progress {
    /// Nothing has been played or learned, so the first suggestion is the welcome.
    pub fn is_new(&self) -> bool {
        self.latest.is_none()
            && self.solved.is_empty()
            && self.places.is_empty()
            && self.tried.is_empty()
    }

    pub fn has_star(&self, id: &str) -> bool {
        self.solved.contains(id)
    }

    /// Whether a task's answer was shown, and its star is still to earn.
    pub fn is_postponed(&self, id: &str) -> bool {
        self.postponed.contains_key(id) && !self.has_star(id)
    }

    /// The task has been solved, or its answer shown.
    pub(super) fn has_met(&self, id: &str) -> bool {
        self.has_star(id) || self.is_postponed(id)
    }

    pub fn is_complete(&self, step: &Step) -> bool {
        step.tasks.iter().all(|id| self.has_star(id))
    }

    pub fn stars_of(&self, ids: impl IntoIterator<Item = impl AsRef<str>>) -> Stars {
        let mut stars = Stars::default();
        for id in ids {
            stars.earned += usize::from(self.has_star(id.as_ref()));
            stars.all += 1;
        }
        stars
    }

    /// The stars along a game's path.
    pub fn stars(&self, game: GameKind) -> Stars {
        self.stars_of(game.path().iter().flat_map(|step| &step.tasks))
    }

    pub fn total_stars(&self) -> usize {
        self.solved.len()
    }

    /// The step is a lesson, and has been begun.
    pub(super) fn has_begun(&self, step: &Step) -> bool {
        let is_lesson = matches!(step.activity, Activity::Lesson { .. });
        is_lesson && step.tasks.iter().any(|id| self.has_met(id))
    }

    /// Whether its lesson has been begun, or comes before an opponent who was beaten.
    pub fn is_taught(&self, topic: Topic) -> bool {
        let (passed, onward) = topic.game().path().split_at(self.proved(topic.game()));
        let teaches = |step: &&Step| step.teaches().contains(&topic);
        passed.iter().any(|step| teaches(&step))
            || (onward.iter().filter(teaches)).any(|step| self.has_begun(step))
    }

    /// A few puzzles from a grade up: new ones, then those that were shown, then any.
    pub fn puzzles(&self, topic: Topic, grade: u8) -> Step {
        let mut ids = topic.puzzles(grade);
        ids.sort_by_cached_key(|id| (self.has_star(id), self.is_postponed(id)));
        ids.truncate(PUZZLES);
        Step::new(topic.game(), Activity::Puzzles(topic), ids)
    }

    /// A task earns its star unless its answer was shown. A star that it has already stays.
    pub fn note(&mut self, game: GameKind, Credit { id, topic, effort }: &Credit) {
        self.begin_day(game);
        if let Some(topic) = topic {
            let is_known = !(effort.has_erred || effort.was_shown);
            let recall = self.ideas.entry(topic.name()).or_default();
            recall.tried = recall.tried.saturating_add(1);
            recall.solved = recall.solved.saturating_add(is_known.into());
            recall.note(is_known, self.today);
        }
        (self.latest, self.wall) = (Some(game), None);
        if !(effort.is_solved || effort.was_shown) || self.has_star(id) {
            return;
        }
        let step = game.index_of(id).map(|index| &game.path()[index].activity);
        if matches!(step, Some(Activity::Lesson { .. })) && !self.has_met(id) {
            self.move_to(game, Some(id));
        }
        if !effort.was_shown {
            self.postponed.remove(id);
            self.solved.insert(id.clone());
        } else if !effort.is_solved {
            let times = self.postponed.entry(id.clone()).or_default();
            *times = times.saturating_add(1);
        }
    }

    pub(super) fn move_to(&mut self, game: GameKind, id: Option<&String>) {
        self.places.retain(|place| game.index_of(place).is_none());
        self.places.extend(id.cloned());
    }
}
