//! A collection of Othello games to browse, filter and look positions up in.

mod lines;
#[cfg(test)]
mod tests;
mod texts;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::io;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::lines::{Line, Lines, Target};
pub use self::texts::fold;
use self::texts::{TextId, Texts};
use super::import::{self, GameFile, ImportError, NameFiles};
use super::{Document, Store, folder};
use crate::game_core::othello::{Color, Position, Square};
use crate::learn::othello::problems;
use crate::notation::othello::{
    self, Details, GameRecord, MOST_GAMES, Note, Outcome, ReadError, Records, Tree, obf,
};
use crate::support::Stop;

/// Beyond this many, problems are only counted.
const MOST_PROBLEMS: usize = 1000;

/// Games, numbered from 0 in the order of their files.
#[derive(Debug, Default)]
pub struct Archive {
    /// The file or folder, if it can be opened again.
    path: Option<String>,
    entries: Vec<PackedGame>,
    lines: Lines,
    texts: Texts,
    problems: Vec<Problem>,
    problem_count: usize,
    /// The starts that are not the usual one.
    set_up: Vec<Position>,
    /// The scored moves that OBF files give.
    answers: HashMap<Position, Vec<(Square, i8)>>,
}

#[derive(Debug)]
struct PackedGame {
    line: Line,
    black: Option<TextId>,
    white: Option<TextId>,
    event: Option<TextId>,
    date: Option<TextId>,
    year: Option<u16>,
    filed: Option<Outcome>,
    outcome: Option<Outcome>,
    dealt: usize,
    notes: Vec<Note>,
    tree: Option<Box<Tree>>,
}

/// A game or a whole file that was left out.
#[derive(Debug)]
pub struct Problem {
    /// The file's name, safe to show. `None` for a paste.
    pub file: Option<String>,
    /// The game's place in its file, from 1. `None` if the whole file was left out.
    pub game: Option<usize>,
    pub cause: ImportError,
}

/// Which games to select. The default selects all.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    /// Words that one player's name must all hold, whatever their case and accents.
    pub player: String,
    /// The side that this player had.
    pub color: Option<Color>,
    /// The same for the other player's name.
    pub opponent: String,
    /// The same for the event.
    pub tournament: String,
    pub from_year: Option<u16>,
    pub to_year: Option<u16>,
}

/// A move that was played in some position, and how it did for the side that played it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Continuation {
    pub square: Square,
    /// Games with no result count here, but not as wins, draws or losses.
    pub games: usize,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

/// What the games that pass a filter say about a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Survey {
    /// The most common move first.
    pub continuations: Vec<Continuation>,
    /// The indexes of the games that went on from there. At the usual start, of them all.
    pub games: Vec<usize>,
}

/// An archive as its filter narrows it.
#[derive(Clone, Debug)]
pub struct ArchiveView {
    pub archive: Arc<Archive>,
    pub filter: Filter,
}

/// The archive that was opened last, by anyone.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Bookmark {
    pub path: String,
    pub filter: Filter,
}

impl Document for Bookmark {
    const FILE: &'static str = "archive.json";
    const IS_SHARED: bool = true;
}

impl Store {
    /// `None` if there is no bookmark, or its games are gone.
    pub fn bookmarked_archive(&self, stop: &Stop) -> Option<ArchiveView> {
        let Bookmark { path, filter } = self.read().ok()?;
        let archive = Archive::open(path.as_ref(), stop).ok()?.into();
        Some(ArchiveView { archive, filter })
    }
}

impl ArchiveView {
    /// A paste has none.
    pub fn bookmark(&self) -> Option<Bookmark> {
        let (path, filter) = (self.archive.path.clone()?, self.filter.clone());
        Some(Bookmark { path, filter })
    }

    pub fn survey(&self, position: Position) -> Survey {
        self.archive.survey(position, &self.filter)
    }
}

impl Continuation {
    /// The share of the points won, from 0 to 1, with a draw as half. `None` without any result.
    pub fn score(&self) -> Option<f64> {
        let decided = self.wins + self.draws + self.losses;
        (decided > 0).then(|| (self.wins as f64 + self.draws as f64 / 2.0) / decided as f64)
    }
}

