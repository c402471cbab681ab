//! A game of Numer0n with its players.

pub mod assistant;
pub mod daily;
pub mod memo;
mod setup;
mod time_used;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub use setup::{FirstCall, Mode, Setup};
pub use time_used::TimeUsed;

use super::numeron::memo::Memo;
use super::remote::Opponent;
use super::{People, Player, RecordFlags, Seed};
use crate::engine::numeron::{self as engine, Level};
use crate::game_core::chance::{Chance, seeded_stream};
use crate::game_core::numeron::{
    Code, Format, Intent, Length, Outcome, Record, Refusal, Rules, Step, Table,
};
use crate::game_core::seat::{PerSeat, Seat};
use crate::support::Stop;

/// Who sits at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "mode", rename_all = "snake_case")]
pub enum Seating {
    Solo,
    Cpu {
        level: Level,
        person: Seat,
    },
    /// Two people at one keyboard.
    Shared,
    /// Saved as a [`RemoteSession`](super::RemoteSession), and so never under this name.
    #[serde(skip)]
    Remote {
        person: Seat,
        is_host: bool,
    },
}

impl Seating {
    pub fn format(self) -> Format {
        if self == Seating::Solo {
            Format::Solo
        } else {
            Format::Duel
        }
    }

    /// The seat of the one person here; `None` when two share the keyboard.
    pub fn person(self) -> Option<Seat> {
        match self {
            Seating::Solo => Some(Seat::First),
            Seating::Cpu { person, .. } | Seating::Remote { person, .. } => Some(person),
            Seating::Shared => None,
        }
    }

    pub fn player(self, seat: Seat) -> Player<Level> {
        match self {
            Seating::Cpu { level, person } if seat != person => Player::Cpu(level),
            Seating::Remote { person, .. } if seat != person => Player::Remote,
            _ => Player::Person,
        }
    }
}

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    /// A person here must choose their number.
    Secret(Seat),
    /// A person here must take the record's step.
    Person(Seat),
    Cpu(Seat),
    Remote,
    Over(Outcome),
}

/// All that the CPU is given for a decision. The opponent's number is not in it, so it cannot cheat.
pub struct CpuTurn {
    level: Level,
    record: Record,
    seat: Seat,
    own_secret: Code,
    chance: Chance,
}

