//! Small JSON files that the program keeps for itself, such as progress.

use std::fs;
use std::path::PathBuf;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::lock::WriteLock;
use super::{Problem, Store, StoreError, files};

/// A value with a file of its own.
pub trait Document: Serialize + DeserializeOwned + Default + 'static {
    const FILE: &'static str;
    /// There is one for all players, and not one each.
    const IS_SHARED: bool = false;
}

impl Store {
    pub(super) fn path_of<D: Document>(&self) -> PathBuf {
        match D::IS_SHARED {
            true => self.data.join(D::FILE),
            false => self.player_folder().join(D::FILE),
        }
    }

    /// The stored value, or the default if it was never saved.
    pub fn read<D: Document>(&self) -> Result<D, StoreError> {
        let path = self.path_of::<D>();
        let text = match self.unsaved_text(&path) {
            None => files::read(&path)?,
            unsaved => unsaved,
        };
        text.map_or_else(
            || Ok(D::default()),
            |text| files::from_versioned_json(&path, &text),
        )
    }

    /// Changes the value as it is on disk now, so that what another running copy saved survives.
    /// A damaged file is first moved aside; one from a newer release is left alone.
    pub fn update<D: Document>(
        &self,
        change: impl FnOnce(&mut D) + Send + 'static,
    ) -> Result<(), StoreError> {
        let path = self.path_of::<D>();
        let Some(reason) = self.reason_to_postpone(&path) else {
            return self.update_under(&self.lock(), change);
        };
        self.postpone(path, None, |store| store.update(change));
        reason
    }

    pub(super) fn update_under<D: Document>(
        &self,
        lock: &WriteLock,
        change: impl FnOnce(&mut D),
    ) -> Result<(), StoreError> {
        let path = self.path_of::<D>();
        let mut document = match self.read() {
            Err(error) if matches!(error.problem, Problem::Damaged(_)) => {
                let now = jiff::Timestamp::now().as_millisecond();
                fs::rename(&path, path.with_extension(format!("damaged-{now}")))
                    .map_err(|error| Problem::Unwritable(error.kind()).at(&path))?;
                D::default()
            }
            other => other?,
        };
        change(&mut document);
        self.write_or_keep(lock, &path, files::to_versioned_json(&path, &document)?)
    }
}
