//! What a player should do next. It is only ever a suggestion: nothing is locked.

use super::{Activity, GameKind, Progress, Purpose, Step};
use crate::learn::othello::puzzles::PuzzleSet;

/// A theme is practised once it was missed in so many games.
const OFTEN: u8 = 2;
/// How many puzzles make one step.
pub(super) const PUZZLES: usize = 3;

impl Progress {
    /// The next step in the game that was last worked on, or else in the other.
    pub fn suggestion(&self) -> Option<Step> {
        let last = self.places.last();
        let mut numeron = GameKind::Numeron.path().iter();
        let mut games = GameKind::BOTH;
        if !numeron.any(|step| last.is_some_and(|id| step.has_task(id))) {
            games.reverse();
        }
        games.into_iter().find_map(|game| self.next_step(game))
    }

    /// Practice on a theme that the player keeps missing, or else the next step of the path.
    pub fn next_step(&self, game: GameKind) -> Option<Step> {
        let practice = self.practice().filter(|step| step.game == game);
        practice.or_else(|| self.next_on_path(game))
    }

    /// `None` once every star of the path is earned.
    pub fn next_on_path(&self, game: GameKind) -> Option<Step> {
        let is_due = |id: &String| self.is_postponed(id) && self.postponed.get(id) == Some(&0);
        let revisit = |is_wanted: &dyn Fn(&String) -> bool| {
            let step = (game.path().iter()).find(|step| step.tasks.iter().any(is_wanted))?;
            Some(Step {
                purpose: Purpose::Revisit,
                ..step.clone()
            })
        };
        let onward = || match self.frontier(game)? {
            step if step.is_game() => self.next_opponent(game).or(Some(step)).cloned(),
            step => Some(step.clone()),
        };
        let lacks_star = |step: &&Step| !self.is_complete(step);
        (self.has_played(game).then(|| revisit(&is_due)).flatten())
            .or_else(onward)
            .or_else(|| revisit(&|id| self.is_postponed(id)))
            .or_else(|| self.next_opponent(game).cloned())
            .or_else(|| game.path().iter().find(lacks_star).cloned())
    }

    pub fn is_complete(&self, step: &Step) -> bool {
        step.tasks.iter().all(|id| self.has_star(id))
    }

    /// Nothing is repeated before a player's first game.
    fn has_played(&self, game: GameKind) -> bool {
        let games = game.path().iter().filter(|step| step.is_game());
        let mut tasks = games.flat_map(|step| &step.tasks);
        tasks.any(|id| self.has_star(id) || self.tried.contains(id))
    }

    /// The first step that is still new, going on from the player's place and then from the start.
    pub(super) fn frontier(&self, game: GameKind) -> Option<&'static Step> {
        let (before, onward) = game.path().split_at(self.place(game));
        let is_new =
            |id: &String| !(self.has_star(id) || self.is_postponed(id) || self.tried.contains(id));
        let mut steps = onward.iter().chain(before);
        steps.find(|step| step.tasks.iter().any(is_new))
    }

    /// The game after the hardest one that was won, so a loss never leads to a stronger opponent.
    fn next_opponent(&self, game: GameKind) -> Option<&'static Step> {
        let games = game.path().iter().filter(|step| step.is_game());
        games
            .rev()
            .take_while(|step| !self.is_complete(step))
            .last()
    }

    /// The set of puzzles whose theme the player misses most, if they keep missing one.
    pub fn weakness(&self) -> Option<PuzzleSet> {
        let games = |set: &PuzzleSet| self.missed.get(set.name()).copied().unwrap_or(0);
        let often = PuzzleSet::all().filter(|set| games(set) >= OFTEN);
        often.rev().max_by_key(games)
    }

    fn practice(&self) -> Option<Step> {
        let set = self.weakness()?;
        let ids = set.puzzles().into_iter().map(|puzzle| puzzle.id);
        let fresh = ids.filter(|id| !self.has_star(id) && !self.is_postponed(id));
        let step = Step {
            game: GameKind::Othello,
            activity: Activity::OthelloPuzzles(set),
            tasks: fresh.take(PUZZLES).collect(),
            purpose: Purpose::Practice,
        };
        (!step.tasks.is_empty()).then_some(step)
    }
}
