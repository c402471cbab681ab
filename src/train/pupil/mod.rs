//! `biteflip train pupil`: measures what the course's teaching is worth.

mod mind;
#[cfg(test)]
mod tests;

use std::io::{self, BufReader};

use anyhow::Result;
use clap::Args;
use rayon::prelude::*;

use crate::engine::othello::coach::facts::after;
use crate::engine::othello::{Engine, Level};
use crate::game_core::chance::{seeded, seeded_stream};
use crate::game_core::othello::{Color, Position};
use crate::learn::othello::path;
use crate::learn::path::GameKind;
use crate::protocol::gtp;
use crate::support::Stop;

/// Play as someone who knows only the lessons up to a stage, over GTP
#[derive(Args)]
pub struct Pupil {
    /// The stage of the path, whose opponent is the level of the same number
    #[arg(long, value_name = "N|last", value_parser = parse_stage)]
    stage: usize,
    /// Play against a level instead, half the games as each colour, and print the score
    #[arg(long, value_name = "N")]
    level: Option<Level>,
    #[arg(long, default_value_t = 400, requires = "level", value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Make the same random choices as in any other run with this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn parse_stage(text: &str) -> Result<usize, String> {
    let last = GameKind::Othello.stages().count() - 1;
    let stage = if text == "last" {
        Some(last)
    } else {
        text.parse().ok()
    };
    (stage.filter(|&stage| stage <= last)).ok_or(format!("a stage is 0 to {last}, or last"))
}

impl Pupil {
    pub fn run(self) -> Result<()> {
        let pupil = mind::Pupil {
            taught: path::taught_by(self.stage),
        };
        let seed = self.seed.unwrap_or_else(rand::random);
        let Some(level) = self.level else {
            let mut chance = seeded(seed);
            let choose = |position, _| pupil.choose(position, &mut chance);
            return Ok(gtp::serve_with(
                choose,
                BufReader::new(io::stdin()),
                io::stdout(),
            )?);
        };
        let score = score(pupil, level, self.games, seed);
        println!("{score:.1}% of {} games against level {level}", self.games);
        Ok(())
    }
}

/// The pupil's share of the points, in percent. A draw is half a point.
fn score(pupil: mind::Pupil, level: Level, games: u32, seed: u64) -> f32 {
    let points = |game: u32| {
        let (mut engine, mut chance) = (Engine::new(1), seeded_stream(seed, game.into()));
        let (side, mut position) = (Color::BOTH[game as usize % 2], Position::START);
        while let Some(square) = match position.turn() == side {
            true => pupil.choose(position, &mut chance),
            false => engine.choose(position, level, &mut chance, &Stop::default()),
        } {
            position = after(position, square).after_forced_pass();
        }
        let winner = position.score().and_then(|score| score.winner());
        winner.map_or(0.5, |winner| f32::from(winner == side))
    };
    100.0 * (0..games).into_par_iter().map(points).sum::<f32>() / games as f32
}
