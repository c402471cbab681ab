//! Builds the tree of a game whose main line has been read, for PGN and SGF alike.

use super::error::quoted;
use super::{GameRecord, NodeId, Note, Tree};
use crate::game_core::othello::{Move, Position, Symmetry};

pub struct Annotations {
    tree: Tree,
    symmetry: Symmetry,
    /// Where the game's last disc has been played, and where its record ends, perhaps after a pass.
    ends: [NodeId; 2],
    here: Place,
    /// Where each open variation returns to.
    returns: Vec<Place>,
    note: Option<Note>,
    /// In a PGN variation that has no move yet, what has been said before its first.
    preface: Option<String>,
}

#[derive(Clone, Copy)]
struct Place {
    node: NodeId,
    position: Position,
    /// Where the last move was played.
    before: (NodeId, Position),
    /// The line could not be played, and the rest of it is kept as a comment.
    is_broken: bool,
}

impl Annotations {
    pub fn of(record: &GameRecord) -> Annotations {
        let (node, position) = (Tree::ROOT, record.game.start());
        let is_mirrored = record.notes.contains(&Note::Mirrored);
        let tree = Tree::from(&record.game);
        let end = tree.line_end(Tree::ROOT);
        let before_a_pass = (tree.parent(end)).filter(|_| tree.move_to(end) == Some(Move::Pass));
        Annotations {
            tree,
            ends: [before_a_pass.unwrap_or(end), end],
            symmetry: if is_mirrored {
                Symmetry::MIRROR_COLUMNS
            } else {
                Symmetry::IDENTITY
            },
            here: Place {
                node,
                position,
                before: (node, position),
                is_broken: false,
            },
            returns: Vec::new(),
            note: None,
            preface: None,
        }
    }

    pub fn play(&mut self, written: Move) {
        let mv = written
            .square()
            .map_or(written, |it| Move::Place(self.symmetry.square(it)));
        let Place {
            node,
            position,
            is_broken,
            ..
        } = self.here;
        // Outside any variation, only the game's own moves lead on.
        let is_remark = self.returns.is_empty() && !self.is_next_in_line(mv);
        if mv == Move::Pass && position.is_over() {
            return;
        } else if is_broken || is_remark {
            return self.comment(&written.to_string());
        } else if mv != Move::Pass && self.ends.contains(&node) {
            // A variation from the end of the game would become part of the game.
            return self.refuse(&written.to_string());
        }
        match self.tree.add_at(node, position, mv) {
            Ok((next, after)) => {
                self.here = Place {
                    node: next,
                    position: after,
                    before: (node, position),
                    is_broken,
                };
                self.end_preface();
            }
            Err(_) => self.refuse(&written.to_string()),
        }
    }

    /// The move comes next, or after a pass that was not written.
    fn is_next_in_line(&self, mv: Move) -> bool {
        let line = std::iter::successors(Some(self.here.node), |&it| self.tree.children(it).next());
        let mut moves = line.skip(1).filter_map(|it| self.tree.move_to(it));
        moves.find(|&next| next == mv || next != Move::Pass) == Some(mv)
    }

    /// Meets something that cannot be played where a move should be.
    pub fn refuse(&mut self, token: &str) {
        self.note.get_or_insert_with(|| Note::BadVariation {
            token: quoted(token),
        });
        self.here.is_broken = true;
        self.comment(token);
    }

    /// Meets a word among the moves. In a variation, the rest is then a sentence.
    pub fn remark(&mut self, word: &str) {
        let is_slip = word.len() <= 3 && word.contains(|it: char| it.is_ascii_digit());
        match self.returns.last() {
            Some(_) if is_slip && !self.here.is_broken => self.refuse(word),
            Some(&outer) => {
                if self.here.node == outer.before.0 {
                    self.here = outer;
                }
                self.here.is_broken = true;
                self.comment(word);
            }
            None => self.comment(word),
        }
    }

    pub fn comment(&mut self, text: &str) {
        match &mut self.preface {
            Some(preface) if !self.here.is_broken => preface.extend([text, " "]),
            _ => {
                self.end_preface();
                self.tree.add_comment(self.here.node, text);
            }
        }
    }

    fn end_preface(&mut self) {
        let preface = self.preface.take().unwrap_or_default();
        self.tree.add_comment(self.here.node, &preface);
    }

    /// Begins a variation that follows the last move, as in SGF.
    pub fn open(&mut self) {
        self.returns.push(self.here);
    }

    /// Begins a variation that takes the place of the last move, as in PGN.
    pub fn open_instead(&mut self) {
        self.end_preface();
        self.open();
        self.preface = Some(String::new());
        if !self.here.is_broken {
            let (node, position) = self.here.before;
            self.here = Place {
                node,
                position,
                ..self.here
            };
        }
    }

    pub fn close(&mut self) {
        self.here = self.returns.pop().unwrap_or(self.here);
        self.end_preface();
    }

    pub fn give_to(self, record: &mut GameRecord) {
        record.notes.extend(self.note);
        record.tree = Some(self.tree).filter(Tree::is_annotated);
    }
}
