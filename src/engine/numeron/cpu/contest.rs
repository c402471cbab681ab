//! Games between two CPUs.

use std::num::NonZeroUsize;
use std::panic::resume_unwind;
use std::str::FromStr;
use std::sync::{Mutex, PoisonError};
use std::{fmt, thread};

use serde::Serialize;

use super::{Level, View, attack, choose_secret, decide, defence};
use crate::game_core::chance::{Chance, seeded_stream};
use crate::game_core::numeron::{Outcome, Record, Refusal, Rules, Step, Table};
use crate::game_core::seat::{PerSeat, Seat};
use crate::support::Stop;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contender {
    Cpu(Level),
    /// A Master who spends each item at the first chance. It measures what saving them is worth.
    Spendthrift,
}

impl Contender {
    fn level(self) -> Level {
        match self {
            Contender::Cpu(level) => level,
            Contender::Spendthrift => Level::Master,
        }
    }
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Contender::Cpu(level) => level.fmt(f),
            Contender::Spendthrift => f.pad("spendthrift"),
        }
    }
}

impl FromStr for Contender {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Contender, Self::Err> {
        match text.eq_ignore_ascii_case("spendthrift") {
            true => Ok(Contender::Spendthrift),
            false => text.parse().map(Contender::Cpu),
        }
    }
}

/// The games won by each of two players, and those drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub a: u32,
    pub b: u32,
    pub draws: u32,
    /// The games won by whichever of the two called first.
    pub first: u32,
}

impl Tally {
    /// The share of the points that went to `a`, with a draw counting half.
    pub fn score(self) -> f64 {
        (f64::from(self.a) + f64::from(self.draws) / 2.0) / f64::from(self.games())
    }

    /// How far the score may be from its true value, with 95% confidence.
    pub fn margin(self) -> f64 {
        let games = f64::from(self.games());
        let mean_square = (f64::from(self.a) + f64::from(self.draws) / 4.0) / games;
        1.96 * ((mean_square - self.score().powi(2)).max(0.0) / games).sqrt()
    }

    fn games(self) -> u32 {
        self.a + self.b + self.draws
    }
}

/// Plays one game to its end, through the same rules as any other, and gives its last duel.
pub fn play(
    players: PerSeat<Contender>,
    rules: Rules,
    chance: &mut Chance,
) -> Result<Table, Refusal> {
    let mut table = play_duel(players, Record::new(rules), chance)?;
    while let Some(record) = table.record().next_duel() {
        table = play_duel(players, record, chance)?;
    }
    Ok(table)
}

fn play_duel(
    players: PerSeat<Contender>,
    record: Record,
    chance: &mut Chance,
) -> Result<Table, Refusal> {
    let (mut table, never) = (Table::before(record), Stop::default());
    for seat in Seat::BOTH {
        let secret = choose_secret(players[seat].level(), table.record(), seat, chance);
        table.keep_secret(seat, secret)?;
    }
    while let Some(seat) = table.record().step().seat() {
        let (record, secret) = (table.record(), table.secret(seat).ok_or(Refusal::NotNow)?);
        let view = View::of_master(record, seat, &never);
        let spent = match (players[seat], record.step()) {
            (Contender::Spendthrift, Step::Attack(_)) => attack::first_item(&view, chance),
            (Contender::Spendthrift, Step::Defend(_)) => defence::first_item(&view, secret, chance),
            _ => None,
        };
        let level = players[seat].level();
        table.act(
            seat,
            spent.unwrap_or_else(|| decide(level, record, seat, secret, chance, &never)),
        )?;
    }
    Ok(table)
}

/// Plays games in which the seats alternate. Each game has its own generator, so the result
/// depends on the seed and not on the threads. `progress` hears of each game.
pub fn play_contest(
    [a, b]: [Contender; 2],
    rules: Rules,
    games: u32,
    seed: u64,
    threads: NonZeroUsize,
    progress: &(impl Fn() + Sync),
) -> Result<Tally, Refusal> {
    let tally = Mutex::new(Tally::default());
    let play_share = |first_game: usize| -> Result<(), Refusal> {
        for game in (0..games).skip(first_game).step_by(threads.get()) {
            let seat_of_a = Seat::BOTH[game as usize % 2];
            let players = PerSeat::from_fn(|seat| if seat == seat_of_a { a } else { b });
            let table = play(players, rules, &mut seeded_stream(seed, game.into()))?;
            let winner = table.record().outcome().and_then(Outcome::winner);
            let mut tally = tally.lock().unwrap_or_else(PoisonError::into_inner);
            match winner {
                Some(seat) if seat == seat_of_a => tally.a += 1,
                Some(_) => tally.b += 1,
                None => tally.draws += 1,
            }
            tally.first += u32::from(winner == Some(Seat::First));
            progress();
        }
        Ok(())
    };
    thread::scope(|scope| {
        let spawn = |first_game| scope.spawn(move || play_share(first_game));
        let workers = Vec::from_iter((0..threads.get()).map(spawn));
        (workers.into_iter()).try_for_each(|it| it.join().unwrap_or_else(|why| resume_unwind(why)))
    })?;
    Ok(tally.into_inner().unwrap_or_else(PoisonError::into_inner))
}
