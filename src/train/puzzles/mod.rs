//! `biteflip train puzzles`: endgames with exactly one winning move, and puzzles on themes.

mod themed;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use indicatif::ProgressBar;

use crate::engine::othello::{Engine, Level, balanced_opening};
use crate::game_core::chance::{Chance, seeded};
use crate::game_core::othello::{Game, Position};
use crate::learn::othello::puzzles::{self, Grade, MOST_EMPTIES, Puzzle};
use crate::support::Stop;

/// A level that plays sensibly and still errs, so that its endgames look like people's.
const PLAYER: Level = Level::new(6).unwrap();
const MOST_GAMES: usize = 1_000_000;

/// Play games, and keep endgames in which exactly one move wins
#[derive(Args)]
pub struct Puzzles {
    /// The list to write
    out: PathBuf,
    /// Make puzzles on the five themes instead
    #[arg(long)]
    themed: bool,
    /// How many puzzles to keep of each difficulty; a grade spans three, and a theme two
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..=1000))]
    each: u16,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Puzzles {
    pub fn run(self) -> Result<()> {
        let (mut engine, mut chance) = (Engine::new(1), seeded(self.seed));
        if self.themed {
            let lines = themed::lines(self.each.into(), &mut engine, &mut chance);
            return super::save(&self.out, (lines.join("\n") + "\n").as_bytes());
        }
        let difficulties = Grade::ALL.into_iter().flat_map(Grade::difficulties);
        let mut wanted: BTreeMap<u8, u16> = difficulties.map(|each| (each, self.each)).collect();
        let progress = ProgressBar::new(wanted.len() as u64 * u64::from(self.each));
        let mut kept = Vec::new();
        for _ in 0..MOST_GAMES {
            let Some(&hardest) = wanted.keys().last() else {
                break;
            };
            // One puzzle a game, so that no two look alike.
            let game = play(&mut engine, &mut chance);
            let found = (game.plies().iter())
                .filter(|ply| ply.before.empties().len() <= hardest.min(MOST_EMPTIES))
                .filter_map(|ply| puzzle(ply.before, &mut engine))
                .find(|puzzle| wanted.contains_key(&puzzle.difficulty()));
            if let Some(puzzle) = found {
                wanted
                    .entry(puzzle.difficulty())
                    .and_modify(|left| *left -= 1);
                wanted.retain(|_, left| *left > 0);
                kept.push(puzzle);
                progress.inc(1);
            }
        }
        kept.sort_by_key(|puzzle| puzzle.difficulty());
        let line = |puzzle: &Puzzle| format!("{} {}\n", puzzle.position, puzzle.answer);
        let text: String = kept.iter().map(line).collect();
        super::save(&self.out, text.as_bytes())
    }
}

fn play(engine: &mut Engine, chance: &mut Chance) -> Game {
    let mut game = balanced_opening(chance);
    while let Some(square) = engine.choose(game.position(), PLAYER, chance, &Stop::default())
        && game.place(square).is_ok()
    {
        game.pass_if_forced();
    }
    game
}

/// The puzzle in a position, if one move wins and there are enough others to make it a choice.
fn puzzle(position: Position, engine: &mut Engine) -> Option<Puzzle> {
    let least_moves = (2 + position.empties().len() / 5).min(4);
    if position.legal_moves().len() < least_moves {
        return None;
    }
    let scores = puzzles::scores(position, engine, &Stop::default())?;
    let [answer] = puzzles::answers(&scores, |score| score > 0)[..] else {
        return None;
    };
    let answer = answer.square()?;
    Some(Puzzle { position, answer })
}