impl Archive {
    /// Opens a file, or the files in a folder and its subfolders. What cannot be read is noted among
    /// the problems; only when no game is left is the first of them an error.
    pub fn open(path: &Path, stop: &Stop) -> Result<Archive, ImportError> {
        let (mut archive, mut names) = (Archive::default(), NameFiles::default());
        let whole = path
            .canonicalize()
            .ok()
            .filter(|it| it.is_dir() || it.is_file());
        archive.path = whole.and_then(|it| it.into_os_string().into_string().ok());
        if !path.is_dir() {
            archive.add_file(
                path,
                path.file_name().map_or(path, Path::new),
                &mut names,
                stop,
            )?;
            return archive.unless_empty();
        }
        for entry in folder::walk(path, usize::MAX).take_while(|_| !stop.is_raised()) {
            let file = entry
                .as_ref()
                .map_or_else(|error| error.path().unwrap_or(path), |it| it.path())
                .to_owned();
            let name = file.strip_prefix(path).unwrap_or(&file);
            let added = match entry {
                Ok(entry) if entry.file_type().is_dir() => Ok(()),
                Ok(_) => archive.add_file(&file, name, &mut names, stop),
                Err(error) => Err(io::Error::from(error).into()),
            };
            match added {
                Ok(()) => {}
                Err(cause) if archive.len() == MOST_GAMES => return Err(cause),
                Err(cause) => archive.note(&Some(import::display_name(name)), None, cause),
            }
        }
        archive.unless_empty()
    }

    fn add_file(
        &mut self,
        file: &Path,
        name: &Path,
        names: &mut NameFiles,
        stop: &Stop,
    ) -> Result<(), ImportError> {
        self.add(
            GameFile::open(file, names)?.records()?,
            &Some(import::display_name(name)),
            stop,
        )?;
        if file
            .extension()
            .is_some_and(|it| it.eq_ignore_ascii_case("obf"))
        {
            self.add_answers(&import::read_bytes(file)?);
        }
        Ok(())
    }

    /// The same for pasted text.
    pub fn from_text(text: &str) -> Result<Archive, ImportError> {
        let mut archive = Archive::default();
        archive.add(othello::read(text.as_bytes())?, &None, &Stop::default())?;
        if archive.has_puzzles() {
            archive.add_answers(text.as_bytes());
        }
        archive.unless_empty()
    }

    fn unless_empty(self) -> Result<Archive, ImportError> {
        if self.entries.is_empty() {
            let first = self.problems.into_iter().next();
            return Err(first.map_or(ReadError::NoGame.into(), |problem| problem.cause));
        }
        Ok(self)
    }

    /// Adds a game at the end.
    pub fn push(&mut self, record: GameRecord) {
        let (outcome, year) = (record.outcome(), record.details.year());
        let start = Some(record.game.start()).filter(|&it| it != Position::START);
        self.set_up.extend(start);
        let mut keep = |text: Option<String>| text.map(|text| self.texts.keep(text));
        self.entries.push(PackedGame {
            line: self.lines.push(&record.game),
            black: keep(record.details.black),
            white: keep(record.details.white),
            event: keep(record.details.event),
            date: keep(record.details.date),
            year,
            filed: record.details.result,
            outcome,
            dealt: record.dealt,
            notes: record.notes,
            tree: record.tree.map(Box::new),
        });
    }

    /// The number of games.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// The game, if there is just one and nothing was left out.
    pub fn lone_record(&self) -> Option<GameRecord> {
        self.record(0)
            .filter(|_| self.len() == 1 && self.problem_count == 0)
    }

    /// The first thousand problems met in opening.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// How many problems were met in all.
    pub fn problem_count(&self) -> usize {
        self.problem_count
    }

    /// Who played a game, where and when, without replaying it.
    pub fn details(&self, index: usize) -> Option<Details> {
        let entry = self.entries.get(index)?;
        let text = |id: Option<TextId>| id.map(|id| self.texts.get(id).to_owned());
        Some(Details {
            black: text(entry.black),
            white: text(entry.white),
            event: text(entry.event),
            date: text(entry.date),
            result: entry.filed,
        })
    }

    /// The same as [`GameRecord::outcome`], without replaying the game.
    pub fn outcome(&self, index: usize) -> Option<Outcome> {
        self.entries.get(index)?.outcome
    }

    /// A whole game, as its file gave it.
    pub fn record(&self, index: usize) -> Option<GameRecord> {
        let entry = self.entries.get(index)?;
        Some(GameRecord {
            game: self.lines.game(&entry.line)?,
            details: self.details(index)?,
            dealt: entry.dealt,
            notes: entry.notes.clone(),
            tree: entry.tree.as_deref().cloned(),
        })
    }