impl CpuTurn {
    pub fn decide(mut self, stop: &Stop) -> Intent {
        engine::decide(
            self.level,
            &self.record,
            self.seat,
            self.own_secret,
            &mut self.chance,
            stop,
        )
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct NumeronSession {
    /// The duels of a match before the present one.
    pub(super) earlier: Vec<Table>,
    pub(super) table: Table,
    pub time_used: TimeUsed,
    pub(super) seating: Seating,
    pub(super) people: People,
    pub(super) memos: PerSeat<Memo>,
    pub(super) seed: u64,
    pub(super) marks: RecordFlags,
    /// The date of a daily game.
    pub(super) daily: Option<Date>,
    /// The player at the other terminal, if there is one.
    pub(super) opponent: Option<Opponent>,
}

impl NumeronSession {
    /// A new game in which the numbers that no person chooses are already drawn.
    pub fn new(rules: Rules, seating: Seating, seed: Seed) -> NumeronSession {
        let marks = RecordFlags {
            seeded: seed.chosen,
            ..RecordFlags::default()
        };
        let (table, memos) = (Table::new(rules), PerSeat::default());
        let mut session =
            NumeronSession::resume(Vec::new(), table, seating, seed.value, marks, memos, None);
        session.draw_secret();
        session
    }

    /// Draws the number that no person chooses, if there is one.
    fn draw_secret(&mut self) {
        let (seat, secret) = match self.seating {
            Seating::Solo => (Seat::Second, self.drawn_secret(Seat::Second)),
            Seating::Cpu { level, person } => {
                let (seat, chance) = (person.other(), &mut self.secret_chance(person.other()));
                (
                    seat,
                    engine::choose_secret(level, self.record(), seat, chance),
                )
            }
            Seating::Shared | Seating::Remote { .. } => return,
        };
        let kept = self.table.keep_secret(seat, secret);
        debug_assert_eq!(kept, Ok(()), "a drawn number suits an empty table");
    }

    /// Goes on to the next duel of a match, with new numbers and empty memos.
    pub fn begin_next_duel(&mut self) -> Result<(), Refusal> {
        let next = Table::before(self.record().next_duel().ok_or(Refusal::NotNow)?);
        self.earlier.push(std::mem::replace(&mut self.table, next));
        self.memos = PerSeat::default();
        self.draw_secret();
        Ok(())
    }

    /// The game as it stood in each of its duels, the present one last.
    pub fn duels(&self) -> Vec<NumeronSession> {
        let alone = |table: &Table| NumeronSession {
            earlier: Vec::new(),
            table: table.clone(),
            ..self.clone()
        };
        self.earlier
            .iter()
            .chain([&self.table])
            .map(alone)
            .collect()
    }

    /// A game that was saved.
    pub fn resume(
        earlier: Vec<Table>,
        table: Table,
        seating: Seating,
        seed: u64,
        marks: RecordFlags,
        memos: PerSeat<Memo>,
        daily: Option<Date>,
    ) -> NumeronSession {
        NumeronSession {
            earlier,
            table,
            time_used: TimeUsed::default(),
            seating,
            people: People::default(),
            memos,
            seed,
            marks,
            daily,
            opponent: None,
        }
    }

    /// A solo game against a number that is given, not drawn.
    pub fn solo_against(secret: Code, seed: Seed) -> NumeronSession {
        let rules = Rules::solo(secret.length());
        let mut table = Table::new(rules);
        let kept = table.keep_secret(Seat::Second, secret);
        debug_assert_eq!(kept, Ok(()), "the rules were made for this number");
        NumeronSession {
            table,
            ..NumeronSession::new(rules, Seating::Solo, seed)
        }
    }

    /// A new game under the same rules, in which the other player calls first. It takes `fresh`
    /// for its chance, unless this one's seed was chosen.
    pub fn rematch(&self, fresh: u64) -> NumeronSession {
        let seating = match self.seating {
            Seating::Cpu { level, person } => Seating::Cpu {
                level,
                person: person.other(),
            },
            same => same,
        };
        let chosen = self.marks.seeded;
        let value = if chosen {
            self.seed.wrapping_add(1)
        } else {
            fresh
        };
        NumeronSession::new(self.record().rules(), seating, Seed { value, chosen })
            .with_people(self.people.clone())
    }

    pub fn with_people(self, people: People) -> NumeronSession {
        NumeronSession { people, ..self }
    }

    pub fn people(&self) -> &People {
        &self.people
    }

    pub fn record(&self) -> &Record {
        self.table.record()
    }

    pub fn length(&self) -> Length {
        self.record().rules().length
    }

    pub fn seating(&self) -> Seating {
        self.seating
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn marks(&self) -> RecordFlags {
        self.marks
    }

    /// The date of a daily game.
    pub fn daily(&self) -> Option<Date> {
        self.daily
    }

    /// The player at the other terminal, if there is one.
    pub fn opponent(&self) -> Option<&Opponent> {
        self.opponent.as_ref()
    }

    pub fn memos(&self) -> &PerSeat<Memo> {
        &self.memos
    }

    pub fn memo_mut(&mut self, seat: Seat) -> &mut Memo {
        &mut self.memos[seat]
    }

    pub fn mark_helped(&mut self) {
        self.marks.helped = true;
    }

    /// Gives a seat its first number.
    pub fn keep_secret(&mut self, seat: Seat, secret: Code) -> Result<(), Refusal> {
        self.table.keep_secret(seat, secret)
    }

    /// Whether the rules would allow a decision.
    pub fn check(&self, seat: Seat, intent: Intent) -> Result<(), Refusal> {
        self.table.clone().act(seat, intent)
    }

    /// Carries out a decision. A refusal changes nothing.
    pub fn act(&mut self, seat: Seat, intent: Intent) -> Result<(), Refusal> {
        self.table.act(seat, intent)?;
        let (length, last) = (self.length(), self.record().events().last());
        if let Some(clue) = last.and_then(|event| event.action.clue()) {
            self.memos[seat.other()].outdate(clue, length);
        }
        Ok(())
    }

    /// Every number that a seat has held, oldest first; none if it is not kept here.
    pub fn numbers(&self, seat: Seat) -> Vec<Code> {
        self.table.numbers(seat).to_vec()
    }

    /// A seat's number, if it is kept here.
    pub fn secret(&self, seat: Seat) -> Option<Code> {
        self.table.secret(seat)
    }

    /// The number for a player who leaves the choice to chance.
    pub fn drawn_secret(&self, seat: Seat) -> Code {
        Code::random(self.length(), &mut self.secret_chance(seat))
    }

    fn secret_chance(&self, seat: Seat) -> Chance {
        // The low streams belong to the CPU's turns.
        self.chance(u64::MAX - 1 - seat as u64)
    }

    /// Each duel has streams of its own.
    fn chance(&self, stream: u64) -> Chance {
        seeded_stream(self.seed, stream ^ (self.record().duel() as u64 - 1) << 32)
    }

    pub fn due(&self) -> Due {
        let lacks_secret = |&seat: &Seat| {
            self.seating.player(seat) == Player::Person && self.secret(seat).is_none()
        };
        let chooser = Seat::BOTH
            .into_iter()
            .find(lacks_secret)
            .filter(|_| self.seating != Seating::Solo);
        match (self.record().step(), chooser) {
            (Step::Over(outcome), _) => Due::Over(outcome),
            (_, Some(seat)) => Due::Secret(seat),
            _ if self.opponent.as_ref().is_some_and(|them| !them.has_chosen) => Due::Remote,
            (step, None) => match step.seat().map(|seat| (seat, self.seating.player(seat))) {
                Some((seat, Player::Person)) => Due::Person(seat),
                Some((seat, Player::Cpu(_))) => Due::Cpu(seat),
                _ => Due::Remote,
            },
        }
    }

    /// The CPU's work, when it is due.
    pub fn cpu_turn(&self) -> Option<CpuTurn> {
        let (Due::Cpu(seat), Seating::Cpu { level, .. }) = (self.due(), self.seating) else {
            return None;
        };
        let chance = self.chance(self.record().events().len() as u64);
        Some(CpuTurn {
            level,
            record: self.record().clone(),
            seat,
            own_secret: self.secret(seat)?,
            chance,
        })
    }
}
