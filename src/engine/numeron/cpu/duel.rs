//! Games between two CPUs.

use std::num::NonZeroUsize;
use std::thread;

use serde::Serialize;

use super::{Level, choose_secret, decide};
use crate::game_core::chance::{Chance, seeded_stream};
use crate::game_core::numeron::{Keeper, Outcome, Refusal, Rules, Table};
use crate::game_core::seat::{PerSeat, Seat};
use crate::support::Stop;

/// The games won by each of two players, and those drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub a: u32,
    pub b: u32,
    pub draws: u32,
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

/// Plays one game to its end, through the same rules as any other game.
pub fn play(levels: PerSeat<Level>, rules: Rules, chance: &mut Chance) -> Result<Table, Refusal> {
    let (mut table, never) = (Table::new(rules), Stop::default());
    for seat in Seat::BOTH {
        table.keep_secret(seat, choose_secret(levels[seat], rules.length, chance))?;
    }
    while let Some(seat) = table.record().step().seat() {
        let secret = table
            .keeper(seat)
            .map(Keeper::secret)
            .ok_or(Refusal::NotNow)?;
        let intent = decide(levels[seat], table.record(), seat, secret, chance, &never);
        table.act(seat, intent)?;
    }
    Ok(table)
}

/// Plays a match in which the seats alternate. Each game has its own generator, so the result
/// depends on the seed and not on the threads. `progress` hears of each game.
pub fn play_match(
    [a, b]: [Level; 2],
    rules: Rules,
    games: u32,
    seed: u64,
    threads: NonZeroUsize,
    progress: &(impl Fn() + Sync),
) -> Result<Tally, Refusal> {
    let play_share = |first_game: usize| -> Result<Tally, Refusal> {
        let mut tally = Tally::default();
        for game in (0..games).skip(first_game).step_by(threads.get()) {
            let seat_of_a = Seat::BOTH[game as usize % 2];
            let levels = PerSeat::from_fn(|seat| if seat == seat_of_a { a } else { b });
            let table = play(levels, rules, &mut seeded_stream(seed, game.into()))?;
            match table.record().outcome() {
                Some(Outcome::Won(seat)) if seat == seat_of_a => tally.a += 1,
                Some(Outcome::Won(_)) => tally.b += 1,
                _ => tally.draws += 1,
            }
            progress();
        }
        Ok(tally)
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..threads.get())
            .map(|first_game| scope.spawn(move || play_share(first_game)))
            .collect();
        workers
            .into_iter()
            .try_fold(Tally::default(), |sum, worker| {
                let part: Tally =
                    (worker.join()).unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
                Ok(Tally {
                    a: sum.a + part.a,
                    b: sum.b + part.b,
                    draws: sum.draws + part.draws,
                })
            })
    })
}
