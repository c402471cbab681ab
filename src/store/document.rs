//! Small JSON files that the program keeps for itself, such as progress.

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Store, StoreError, files};
use crate::learn::path::Progress;

/// A value with a file of its own.
pub trait Document: Serialize + DeserializeOwned + Default + 'static {
    const FILE: &'static str;
    /// There is one for all players, and not one each.
    const IS_SHARED: bool = false;
}

impl Document for Progress {
    const FILE: &'static str = "progress.json";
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
        parse(&path, self.text_of(&path)?)
    }

    /// Changes the value as it is on disk, now or as soon as that can be done.
    pub fn update<D: Document>(
        &self,
        change: impl FnOnce(&mut D) + Clone + Send + 'static,
    ) -> Result<(), StoreError> {
        let path = self.path_of::<D>();
        let changed = move |text| {
            let mut document = parse(&path, text)?;
            change.clone()(&mut document);
            Ok(files::to_versioned_json(&document))
        };
        self.change_file(&self.path_of::<D>(), None, Box::new(changed))
    }
}

fn parse<D: Document>(path: &Path, text: Option<String>) -> Result<D, StoreError> {
    text.map_or_else(
        || Ok(D::default()),
        |text| files::from_versioned_json(path, &text),
    )
}
