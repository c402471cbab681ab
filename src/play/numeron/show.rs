//! Plays calls and items out one after another, a little behind the game itself.
//!
//! The game never waits for this, so nothing that is typed can be lost to it.

use std::time::{Duration, Instant};

use crate::game_core::numeron::{Action, Clue, Event, Item, Record};
use crate::game_core::seat::Seat;
use crate::session::{NumeronSession, Player};

/// How long the cards take to turn over and the celebration to settle.
const FINALE: Duration = Duration::from_millis(2400);
/// For so long, an ending has not been seen yet.
const A_GLANCE: Duration = Duration::from_millis(800);

/// A call, an item or a turn that ran out, with the seat whose it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scene {
    pub actor: Seat,
    pub action: Action,
}

impl Scene {
    fn of(Event { seat, action }: Event) -> Option<Scene> {
        // A keeper gives the answer, but the player who asked made the move.
        let actor = match action {
            Action::Tell(Clue::Reveal { .. }) => seat,
            Action::Tell(_) => seat.other(),
            Action::Double | Action::Shuffle | Action::Change { .. } | Action::TimeUp => seat,
            _ => return None,
        };
        Some(Scene { actor, action })
    }

    /// The seat whose number it tells of.
    pub fn keeper(self) -> Seat {
        match self.item() {
            Some(Item::Double | Item::Shuffle | Item::Change) => self.actor,
            _ => self.actor.other(),
        }
    }

    pub fn item(self) -> Option<Item> {
        (self.action.clue()).map_or(self.action.item(), Clue::item)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    /// The next scene may begin at once.
    Resting,
    /// A scene is on the stage, and its answer is withheld.
    Beat(Scene),
    /// An answer is being read.
    Hold(Scene),
    Finale,
    Finished,
}

pub struct Show {
    /// The record as far as it has been played out.
    record: Record,
    /// The seat whose moves are news to the people here.
    opponent: Option<Seat>,
    state: State,
    /// When the state began, and how long ago that was.
    since: Option<Instant>,
    elapsed: Duration,
    is_animated: bool,
    /// The rest of the CPU's turn is to be shown at once.
    skips_turn: bool,
    is_hurried: bool,
}

impl Show {
    pub(super) fn new(session: &NumeronSession, is_animated: bool) -> Show {
        let record = session.record().clone();
        let is_opponent = |&seat: &Seat| session.seating().player(seat) != Player::Person;
        Show {
            state: record
                .duel_outcome()
                .map_or(State::Resting, |_| State::Finished),
            record,
            opponent: Seat::BOTH.into_iter().find(is_opponent),
            since: None,
            elapsed: Duration::ZERO,
            is_animated,
            skips_turn: false,
            is_hurried: false,
        }
    }

    pub(super) fn hurry(&mut self, cpu_is_thinking: bool) {
        self.is_hurried = true;
        self.skips_turn = cpu_is_thinking;
    }

    /// The person has moved, and what follows is worth watching again.
    pub(super) fn slow_down(&mut self) {
        self.skips_turn = false;
    }

    /// Moves on toward `record`, as far as the time allows.
    pub(super) fn follow(&mut self, record: &Record, now: Instant) {
        // A resignation that crossed a move changes its place in the record.
        let has_diverged = !record.events().starts_with(self.record.events());
        if std::mem::take(&mut self.is_hurried)
            || self.skips_turn
            || !self.is_animated
            || has_diverged
        {
            // An ending is skipped only by a key that comes while it is on the stage.
            self.state = match (record.duel_outcome(), self.finale()) {
                (None, _) => State::Resting,
                (_, Some(_)) => State::Finished,
                (_, None) => {
                    (self.since, self.elapsed) = (Some(now), Duration::ZERO);
                    self.skips_turn = false;
                    if self.is_animated {
                        State::Finale
                    } else {
                        State::Finished
                    }
                }
            };
            return self.record.clone_from(record);
        }
        self.elapsed = now.saturating_duration_since(self.since.unwrap_or(now));
        while self.elapsed >= self.duration() {
            let Some(state) = self.next_state(record) else {
                return;
            };
            self.state = state;
            self.since = (state != State::Finished).then_some(now);
            self.elapsed = Duration::ZERO;
        }
    }

    /// Takes in what the state that has just ended held back. `None` if there is nothing to do.
    fn next_state(&mut self, record: &Record) -> Option<State> {
        let next = record.events().get(self.record.events().len()).copied();
        let mut reveal = |event| self.record.apply(event).ok();
        Some(match (self.state, next.and_then(Scene::of)) {
            (State::Finished, _) => return None,
            (State::Finale, _) => State::Finished,
            (State::Beat(scene), _) => reveal(next?).map(|()| State::Hold(scene))?,
            (State::Hold(_), _) => State::Resting,
            (State::Resting, Some(scene)) => State::Beat(scene),
            (State::Resting, None) => match next {
                Some(event) => reveal(event).map(|()| State::Resting)?,
                None => record.duel_outcome().map(|_| State::Finale)?,
            },
        })
    }

    /// The times keep any turn of the CPU between one and three seconds.
    fn duration(&self) -> Duration {
        let is_theirs = |scene: Scene| Some(scene.actor) == self.opponent;
        Duration::from_millis(match self.state {
            State::Resting | State::Finished => 0,
            State::Beat(scene) if scene.item().is_some() => 150,
            State::Beat(scene) if is_theirs(scene) => 550,
            State::Beat(_) => 300,
            State::Hold(_) if self.record.duel_outcome().is_some() => 300,
            State::Hold(scene) if is_theirs(scene) => 500,
            State::Hold(_) => 750,
            State::Finale => return FINALE,
        })
    }

    fn progress(&self) -> f32 {
        self.elapsed.div_duration_f32(self.duration()).min(1.0)
    }

    /// The record as far as it has been played out.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Time must pass for more to be seen.
    pub fn is_playing(&self) -> bool {
        !matches!(self.state, State::Resting | State::Finished)
    }

    /// What is on the stage: the scene that is playing, or else the last one.
    pub fn scene(&self) -> Option<Scene> {
        match self.state {
            State::Beat(scene) | State::Hold(scene) => Some(scene),
            _ => self
                .record
                .events()
                .iter()
                .rev()
                .find_map(|&event| Scene::of(event)),
        }
    }

    /// While the scene's answer is withheld, how much of the wait is over, from 0 to 1.
    pub fn beat(&self) -> Option<f32> {
        matches!(self.state, State::Beat(_)).then(|| self.progress())
    }

    pub fn has_shown_end(&self, now: Instant) -> bool {
        self.finale().is_some() && self.since.is_none_or(|since| now >= since + A_GLANCE)
    }

    /// Once the end has been reached, how much of its celebration is over, from 0 to 1.
    pub fn finale(&self) -> Option<f32> {
        match self.state {
            State::Finale => Some(self.progress()),
            State::Finished => Some(1.0),
            _ => None,
        }
    }
}
