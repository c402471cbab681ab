//! `settings.toml`, which people may edit. Writing it changes the lines that must change, and no others.

use std::io::ErrorKind;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use toml_edit::{DocumentMut, Item};

use super::players::PlayerFile;
use super::settings::{OwnSettings, Settings};
use super::{Problem, Store, StoreError, files};
use crate::support::decode;

const NEW_FILE: &str = "\
# biteflip's settings. Edit them here or on the Settings screen.
# language: \"en\" or \"ja\"; leave it out to follow the locale.
# theme: \"default\", \"light\", \"high-contrast\" or \"mono\".
format = 1
";

pub(super) struct SettingsFile {
    settings: Settings,
    document: DocumentMut,
}

impl Store {
    /// Follows links, so that a file that lives among the user's dotfiles stays in its place.
    pub(super) fn settings_path(&self) -> PathBuf {
        let path = self.config.join("settings.toml");
        let to_be_made = || path.read_link().map(|target| self.config.join(target));
        path.canonicalize()
            .or_else(|_| to_be_made())
            .unwrap_or(path)
    }

    /// This player's settings. The defaults stand in for a file that cannot be read, which is also named.
    pub fn settings_or_defaults(&self) -> (Settings, Option<StoreError>) {
        let path = self.settings_path();
        let file = SettingsFile::read(&path);
        let stray = |file: &SettingsFile| Some(Problem::PlayersOwn(file.stray_key()?).at(&path));
        let problem = file.as_ref().map_or_else(|it| Some(it.clone()), stray);
        let mut settings = file.map(|file| file.settings).unwrap_or_default();
        let own = self.read::<PlayerFile>();
        let problem = problem.or(own.as_ref().err().cloned());
        OwnSettings::of(&Settings::default()).apply_to(&mut settings);
        own.unwrap_or_default().settings.apply_to(&mut settings);
        (settings, problem)
    }

    /// Changes some settings: the player's own, or those of everyone. A `settings.toml` with a
    /// mistake is left as it is.
    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) -> Result<(), StoreError> {
        let (before, _) = self.settings_or_defaults();
        let mut wanted = before.clone();
        change(&mut wanted);
        let (old, mut new) = (OwnSettings::of(&before), OwnSettings::of(&wanted).0);
        new.retain(|key, value| old.0[key] != *value);
        let outcome = match new.is_empty() {
            true => Ok(()),
            false => self.update(|file: &mut PlayerFile| file.settings.0.extend(new)),
        };
        old.apply_to(&mut wanted);
        if wanted == before {
            return outcome;
        }
        let (_lock, path) = (self.lock(), self.settings_path());
        let mut file = SettingsFile::read(&path)?;
        file.change(&before, &wanted);
        file.write(&path).and(outcome)
    }
}

impl SettingsFile {
    pub fn read(path: &Path) -> Result<SettingsFile, StoreError> {
        let bytes = files::read_bytes(path)?.unwrap_or_else(|| NEW_FILE.into());
        let text = decode(&bytes);
        let mistake = |span: Option<Range<usize>>, cause: &str| {
            let before = text.bytes().take(span.map_or(0, |span| span.start));
            let (line, cause) = (1 + before.filter(|&it| it == b'\n').count(), cause.into());
            Problem::Mistake { line, cause }.at(path)
        };
        let document =
            DocumentMut::from_str(&text).map_err(|it| mistake(it.span(), it.message()))?;
        if document.get("format").and_then(Item::as_integer) > Some(1) {
            return Err(Problem::Newer.at(path));
        }
        let settings =
            toml_edit::de::from_str(&text).map_err(|it| mistake(it.span(), it.message()))?;
        Ok(SettingsFile { settings, document })
    }

    pub fn write(&self, path: &Path) -> Result<(), StoreError> {
        // Replacing the file would succeed, but its owner has said not to.
        if path.metadata().is_ok_and(|it| it.permissions().readonly()) {
            return Err(Problem::Unwritable(ErrorKind::PermissionDenied).at(path));
        }
        files::write(path, self.document.to_string())
    }

    /// The first line that belongs to a player, and so has no effect.
    pub fn stray_key(&self) -> Option<&'static str> {
        OwnSettings::KEYS
            .into_iter()
            .find(|key| self.document.contains_key(key))
    }

    fn change(&mut self, before: &Settings, wanted: &Settings) {
        let [before, wanted] =
            [before, wanted].map(|it| toml_edit::ser::to_document(it).unwrap_or_default());
        for (key, _) in before.iter().filter(|(key, _)| !wanted.contains_key(key)) {
            self.remove(key);
        }
        for (key, item) in wanted.iter() {
            if before.get(key).map(Item::to_string) != Some(item.to_string()) {
                self.set(key, item.clone());
            }
        }
    }

    fn set(&mut self, key: &str, mut item: Item) {
        let old = self.document.get(key).and_then(Item::as_value);
        if let (Some(old), Some(new)) = (old, item.as_value_mut()) {
            *new.decor_mut() = old.decor().clone();
        }
        self.document[key] = item;
    }

    /// The comments above and beside the line go to whatever follows it.
    pub fn remove(&mut self, key: &str) {
        let keys = self.document.iter().map(|(key, _)| key.to_owned());
        let next = keys.skip_while(|other| other != key).nth(1);
        let Some((key, item)) = self.document.remove_entry(key) else {
            return;
        };
        let above = text_of(key.leaf_decor().prefix());
        let beside = text_of(item.as_value().and_then(|value| value.decor().suffix())).trim();
        let comments = match beside {
            "" => above.to_owned(),
            _ => format!("{above}{beside}\n"),
        };
        if let Some(mut next) = next.and_then(|next| self.document.key_mut(&next)) {
            let prefix = comments + text_of(next.leaf_decor().prefix());
            next.leaf_decor_mut().set_prefix(prefix);
        } else {
            let trailing = comments + text_of(Some(self.document.trailing()));
            self.document.set_trailing(trailing);
        }
    }
}

fn text_of(raw: Option<&toml_edit::RawString>) -> &str {
    raw.and_then(toml_edit::RawString::as_str)
        .unwrap_or_default()
}
