//! A game of Othello under study: its variations and comments, and the verdicts on its moves.

mod editing;
pub mod repertoire;
mod review;
mod saving;
mod sheet;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use editing::Version;

use crate::engine::othello::{Level, Verdicts};
use crate::game_core::othello::{Color, Game, Move, Position, Square};
use crate::notation::othello::{
    Details, Format, GameRecord, NodeId, Outcome, Tree, write_annotated,
};
use crate::session::othello::Seating;
use crate::session::{OthelloSession, Seed, Session};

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
    /// What undo and redo lead to, the nearest last.
    earlier: Vec<Version>,
    later: Vec<Version>,
    findings: StudyFacts,
    passes_wanted: usize,
    keeping: Keeping,
    /// What it was when it was last read or saved.
    stored: Option<Arc<Study>>,
}

/// What a study knows besides its game. It is stored as it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StudyFacts {
    /// How many plies at the start were nobody's choice.
    dealt: usize,
    /// The side that the player had.
    mine: Option<Color>,
    /// The game as it was played. The filed result, the times and the accuracy belong to it alone.
    played: Vec<Square>,
    /// Digests of the copies of the game whose comments and variations have been taken in.
    copies: Vec<String>,
    /// For each ply, if the game had a clock.
    times_ms: Vec<Option<u32>>,
    /// How many passes of the review are finished.
    passes: usize,
    verdicts: Verdicts,
    /// The verdicts on the game as it was played, while the main line is another.
    played_verdicts: Verdicts,
    /// The positions that were added as part of a best line.
    suggested: Vec<Position>,
}

/// Whether a study is in the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Keeping {
    No,
    Changed,
    Saved,
}

impl Default for Study {
    fn default() -> Study {
        Study::new(GameRecord::default())
    }
}

impl Study {
    /// Shows the game's last position. The same game gets the same id, however it is annotated.
    pub fn new(record: GameRecord) -> Study {
        let findings = StudyFacts {
            dealt: record.dealt_plies(),
            played: record.game.squares().collect(),
            copies: vec![digest(&write_annotated(&record, Format::Sgf))],
            ..StudyFacts::default()
        };
        Study {
            keeping: Keeping::No,
            ..Study::restored(id_of(&record), record, findings)
        }
    }

    /// One from the library.
    pub fn restored(id: String, mut record: GameRecord, findings: StudyFacts) -> Study {
        record.details.result = record.details.result.or(record.outcome());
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
            later: Vec::new(),
            findings,
            passes_wanted: review::USUAL_PASSES,
            keeping: Keeping::Saved,
            stored: None,
        };
        study.findings.verdicts.keep_for(&study.game);
        study.findings.played_verdicts.keep_for(&study.played());
        study
    }

    /// The game with its variations and comments.
    pub fn sgf(&self) -> String {
        write_annotated(&self.record(), Format::Sgf)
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
        self.id = self.id_of_own_game().unwrap_or(self.id);
        self
    }

    /// Gives a game that was played here a date, unless it has one.
    pub fn date_if_own(&mut self, date: String) {
        if self.id_of_own_game().is_some() {
            self.details.date.get_or_insert(date);
        }
    }

    /// Names the players, the event and the date.
    pub fn describe(&mut self, details: Details) {
        self.details = details;
        self.keep();
    }

    /// Goes on with what the library found for this game, at the same place. What is new in this copy
    /// is added to it.
    pub fn resume(&mut self, mut found: Study) {
        if !found.is_kept() {
            return;
        }
        let mut tree = found.tree.clone();
        // Opening the same file again must not bring back what the player has deleted from it.
        let mut copies = self.findings.copies.clone();
        copies.retain(|copy| !found.findings.copies.contains(copy));
        if !copies.is_empty() || !self.earlier.is_empty() {
            tree.merge(&self.tree);
            found.findings.copies.extend(copies);
            found.keep();
        }
        let shown = self.line.plies()[..self.shown].iter();
        let node = shown.fold(Tree::ROOT, |node, ply| {
            tree.add(node, ply.mv).unwrap_or(node)
        });
        found.change(tree, node);
        *self = found;
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn details(&self) -> &Details {
        &self.details
    }

    pub fn findings(&self) -> &StudyFacts {
        &self.findings
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The main line.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// A filed result counts only while the main line is the game that was played.
    pub fn outcome(&self) -> Option<Outcome> {
        let score = self.game.position().score();
        let filed = self.details.result.filter(|_| self.is_as_played());
        score.map(Outcome::Score).or(filed)
    }

    fn is_as_played(&self) -> bool {
        self.game.squares().eq(self.findings.played.iter().copied())
    }

    /// The game as it was played, whatever the main line is now.
    pub fn played(&self) -> Game {
        Game::replay(self.game.start(), self.findings.played.iter().copied())
    }

    /// Each empty board is a study of its own.
    pub fn begin_afresh_if_blank(&mut self, chance: u64) {
        if !self.is_kept() && self.game == Game::default() {
            self.id = digest(&chance.to_string());
        }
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

    /// The same for others to read, with no result that the main line does not have.
    pub fn record_to_export(&self) -> GameRecord {
        let mut record = self.record();
        record.details.result.take_if(|_| !self.is_as_played());
        record
    }

    /// The game as if the player's side had been played here, for the puzzles to look through.
    pub fn as_session(&self) -> Option<Session> {
        let (level, person) = (Level::DEFAULT, self.mine()?);
        let seed = Seed {
            value: 0,
            chosen: false,
        };
        let session =
            OthelloSession::from_game(self.played(), Seating::Cpu { level, person }, seed);
        Some(Session::Othello(session))
    }

    /// The line being looked at, to its end.
    pub fn line(&self) -> &Game {
        &self.line
    }

    /// The same up to the position on the board.
    pub fn line_shown(&self) -> Game {
        self.line.up_to(self.shown)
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
        let path = self.tree.path(self.line_end).into_iter();
        path.take(plies).next_back().unwrap_or(Tree::ROOT)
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

    /// Goes to where the game reached a position, whichever way round, and says whether it did.
    pub fn show_position(&mut self, position: Position) -> bool {
        let wanted = position.canonical().0;
        let is_there = |&plies: &usize| self.game.position_after(plies).canonical().0 == wanted;
        let found = (0..=self.game.plies().len()).find(is_there);
        found.inspect(|&plies| self.show_in_game(plies)).is_some()
    }

    fn go_to(&mut self, node: NodeId) {
        self.line_end = self.tree.line_end(node);
        self.line = self.tree.game(self.line_end);
        self.shown = self.tree.path(node).len();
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
        let so_far: Vec<Square> = self.game.up_to(ply + 1).squares().collect();
        (self.findings.played.starts_with(&so_far))
            .then(|| Duration::from_millis(milliseconds.into()))
    }

    /// Puts it in the library, now and after every change.
    pub fn keep(&mut self) {
        self.keeping = Keeping::Changed;
    }

    pub fn is_kept(&self) -> bool {
        self.keeping != Keeping::No
    }
}

fn id_of(record: &GameRecord) -> String {
    let bare = GameRecord {
        details: record.details.clone(),
        ..record.game.clone().into()
    };
    digest(&write_annotated(&bare, Format::Sgf))
}

fn digest(text: &str) -> String {
    hex::encode(&Sha256::digest(text)[..10])
}
