//! A player's kept games of Othello: a file for each study, and an index that makes listing them quick.
//! The index is only a cache. It is checked against the files whenever it is read.

use std::collections::HashMap;
use std::fs::{self, DirEntry};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::archive::fold;
use super::{Document, Problem, Store, StoreError, files};
use crate::engine::othello::Phase;
use crate::game_core::othello::{Color, Position, Score};
use crate::notation::othello::{self, Details, Format, Outcome, transcript};
use crate::session::Session;
use crate::session::repertoire::Repertoire;
use crate::session::study::{Findings, Study};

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
    findings: Findings,
}

/// What the list shows of a study.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    pub id: String,
    pub position: Position,
    pub mine: Option<Color>,
    /// The player's own, in each [`Phase`].
    pub accuracy: [Option<f32>; 3],
    /// Black, White, the event and the date. A game with no names has its first moves for Black's, and
    /// one with no date the day on which it was kept.
    texts: [Option<String>; 4],
    score: Option<(u8, u8)>,
    winner: Option<Color>,
    kept: Timestamp,
    /// The file's time and length when this was read from it.
    stamp: (SystemTime, u64),
}

#[derive(Default, Serialize, Deserialize)]
struct Index {
    entries: Vec<Entry>,
}

/// The studies, the latest first.
#[derive(Debug, Default)]
pub struct Library {
    pub entries: Vec<Entry>,
    /// The files that cannot be read.
    pub problems: Vec<StoreError>,
    /// Each entry's texts, as a search compares them.
    folded: Vec<String>,
}

impl Entry {
    pub fn details(&self) -> Details {
        let [black, white, event, date] = self.texts.clone();
        let score = self
            .score
            .map(|(black, white)| Outcome::Score(Score { black, white }));
        let result = score.or(self.winner.map(Outcome::Winner));
        Details {
            black,
            white,
            event,
            date,
            result,
        }
    }
}

impl Library {
    /// The indexes of the entries that hold every word, whatever their case and accents.
    pub fn search(&self, query: &str) -> Vec<usize> {
        let query = fold(query);
        let holds_all = |&index: &usize| {
            query
                .split_whitespace()
                .all(|word| self.folded[index].contains(word))
        };
        (0..self.entries.len()).filter(holds_all).collect()
    }

    /// The player's accuracy in each phase of their own games, in the order of playing.
    pub fn trend(&self) -> Vec<[Option<f32>; 3]> {
        let mut own: Vec<&Entry> = self
            .entries
            .iter()
            .filter(|it| it.accuracy != [None; 3])
            .collect();
        // Stored dates begin with the year.
        own.sort_by_key(|&it| (&it.texts[3], it.kept));
        own.into_iter().map(|it| it.accuracy).collect()
    }
}

impl Store {
    pub(super) fn library_folder(&self) -> PathBuf {
        self.player_folder().join(FOLDER)
    }

    fn study_path(&self, id: &str) -> PathBuf {
        self.library_folder().join(format!("{id}.json"))
    }

    fn read_study_file(&self, path: &Path) -> Result<Option<StudyFile>, StoreError> {
        let text = match self.unsaved_text(path) {
            None => files::read(path)?,
            unsaved => unsaved,
        };
        text.map(|text| files::from_versioned_json(path, &text))
            .transpose()
    }

    fn read_study(&self, id: &str) -> Result<Option<(Study, Timestamp)>, StoreError> {
        let path = self.study_path(id);
        let Some(file) = self.read_study_file(&path)? else {
            return Ok(None);
        };
        let record = othello::read(file.sgf.as_bytes())
            .and_then(|mut records| records.next().unwrap_or(Err(othello::ReadError::NoGame)))
            .map_err(|cause| Problem::Damaged(cause.to_string()).at(&path))?;
        Ok(Some((
            Study::restored(id.into(), record, file.findings),
            file.kept,
        )))
    }

    /// `None` if it is not in the library.
    pub fn study(&self, id: &str) -> Result<Option<Study>, StoreError> {
        Ok(self.read_study(id)?.map(|(study, _)| study))
    }

    /// The kept study of a game that has just been opened, or else that game with an id that is free.
    /// A study that cannot be read is passed over.
    pub fn find_study(&self, mut opened: Study) -> Result<Study, StoreError> {
        loop {
            match self.study(opened.id()) {
                Ok(None) => return Ok(opened),
                Ok(Some(kept)) => return Ok(kept),
                Err(error) if !matches!(error.problem, Problem::Damaged(_) | Problem::Newer) => {
                    return Err(error);
                }
                _ => opened.take_next_id(),
            }
        }
    }

    /// Saves a study that has not been looked for, beside any that the library has of the same game.
    pub fn save_new_study(&self, mut study: Study) -> Result<(), StoreError> {
        while self.study_path(study.id()).exists() {
            study.take_next_id();
        }
        self.save_study(&study)
    }

