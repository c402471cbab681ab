//! The JSON form of a saved game: its set-up and its actions. `docs/files.md` describes it.
//!
//! Loading replays every action through the rules, so an edited file cannot make an illegal game.

use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::engine::othello::Skill;
use crate::game_core::numeron::{Clue, Code, Event, Length, Record, Rules, Table};
use crate::game_core::othello::{Color, Game, Move, Ply, Position};
use crate::game_core::seat::{PerSeat, Seat};
use crate::session::numeron::memo::Memo;
use crate::session::remote::{Contact, LoggedMessage, Notes, Sealed, Terms};
use crate::session::{
    AssistantSession, NumeronSession, OthelloSession, People, Player, RecordFlags, RemoteSession,
    Seed, Session, numeron, othello,
};
use crate::support::clean::printable;

#[derive(Serialize, Deserialize)]
pub struct GameFile {
    pub saved: Timestamp,
    #[serde(flatten)]
    game: StoredGame,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "snake_case")]
enum StoredGame {
    Numeron(StoredNumeron),
    Assistant {
        length: Length,
        clues: Vec<Clue>,
        memo: Memo,
    },
    Othello(StoredOthello),
    Remote(StoredRemote),
}

#[derive(Serialize, Deserialize)]
struct StoredNumeron {
    rules: Rules,
    seating: numeron::Seating,
    #[serde(flatten)]
    people: People,
    seed: u64,
    marks: RecordFlags,
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<Date>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<StoredDuel>,
    #[serde(flatten)]
    duel: StoredDuel,
    #[serde(default, skip_serializing_if = "numeron::TimeUsed::is_none")]
    time_used: numeron::TimeUsed,
    memos: PerSeat<Memo>,
}

#[derive(Serialize, Deserialize)]
struct StoredDuel {
    numbers: PerSeat<Vec<Code>>,
    events: Vec<Event>,
}

#[derive(Serialize, Deserialize)]
struct StoredOthello {
    seating: othello::Seating,
    opening: othello::Opening,
    seed: u64,
    marks: RecordFlags,
    #[serde(flatten)]
    people: People,
    start: Position,
    moves: Vec<Move>,
    undone: Vec<Move>,
    resigned: Option<Color>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clock: Option<othello::Clock>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    skill: Option<Skill>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    dealt: Option<usize>,
}

#[derive(Serialize, Deserialize)]
struct StoredRemote {
    contact: Contact,
    terms: Terms,
    notes: Notes,
    secrets: Vec<Sealed>,
    letters: Vec<LoggedMessage>,
}

impl GameFile {
    pub fn new(session: &Session, saved: Timestamp) -> GameFile {
        let game = match session {
            Session::Numeron(session) => StoredGame::Numeron(StoredNumeron::new(session)),
            Session::Assistant(session) => StoredGame::Assistant {
                length: session.length(),
                clues: session.clues().to_vec(),
                memo: session.memo().clone(),
            },
            Session::Othello(session) => StoredGame::Othello(StoredOthello::new(session)),
            Session::Remote(session) => StoredGame::Remote(StoredRemote::new(session)),
        };
        GameFile { saved, game }
    }

    pub fn replay(self) -> Result<Session> {
        Ok(match self.game {
            StoredGame::Numeron(stored) => Session::Numeron(stored.replay()?),
            StoredGame::Assistant {
                length,
                clues,
                memo,
            } => {
                let mut session = AssistantSession::new(length);
                for (index, clue) in clues.into_iter().enumerate() {
                    let entered = session.enter(index, clue);
                    entered.with_context(|| format!("clue {}", index + 1))?;
                }
                *session.memo_mut() = memo;
                Session::Assistant(session)
            }
            StoredGame::Othello(stored) => Session::Othello(stored.replay()?),
            StoredGame::Remote(stored) => Session::Remote(stored.replay()?.into()),
        })
    }
}

