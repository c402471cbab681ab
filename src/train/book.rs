//! `biteflip train book`: grows the opening book along the lines that good play is likeliest to take.

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use indicatif::ProgressBar;

use super::Weights;
use crate::engine::othello::board::{Board, DISC, Value, in_discs};
use crate::engine::othello::search::{Limit, Memory, Reach, Search};
use crate::game_core::othello::{Game, Position, Square};
use crate::notation::othello::transcript;

/// A move that looks this much worse than the best is not searched deeper, nor written.
const HOPELESS: Value = 3 * DISC;

/// What one more move costs a line, beside the discs that the move gives away.
const PLY_COST: Value = DISC / 3;

/// A line ends where a search of the usual depth is exact.
const FEWEST_EMPTIES: u8 = 20;

/// Search the likeliest openings, and write their good moves as a book
#[derive(Args)]
pub struct Book {
    /// The book to write
    out: PathBuf,
    #[command(flatten)]
    weights: Weights,
    /// How many positions the book gets
    #[arg(long, default_value_t = 10_000)]
    positions: usize,
    /// How many more go to following the best lines to the endgame, which corrects their values
    #[arg(long, default_value_t = 0)]
    deeper: usize,
    #[arg(long, default_value_t = 16, value_parser = clap::value_parser!(u8).range(1..=40))]
    depth: u8,
}

impl Book {
    pub fn run(self) -> Result<()> {
        let network = self.weights.load()?;
        let mut memory = Memory::new(64 << 20, rayon::current_num_threads());
        let mut tree = Tree::default();
        let all = self.positions + self.deeper;
        let progress = ProgressBar::new(all as u64);
        while tree.searched.len() < all {
            // Walking the tree takes longer than a search, so a walk finds many leaves.
            let done = tree.searched.len();
            let leaves = match done < self.positions {
                true => tree.cheapest_leaves((1 + done / 20).min(self.positions - done), PLY_COST),
                false => tree.cheapest_leaves((1 + done / 500).min(all - done), 0),
            };
            ensure!(!leaves.is_empty(), "there are no more positions");
            for position in leaves {
                let mut search = Search::new(network, &mut memory, Limit::default());
                let moves = good_moves(&mut search, position.into(), self.depth);
                tree.searched.insert(position, moves);
                progress.inc(1);
            }
        }
        super::save(&self.out, tree.text().as_bytes())
    }
}

/// The moves that are not hopeless, with their values.
fn good_moves(search: &mut Search, board: Board, depth: u8) -> Vec<(Square, Value)> {
    let mut moves: Vec<(Square, Value)> = board.moves().iter().map(|square| (square, 0)).collect();
    let goal = Reach::for_depth(depth, board);
    for reach in goal.steps(board) {
        for (square, value) in &mut moves {
            *value = search
                .value_of(board, *square, reach, Some(*value))
                .unwrap_or(*value);
        }
        // A shallow search is less sure of what is hopeless.
        let doubt = Value::from(goal.depth - reach.depth) * DISC / 3;
        if reach.depth >= 4 {
            keep_within(HOPELESS + doubt, &mut moves);
        }
    }
    moves
}

/// Sorts moves from the best down, and drops those that are more than `margin` worse than it.
fn keep_within(margin: Value, moves: &mut Vec<(Square, Value)>) {
    moves.sort_by_key(|&(square, value)| (-value, square));
    let best = moves.first().map_or(0, |&(_, value)| value);
    moves.retain(|&(_, value)| value >= best - margin);
}

/// Canonical positions, with the values that a search gave their moves.
#[derive(Default)]
struct Tree {
    searched: HashMap<Position, Vec<(Square, Value)>>,
}

type Values = HashMap<Position, Value>;

impl Tree {
    /// A position's moves, best first, each valued by the lines that the tree has after it.
    fn moves(&self, position: Position, values: &mut Values) -> Vec<(Square, Value)> {
        let (canonical, symmetry) = position.canonical();
        let mut moves = self.searched.get(&canonical).cloned().unwrap_or_default();
        for (square, value) in &mut moves {
            let reply = canonical
                .place(*square)
                .ok()
                .and_then(|next| self.value(next, values));
            *value = reply.map_or(*value, |reply| -reply);
            *square = symmetry.inverse().square(*square);
        }
        moves.sort_by_key(|&(square, value)| (-value, square));
        moves
    }

    fn value(&self, position: Position, values: &mut Values) -> Option<Value> {
        let (canonical, _) = position.canonical();
        if !values.contains_key(&canonical) {
            let (_, best) = *self.moves(canonical, values).first()?;
            values.insert(canonical, best);
        }
        values.get(&canonical).copied()
    }

    /// The positions not yet searched that the shortest and soundest lines lead to.
    fn cheapest_leaves(&self, count: usize, ply_cost: Value) -> Vec<Position> {
        let mut values = Values::new();
        let mut seen = HashSet::new();
        let mut leaves = Vec::new();
        let mut frontier = BTreeSet::from([(0, Position::START.canonical().0)]);
        while leaves.len() < count
            && let Some((cost, position)) = frontier.pop_first()
        {
            if !seen.insert(position) || position.empties().len() < FEWEST_EMPTIES {
                continue;
            }
            if !self.searched.contains_key(&position) {
                leaves.push(position);
            }
            let moves = self.moves(position, &mut values);
            for &(square, value) in &moves {
                let cost = cost + ply_cost + moves[0].1 - value;
                frontier.extend(
                    position
                        .place(square)
                        .map(|next| (cost, next.canonical().0)),
                );
            }
        }
        leaves
    }

    /// The book as `engine::othello` reads it, shortest lines first.
    fn text(&self) -> String {
        let (mut values, mut seen) = (Values::new(), HashSet::new());
        let mut games = VecDeque::from([Game::default()]);
        let mut text = String::new();
        while let Some(game) = games.pop_front() {
            let mut moves = self.moves(game.position(), &mut values);
            if moves.is_empty() || !seen.insert(game.position().canonical().0) {
                continue;
            }
            // Of the four equal first moves, lists of openings use f5.
            moves.sort_by_key(|&(square, _)| Some(square) != Square::new(5, 4));
            for &(square, _) in &moves {
                let mut longer = game.clone();
                games.extend(longer.place(square).ok().map(|()| longer));
            }
            keep_within(HOPELESS, &mut moves);
            let valued =
                |&(square, value): &(Square, Value)| format!("{square} {:+.2}", in_discs(value));
            let moves: Vec<String> = moves.iter().map(valued).collect();
            text += &format!("{}: {}\n", transcript::squares(&game), moves.join(", "));
        }
        text
    }
}
