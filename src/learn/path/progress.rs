//! One player's stars, and what is waiting to come back.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Activity, GameKind, GameResult, Step, numeron, othello};
use crate::engine::othello::coach::Idea;
use crate::learn::othello::puzzles::PuzzleSet;
use crate::session::Session;

/// A task whose answer was shown comes back after so many other tasks and games.
const INTERVAL: u8 = 6;
/// How many of a game's missed themes are noted.
const NOTED_THEMES: usize = 2;

/// Everything is kept by id, so a release may add or reorder tasks, and ids it does not know survive.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The tasks and games that have earned their star.
    solved: BTreeSet<String>,
    /// The tasks whose answer was shown, each with how many others are to come before it is back.
    pub(super) postponed: BTreeMap<String, u8>,
    /// The games of the path that were played and not won. The path goes on past them.
    pub(super) tried: BTreeSet<String>,
    /// Where the player is on each path: the last lesson task or win there. The latest is last.
    pub(super) places: Vec<String>,
    /// For a set of puzzles, the games in which its theme was missed since it was last practised.
    pub(super) missed: BTreeMap<String, u8>,
}

/// How many stars are earned, of how many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stars {
    pub earned: usize,
    pub all: usize,
}

impl Progress {
    pub fn has_star(&self, id: &str) -> bool {
        self.solved.contains(id)
    }

    /// Whether a task's answer was shown, and its star is still to earn.
    pub fn is_postponed(&self, id: &str) -> bool {
        self.postponed.contains_key(id) && !self.has_star(id)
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

    /// The id of everything that has its star, on the path or off it.
    pub fn starred(&self) -> impl Iterator<Item = &str> {
        self.solved.iter().map(String::as_str)
    }

    pub fn total_stars(&self) -> usize {
        self.solved.len()
    }

    /// Where to open some tasks: at the first that is new or due again, or else that lacks its star.
    pub fn first_open(&self, ids: impl IntoIterator<Item = impl AsRef<str>>) -> Option<usize> {
        let open = (ids.into_iter().enumerate()).filter(|(_, id)| !self.has_star(id.as_ref()));
        let is_waiting = |id: &str| self.postponed.get(id).is_some_and(|&left| left > 0);
        let first = open.min_by_key(|(_, id)| is_waiting(id.as_ref()));
        first.map(|(index, _)| index)
    }

    /// A task was solved without its answer being shown.
    pub fn earn_star(&mut self, id: &str) {
        self.meet(id);
        self.postponed.remove(id);
        self.solved.insert(id.into());
    }

    /// A task's answer was shown. A star that it has already stays.
    pub fn postpone(&mut self, id: &str) {
        self.meet(id);
        if !self.has_star(id) {
            self.postponed.insert(id.into(), INTERVAL);
        }
    }

    /// Notes how a game against the CPU, or a solo game, ended. Any other game changes nothing.
    pub fn finish_game(&mut self, session: &Session) {
        let result = match session {
            Session::Othello(session) => othello::result(session),
            Session::Numeron(session) => numeron::result(session),
            _ => None,
        };
        let Some(GameResult { game, task, is_won }) = result else {
            return;
        };
        if is_won {
            self.move_to(game, &task);
            self.solved.insert(task);
        } else {
            self.lose(game, &task);
        }
        self.count_down();
    }

    fn lose(&mut self, game: GameKind, task: &str) {
        // A lesson that the coach opened may have been far ahead: the path goes on from the game.
        let index = game.path().iter().position(|step| step.has_task(task));
        if index.is_some_and(|index| index < self.place(game)) {
            self.move_to(game, task);
        }
        if let Some(step) = self.frontier(game).filter(|step| step.is_game()) {
            self.tried.extend(step.tasks.iter().cloned());
        }
    }

    /// The index of the step that the player is at.
    pub(super) fn place(&self, game: GameKind) -> usize {
        let is_place = |step: &Step| self.places.iter().any(|id| step.has_task(id));
        game.path().iter().position(is_place).unwrap_or(0)
    }

    /// Notes the themes that were missed in a game of Othello, the most frequent first.
    pub fn note_missed(&mut self, themes: &[Idea]) {
        let noted = themes.iter().take(NOTED_THEMES);
        let sets: BTreeSet<_> = noted.map(|&theme| PuzzleSet::on(theme).name()).collect();
        for name in sets {
            let games = self.missed.entry(name.into()).or_default();
            *games = games.saturating_add(1);
        }
    }

    pub fn has_missed(&self, set: PuzzleSet) -> bool {
        self.missed.contains_key(set.name())
    }

    pub fn note_practice(&mut self, set: PuzzleSet) {
        self.missed.remove(set.name());
    }

    /// Only a new task brings the others nearer, so that revisits cannot keep a player from going on.
    fn meet(&mut self, id: &str) {
        if self.has_star(id) || self.is_postponed(id) {
            return;
        }
        self.count_down();
        let mut steps = GameKind::BOTH.into_iter().flat_map(GameKind::path);
        if let Some(step) = steps.find(|step| step.has_task(id))
            && matches!(step.activity, Activity::Lesson { .. })
        {
            self.move_to(step.game, id);
        }
    }

    fn count_down(&mut self) {
        for left in self.postponed.values_mut() {
            *left = left.saturating_sub(1);
        }
    }

    fn move_to(&mut self, game: GameKind, id: &str) {
        let is_on_path = |id: &str| game.path().iter().any(|step| step.has_task(id));
        if is_on_path(id) {
            self.places.retain(|place| !is_on_path(place));
            self.places.push(id.into());
        }
    }
}
