//! `biteflip train book`: grows the opening book along the lines that good play is likeliest to take.

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::Weights;
use crate::engine::othello::board::{Board, DISC, Value, in_discs};
use crate::engine::othello::book::{self, BookMove};
use crate::engine::othello::eval::Network;
use crate::engine::othello::search::{Limit, Memory, Reach, Search};
use crate::game_core::othello::{Game, Position, Square};
use crate::notation::othello::transcript;

/// A move that looks this much worse than the best is not searched deeper.
const HOPELESS: Value = 3 * DISC;

/// What one more move costs a line, beside the discs that the move gives away.
const PLY_COST: Value = DISC / 3;

/// Search the likeliest openings and write them as a book, or go on with one
#[derive(Args)]
pub struct Book {
    /// The book to grow, which is written after every round
    pub book: PathBuf,
    #[command(flatten)]
    pub weights: Weights,
    /// How many positions the book has in the end
    #[arg(long)]
    pub positions: usize,
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=40))]
    pub depth: u8,
}

/// The two ways in which the book grows. They take turns, and get as many positions each.
#[derive(Clone, Copy, PartialEq)]
enum Growth {
    /// By the shortest and soundest lines, which are those that people play.
    Wider,
    /// By best play after each such line, down to a solve, which corrects its value.
    Deeper,
}

impl Book {
    pub fn run(self) -> Result<()> {
        let network = self.weights.load()?;
        let mut tree = Tree::default();
        if self.book.exists() {
            let entries = fs::read_to_string(&self.book)?
                .lines()
                .map(book::entry)
                .collect::<Option<_>>();
            tree.searched =
                entries.with_context(|| format!("{} is not a book", self.book.display()))?;
        }
        let progress = ProgressBar::new(self.positions as u64);
        while tree.searched.len() < self.positions {
            // Walking the tree takes longer than a search, so a walk finds many leaves.
            let share = 1 + tree.searched.len() / 120;
            for growth in [Growth::Wider, Growth::Deeper] {
                let count = share.min(self.positions - tree.searched.len());
                let leaves = tree.cheapest_leaves(count, growth, self.depth);
                ensure!(leaves.len() == count, "there are no more positions");
                let search = |it: Position| (it, good_moves(network, it.into(), self.depth));
                let leaves = leaves.into_par_iter().with_max_len(1);
                tree.searched.par_extend(leaves.map(search));
            }
            super::save(&self.book, tree.text().as_bytes())?;
            progress.set_position(tree.searched.len() as u64);
        }
        Ok(())
    }
}

/// The moves that are not hopeless. The table is fresh, so any number of threads makes the same book.
fn good_moves(network: &Network, board: Board, depth: u8) -> Vec<BookMove> {
    let mut memory = Memory::new(8 << 20, 1);
    let mut search = Search::new(network, &mut memory, Limit::default());
    let mut moves: Vec<_> = board.moves().iter().map(|square| (square, None)).collect();
    let goal = Reach::for_depth(depth, board);
    for reach in goal.steps(board) {
        for (square, value) in &mut moves {
            *value = search.blended_value_of(board, *square, reach, *value);
        }
        // A shallow search is less sure of what is hopeless.
        let doubt = Value::from(goal.depth - reach.depth) * DISC / 3;
        let best = moves.iter().filter_map(|it| it.1).max().unwrap_or(0);
        if reach.depth >= 4 && reach != goal {
            moves.retain(|&(_, value)| value >= Some(best - HOPELESS - doubt));
        }
    }
    let book_move = |(square, value): (Square, Option<Value>)| {
        Some(BookMove {
            square,
            discs: in_discs(value?),
            depth: goal.depth,
        })
    };
    moves.into_iter().filter_map(book_move).collect()
}

/// Canonical positions, with what a search made of their moves.
#[derive(Default)]
struct Tree {
    searched: HashMap<Position, Vec<BookMove>>,
}

/// The best move of each position that a walk has valued so far.
type Bests = HashMap<Position, Option<BookMove>>;

impl Tree {
    /// A position's moves, best first, each valued by the lines that the tree has after it.
    fn moves(&self, position: Position, bests: &mut Bests) -> Vec<BookMove> {
        let (canonical, symmetry) = position.canonical();
        let mut moves = self.searched.get(&canonical).cloned().unwrap_or_default();
        for known in &mut moves {
            let next = canonical.place(known.square).ok();
            if let Some(reply) = next.and_then(|next| self.best(next, bests)) {
                known.discs = 0.0 - reply.discs;
                known.depth = reply.depth + 1;
            }
            known.square = symmetry.inverse().square(known.square);
        }
        moves.sort_by(|a, b| b.discs.total_cmp(&a.discs).then(a.square.cmp(&b.square)));
        moves
    }

    fn best(&self, position: Position, bests: &mut Bests) -> Option<BookMove> {
        let (canonical, _) = position.canonical();
        if !bests.contains_key(&canonical) {
            let best = self.moves(canonical, bests).first().copied();
            bests.insert(canonical, best);
        }
        bests[&canonical]
    }

    /// The positions to search next. A line ends where a search of `depth` is exact, or at a pass.
    fn cheapest_leaves(&self, count: usize, growth: Growth, depth: u8) -> Vec<Position> {
        let (mut bests, mut seen, mut leaves) = (Bests::new(), HashSet::new(), Vec::new());
        // Each line has what it is charged, and what all of its moves would cost.
        let mut frontier = BTreeSet::from([(0, 0, Position::START.canonical().0)]);
        while leaves.len() < count
            && let Some((charge, cost, position)) = frontier.pop_first()
        {
            let board = Board::from(position);
            if !seen.insert(position) || board.moves().is_empty() {
                continue;
            } else if !self.searched.contains_key(&position) {
                leaves.push(position);
            } else if !Reach::for_depth(depth, board).is_exact(board) {
                let moves = self.moves(position, &mut bests);
                for known in &moves {
                    let loss = ((moves[0].discs - known.discs) * DISC as f32) as Value;
                    let cost = cost + PLY_COST + loss;
                    let is_free = growth == Growth::Deeper && *known == moves[0];
                    let charge = if is_free { charge } else { cost };
                    let next = position.place(known.square);
                    frontier.extend(next.map(|next| (charge, cost, next.canonical().0)));
                }
            }
        }
        leaves
    }

    /// The book as `engine::othello` reads it, shortest lines first.
    fn text(&self) -> String {
        let (mut bests, mut seen) = (Bests::new(), HashSet::new());
        let mut games = VecDeque::from([Game::default()]);
        let mut text = String::new();
        while let Some(game) = games.pop_front() {
            let mut moves = self.moves(game.position(), &mut bests);
            if moves.is_empty() || !seen.insert(game.position().canonical().0) {
                continue;
            }
            let words = |it: &BookMove| format!("{} {:+.2} {}", it.square, it.discs, it.depth);
            let words: Vec<String> = moves.iter().map(words).collect();
            text += &format!("{}: {}\n", transcript::squares(&game), words.join(", "));
            // Of the four equal first moves, lists of openings use f5.
            moves.sort_by_key(|known| Some(known.square) != Square::new(5, 4));
            for known in moves {
                let mut longer = game.clone();
                games.extend(longer.place(known.square).ok().map(|()| longer));
            }
        }
        text
    }
}
