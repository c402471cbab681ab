//! A player's kept games of Othello: a file for each study, and an index that makes listing them quick.
//! The index is only a cache. It is checked against the files whenever it is read.

use std::collections::{HashMap, HashSet};
use std::fs::{self, DirEntry};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::archive::{Archive, fold};
use super::{Document, Problem, Store, StoreError, files};
use crate::engine::othello::Phase;
use crate::game_core::othello::{Color, Game, Position};
use crate::notation::othello::{self, Details, GameRecord, name_of, transcript};
use crate::session::Session;
use crate::study::repertoire::Repertoire;
use crate::study::{Study, StudyFacts};
use crate::support::Stop;

const FOLDER: &str = "library";
const INDEX: &str = ".index";

/// Fewer moves than this in a phase say too little about a player's accuracy.
const FEWEST_MOVES: usize = 3;

impl Document for Repertoire {
    const FILE: &'static str = "repertoire.json";
}

#[derive(Serialize, Deserialize)]
struct StudyFile {
    /// When it was first kept.
    kept: Timestamp,
    /// The game with its variations and comments.
    sgf: String,
    #[serde(flatten)]
    findings: StudyFacts,
}

/// What the list shows of a study.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LibraryRow {
    pub id: String,
    pub position: Position,
    pub mine: Option<Color>,
    /// The player's own, in each [`Phase`].
    pub accuracy: [Option<f32>; 3],
    /// The same over the whole game.
    pub percent: Option<f32>,
    pub awaits_review: bool,
    pub details: Details,
    /// The squares of the game as it was played, if that began at the usual start.
    pub moves: String,
    /// Its texts, as a search compares them.
    pub words: String,
    kept: Timestamp,
    /// The file's time and length when this was read from it.
    stamp: (SystemTime, u64),
}

/// The studies, the latest first.
#[derive(Debug, Default)]
pub struct Library {
    pub entries: Vec<LibraryRow>,
    /// The files that cannot be read.
    pub problems: Vec<StoreError>,
}

impl Library {
    /// The player's accuracy in each phase of their own games, in the order of playing.
    pub fn trend(&self) -> Vec<[Option<f32>; 3]> {
        let mut own = Vec::from_iter(self.entries.iter().filter(|it| it.accuracy != [None; 3]));
        own.sort_by_cached_key(|it| {
            let day_kept = || it.kept.to_zoned(TimeZone::system()).date().to_string();
            (it.details.iso_date().unwrap_or_else(day_kept), it.kept)
        });
        own.into_iter().map(|it| it.accuracy).collect()
    }
}

impl Store {
    pub(super) fn library_folder(&self) -> PathBuf {
        self.player_folder().join(FOLDER)
    }

    pub(super) fn study_path(&self, id: &str) -> PathBuf {
        self.library_folder().join(format!("{id}.json"))
    }

    fn read_study(&self, id: &str) -> Result<Option<(Study, Timestamp)>, StoreError> {
        let path = self.study_path(id);
        (self.text_of(&path)?.map(|text| parse(id, &path, &text))).transpose()
    }

    /// `None` if it is not in the library.
    pub fn study(&self, id: &str) -> Result<Option<Study>, StoreError> {
        Ok(self.read_study(id)?.map(|(study, _)| study))
    }

    /// The kept study of a game that has just been opened, or else that game.
    pub fn find_study(&self, opened: Study) -> Result<Study, StoreError> {
        Ok(self.study(opened.id())?.unwrap_or(opened))
    }

    /// What another running copy has saved in the same study is kept too.
    pub fn save_study(&self, study: Study) -> Result<(), StoreError> {
        let (path, sgf) = (self.study_path(study.id()), study.sgf());
        let (file, now) = (path.clone(), Timestamp::now());
        let change = move |text: Option<String>| {
            let (study, kept) = match text.map(|it| parse(study.id(), &file, &it)).transpose()? {
                Some((stored, kept)) => (study.laid_over(&stored), kept),
                None => (study.clone(), now),
            };
            let (sgf, findings) = (study.sgf(), study.findings().clone());
            Ok(files::to_versioned_json(&StudyFile {
                kept,
                sgf,
                findings,
            }))
        };
        self.change_file(&path, Some(sgf), Box::new(change))
    }

    pub fn delete_study(&self, id: &str) -> Result<(), StoreError> {
        let (_lock, path) = (self.lock(), self.study_path(id));
        self.outbox().retain(|it| !it.is_under(&path));
        files::remove(&path)
    }

    /// The games in which the player had a side, the latest first, as if they had been played here.
    pub fn own_studies(&self) -> impl Iterator<Item = Session> {
        let entries = self.library().unwrap_or_default().entries.into_iter();
        let own = entries.filter(|entry| entry.mine.is_some());
        own.filter_map(|entry| self.study(&entry.id).ok()??.as_session())
    }

