//! Changes to a study's tree, each of which can be undone and made again.

use super::{Study, id_of};
use crate::engine::othello::Verdicts;
use crate::game_core::othello::{Game, IllegalMove, Move, Position, Square};
use crate::notation::othello::{Details, NodeId, Tree};

/// How many changes can be undone.
const MOST_UNDOS: usize = 200;

/// A tree as it once was, with the place that was shown and the review of its main line.
#[derive(Clone, Debug)]
pub(super) struct Version {
    tree: Tree,
    node: NodeId,
    verdicts: Verdicts,
    passes: usize,
}

impl Study {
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

    /// The same for a line of the engine's, whose new moves are never judged.
    pub fn play_suggestion(&mut self, squares: &[Square]) {
        let (known, from) = (self.game.clone(), self.shown);
        _ = self.play(squares);
        let later = self.line.plies()[from..].iter();
        let placings = later.filter(|ply| ply.mv != Move::Pass).take(squares.len());
        let added = placings.filter(|ply| !known.plies().contains(ply));
        self.findings.suggested.extend(added.map(|ply| ply.after));
    }

    pub fn set_comment(&mut self, text: &str) {
        self.keep();
        let (mut tree, shown) = (self.tree.clone(), self.shown);
        tree.set_comment(self.node_after(shown), text);
        self.change(tree, self.line_end);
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
        let replaced = self.earlier.pop().map(|version| self.return_to(version));
        replaced.map(|version| self.later.push(version)).is_some()
    }

    /// Makes the change that was last undone again, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        let replaced = self.later.pop().map(|version| self.return_to(version));
        replaced.map(|version| self.earlier.push(version)).is_some()
    }

    fn version(&self) -> Version {
        Version {
            tree: self.tree.clone(),
            node: self.node_after(self.shown),
            verdicts: self.findings.verdicts.clone(),
            passes: self.findings.passes,
        }
    }

    /// Gives the version that it replaces.
    fn return_to(&mut self, version: Version) -> Version {
        let (replaced, game) = (self.version(), self.game.clone());
        self.set_tree(version.tree);
        if self.game != game {
            self.findings.verdicts = version.verdicts;
            self.findings.passes = version.passes;
        }
        self.go_to(version.node);
        replaced
    }

    pub(super) fn change(&mut self, tree: Tree, node: NodeId) {
        if tree != self.tree {
            if self.earlier.len() == MOST_UNDOS {
                self.earlier.remove(0);
            }
            self.earlier.push(self.version());
            self.later.clear();
            self.set_tree(tree);
        }
        self.go_to(node);
    }

    fn set_tree(&mut self, tree: Tree) {
        let game = tree.game(tree.line_end(Tree::ROOT));
        self.tree = tree;
        if game != self.game {
            self.set_game(game);
        }
        self.keep_if_a_game();
    }

    /// Moves that are tried in an opening or a position are nothing to file unasked.
    pub fn keep_if_a_game(&mut self) {
        let is_whole = self.game.start() == Position::START && self.outcome().is_some();
        if self.is_kept() || self.is_somebodys() || is_whole {
            self.keep();
        }
    }

    /// It is the record of a game, and not just moves on a board.
    fn is_somebodys(&self) -> bool {
        self.details != Details::default()
            || self.mine().is_some()
            || !self.findings.times_ms.is_empty()
    }

    /// Somebody's game stays as it was played, unless it has no result and only grows or shrinks.
    fn set_game(&mut self, game: Game) {
        let squares: Vec<Square> = game.squares().collect();
        let played = &self.findings.played;
        let goes_on = self.details.result.is_none()
            && (squares.starts_with(played) || played.starts_with(&squares));
        if goes_on || !self.is_somebodys() {
            self.findings.played = squares;
        } else if self.is_as_played() {
            self.findings.played_verdicts = self.findings.verdicts.clone();
        }
        self.findings.verdicts.keep_for(&game);
        (self.game, self.findings.passes) = (game, 0);
        if !self.is_kept() && !self.is_somebodys() {
            self.id = id_of(&self.record());
        }
    }
}
