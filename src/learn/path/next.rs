//! What a player should do next, and how the end of a game changes that. It is only ever a
//! suggestion: nothing is locked. An opponent is known here by the number of its stage.

use super::{Activity, GameKind, GameResult, Progress, Step};
use crate::learn::{numeron, othello};
use crate::session::Session;

/// The ease after two losses. Each further loss adds one, and each gentler win takes one away.
const AFTER_TWO_LOSSES: u8 = 3;
/// From this ease on, the game is gentler than the path's.
const GENTLE: u8 = 2;
const GENTLEST: u8 = 5;
/// Whoever beats this stage's opponent with no lesson at all is no beginner.
const SKILLED: usize = 2;

/// What a newcomer says of themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Experience {
    None,
    KnowsTheRules,
    PlaysWell,
}

impl Progress {
    pub fn welcome(&mut self, game: GameKind, experience: Experience) {
        let beyond = match (experience, game) {
            (Experience::None, _) => None,
            (Experience::KnowsTheRules, GameKind::Numeron) => Some(0),
            (Experience::KnowsTheRules, GameKind::Othello) => Some(1),
            (Experience::PlaysWell, GameKind::Numeron) => Some(2),
            (Experience::PlaysWell, GameKind::Othello) => Some(4),
        };
        self.known
            .extend(beyond.map(|stage| game.game(stage).tasks[0].clone()));
        self.latest = Some(game);
    }

    /// The next step in the game that was last worked on, unless that has no star left.
    pub fn suggestion(&self) -> Step {
        let has_place = |game: &GameKind| {
            self.places
                .last()
                .and_then(|id| game.index_of(id))
                .is_some()
        };
        let latest = (self.latest).or(GameKind::BOTH.into_iter().find(has_place));
        let is_open = |&game: &GameKind| {
            let stars = self.stars(game);
            stars.earned < stars.all
        };
        let mut games = latest.into_iter().chain(GameKind::BOTH.into_iter().rev());
        self.next_step(games.find(is_open).unwrap_or(GameKind::Othello))
    }

    /// The one answer that the menu, the map, every ending and the records give.
    pub fn next_step(&self, game: GameKind) -> Step {
        match self.offers_warm_up(game) {
            true => Step::new(game, Activity::WarmUp, [""; 0]),
            false => self.next_on_path(game),
        }
    }

    /// The same once the day's warm-up is behind.
    pub fn next_on_path(&self, game: GameKind) -> Step {
        if let Some(gentler) = self.wall(game).and_then(|wall| self.gentler(game, wall)) {
            return gentler;
        }
        let stage = self.opponent(game);
        let opponent = game.game(stage);
        // Someone who is strong without lessons gets them only once an opponent is too much.
        let plays_on = self.is_skilled(game) && !self.tried.contains(&opponent.tasks[0]);
        match self.frontier(game).map(|index| &game.path()[index]) {
            Some(step) if !step.is_game() && !plays_on => step.clone(),
            _ => self.gentler(game, stage).unwrap_or(opponent.clone()),
        }
    }

    /// The player is past the first opponents without having taken a lesson.
    pub fn is_skilled(&self, game: GameKind) -> bool {
        self.opponent(game) > SKILLED && !self.takes_lessons(game)
    }

    pub fn takes_lessons(&self, game: GameKind) -> bool {
        game.path().iter().any(|step| self.has_begun(step))
    }

    /// The index of the step after the strongest opponent who was beaten.
    pub(super) fn proved(&self, game: GameKind) -> usize {
        let is_won = |step: &Step| {
            step.is_game() && (self.is_complete(step) || self.known.contains(&step.tasks[0]))
        };
        let strongest = game.path().iter().rposition(is_won);
        strongest.map_or(0, |index| index + 1)
    }

