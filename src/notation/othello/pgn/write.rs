//! Writes PGN.

use textwrap::{Options, WordSplitter};

use crate::game_core::othello::{Color, Move, Ply, Position};
use crate::notation::othello::record::XOT_PLIES;
use crate::notation::othello::{GameRecord, NodeId, Outcome, Tree, fen};
use crate::support::clean::printable;

/// Pairs of moves on a written line, which keeps it within 80 columns.
const PAIRS_PER_LINE: usize = 7;

/// PGN allows no longer line.
const LONGEST_LINE: usize = 255;

/// Tags, a blank line, and the moves with `--` for a pass.
pub fn write(record: &GameRecord, tree: &Tree) -> String {
    let details = &record.details;
    let result = record.outcome().map_or("*".to_owned(), Outcome::points);
    let mut text = String::new();
    // NBoard refuses a game without a site, a time, and ratings that are numbers.
    for (tag, value) in [
        ("Event", details.event.as_deref()),
        ("Site", None),
        ("Date", details.date.as_deref()),
        ("Black", details.black.as_deref()),
        ("White", details.white.as_deref()),
        ("Result", Some(result.as_str())),
        ("Time", Some("??:??:??")),
        ("BlackElo", Some("0")),
        ("WhiteElo", Some("0")),
    ] {
        let value = printable(value.unwrap_or("?"))
            .replace('\\', "\\\\")
            .replace('"', "\\\"");
        text += &format!("[{tag} \"{value}\"]\n");
    }
    match record.dealt {
        0 => {}
        XOT_PLIES => text += "[Variant \"xot\"]\n",
        dealt => text += &format!("[Dealt \"{dealt}\"]\n"),
    }
    if tree.start() != Position::START {
        text += &format!("[FEN \"{}\"]\n", fen::write(tree.start()));
    }
    let mut writer = Writer {
        tree,
        text: String::new(),
        pairs_on_line: 0,
        needs_number: true,
    };
    writer.comment(Tree::ROOT);
    writer.line_from(Tree::ROOT, tree.start(), 1);
    let options = Options::new(LONGEST_LINE - 1).word_splitter(WordSplitter::NoHyphenation);
    for line in (writer.text + &result).lines() {
        text.push('\n');
        if line.chars().count() < LONGEST_LINE {
            text += line;
        } else {
            text += &textwrap::fill(line, &options);
        }
    }
    text
}

struct Writer<'a> {
    tree: &'a Tree,
    text: String,
    pairs_on_line: usize,
    /// White's move has a number too at the start, and after a comment or a variation.
    needs_number: bool,
}

impl Writer<'_> {
    /// All that follows a node, whose next move is in pair `number`. The calls nest no deeper than
    /// a game is long.
    fn line_from(&mut self, node: NodeId, position: Position, number: usize) {
        let mut plies = self.tree.plies_from(node, position);
        let Some((main, ply)) = plies.next() else {
            return;
        };
        let next_number = number + usize::from(position.turn() == Color::White);
        self.ply(main, ply, number);
        for (other, ply) in plies {
            self.text.push('(');
            self.needs_number = true;
            self.ply(other, ply, number);
            self.line_from(other, ply.after, next_number);
            self.text.pop();
            self.text += ") ";
            self.needs_number = true;
        }
        self.line_from(main, ply.after, next_number);
    }

    fn ply(&mut self, node: NodeId, ply: Ply, number: usize) {
        let is_black = ply.before.turn() == Color::Black;
        if std::mem::take(&mut self.needs_number) || is_black {
            if self.pairs_on_line >= PAIRS_PER_LINE && self.text.ends_with(' ') {
                self.text.pop();
                self.text.push('\n');
                self.pairs_on_line = 0;
            }
            self.pairs_on_line += 1;
            self.text += &format!("{number}{} ", if is_black { "." } else { "..." });
        }
        match ply.mv {
            Move::Place(square) => self.text += &format!("{square} "),
            Move::Pass => self.text += "-- ",
        }
        self.comment(node);
    }

    /// PGN has no escapes, so braces in a comment become round brackets.
    fn comment(&mut self, node: NodeId) {
        if let Some(comment) = self.tree.comment(node) {
            let comment = comment.replace('{', "(").replace('}', ")");
            self.text += &format!("{{{comment}}} ");
            self.needs_number = true;
        }
    }
}
