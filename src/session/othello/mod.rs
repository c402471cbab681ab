//! A game of Othello with its players.

mod builders;
mod clock;
mod setup;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;
use std::sync::Arc;
use std::time::Duration;

pub use clock::{Clock, TimeControl};
pub use setup::{ColorChoice, Mode, Opening, Seating, Setup};

use super::{People, Player, RecordFlags, Seed};
use crate::engine::othello::{Engine, Level, PacedGame, Skill, Strength, Terms};
use crate::game_core::chance::{Chance, seeded_stream};
use crate::game_core::othello::{Color, Game, IllegalMove, Move, Ply, Position, Score, Square};
use crate::notation::othello::OpeningList;
use crate::support::Stop;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Scored(Score),
    Resigned(Color),
    OutOfTime(Color),
}

impl Outcome {
    /// `None` for a draw.
    pub fn winner(self) -> Option<Color> {
        match self {
            Outcome::Scored(score) => score.winner(),
            Outcome::Resigned(loser) | Outcome::OutOfTime(loser) => Some(!loser),
        }
    }
}

/// The CPU's work for one move.
#[derive(Debug)]
pub struct CpuTurn {
    position: Position,
    level: Level,
    chance: Chance,
    most_time: Option<Duration>,
}

impl CpuTurn {
    pub fn decide(mut self, engine: &mut Engine, stop: &Stop) -> Option<Square> {
        let terms = Terms {
            strength: Strength::Level(self.level),
            book: true,
            most_time: self.most_time,
        };
        let choice = engine.choose_on(terms, self.position, &mut self.chance, stop)?;
        Some(choice.square)
    }
}

/// A game in which forced passes are made at once, so the side to move can always play.
#[derive(Clone, Debug, PartialEq)]
pub struct OthelloSession {
    game: Game,
    pub(super) seating: Seating,
    pub(super) opening: Opening,
    pub(super) resigned: Option<Color>,
    /// Two people at one keyboard, or names from a file or the other terminal.
    pub(super) people: People,
    seed: u64,
    pub(super) marks: RecordFlags,
    clock: Option<Clock>,
    /// How well the opponent that keeps pace plays. Its seat then holds the nearest level.
    skill: Option<Skill>,
    /// The length of an opening from the user's own list.
    dealt: Option<usize>,
    /// That list, for a rematch to be dealt from. It is not saved.
    list: Option<Arc<OpeningList>>,
}

impl OthelloSession {
    pub fn new(seating: Seating, opening: Opening, seed: Seed) -> OthelloSession {
        OthelloSession {
            opening,
            ..OthelloSession::from_game(opening.game(seed), seating, seed)
        }
    }