    /// The finished games that the player played here, and those in the library that are theirs. What cannot
    /// be read is named by the list that it belongs to.
    pub fn own_games(&self, stop: &Stop) -> Archive {
        let (mut archive, mut played_here) = (Archive::default(), HashSet::new());
        for saved in self.games().flatten().take_while(|_| !stop.is_raised()) {
            if let Session::Othello(session) = saved.session.into_local()
                && session.seating().person().is_some()
                && session.outcome().is_some()
            {
                played_here.insert(transcript::squares(session.game()));
                archive.push(session.game().clone().into());
            }
        }
        for row in self.library().unwrap_or_default().entries {
            if row.mine.is_some() && !played_here.contains(&row.moves) {
                let squares = (0..).map_while(|at| row.moves.get(2 * at..2 * at + 2)?.parse().ok());
                let mut record = GameRecord::from(Game::replay(Position::START, squares));
                record.details.result = row.details.result;
                archive.push(record);
            }
        }
        archive
    }

    /// Reads only the studies that have changed since the last time.
    pub fn library(&self) -> Result<Library, StoreError> {
        let folder = self.library_folder();
        let listed = files::list(&folder)?;
        let index_path = folder.join(INDEX);
        let cached = fs::read_to_string(&index_path).unwrap_or_default();
        let cached: Vec<LibraryRow> = serde_json::from_str(&cached).unwrap_or_default();
        let mut cached: HashMap<_, _> = cached.into_iter().map(|it| (it.id.clone(), it)).collect();

        let (mut library, mut has_changed) = (Library::default(), false);
        let rows = &mut library.entries;
        for (id, stamp) in listed.into_iter().filter_map(stamped) {
            if let Some(row) = cached.remove(&id).filter(|row| row.stamp == stamp) {
                rows.push(row);
                continue;
            }
            match self.read_study(&id) {
                Ok(read) => {
                    has_changed = true;
                    rows.extend(read.map(|(study, kept)| row_of(&study, kept, stamp)));
                }
                Err(problem) => library.problems.push(problem),
            }
        }
        rows.sort_by(|a, b| (b.kept, &b.id).cmp(&(a.kept, &a.id)));
        if (has_changed || !cached.is_empty())
            && let Ok(json) = serde_json::to_string(rows)
        {
            // Without the index the next listing is only slower.
            _ = files::write(&index_path, json);
        }
        Ok(library)
    }
}

/// The study in a file, and when it was first kept.
fn parse(id: &str, path: &Path, text: &str) -> Result<(Study, Timestamp), StoreError> {
    let file: StudyFile = files::from_versioned_json(path, text)?;
    let record = othello::read(file.sgf.as_bytes())
        .and_then(|mut records| records.next().unwrap_or(Err(othello::ReadError::NoGame)))
        .map_err(|cause| Problem::Damaged(cause.to_string()).at(path))?;
    let study = Study::restored(id.into(), record, file.findings);
    Ok((study.marked_stored(), file.kept))
}

/// The id and the stamp of a study's file.
fn stamped(file: DirEntry) -> Option<(String, (SystemTime, u64))> {
    let id = file.file_name().to_str()?.strip_suffix(".json")?.to_owned();
    let facts = file.metadata().ok()?;
    Some((id, (facts.modified().ok()?, facts.len())))
}

fn row_of(study: &Study, kept: Timestamp, stamp: (SystemTime, u64)) -> LibraryRow {
    let mut details = study.details().clone();
    details.result = study.outcome();
    let (played, tree) = (study.played(), study.tree());
    let moves = match played.start() {
        Position::START => transcript::squares(&played),
        _ => String::new(),
    };
    let openings = played.plies().iter().filter_map(|ply| name_of(ply.after));
    let mut texts = Vec::from_iter(details.texts().into_iter().filter_map(Option::as_deref));
    texts.extend(tree.nodes().filter_map(|node| tree.comment(node)));
    texts.extend(openings.flat_map(|name| [name.english, name.japanese]));
    // Later moves would answer to any two letters.
    texts.push(&moves[..moves.len().min(20)]);
    let accuracy = |phase| study.accuracy(study.mine()?, phase);
    let in_phase = |phase| accuracy(Some(phase)).filter(|it| it.moves >= FEWEST_MOVES);
    LibraryRow {
        id: study.id().into(),
        position: study.game().position(),
        mine: study.mine(),
        accuracy: Phase::ALL.map(|phase| Some(in_phase(phase)?.percent)),
        words: fold(&texts.join(" ")),
        moves,
        percent: accuracy(None).map(|it| it.percent),
        awaits_review: study.awaits_review(),
        details,
        kept,
        stamp,
    }
}

#[cfg(test)]
mod tests;
