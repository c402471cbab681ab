//! A game of Othello under study: its variations and comments, and the verdicts on its moves.

mod review;
#[cfg(test)]
mod tests;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub use review::Decision;

use super::othello::Seating;
use super::{OthelloSession, Seed, Session};
use crate::engine::othello::{Level, Verdicts};
use crate::game_core::othello::{Color, Game, IllegalMove, Move, Position, Square};
use crate::notation::othello::{
    Details, Format, GameRecord, NodeId, Outcome, Tree, write_annotated,
};

/// How many changes can be undone.
const MOST_UNDOS: usize = 200;

#[derive(Clone, Debug)]
pub struct Study {
    id: String,
    details: Details,
    tree: Tree,
    /// The tree's main line.
    game: Game,
    /// The line being looked at, and how many of its plies lead to the position on the board.
    line: Game,
    line_end: NodeId,
    shown: usize,
    /// The tree before each change, with the place where it was made.
    earlier: Vec<(Tree, NodeId)>,
    findings: Findings,
    passes_wanted: usize,
    keeping: Keeping,
}

/// What a study knows besides its game. It is stored as it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Findings {
    /// How many plies at the start were nobody's choice.
    dealt: usize,
    /// The side that the player had.
    mine: Option<Color>,
    /// For each ply, if the game had a clock.
    times_ms: Vec<Option<u32>>,
    /// How many passes of the review are finished.
    passes: usize,
    verdicts: Verdicts,
}

/// Whether a study is in the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Keeping {
    No,
    Changed,
    Saved,
}

impl Study {
    /// Shows the game's last position. The same game always gets the same id.
    pub fn new(record: GameRecord) -> Study {
        let findings = Findings {
            dealt: record.dealt_plies(),
            ..Findings::default()
        };
        Study {
            keeping: Keeping::No,
            ..Study::restored(id_of(&record), record, findings)
        }
    }

    /// One from the library.
    pub fn restored(id: String, record: GameRecord, findings: Findings) -> Study {
        let mut tree = record.tree.unwrap_or_else(|| Tree::from(&record.game));
        let end = tree.line_end(Tree::ROOT);
        let end = tree.add(end, Move::Pass).unwrap_or(end);
        let game = tree.game(end);
        let mut study = Study {
            id,
            details: record.details,
            tree,
            line: game.clone(),
            line_end: end,
            shown: game.plies().len(),
            game,
            earlier: Vec::new(),
            findings,
            passes_wanted: review::USUAL_PASSES,
            keeping: Keeping::Saved,
        };
        study.findings.verdicts.keep_for(&study.game);
        study
    }

    /// Adds what is known of a game that was played here.
    pub fn played_here(
        mut self,
        mine: Option<Color>,
        time_of: impl Fn(usize) -> Option<Duration>,
    ) -> Study {
        let time = |ply| time_of(ply)?.as_millis().try_into().ok();
        self.findings.times_ms = (0..self.game.plies().len()).map(time).collect();
        self.findings.mine = mine;
        self
    }

    /// Gives a game that has no date one.
    pub fn date_if_unknown(&mut self, date: String) {
        self.details.date.get_or_insert(date);
    }

    /// Goes on with what the library found for this game, at the same place. If something has been
    /// added here meanwhile, both are kept, this one under a new id.
    pub fn resume(&mut self, mut found: Study) {
        if !found.is_kept() {
            self.id = found.id;
        } else if self.earlier.is_empty() {
            found.show_position(self.position());
            *self = found;
        } else {
            self.id = id_of(&self.record());
        }
    }

    /// For when its id is another study's. The same id always leads to the same next one.
    pub fn take_next_id(&mut self) {
        self.id = digest(&self.id);
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn details(&self) -> &Details {
        &self.details
    }

    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    /// The main line.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let score = self.game.position().score();
        score.map(Outcome::Score).or(self.details.result)
    }

    /// All of it that a file can hold.
    pub fn record(&self) -> GameRecord {
        GameRecord {
            details: self.details.clone(),
            dealt: self.findings.dealt,
            tree: Some(self.tree.clone()),
            ..self.game.clone().into()
        }
    }

    /// The game as if the player's side had been played here, for the puzzles to look through.
    pub fn as_session(&self) -> Option<Session> {
        let (level, person) = (Level::DEFAULT, self.mine()?);
        let seed = Seed {
            value: 0,
            chosen: false,
        };
        let session =
            OthelloSession::from_game(self.game.clone(), Seating::Cpu { level, person }, seed);
        Some(Session::Othello(session))
    }

    /// The line being looked at, to its end.
    pub fn line(&self) -> &Game {
        &self.line
    }

    /// How many plies of the line lead to the position on the board.
    pub fn shown(&self) -> usize {
        self.shown
    }

    pub fn position(&self) -> Position {
        self.line.position_after(self.shown)
    }

    /// The first ply of the line that is not the game's, if the line is a variation.
    pub fn branch(&self) -> Option<usize> {
        let mut pairs = self.line.plies().iter().zip(self.game.plies());
        pairs.position(|(tried, real)| tried != real)
    }

    /// The position on the board is one of the game's.
    pub fn is_in_game(&self) -> bool {
        self.branch().is_none_or(|branch| self.shown <= branch)
    }

    fn node_after(&self, plies: usize) -> NodeId {
        let path = self.tree.path(self.line_end);
        path[..plies.min(path.len())]
            .last()
            .copied()
            .unwrap_or(Tree::ROOT)
    }