    /// The index of the first step that is still new, from the player's place on and then before it.
    /// Nothing that a win has passed is new.
    pub fn frontier(&self, game: GameKind) -> Option<usize> {
        let (path, proved) = (game.path(), self.proved(game));
        let place = self.places.iter().find_map(|id| game.index_of(id));
        let place = place.unwrap_or(0).max(proved);
        let is_new = |id: &String| !(self.has_met(id) || self.tried.contains(id));
        let mut indexes = (place..path.len()).chain(proved..place);
        indexes.find(|&index| path[index].tasks.iter().any(is_new))
    }

    /// The weakest that the path went on past, so a loss never leads to a stronger opponent.
    fn opponent(&self, game: GameKind) -> usize {
        let last = game.stages().count() - 1;
        let ahead = self.frontier(game).map_or(last, |it| game.stage_of(it));
        let mut stages = game.stage_of(self.proved(game))..=last;
        let passed = stages.find(|&stage| self.tried.contains(&game.game(stage).tasks[0]));
        passed.map_or(ahead, |passed| passed.min(ahead))
    }

    fn wall(&self, game: GameKind) -> Option<usize> {
        Some(game.stage_of(game.index_of(self.wall.as_ref()?)?))
    }

    /// The game to offer in place of a stage's own, if that was lost too often and has one.
    fn gentler(&self, game: GameKind, stage: usize) -> Option<Step> {
        let step = game.game(stage);
        let ease = *self.ease.get(&step.tasks[0])?;
        let activity = match step.activity {
            _ if ease < GENTLE || stage == 0 => return None,
            Activity::OthelloGame(setup) => {
                Activity::OthelloGame(othello::path::with_corners(setup, ease - 1))
            }
            _ => game.game(stage - 1).activity.clone(),
        };
        Some(Step {
            activity,
            is_gentler: true,
            ..step.clone()
        })
    }

    /// Notes how a game against the CPU, or a solo game, ended. Any other game changes nothing.
    pub fn finish_game(&mut self, session: &Session) {
        let (game, result) = match session {
            Session::Othello(session) => (GameKind::Othello, othello::path::result(session)),
            Session::Numeron(session) => (GameKind::Numeron, numeron::path::result(session)),
            _ => return,
        };
        if let Some(result) = result {
            self.count_game(game, result);
        }
    }

    pub(super) fn count_game(&mut self, game: GameKind, GameResult { task, is_won }: GameResult) {
        let played = game.stage_of(game.index_of(&task).unwrap_or(0));
        let offered = self.wall(game).unwrap_or(self.opponent(game));
        let was_gentler = played < offered && self.gentler(game, offered).is_some();
        let stage = if was_gentler { offered } else { played };
        let id = &game.game(stage).tasks[0];
        let ease = match (self.ease.get(id).copied().unwrap_or(0), is_won) {
            (ease, true) if was_gentler => ease - 1,
            (_, true) => 0,
            (1, false) => AFTER_TWO_LOSSES,
            (ease, false) => ease.min(GENTLEST - 1) + 1,
        };
        self.ease.insert(id.clone(), ease);
        let is_wall = ease >= GENTLE && !was_gentler;
        (self.latest, self.wall) = (Some(game), is_wall.then(|| id.clone()));

        // The lessons go on after a gentler game, and after a wall that has none.
        if stage == self.opponent(game) && (was_gentler || (is_wall && stage == 0)) {
            let frontier = self.frontier(game).map(|index| &game.path()[index]);
            let passed = frontier.filter(|step| step.is_game());
            self.tried.extend(passed.map(|step| step.tasks[0].clone()));
            self.tried.insert(id.clone());
        }
        let unbeaten = game.stage_of(self.proved(game));
        if is_won {
            self.solved.insert(task);
        } else if played > unbeaten && !self.takes_lessons(game) {
            // Choosing a strong opponent tells something too: try one a third of the way down.
            let stage = (2 * played + unbeaten) / 3;
            let place = game.game(stage).tasks.first();
            self.move_to(game, place.filter(|_| stage >= SKILLED));
        }
    }
}