    /// Some game begins at the usual start.
    pub fn has_games(&self) -> bool {
        self.set_up.len() < self.len()
    }

    pub fn has_puzzles(&self) -> bool {
        self.set_up.iter().any(|start| !start.is_over())
    }

    /// The positions that were set up and have a move, with the answers that their files give.
    pub fn puzzles(&self) -> Vec<problems::Problem> {
        let starts = self.set_up.iter().copied().filter(|it| !it.is_over());
        let puzzle = |start: Position| problems::Problem {
            position: start.after_forced_pass(),
            scores: self.answers.get(&start).cloned().unwrap_or_default(),
        };
        starts.map(puzzle).collect()
    }

    fn add_answers(&mut self, bytes: &[u8]) {
        for problem in obf::read(bytes).into_iter().flatten() {
            let scores =
                (problem.answers.iter()).filter_map(|&(mv, score)| Some((mv.square()?, score)));
            let legal = scores.filter(|&(square, _)| problem.position.place(square).is_ok());
            self.answers.insert(problem.position, legal.collect());
        }
    }

    /// The indexes of the games that pass a filter, in order.
    fn select(&self, filter: &Filter) -> Vec<usize> {
        let is_player = self.texts.matcher(&filter.player);
        let is_tournament = self.texts.matcher(&filter.tournament);
        let is_opponent = self.texts.matcher(&filter.opponent);
        let has_players = |entry: &PackedGame| {
            let as_black = is_player(entry.black) && is_opponent(entry.white);
            let as_white = is_player(entry.white) && is_opponent(entry.black);
            match filter.color {
                Some(Color::Black) => as_black,
                Some(Color::White) => as_white,
                None => as_black || as_white,
            }
        };
        let years = filter.from_year.unwrap_or(0)..=filter.to_year.unwrap_or(u16::MAX);
        let is_any_year = filter.from_year.is_none() && filter.to_year.is_none();
        let passes = |entry: &PackedGame| {
            has_players(entry)
                && is_tournament(entry.event)
                && (is_any_year || entry.year.is_some_and(|year| years.contains(&year)))
        };
        (0..self.len())
            .filter(|&index| passes(&self.entries[index]))
            .collect()
    }

    /// Looks a position up. A game counts whichever way round and in whatever order it got there.
    /// Moves that the position's own symmetry makes equal count as one. If the side to move is
    /// stuck, the moves are the other's.
    pub fn survey(&self, position: Position, filter: &Filter) -> Survey {
        let mover = position.after_forced_pass().turn();
        let target = Target::new(position);
        let (mut moves, mut games) = (BTreeMap::new(), Vec::new());
        for index in self.select(filter) {
            let entry = &self.entries[index];
            let reply = self.lines.reply(&entry.line, &target);
            if reply.is_some() || position == Position::START {
                games.push(index);
            }
            let Some(square) = reply else { continue };
            let tally = moves.entry(square).or_insert(Continuation {
                square,
                games: 0,
                wins: 0,
                draws: 0,
                losses: 0,
            });
            tally.games += 1;
            match entry.outcome.map(Outcome::winner) {
                Some(Some(winner)) if winner == mover => tally.wins += 1,
                Some(Some(_)) => tally.losses += 1,
                Some(None) => tally.draws += 1,
                None => {}
            }
        }
        let mut continuations: Vec<_> = moves.into_values().collect();
        continuations.sort_by_key(|tally| Reverse(tally.games));
        Survey {
            continuations,
            games,
        }
    }

    fn add(
        &mut self,
        records: Records,
        file: &Option<String>,
        stop: &Stop,
    ) -> Result<(), ImportError> {
        for (number, game) in (1..).zip(records) {
            match game {
                _ if number % 1000 == 0 && stop.is_raised() => break,
                _ if self.len() == MOST_GAMES => return Err(ReadError::TooManyGames.into()),
                Ok(record) => self.push(record),
                Err(cause) => self.note(file, Some(number), cause.into()),
            }
        }
        Ok(())
    }

    fn note(&mut self, file: &Option<String>, game: Option<usize>, cause: ImportError) {
        self.problem_count += 1;
        if self.problems.len() < MOST_PROBLEMS {
            let file = file.clone();
            self.problems.push(Problem { file, game, cause });
        }
    }
}