    /// What is said after some plies of the line.
    pub fn comment(&self, plies: usize) -> Option<&str> {
        self.tree.comment(self.node_after(plies))
    }

    /// The moves that go on after some plies of the line, the main one first.
    pub fn continuations(&self, plies: usize) -> Vec<Square> {
        let children = self.tree.children(self.node_after(plies));
        children
            .filter_map(|node| self.tree.move_to(node)?.square())
            .collect()
    }

    /// Goes along the line.
    pub fn show(&mut self, plies: usize) {
        self.shown = plies.min(self.line.plies().len());
    }

    /// Goes to a place in the game itself.
    pub fn show_in_game(&mut self, plies: usize) {
        self.go_to(Tree::ROOT);
        self.show(plies);
    }

    /// Goes to where the game reached a position, whichever way round, if it did.
    pub fn show_position(&mut self, position: Position) {
        let wanted = position.canonical().0;
        let is_there = |&plies: &usize| self.game.position_after(plies).canonical().0 == wanted;
        if let Some(plies) = (0..=self.game.plies().len()).find(is_there) {
            self.show_in_game(plies);
        }
    }

    fn go_to(&mut self, node: NodeId) {
        self.line_end = self.tree.line_end(node);
        self.line = self.tree.game(self.line_end);
        self.shown = self.tree.path(node).len();
    }

    /// Plays moves from the position on the board, and shows the first. Those that the tree lacks are
    /// added to it.
    pub fn play(&mut self, squares: &[Square]) -> Result<(), IllegalMove> {
        let (mut tree, mut node) = (self.tree.clone(), self.node_after(self.shown));
        let mut first = None;
        for &square in squares {
            node = tree.add(node, Move::Place(square))?;
            node = tree.add(node, Move::Pass).unwrap_or(node);
            first.get_or_insert(tree.path(node).len());
        }
        self.change(tree, node);
        self.show(first.unwrap_or(self.shown));
        Ok(())
    }

    pub fn set_comment(&mut self, text: &str) {
        let (mut tree, node, end) = (
            self.tree.clone(),
            self.node_after(self.shown),
            self.line_end,
        );
        let shown = self.shown;
        tree.set_comment(node, text);
        self.change(tree, end);
        self.show(shown);
    }

    /// Makes the line being looked at the main line.
    pub fn promote(&mut self) {
        let (mut tree, node) = (self.tree.clone(), self.node_after(self.shown));
        tree.promote(self.line_end);
        self.change(tree, node);
    }

    /// Cuts off the last disc shown and all that follows it.
    pub fn delete(&mut self) {
        if let Some((ply, _)) = self.line.latest_disc(self.shown) {
            let mut tree = self.tree.clone();
            tree.delete(self.node_after(ply + 1));
            self.change(tree, self.node_after(ply));
        }
    }

    /// Takes back the last change to the tree, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some((tree, node)) = self.earlier.pop() else {
            return false;
        };
        self.set_tree(tree);
        self.go_to(node);
        true
    }

    fn change(&mut self, tree: Tree, node: NodeId) {
        if tree != self.tree {
            if self.earlier.len() == MOST_UNDOS {
                self.earlier.remove(0);
            }
            self.earlier
                .push((self.tree.clone(), self.node_after(self.shown)));
            self.set_tree(tree);
        }
        self.go_to(node);
    }

    fn set_tree(&mut self, tree: Tree) {
        let game = tree.game(tree.line_end(Tree::ROOT));
        if game != self.game {
            self.findings.verdicts.keep_for(&game);
            self.findings.passes = 0;
            self.game = game;
        }
        self.tree = tree;
        self.keep();
    }

    pub fn mine(&self) -> Option<Color> {
        self.findings.mine
    }

    pub fn set_mine(&mut self, color: Option<Color>) {
        self.findings.mine = color;
        self.keep();
    }

    pub fn dealt(&self) -> usize {
        self.findings.dealt
    }

    pub fn set_dealt(&mut self, plies: usize) {
        self.findings.dealt = plies;
        self.keep();
    }

    /// A list of openings holds the first plies. That alone is no reason to keep the game.
    pub fn note_listed_opening(&mut self, plies: usize) {
        if !self.is_kept() {
            self.findings.dealt = self.findings.dealt.max(plies);
        }
    }

    /// How long a ply of the game took.
    pub fn time_of(&self, ply: usize) -> Option<Duration> {
        let milliseconds = (*self.findings.times_ms.get(ply)?)?;
        Some(Duration::from_millis(milliseconds.into()))
    }

    /// Puts it in the library, now and after every change.
    pub fn keep(&mut self) {
        self.keeping = Keeping::Changed;
    }

    pub fn is_kept(&self) -> bool {
        self.keeping != Keeping::No
    }

    /// A copy to save, if there is anything new for the library.
    pub fn take_unsaved(&mut self) -> Option<Study> {
        (self.keeping == Keeping::Changed).then(|| {
            self.keeping = Keeping::Saved;
            Study::restored(self.id.clone(), self.record(), self.findings.clone())
        })
    }
}

fn id_of(record: &GameRecord) -> String {
    digest(&write_annotated(record, Format::Sgf))
}

fn digest(text: &str) -> String {
    hex::encode(&Sha256::digest(text)[..10])
}
