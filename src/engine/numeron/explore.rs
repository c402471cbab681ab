//! Finds a good call at any length, with a fixed amount of work.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::columns::{Columns, all_codes, code_of, push_key, slots};
use super::deduction::Candidates;
use super::kernel::{Row, Table};
use crate::game_core::chance::Chance;
use crate::game_core::numeron::{Code, Digit, Length};
use crate::support::Stop;

/// The candidates that give one answer to a call.
#[derive(Clone, Copy, Default)]
pub struct Share {
    /// Their chances together.
    pub chance: f32,
    /// The chance of the likeliest.
    pub best: f32,
}

impl Share {
    pub fn add(&mut self, chance: f32) {
        self.chance += chance;
        if chance > self.best {
            self.best = chance;
        }
    }
}

/// What an outcome with this chance adds to the entropy, in bits.
pub fn bits(chance: f32) -> f32 {
    if chance > 0.0 {
        -chance * chance.log2()
    } else {
        0.0
    }
}

/// The worth of a call, in bits. A hit saves a whole call, which late in a game is two bits.
pub fn merit(hit: f32, misses: &[Share]) -> f32 {
    2.0 * hit + bits(hit) + misses.iter().map(|miss| bits(miss.chance)).sum::<f32>()
}

/// Which calls to look at, and how hard.
#[derive(Clone, Copy)]
pub struct Effort {
    /// How many pairs of a call and a candidate may be compared.
    pub work: usize,
    /// Calls that cannot be the secret are tried too.
    pub probes: bool,
}

/// The call that scores best among those tried. `score` gets the chance of a hit and the shares
/// of the other answers. There must be a candidate.
pub fn explore(
    candidates: &Candidates,
    effort: Effort,
    score: impl Fn(f32, &[Share]) -> f32,
    chance: &mut Chance,
    stop: &Stop,
) -> Code {
    let length = candidates.length();
    // The work is split about evenly between more calls and more candidates to judge them by.
    let mut sample = candidates.sample(effort.work.isqrt().max(1), chance);
    sample.shuffle(chance);
    let tries = effort.work / (sample.len() + 8 * slots(length));
    let mut judge = Judge::new(length, &sample, score, stop);
    let own = sample.iter().map(|&(code, _)| code);
    if sample.len() == 1 || candidates.count() == length.secrets() && candidates.odds().even {
        // There is nothing to choose between.
    } else if !effort.probes {
        judge.try_all(own.take(tries));
    } else if length.secrets() as usize <= tries {
        judge.try_all(own.chain(all_codes(length)));
    } else {
        judge.try_all(own.take(tries / 4));
        judge.climb(tries - tries / 4, chance);
    }
    judge.best.0
}

/// Scores calls against a sample of the candidates, and remembers the first of the best.
struct Judge<'a, F> {
    secrets: Columns,
    chances: Vec<f32>,
    score: F,
    best: (Code, f32),
    stop: &'a Stop,
    key: Vec<Table>,
    answers: Vec<Row>,
    shares: Vec<Share>,
}

impl<'a, F: Fn(f32, &[Share]) -> f32> Judge<'a, F> {
    /// Scores that differ by less than this are the same but for rounding.
    const NOISE: f32 = 1e-5;
    /// A climb starts again from a new call after this many steps without a gain.
    const PATIENCE: usize = 100;

    fn new(length: Length, sample: &[(Code, f32)], score: F, stop: &'a Stop) -> Self {
        let (codes, chances) = sample.iter().copied().unzip();
        Judge {
            secrets: Columns::new(length, codes),
            chances,
            score,
            best: (sample[0].0, f32::MIN),
            stop,
            key: Vec::new(),
            answers: Vec::new(),
            shares: vec![Share::default(); slots(length)],
        }
    }

    fn try_call(&mut self, call: Code) -> f32 {
        self.key.clear();
        push_key(call, &mut self.key);
        self.shares.fill(Share::default());
        let answers = self.secrets.answers(&self.key, &mut self.answers);
        for (&slot, &chance) in answers.iter().zip(&self.chances) {
            self.shares[usize::from(slot)].add(chance);
        }
        let (misses, hit) = self.shares.split_at(self.shares.len() - 1);
        let score = (self.score)(hit[0].chance, misses);
        if score > self.best.1 + Self::NOISE {
            self.best = (call, score);
        }
        score
    }

    fn try_all(&mut self, calls: impl Iterator<Item = Code>) {
        let stop = self.stop;
        for call in calls.take_while(|_| !stop.is_raised()) {
            self.try_call(call);
        }
    }

    /// Improves calls one small step at a time, starting from the best so far.
    fn climb(&mut self, steps: usize, chance: &mut Chance) {
        let (mut here, mut height) = self.best;
        let (mut stuck, stop) = (0, self.stop);
        for _ in (0..steps).take_while(|_| !stop.is_raised()) {
            if stuck == Self::PATIENCE {
                let starts = self.secrets.codes();
                here = starts[chance.random_range(0..starts.len())];
                height = f32::MIN;
            }
            let next = neighbour(here, chance);
            let score = self.try_call(next);
            stuck = if score > height + Self::NOISE {
                0
            } else {
                stuck + 1
            };
            if score >= height {
                here = next;
                height = score;
            }
        }
    }
}

/// The call with one digit traded for another, which may be in the call or out of it.
fn neighbour(call: Code, chance: &mut Chance) -> Code {
    let (used, places) = (call.digit_set(), call.length().digits());
    let unused = Digit::all().filter(|&digit| !used.contains(digit));
    let mut digits: Vec<Digit> = call.digits().iter().copied().chain(unused).collect();
    let place = chance.random_range(0..places);
    digits.swap(place, (place + chance.random_range(1..10)) % 10);
    code_of(&digits[..places])
}
