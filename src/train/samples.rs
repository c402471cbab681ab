//! Files of positions from self-play, each with the value that the search gave it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::engine::othello::board::{Board, Value, in_discs};

/// What came after a position in its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// The next sample says nothing about this one: a random move was played, or the game ended.
    Unrelated,
    /// The best move was played, and the opponent moves in the next sample.
    Reply,
    /// The best move was played, and the opponent had to pass.
    MovesAgain,
}

/// A searched position. The samples of a game follow each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    pub board: Board,
    pub value: Value,
    pub sequel: Sequel,
}

/// A position with the value, in discs, that the evaluation should learn for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Example {
    pub board: Board,
    pub target: f32,
}

const SAMPLE_BYTES: usize = 19;

impl Sample {
    /// The two bitboards and the value, little-endian, and then the sequel.
    pub fn to_bytes(self) -> impl Iterator<Item = u8> {
        let [low, high] = (self.value as i16).to_le_bytes();
        let board = [self.board.mover, self.board.opponent]
            .into_iter()
            .flat_map(u64::to_le_bytes);
        board.chain([low, high, self.sequel as u8])
    }

    fn from_bytes(&[ref board @ .., low, high, sequel]: &[u8; SAMPLE_BYTES]) -> Sample {
        let both = u128::from_le_bytes(*board);
        let mover = both as u64;
        Sample {
            board: Board {
                mover,
                opponent: (both >> 64) as u64 & !mover,
            },
            value: i16::from_le_bytes([low, high]).into(),
            sequel: match sequel {
                1 => Sequel::Reply,
                2 => Sequel::MovesAgain,
                _ => Sequel::Unrelated,
            },
        }
    }
}

/// The samples of a file.
pub fn read(path: &Path) -> Result<Vec<Sample>> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let (records, rest) = bytes.as_chunks();
    ensure!(
        rest.is_empty(),
        "{} is not a file of samples",
        path.display()
    );
    Ok(records.iter().map(Sample::from_bytes).collect())
}

/// Blends each search's value with those that followed it in the game, as in TD(λ). Later searches
/// saw further, but they also carry the noise of the moves between: `hindsight` is their share.
pub fn examples(samples: &[Sample], hindsight: f32) -> Vec<Example> {
    let mut later = 0.0;
    let backwards = samples.iter().rev().map(|sample| {
        let own = in_discs(sample.value);
        later = match sample.sequel {
            Sequel::Unrelated => own,
            Sequel::Reply => own + hindsight * (-later - own),
            Sequel::MovesAgain => own + hindsight * (later - own),
        };
        Example {
            board: sample.board,
            target: later,
        }
    });
    let mut examples: Vec<Example> = backwards.collect();
    examples.reverse();
    examples
}
