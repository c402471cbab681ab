//! How well each idea is remembered, and the warm-up that brings it back before it fades.

use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Activity, GameKind, Progress, Step};
use crate::learn::Topic;

/// The days until an idea is due: after a miss, when it is new, and at most.
const AFTER_A_MISS: u8 = 1;
const FIRST_GAP: u8 = 2;
const LONGEST_GAP: u8 = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Recall {
    /// The tasks on the idea that were tried, and those that were solved at the first try.
    pub tried: u32,
    pub solved: u32,
    /// The days between the last warm-up that counted and the next.
    gap: u8,
    due: Date,
}

impl Recall {
    /// The gap doubles each time that the idea is known on or after its day.
    pub(super) fn note(&mut self, is_known: bool, today: Date) {
        self.gap = match is_known {
            false => AFTER_A_MISS,
            true if today < self.due => return,
            true => self.gap.saturating_mul(2).clamp(FIRST_GAP, LONGEST_GAP),
        };
        self.due = today.saturating_add(i32::from(self.gap).days());
    }
}

impl Progress {
    pub fn recall(&self, topic: Topic) -> Recall {
        self.ideas.get(&topic.name()).copied().unwrap_or_default()
    }

    /// An idea was missed in a game, so it is due tomorrow.
    pub fn note_missed(&mut self, topic: Topic) {
        let recall = self.ideas.entry(topic.name()).or_default();
        recall.note(false, self.today);
    }

    pub fn learned(&self, game: GameKind) -> Vec<Topic> {
        let topics = Topic::all(game).into_iter();
        topics.filter(|&topic| self.is_taught(topic)).collect()
    }

    /// The ideas that were missed and not yet known on a later day, the least often solved first.
    pub fn hard(&self, game: GameKind) -> Vec<Topic> {
        let mut topics = self.learned(game);
        topics.retain(|&topic| self.recall(topic).gap == AFTER_A_MISS);
        let share = |it: Recall| 100 * u64::from(it.solved) / u64::from(it.tried.max(1));
        topics.sort_by_key(|&topic| share(self.recall(topic)));
        topics
    }

    /// The ideas that the player has worked on, the one that is most due first.
    fn due(&self, game: GameKind) -> Vec<Topic> {
        let lessons = game.path().iter().filter(|step| self.has_begun(step));
        let met: Vec<Topic> = lessons.flat_map(Step::teaches).copied().collect();
        let mut topics = self.learned(game);
        topics.retain(|it| met.contains(it) || self.recall(*it).tried > 0);
        // Of those that are equally due, the later lessons come first.
        topics.reverse();
        topics.sort_by_key(|&topic| {
            let Recall { gap, due, .. } = self.recall(topic);
            (gap != AFTER_A_MISS, due)
        });
        topics
    }

    /// A warm-up is the first suggestion of a day, and is not made twice.
    pub(super) fn offers_warm_up(&self, game: GameKind) -> bool {
        self.days.get(&game).is_none_or(|&day| day < self.today) && !self.due(game).is_empty()
    }

    pub fn begin_day(&mut self, game: GameKind) {
        self.days.insert(game, self.today);
    }

    /// About three minutes' worth: a task on each of the ideas that are most due, and one whose
    /// answer was shown. The screen adds puzzles from the player's own games.
    pub fn warm_up(&self, game: GameKind) -> Step {
        let count = match game {
            GameKind::Numeron => 2,
            GameKind::Othello => 4,
        };
        let steps = game.path().iter().flat_map(|step| &step.tasks);
        let shown = steps.filter(|id| self.is_postponed(id));
        let mut tasks = Vec::from_iter(shown.min_by_key(|&id| self.postponed[id]).cloned());
        let all = tasks.len() + count;
        for topic in self.due(game).into_iter().cycle().take(2 * count) {
            if tasks.len() < all {
                tasks.extend(self.exercise(topic, &tasks));
            }
        }
        tasks.reverse();
        Step::new(game, Activity::WarmUp, tasks)
    }

    /// A task on an idea: the easiest that is new, or else each of the others in turn.
    pub fn exercise(&self, topic: Topic, taken: &[String]) -> Option<String> {
        let mut ids = topic.exercises();
        ids.retain(|id| !taken.contains(id));
        let turn = self.recall(topic).tried as usize % ids.len().max(1);
        let (new, met) = (
            ids.iter().filter(|id| !self.has_met(id)),
            ids[turn..].iter(),
        );
        new.chain(met).find(|id| topic.suits(id, self)).cloned()
    }
}
