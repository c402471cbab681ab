//! The engine plays itself, and keeps what it came to think of each position.

use rand::RngExt;
use rand::seq::IteratorRandom;
use rayon::prelude::*;

use crate::engine::othello::board::{Board, DISC, in_discs};
use crate::engine::othello::eval::Network;
use crate::engine::othello::search::{Limit, Memory, Reach, Search};
use crate::game_core::chance::{Chance, seeded_stream};
use crate::game_core::othello::{Position, Square};

/// Games that share a table and a generator.
pub const BATCH: u64 = 100;

/// Games are solved from this many more empty squares than the depth, which costs about as much.
const SOLVED_BEYOND_DEPTH: u8 = 6;

/// A position with the value, in discs, that the evaluation should learn for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Example {
    pub board: Board,
    pub target: f32,
}

/// What the next position of a game says about the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// Nothing: a random move was played, or the value was exact already.
    Unrelated,
    /// The best move was played, and the opponent moves next.
    Reply,
    /// The best move was played, and the opponent had to pass.
    MovesAgain,
}

/// How the games are played.
#[derive(Clone, Copy)]
pub struct SelfPlay<'a> {
    pub network: &'a Network,
    pub depth: u8,
    /// The share of a target that comes from later searches in the same game.
    pub hindsight: f32,
    /// The share of the games that are kept close.
    pub close_share: f64,
}

impl SelfPlay<'_> {
    /// The positions of some batches of games, which are played on every core.
    pub fn examples(self, batches: u64, seed: u64) -> Vec<Example> {
        let play = |batch| {
            let mut chance = seeded_stream(seed, batch);
            let mut memory = Memory::new(1 << (10 + 2 * self.depth.min(6)), 1);
            (0..BATCH).flat_map(move |_| self.game(&mut memory, &mut chance))
        };
        (0..batches).into_par_iter().flat_map_iter(play).collect()
    }

    /// Plays carelessly for a while, and then as well as the depth allows. Close games teach the
    /// judgement that wins matches. In the others a lead is seen through, and learnt at its true size.
    fn game(self, memory: &mut Memory, chance: &mut Chance) -> Vec<Example> {
        let mut search = Search::new(self.network, memory, Limit::default());
        let kept_close = chance.random_bool(self.close_share);
        let mut board = careless_start(self.network, kept_close, chance);
        // Little depends on the evaluation in the last few moves.
        let fewest_empties = if chance.random_bool(0.12) { 1 } else { 5 };
        let mut searched = Vec::new();
        let mut guess = None;
        while !board.moves().is_empty() && board.empties().len() >= fewest_empties {
            let exact = board.empties().len() <= self.depth + SOLVED_BEYOND_DEPTH;
            let found = match guess {
                _ if exact => search.find(board, Reach::EXACT, guess),
                Some(_) if self.depth > 3 => {
                    search.find(board, Reach::selective(self.depth), guess)
                }
                _ => search.deepen(board, Reach::selective(self.depth)),
            };
            let Some(finding) = found else { break };
            // A search mostly meets positions that follow a bad move, so the games have some too.
            let slip_rate = match finding.value / DISC {
                16.. if kept_close => 0.6,
                7.. if kept_close => 0.25,
                ..-3 if kept_close => 0.0,
                _ => 0.06,
            };
            let chosen = if chance.random_bool(slip_rate) {
                board.moves().iter().choose(chance)
            } else {
                finding.best
            };
            let Some(square) = chosen else { break };
            let (next, sequel) = advance(board, square);
            let sequel = if chosen == finding.best {
                sequel
            } else {
                Sequel::Unrelated
            };
            guess = match sequel {
                Sequel::Unrelated => None,
                Sequel::Reply => Some(-finding.value),
                Sequel::MovesAgain => Some(finding.value),
            };
            let target = in_discs(finding.value);
            let sequel = if exact { Sequel::Unrelated } else { sequel };
            searched.push((Example { board, target }, sequel));
            board = next;
        }
        with_hindsight(&searched, self.hindsight)
    }
}

/// Blends each search's value with those that followed it in the game, as in TD(λ). Later searches
/// saw further, but they also carry the noise of the moves between: `hindsight` is their share.
pub fn with_hindsight(game: &[(Example, Sequel)], hindsight: f32) -> Vec<Example> {
    let mut examples: Vec<Example> = game.iter().map(|&(example, _)| example).collect();
    for next in (1..game.len()).rev() {
        let later = match game[next - 1].1 {
            Sequel::Unrelated => continue,
            Sequel::Reply => -examples[next].target,
            Sequel::MovesAgain => examples[next].target,
        };
        let own = &mut examples[next - 1].target;
        *own += hindsight * (later - *own);
    }
    examples
}

/// A position after up to 46 moves, some of them random and the rest chosen at a glance.
fn careless_start(network: &Network, kept_close: bool, chance: &mut Chance) -> Board {
    let opening = chance.random_range(0..=12);
    let later = if chance.random_bool(if kept_close { 0.6 } else { 0.4 }) {
        0
    } else {
        chance.random_range(0..=34)
    };
    let random_share = chance.random_range(0.05..1.2f64).powi(2).min(1.0);
    let mut board = Board::from(Position::START);
    for ply in 0..opening + later {
        let moves = board.moves().iter();
        let is_behind = || kept_close && network.guess(board) < 0;
        let chosen = if ply < opening || chance.random_bool(random_share) && !is_behind() {
            moves.choose(chance)
        } else {
            moves.min_by_key(|&square| network.guess(board.play(square)))
        };
        let Some(square) = chosen else { break };
        board = advance(board, square).0;
    }
    board
}

fn advance(board: Board, square: Square) -> (Board, Sequel) {
    let next = board.play(square);
    if !next.moves().is_empty() {
        (next, Sequel::Reply)
    } else if !next.passed().moves().is_empty() {
        (next.passed(), Sequel::MovesAgain)
    } else {
        (next, Sequel::Unrelated)
    }
}