    /// Plays on from the end of any game.
    pub fn from_game(mut game: Game, seating: Seating, seed: Seed) -> OthelloSession {
        if game.undone().is_empty() {
            game.pass_if_forced();
        } else if game.position().must_pass() {
            game.redo();
        }
        let marks = RecordFlags {
            seeded: seed.chosen,
            ..RecordFlags::default()
        };
        OthelloSession {
            game,
            seating,
            opening: Opening::Given,
            resigned: None,
            people: People::default(),
            seed: seed.value,
            marks,
            clock: None,
            skill: None,
            dealt: None,
            list: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn position(&self) -> Position {
        self.game.position()
    }

    pub fn seating(&self) -> Seating {
        self.seating
    }

    pub fn opening(&self) -> Opening {
        self.opening
    }

    pub fn resigned(&self) -> Option<Color> {
        self.resigned
    }

    pub fn people(&self) -> &People {
        &self.people
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn flags(&self) -> RecordFlags {
        self.marks
    }

    pub fn clock(&self) -> Option<&Clock> {
        self.clock.as_ref()
    }

    /// The length of an opening that came from the user's own list.
    pub fn dealt_from_list(&self) -> Option<usize> {
        self.dealt
    }

    pub fn skill(&self) -> Option<Skill> {
        self.skill
    }

    /// What a finished game against the opponent that keeps pace tells of its next skill.
    pub fn paced_game(&self) -> Option<PacedGame> {
        let result = match self.outcome()?.winner() {
            None => Ordering::Equal,
            winner if winner == self.seating.person() => Ordering::Greater,
            Some(_) => Ordering::Less,
        };
        let skill = self.skill?;
        Some(PacedGame { skill, result })
    }

    /// What a side's clock reads, in a game that has clocks.
    pub fn time_left(&self, color: Color) -> Option<Duration> {
        let clock = self.clock.as_ref()?;
        let left = clock.left_after(self.game.plies(), color);
        Some(match color == self.position().turn() {
            true => left.saturating_sub(clock.spent()),
            false => left,
        })
    }

    /// Charges time to the side to move.
    pub fn spend(&mut self, time: Duration) {
        if let Some(clock) = &mut self.clock {
            clock.set_spent(clock.spent() + time);
        }
    }

    /// Sets the game apart in the records, as one played with help.
    pub fn mark_helped(&mut self) {
        self.marks.helped = true;
    }

    /// How many moves at the start were nobody's choice.
    pub fn dealt_plies(&self) -> usize {
        match self.opening {
            Opening::Balanced => self.dealt.unwrap_or(8),
            _ => 0,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let turn = self.position().turn();
        let has_no_time = self.time_left(turn) == Some(Duration::ZERO);
        self.resigned
            .map(Outcome::Resigned)
            .or(self.position().score().map(Outcome::Scored))
            .or(has_no_time.then_some(Outcome::OutOfTime(turn)))
    }

    /// The one person here has won.
    pub fn person_has_won(&self) -> bool {
        let winner = self.outcome().and_then(Outcome::winner);
        winner.is_some() && winner == self.seating.person()
    }

    /// Who must move; `None` once the game is over.
    pub fn due(&self) -> Option<Player<Level>> {
        self.outcome()
            .is_none()
            .then(|| self.seating.player(self.position().turn()))
    }

    /// The CPU's work, when it is due.
    pub fn cpu_turn(&self) -> Option<CpuTurn> {
        let Player::Cpu(level) = self.due()? else {
            return None;
        };
        let mut chance = seeded_stream(self.seed, self.game.plies().len() as u64);
        let level = (self.skill).map_or(level, |skill| skill.level_for_move(&mut chance));
        Some(CpuTurn {
            position: self.position(),
            level,
            chance,
            most_time: self.time_for_a_move(),
        })
    }

    /// An even share of the time left. Three more shares are kept back, against a busy machine.
    fn time_for_a_move(&self) -> Option<Duration> {
        let left = self.time_left(self.position().turn())?;
        let own_moves = u32::from(self.position().empties().len()).div_ceil(2);
        let share = left / (own_moves + 3) + self.clock()?.control().increment() / 2;
        Some(share.min(left / 4))
    }

    /// Places a disc for the side to move, and passes for the other if it is then stuck.
    pub fn play(&mut self, square: Square) -> Result<Ply, IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        let (before, mv) = (self.position(), Move::Place(square));
        self.game.apply(mv)?;
        let after = self.position();
        if let Some(clock) = &mut self.clock {
            clock.finish_move(self.game.plies().len() - 1);
        }
        self.game.pass_if_forced();
        Ok(Ply { before, mv, after })
    }

    /// Gives up for the one person here, or else for the side to move.
    pub fn resign(&mut self) {
        if self.outcome().is_none() {
            self.resigned = Some(self.seating.person().unwrap_or(self.position().turn()));
        }
    }

    /// Whether undo and redo stop at a position: they step over passes and the CPU's replies.
    fn is_stop(&self, position: Position) -> bool {
        !position.must_pass()
            && self
                .seating
                .person()
                .is_none_or(|person| person == position.turn())
    }

    /// Takes back a resignation, a loss on time or a move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let kept = match self.outcome() {
            Some(Outcome::Resigned(_) | Outcome::OutOfTime(_)) => Some(self.game.plies().len()),
            Some(Outcome::Scored(_)) | None => self
                .game
                .plies()
                .iter()
                .rposition(|ply| self.is_stop(ply.before))
                .filter(|&kept| kept >= self.dealt_plies()),
        };
        kept.inspect(|&kept| self.rewind(kept)).is_some()
    }

    /// Takes back all but the first `kept` plies.
    pub fn rewind(&mut self, kept: usize) {
        while self.game.plies().len() > kept && self.game.undo().is_some() {}
        self.resigned = None;
        self.marks.undone = true;
        self.restart_turn();
    }

    /// Plays again what `undo` took back, and says whether there was anything.
    pub fn redo(&mut self) -> bool {
        if self.outcome().is_some() || self.game.redo().is_none() {
            return false;
        }
        while !self.is_stop(self.position()) && self.game.redo().is_some() {}
        self.game.pass_if_forced();
        self.restart_turn();
        true
    }

    fn restart_turn(&mut self) {
        if let Some(clock) = &mut self.clock {
            clock.set_spent(Duration::ZERO);
        }
    }
}