impl StoredNumeron {
    fn new(session: &NumeronSession) -> StoredNumeron {
        let mut earlier: Vec<_> = session.duels().iter().map(StoredDuel::new).collect();
        earlier.pop();
        StoredNumeron {
            rules: session.record().rules(),
            seating: session.seating(),
            people: session.people().clone(),
            seed: session.seed(),
            marks: session.marks(),
            daily: session.daily(),
            earlier,
            duel: StoredDuel::new(session),
            time_used: session.time_used,
            memos: session.memos().clone(),
        }
    }

    fn replay(self) -> Result<NumeronSession> {
        let (rules, seating) = (self.rules, self.seating);
        ensure!(
            rules.suit(seating.format()),
            "the rules do not suit the players"
        );
        let (mut earlier, mut record) = (Vec::new(), Record::new(rules));
        for duel in self.earlier {
            let table = duel.replay(record, seating)?;
            record = table.record().next_duel().context("a duel follows none")?;
            earlier.push(table);
        }
        let table = self.duel.replay(record, seating)?;
        let mut session = NumeronSession::resume(
            earlier, table, seating, self.seed, self.marks, self.memos, self.daily,
        );
        session.time_used = self.time_used;
        Ok(session.with_people(cleaned(self.people)))
    }
}

impl StoredDuel {
    fn new(session: &NumeronSession) -> StoredDuel {
        StoredDuel {
            numbers: PerSeat::from_fn(|seat| session.numbers(seat)),
            events: session.record().events().to_vec(),
        }
    }

    fn replay(self, mut record: Record, seating: numeron::Seating) -> Result<Table> {
        for seat in Seat::BOTH {
            let is_drawn = matches!(seating.player(seat), Player::Cpu(_))
                || (seating, seat) == (numeron::Seating::Solo, Seat::Second);
            ensure!(
                !is_drawn || !self.numbers[seat].is_empty(),
                "a secret number is missing"
            );
        }
        for (number, event) in (1..).zip(self.events) {
            record
                .apply(event)
                .with_context(|| format!("action {number}"))?;
        }
        Ok(Table::resume(record, &self.numbers)?)
    }
}

impl StoredOthello {
    fn new(session: &OthelloSession) -> StoredOthello {
        let moves = |plies: &[Ply]| plies.iter().map(|ply| ply.mv).collect();
        StoredOthello {
            seating: session.seating(),
            opening: session.opening(),
            seed: session.seed(),
            marks: session.flags(),
            people: session.people().clone(),
            start: session.game().start(),
            moves: moves(session.game().plies()),
            undone: moves(session.game().undone()),
            resigned: session.resigned(),
            clock: session.clock().cloned(),
            skill: session.skill(),
            dealt: session.dealt_from_list(),
        }
    }

    fn replay(self) -> Result<OthelloSession> {
        let mut game = Game::new(self.start);
        for (number, &mv) in (1..).zip(self.moves.iter().chain(&self.undone)) {
            game.apply(mv)
                .with_context(|| format!("move {number}, {mv}"))?;
        }
        for _ in &self.undone {
            game.undo();
        }
        let seed = Seed {
            value: self.seed,
            chosen: self.marks.seeded,
        };
        Ok(OthelloSession::from_game(game, self.seating, seed)
            .with_opening(self.opening)
            .with_people(cleaned(self.people))
            .with_skill(self.skill)
            .with_dealt(self.dealt)
            .restored(self.marks, self.resigned, self.clock))
    }
}

impl StoredRemote {
    fn new(session: &RemoteSession) -> StoredRemote {
        StoredRemote {
            contact: session.contact.clone(),
            terms: session.terms().clone(),
            notes: session.notes().clone(),
            secrets: session.secrets().to_vec(),
            letters: session.log().to_vec(),
        }
    }

    fn replay(mut self) -> Result<RemoteSession> {
        let mut session = RemoteSession::new(self.contact, self.terms, Seed::default())?;
        session.replay(self.letters, self.secrets)?;
        self.notes.their_name = self.notes.their_name.as_deref().map(printable);
        session.edit_notes(|notes| *notes = self.notes);
        Ok(session)
    }
}

fn cleaned(people: People) -> People {
    let names = PerSeat::from_fn(|seat| people.names[seat].as_deref().map(printable));
    People { names, ..people }
}
