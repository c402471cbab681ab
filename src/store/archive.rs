//! A collection of Othello games to browse, filter and look positions up in.

mod lines;
mod survey;
#[cfg(test)]
mod tests;
mod texts;

use std::collections::HashMap;
use std::io;
use std::path::Path;

use self::lines::Line;
pub use self::survey::{ArchiveView, Bookmark, Filter, Survey, Tally};
pub use self::texts::fold;
use self::texts::{TextId, Texts};
use super::folder;
use super::import::{self, GameFile, ImportError, NameFiles};
use crate::game_core::othello::{Position, Square};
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
    pub path: Option<String>,
    /// The first thousand problems met in opening, and how many there were.
    pub problems: Vec<Problem>,
    pub problem_count: usize,
    games: Vec<PackedGame>,
    texts: Texts,
    /// The starts that are not the usual one.
    set_up: Vec<Position>,
    /// The scored moves that OBF files give.
    answers: HashMap<Position, Vec<(Square, i8)>>,
}

#[derive(Debug)]
struct PackedGame {
    line: Line,
    /// Black, White, the event and the date.
    texts: [Option<TextId>; 4],
    year: Option<u16>,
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

impl Archive {
    /// Opens a file, or the files in a folder and its subfolders. What cannot be read is noted among
    /// the problems; only when no game is left is the first of them an error.
    pub fn open(path: &Path, stop: &Stop) -> Result<Archive, ImportError> {
        let (mut archive, mut names) = (Archive::default(), NameFiles::default());
        let whole = path.canonicalize().ok();
        let lasting = whole.filter(|it| it.is_dir() || it.is_file());
        archive.path = lasting.and_then(|it| Some(it.to_str()?.into()));
        if !path.is_dir() {
            let name = import::display_name(path.file_name().map_or(path, Path::new));
            archive.add_file(path, &name, &mut names, stop)?;
            return archive.unless_empty();
        }
        for entry in folder::walk(path, usize::MAX).take_while(|_| !stop.is_raised()) {
            let file = (entry.as_ref()).map_or_else(|it| it.path().unwrap_or(path), |it| it.path());
            let name = import::display_name(file.strip_prefix(path).unwrap_or(file));
            let added = match entry {
                Ok(entry) if entry.file_type().is_dir() => Ok(()),
                Ok(entry) => archive.add_file(entry.path(), &name, &mut names, stop),
                Err(error) => Err(io::Error::from(error).into()),
            };
            match added {
                Ok(()) => {}
                Err(cause) if archive.len() == MOST_GAMES => return Err(cause),
                Err(cause) => archive.note(Some(&name), None, cause),
            }
        }
        archive.unless_empty()
    }

    /// The same for pasted text.
    pub fn from_text(text: &str) -> Result<Archive, ImportError> {
        let mut archive = Archive::default();
        archive.add(othello::read(text.as_bytes())?, None, &Stop::default())?;
        if archive.has_puzzles() {
            archive.add_answers(text.as_bytes());
        }
        archive.unless_empty()
    }

    fn add_file(
        &mut self,
        file: &Path,
        name: &str,
        names: &mut NameFiles,
        stop: &Stop,
    ) -> Result<(), ImportError> {
        self.add(GameFile::open(file, names)?.records()?, Some(name), stop)?;
        let ending = file.extension().unwrap_or_default();
        if ending.eq_ignore_ascii_case("obf") {
            self.add_answers(&import::read_bytes(file)?);
        }
        Ok(())
    }

    fn add(&mut self, records: Records, file: Option<&str>, stop: &Stop) -> Result<(), ReadError> {
        for (number, game) in (1..).zip(records) {
            match game {
                _ if number % 1000 == 0 && stop.is_raised() => break,
                _ if self.len() == MOST_GAMES => return Err(ReadError::TooManyGames),
                Ok(record) => self.push(record),
                Err(cause) => self.note(file, Some(number), cause.into()),
            }
        }
        Ok(())
    }

    fn add_answers(&mut self, bytes: &[u8]) {
        for problem in obf::read(bytes).into_iter().flatten() {
            let scores =
                (problem.answers.iter()).filter_map(|&(mv, score)| Some((mv.square()?, score)));
            let legal = scores.filter(|&(square, _)| problem.position.place(square).is_ok());
            self.answers.insert(problem.position, legal.collect());
        }
    }

    fn note(&mut self, file: Option<&str>, game: Option<usize>, cause: ImportError) {
        self.problem_count += 1;
        if self.problems.len() < MOST_PROBLEMS {
            let file = file.map(String::from);
            self.problems.push(Problem { file, game, cause });
        }
    }

    fn unless_empty(self) -> Result<Archive, ImportError> {
        if self.games.is_empty() {
            let first = self.problems.into_iter().next();
            return Err(first.map_or(ReadError::NoGame.into(), |problem| problem.cause));
        }
        Ok(self)
    }

    /// Adds a game at the end.
    pub fn push(&mut self, mut record: GameRecord) {
        let start = Some(record.game.start()).filter(|&it| it != Position::START);
        self.set_up.extend(start);
        let keep = |text: &mut Option<String>| Some(self.texts.keep(text.take()?));
        self.games.push(PackedGame {
            line: Line::of(&record.game),
            year: record.details.year(),
            outcome: record.outcome(),
            texts: record.details.texts_mut().map(keep),
            dealt: record.dealt,
            notes: record.notes,
            tree: record.tree.map(Box::new),
        });
    }

    /// The number of games.
    pub fn len(&self) -> usize {
        self.games.len()
    }

    /// The game, if there is just one and nothing was left out.
    pub fn lone_record(&self) -> Option<GameRecord> {
        (self.len() == 1 && self.problem_count == 0).then(|| self.record(0))
    }

    /// A whole game. Its result is the score on its board, if it has one there.
    pub fn record(&self, index: usize) -> GameRecord {
        let packed = &self.games[index];
        let [black, white, event, date] = packed.texts.map(|id| Some(self.texts.get(id?).into()));
        GameRecord {
            game: packed.line.game(),
            details: Details {
                black,
                white,
                event,
                date,
                result: packed.outcome,
            },
            dealt: packed.dealt,
            notes: packed.notes.clone(),
            tree: packed.tree.as_deref().cloned(),
        }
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
}
