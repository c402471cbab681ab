//! `biteflip train puzzles`: positions in which one move shows an idea, and is clearly the best.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fs;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use indicatif::ProgressIterator;
use rand::RngExt;

use crate::engine::othello::coach::Idea;
use crate::engine::othello::coach::facts::{after, open_corners};
use crate::engine::othello::{Engine, Level};
use crate::game_core::chance::{Chance, seeded};
use crate::game_core::othello::{Color, Position};
use crate::learn::othello::stock::Puzzle;
use crate::support::Stop;

/// Shallow searches weed out most candidates. The last is exact from 18 empty squares on.
const DEPTHS: [u8; 3] = [3, 7, 13];
/// How many discs the answer is worth more than any other move.
const LEAST_LEAD: f32 = 4.0;
/// A new puzzle needs more, so that it outlasts a change of weights.
const WIDE_LEAD: f32 = 6.0;
/// The best way to lose by more than this is no joy to find.
const HOPELESS: f32 = -10.0;

/// Play games, and add puzzles from them to a list
#[derive(Args)]
pub struct Puzzles {
    /// The list. Its puzzles stay, unless the engine now finds fault with them
    list: PathBuf,
    /// How many puzzles are wanted on each idea, for each colour
    #[arg(long, default_value_t = 40)]
    each: usize,
    /// Stop after so many games, even if some are still wanted
    #[arg(long, default_value_t = 200_000)]
    games: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Puzzles {
    pub fn run(self) -> Result<()> {
        let (mut engine, mut chance) = (Engine::new(1), seeded(self.seed));
        let old = match self.list.exists() {
            true => fs::read_to_string(&self.list)?,
            false => String::new(),
        };
        let mut kept: Vec<Puzzle> = old.lines().filter_map(Puzzle::parse).collect();
        kept.retain(|&puzzle| is_clear(puzzle, &DEPTHS[2..], LEAST_LEAD, &mut engine));
        let mut seen: BTreeSet<_> = kept.iter().map(|it| it.position.canonical().0).collect();
        let mut wanted = self.wanted(&kept);
        for _ in (0..self.games).progress() {
            if wanted.is_empty() {
                break;
            }
            // One puzzle a game, so that no two look alike. The later ideas are rarer.
            let positions = play(&mut engine, &mut chance);
            let candidates = wanted.iter().rev().flat_map(|&(idea, color)| {
                let own = positions.iter().filter(move |it| it.turn() == color);
                own.map(move |&position| (position, idea))
            });
            let mut new =
                candidates.filter(|(position, _)| !seen.contains(&position.canonical().0));
            if let Some(puzzle) = new.find_map(|(position, idea)| find(position, idea, &mut engine))
            {
                seen.insert(puzzle.position.canonical().0);
                kept.push(puzzle);
                wanted = self.wanted(&kept);
            }
        }
        // Of two that are as hard, the emptier board is easier on the eye.
        kept.sort_by_key(|it| {
            (
                it.idea,
                it.difficulty(),
                Reverse(it.position.empties().len()),
            )
        });
        let text: String = kept.iter().map(|puzzle| format!("{puzzle}\n")).collect();
        super::save(&self.list, text.as_bytes())
    }

    fn wanted(&self, kept: &[Puzzle]) -> Vec<(Idea, Color)> {
        let ideas = Idea::all().filter(|&idea| empties(idea).is_some());
        let kinds = ideas.flat_map(|idea| Color::BOTH.map(|color| (idea, color)));
        let count = |kind| {
            kept.iter()
                .filter(|it| (it.idea, it.position.turn()) == kind)
                .count()
        };
        kinds.filter(|&kind| count(kind) < self.each).collect()
    }
}

/// The part of a game in which an idea makes puzzles, if it makes any.
fn empties(idea: Idea) -> Option<RangeInclusive<u8>> {
    use Idea::*;
    Some(match idea {
        Flipping | Passing | Ending | PlayingWhite | FirstReplies | Openings => return None,
        Corner | GuardingCorners | XSquare | CSquare | StableDiscs | NextMove => 12..=50,
        FewerDiscs | Centre => 32..=54,
        Wall | QuietMove | Mobility | TheirReply | SharedSquare | TakingEdges | Tempo => 22..=52,
        ForcedPass | Wedge | UnbalancedEdge | CornerSacrifice | Diagonal | StonerTrap => 8..=44,
        Parity | DoubleMove => 5..=11,
        LastTwo => 2..=2,
        LastFour => 3..=4,
        LastSix => 5..=6,
        Endgame => 7..=14,
    })
}

/// The positions of a game between two levels that err as people do.
fn play(engine: &mut Engine, chance: &mut Chance) -> Vec<Position> {
    let levels = Color::BOTH.map(|_| Level::new(chance.random_range(3..=7)).unwrap_or_default());
    let (mut position, mut positions) = (Position::START, Vec::new());
    let stop = Stop::default();
    while let Some(square) =
        engine.choose(position, levels[position.turn() as usize], chance, &stop)
    {
        positions.push(position);
        position = after(position, square).after_forced_pass();
    }
    positions
}

/// The puzzle on an idea in a position, if there is one that a guess would seldom solve.
fn find(position: Position, idea: Idea, engine: &mut Engine) -> Option<Puzzle> {
    let (moves, left) = (position.legal_moves(), position.empties().len());
    if !empties(idea)?.contains(&left) || moves.len() < left.min(3 + left / 8).min(4) {
        return None;
    }
    let showing = idea.moves(position);
    let puzzle = |answer| Puzzle {
        position,
        answer,
        idea,
    };
    let is_counted = matches!(
        idea,
        Idea::LastTwo | Idea::LastFour | Idea::LastSix | Idea::Endgame
    );
    let corners = open_corners(position);
    let is_fair = match idea {
        Idea::Corner | Idea::XSquare | Idea::CSquare => corners.len() == 1,
        Idea::Parity | Idea::DoubleMove => showing.len() == 1,
        // A corner on offer would draw the eye from the idea.
        _ => is_counted || (showing.len() == 1 && corners.is_empty()),
    };
    let mut puzzles = showing.iter().filter(|_| is_fair).map(puzzle);
    puzzles.find(|&puzzle| {
        let shallow = if puzzle.is_played_out() { 2 } else { 0 };
        is_clear(puzzle, &DEPTHS[shallow..], WIDE_LEAD, engine)
    })
}

/// Whether the answer shows the idea, and is clearly the best move or else the only win.
fn is_clear(puzzle: Puzzle, depths: &[u8], lead: f32, engine: &mut Engine) -> bool {
    let Puzzle {
        position, answer, ..
    } = puzzle;
    let holds_at = |depth| {
        let analysis = engine.analyse_to_depth(position, depth, &Stop::default(), |_| {});
        let [best, second, ..] = &analysis.moves[..] else {
            return false;
        };
        best.square == answer
            && match puzzle.is_played_out() {
                true => best.exact && best.discs > 0.0 && second.discs <= 0.0,
                false => best.discs - second.discs >= lead && best.discs >= HOPELESS,
            }
    };
    puzzle.idea.shown_by(position, answer).is_some() && depths.iter().copied().all(holds_at)
}
