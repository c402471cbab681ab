//! A game with its variations and comments.

use std::collections::BTreeMap;
use std::iter;

use crate::game_core::othello::{Game, IllegalMove, Move, Ply, Position};
use crate::support::clean::printable;

/// A position in a [`Tree`]. It stays valid whatever is added, promoted or deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(u32);

/// Legal lines of play from one start. A node's first child goes on with its line, and the others
/// begin variations. Passes are nodes, as they are plies of a [`Game`], so no line is longer than
/// about 120 nodes. The nodes are in one list, so a copy kept for undo is cheap.
#[derive(Clone, Debug)]
pub struct Tree {
    start: Position,
    nodes: Vec<Node>,
    comments: BTreeMap<NodeId, String>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    /// The node before it, and the move from there. The root has none.
    from: Option<(NodeId, Move)>,
    first_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
}

impl Tree {
    /// The start, before any move.
    pub const ROOT: NodeId = NodeId(0);

    pub fn start(&self) -> Position {
        self.start
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        Some(self.node(node).from?.0)
    }

    /// The move that leads to a node.
    pub fn move_to(&self, node: NodeId) -> Option<Move> {
        Some(self.node(node).from?.1)
    }

    /// The main continuation first.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        iter::successors(self.node(node).first_child, |&it| {
            self.node(it).next_sibling
        })
    }

    /// The children of a node whose position is `before`, each with its ply.
    pub(super) fn plies_from(
        &self,
        node: NodeId,
        before: Position,
    ) -> impl Iterator<Item = (NodeId, Ply)> + '_ {
        self.children(node).filter_map(move |child| {
            let mv = self.move_to(child)?;
            let after = before.apply(mv).ok()?;
            Some((child, Ply { before, mv, after }))
        })
    }

    /// The nodes from the first move to `node`: one for each ply of [`Tree::game`].
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let upwards = iter::successors(Some(node), |&it| self.parent(it));
        let mut path: Vec<_> = upwards.filter(|&it| it != Tree::ROOT).collect();
        path.reverse();
        path
    }

    /// The moves that lead to a node.
    pub fn game(&self, node: NodeId) -> Game {
        let mut game = Game::new(self.start);
        let mut moves = self
            .path(node)
            .into_iter()
            .filter_map(|it| self.move_to(it));
        let replayed = moves.try_for_each(|mv| game.apply(mv));
        debug_assert!(replayed.is_ok(), "`add` lets in only legal moves");
        game
    }

    /// Where the line through a node ends. From the root, that is the end of the game.
    pub fn line_end(&self, node: NodeId) -> NodeId {
        let line = iter::successors(Some(node), |&it| self.node(it).first_child);
        line.last().unwrap_or(node)
    }

    /// Plays a move at a node, after a forced pass if need be. A new move becomes the last of the
    /// node's variations, and one that is there already is just found.
    pub fn add(&mut self, node: NodeId, mv: Move) -> Result<NodeId, IllegalMove> {
        let added = self.add_at(node, self.game(node).position(), mv);
        added.map(|(node, _)| node)
    }

    /// The same for a caller that knows the node's position. Also returns the next position.
    pub(super) fn add_at(
        &mut self,
        node: NodeId,
        position: Position,
        mv: Move,
    ) -> Result<(NodeId, Position), IllegalMove> {
        if let Ok(after) = position.apply(mv) {
            return Ok((self.child(node, mv), after));
        }
        let after = match mv {
            Move::Pass => position.apply(mv)?,
            Move::Place(_) => position.after_forced_pass().apply(mv)?,
        };
        let passed = self.child(node, Move::Pass);
        Ok((self.child(passed, mv), after))
    }

    /// Makes the line to a node the main line.
    pub fn promote(&mut self, node: NodeId) {
        for step in self.path(node) {
            if let Some(parent) = self.parent(step) {
                self.delete(step);
                self.node_mut(step).next_sibling = self.node(parent).first_child;
                self.node_mut(parent).first_child = Some(step);
            }
        }
    }

    /// Cuts off a move and all that follows it. The root stays.
    pub fn delete(&mut self, node: NodeId) {
        let Some(parent) = self.parent(node) else {
            return;
        };
        let next = self.node_mut(node).next_sibling.take();
        let elder = self
            .children(parent)
            .find(|&it| self.node(it).next_sibling == Some(node));
        if let Some(elder) = elder {
            self.node_mut(elder).next_sibling = next;
        } else if self.node(parent).first_child == Some(node) {
            self.node_mut(parent).first_child = next;
        }
    }

    /// What is said after a node's move. It is safe to show, and may have several lines.
    pub fn comment(&self, node: NodeId) -> Option<&str> {
        self.comments.get(&node).map(String::as_str)
    }

    /// A blank text removes the comment.
    pub fn set_comment(&mut self, node: NodeId, text: &str) {
        self.comments.remove(&node);
        self.add_comment(node, text);
    }

    /// Adds to a node's comment, after a blank.
    pub(super) fn add_comment(&mut self, node: NodeId, text: &str) {
        let lines: Vec<String> = text.lines().map(printable).collect();
        let text = lines.join("\n");
        if !text.trim().is_empty() {
            let comment = self.comments.entry(node).or_default();
            comment.extend([if comment.is_empty() { "" } else { " " }, text.trim()]);
        }
    }

    /// Adds the lines and comments of another tree with the same start.
    pub fn merge(&mut self, other: &Tree) {
        let mut pending = Vec::from_iter((self.start == other.start).then_some([Tree::ROOT; 2]));
        while let Some([own, theirs]) = pending.pop() {
            let known = self.comment(own).unwrap_or_default();
            if let Some(comment) = other.comment(theirs).filter(|it| !known.contains(it)) {
                self.add_comment(own, comment);
            }
            for child in other.children(theirs) {
                pending.extend(other.move_to(child).map(|mv| [self.child(own, mv), child]));
            }
        }
    }

    /// Every node that has not been deleted, each before those that follow it.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> + '_ {
        let mut pending = vec![Tree::ROOT];
        iter::from_fn(move || {
            let node = pending.pop()?;
            pending.extend(self.node(node).next_sibling);
            pending.extend(self.node(node).first_child);
            Some(node)
        })
    }

    /// It has a comment or a variation.
    pub fn is_annotated(&self) -> bool {
        (self.nodes()).any(|it| self.comment(it).is_some() || self.node(it).next_sibling.is_some())
    }

    fn child(&mut self, parent: NodeId, mv: Move) -> NodeId {
        if let Some(known) = self
            .children(parent)
            .find(|&it| self.move_to(it) == Some(mv))
        {
            return known;
        }
        let child = NodeId(self.nodes.len() as u32);
        self.nodes.push(Node {
            from: Some((parent, mv)),
            ..Node::default()
        });
        match self.children(parent).last() {
            Some(elder) => self.node_mut(elder).next_sibling = Some(child),
            None => self.node_mut(parent).first_child = Some(child),
        }
        child
    }

    fn node(&self, node: NodeId) -> &Node {
        &self.nodes[node.0 as usize]
    }

    fn node_mut(&mut self, node: NodeId) -> &mut Node {
        &mut self.nodes[node.0 as usize]
    }
}

impl From<&Game> for Tree {
    fn from(game: &Game) -> Tree {
        let mut tree = Tree {
            start: game.start(),
            nodes: vec![Node::default()],
            comments: BTreeMap::new(),
        };
        (game.plies().iter()).fold(Tree::ROOT, |node, ply| tree.child(node, ply.mv));
        tree
    }
}

/// Trees are equal if they have the same lines and comments, however they came by them.
impl PartialEq for Tree {
    fn eq(&self, other: &Tree) -> bool {
        fn shape(tree: &Tree) -> impl Iterator<Item = (Option<Move>, Option<&str>, usize)> {
            (tree.nodes()).map(|it| {
                (
                    tree.move_to(it),
                    tree.comment(it),
                    tree.children(it).count(),
                )
            })
        }
        self.start == other.start && shape(self).eq(shape(other))
    }
}

impl Eq for Tree {}
