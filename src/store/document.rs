//! Small JSON files that the program keeps for itself, such as progress.

use std::fs;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Problem, Store, StoreError, files};

/// A value with a file of its own.
pub trait Document: Serialize + DeserializeOwned + Default {
    const FILE: &'static str;
}

impl Store {
    /// The stored value, or the default if it was never saved.
    pub fn read<D: Document>(&self) -> Result<D, StoreError> {
        let path = self.data.join(D::FILE);
        files::read(&path)?.map_or_else(
            || Ok(D::default()),
            |text| files::from_versioned_json(&path, &text),
        )
    }

    /// Changes the value as it is on disk now, so that what another running copy saved survives.
    /// A damaged file is first moved aside; one from a newer release is left alone.
    pub fn update<D: Document>(&self, change: impl FnOnce(&mut D)) -> Result<(), StoreError> {
        let path = self.data.join(D::FILE);
        let _lock = files::lock(&self.data);
        let mut document = match self.read() {
            Err(StoreError {
                problem: Problem::Damaged(_),
                ..
            }) => {
                let aside = path.with_extension(format!(
                    "damaged-{}",
                    jiff::Timestamp::now().as_millisecond()
                ));
                fs::rename(&path, aside)
                    .map_err(|error| Problem::Unwritable(error.kind()).at(&path))?;
                D::default()
            }
            other => other?,
        };
        change(&mut document);
        files::write(&path, &files::to_versioned_json(&path, &document)?)
    }
}