    /// A damaged file is first moved aside; one from a newer release is left alone.
    pub fn save_study(&self, study: &Study) -> Result<(), StoreError> {
        let (lock, path, now) = (self.lock(), self.study_path(study.id()), Timestamp::now());
        let kept = match self.read_study_file(&path) {
            Err(error) if matches!(error.problem, Problem::Damaged(_)) => {
                let aside = path.with_extension(format!("damaged-{}", now.as_millisecond()));
                fs::rename(&path, aside)
                    .map_err(|error| Problem::Unwritable(error.kind()).at(&path))?;
                now
            }
            old => old?.map_or(now, |old| old.kept),
        };
        let file = StudyFile {
            kept,
            sgf: othello::write_annotated(&study.record(), Format::Sgf),
            findings: study.findings().clone(),
        };
        self.write_or_keep(&lock, &path, files::to_versioned_json(&path, &file)?)
    }

    pub fn delete_study(&self, id: &str) -> Result<(), StoreError> {
        let (_lock, path) = (self.lock(), self.study_path(id));
        self.unsaved().documents.retain(|it| it.path != path);
        match fs::remove_file(&path).map_err(|error| error.kind()) {
            Ok(()) | Err(ErrorKind::NotFound) => Ok(()),
            Err(cause) => Err(Problem::Unwritable(cause).at(&path)),
        }
    }

    /// The games in which the player had a side, the latest first, as if they had been played here.
    pub fn own_studies(&self) -> impl Iterator<Item = Session> {
        let entries = self.library().unwrap_or_default().entries.into_iter();
        let own = entries.filter(|entry| entry.mine.is_some());
        own.filter_map(|entry| self.study(&entry.id).ok()??.as_session())
    }

    /// Reads only the studies that have changed since the last time.
    pub fn library(&self) -> Result<Library, StoreError> {
        let folder = self.library_folder();
        let listed = match fs::read_dir(&folder).map_err(|error| error.kind()) {
            Err(ErrorKind::NotFound) => return Ok(Library::default()),
            listed => listed.map_err(|cause| Problem::Unlistable(cause).at(&folder))?,
        };
        let index_path = folder.join(INDEX);
        let cached = fs::read_to_string(&index_path).unwrap_or_default();
        let cached: Index = serde_json::from_str(&cached).unwrap_or_default();
        let mut cached: HashMap<String, Entry> = (cached.entries.into_iter())
            .map(|it| (it.id.clone(), it))
            .collect();

        let (mut index, mut problems, mut has_changed) = (Index::default(), Vec::new(), false);
        for (id, stamp) in listed.flatten().filter_map(stamped) {
            if let Some(entry) = cached.remove(&id).filter(|entry| entry.stamp == stamp) {
                index.entries.push(entry);
                continue;
            }
            match self.read_study(&id) {
                Ok(read) => {
                    has_changed = true;
                    index
                        .entries
                        .extend(read.map(|(study, kept)| entry(&study, kept, stamp)));
                }
                Err(problem) => problems.push(problem),
            }
        }
        index
            .entries
            .sort_by(|a, b| (b.kept, &b.id).cmp(&(a.kept, &a.id)));
        if (has_changed || !cached.is_empty())
            && let Ok(json) = serde_json::to_string(&index)
        {
            // Without the index the next listing is only slower.
            _ = files::write(&self.lock(), &index_path, json);
        }
        let folded = |entry: &Entry| {
            fold(
                &entry
                    .texts
                    .each_ref()
                    .map(|it| it.as_deref().unwrap_or(""))
                    .join(" "),
            )
        };
        Ok(Library {
            folded: index.entries.iter().map(folded).collect(),
            entries: index.entries,
            problems,
        })
    }
}

/// The id and the stamp of a study's file.
fn stamped(file: DirEntry) -> Option<(String, (SystemTime, u64))> {
    let id = file.file_name().to_str()?.strip_suffix(".json")?.to_owned();
    let facts = file.metadata().ok()?;
    Some((id, (facts.modified().ok()?, facts.len())))
}

fn entry(study: &Study, kept: Timestamp, stamp: (SystemTime, u64)) -> Entry {
    let Details {
        black,
        white,
        event,
        date,
        ..
    } = study.details().clone();
    let first_moves = || transcript::squares(&study.game().up_to(10));
    let black = black.or(white.is_none().then(first_moves));
    let date = date.unwrap_or_else(|| kept.to_zoned(TimeZone::system()).date().to_string());
    let accuracy = |phase| {
        let accuracy = study.accuracy(study.mine()?, Some(phase))?;
        (accuracy.moves >= FEWEST_MOVES).then_some(accuracy.percent)
    };
    Entry {
        id: study.id().into(),
        position: study.game().position(),
        mine: study.mine(),
        accuracy: Phase::ALL.map(accuracy),
        texts: [black, white, event, Some(date)],
        score: match study.outcome() {
            Some(Outcome::Score(score)) => Some((score.black, score.white)),
            _ => None,
        },
        winner: study.outcome().and_then(Outcome::winner),
        kept,
        stamp,
    }
}

#[cfg(test)]
mod tests;
