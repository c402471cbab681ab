//! The settings. `settings_file` reads and writes them.

use std::io::ErrorKind;
use std::path::PathBuf;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{Problem, Store, StoreError, files};
use crate::notation::othello::OpeningList;
use crate::session::PlayerId;
use crate::support::clean::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
pub enum Language {
    #[serde(rename = "en")]
    #[value(name = "en")]
    English,
    #[serde(rename = "ja")]
    #[value(name = "ja")]
    Japanese,
    /// Japanese for young readers. It follows from a setting, and is never stored itself.
    #[serde(skip)]
    #[value(skip)]
    Kana,
}

impl Language {
    /// The same language with its kanji, for a page that a parent reads.
    pub fn for_adults(self) -> Language {
        if self == Language::Kana {
            Language::Japanese
        } else {
            self
        }
    }

    /// The language of the user's locale.
    pub fn of_locale() -> Language {
        let variables = ["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .filter_map(|name| std::env::var(name).ok());
        let locale = variables
            .into_iter()
            .find(|value| !value.is_empty())
            .or_else(sys_locale::get_locale);
        if locale.is_some_and(|locale| locale.starts_with("ja")) {
            Language::Japanese
        } else {
            Language::English
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum ThemeName {
    #[default]
    #[serde(alias = "dark")]
    #[value(alias = "dark")]
    Default,
    Light,
    #[serde(alias = "contrast")]
    #[value(alias = "contrast")]
    HighContrast,
    #[serde(alias = "monochrome")]
    #[value(alias = "monochrome")]
    Mono,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Pictures {
    /// Real pictures, in a terminal that is known to show them
    #[default]
    Auto,
    /// Art made of characters, in every terminal
    Cells,
}

/// The colour of the Othello board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cloth {
    #[default]
    Green,
    Blue,
    Pink,
    Teal,
    Violet,
    Slate,
}

impl Cloth {
    pub const ALL: [Cloth; 6] = {
        use Cloth::*;
        [Green, Blue, Pink, Teal, Violet, Slate]
    };
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The version of the file, which may be left out.
    pub format: u8,
    /// `None` follows the locale.
    pub language: Option<Language>,
    pub theme: ThemeName,
    pub ascii: bool,
    pub pictures: Pictures,
    pub cloth: Cloth,
    pub animation: bool,
    /// Othello: show the discs that the square under the cursor would flip.
    pub flip_preview: bool,
    /// Othello: start games with the coach on.
    pub coach: bool,
    /// Numer0n: start games with the deduction aids on.
    pub deduction: bool,
    /// Fewer and easier words: no move list, opening names or percentages, and Japanese in kana.
    pub young_reader: bool,
    /// A CPU opponent says a word now and then.
    pub opponent_talks: bool,
    /// Othello: the user's own list of openings. A relative path starts at the settings' folder.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub openings: Option<PathBuf>,
    /// Empty for "You" or "Player 1".
    pub name: String,
    /// The player who sits down to a game for two at this keyboard.
    pub partner: Option<PlayerId>,
    /// The name of the guest who does so, if no player does.
    pub second_name: String,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            format: 1,
            language: None,
            theme: ThemeName::Default,
            ascii: false,
            pictures: Pictures::Auto,
            cloth: Cloth::Green,
            animation: true,
            flip_preview: true,
            coach: false,
            deduction: false,
            young_reader: false,
            opponent_talks: true,
            openings: None,
            name: String::new(),
            partner: None,
            second_name: String::new(),
        }
    }
}

impl Settings {
    pub fn allows_pictures(&self) -> bool {
        self.pictures == Pictures::Auto && !self.ascii && self.theme != ThemeName::Mono
    }

    /// The language to speak, where the settings may leave it to the `locale`.
    pub fn language_or(&self, locale: Language) -> Language {
        match self.language.unwrap_or(locale) {
            Language::Japanese if self.young_reader => Language::Kana,
            language => language,
        }
    }
}

/// The settings that differ from player to player, as their file has them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct OwnSettings(pub(super) Map<String, Value>);

impl OwnSettings {
    pub(super) const KEYS: [&str; 8] = [
        "name",
        "second_name",
        "partner",
        "flip_preview",
        "coach",
        "deduction",
        "young_reader",
        "cloth",
    ];

    pub fn of(settings: &Settings) -> OwnSettings {
        let all = json!(settings);
        let own = Self::KEYS.map(|key| (key.to_owned(), all[key].clone()));
        OwnSettings(Map::from_iter(own))
    }

    pub(super) fn name(&self) -> &str {
        self.0.get("name").and_then(Value::as_str).unwrap_or("")
    }

    /// A value that its setting cannot have is passed over.
    pub fn apply_to(&self, settings: &mut Settings) {
        for (key, value) in &self.0 {
            let mut all = json!(settings);
            let text = value.as_str().map(printable);
            all[key] = text.map_or(value.clone(), Value::from);
            if let Ok(changed) = serde_json::from_value(all) {
                *settings = changed;
            }
        }
    }
}

impl Store {
    /// The list of openings that the settings name, if they name one.
    pub fn opening_list(&self) -> Result<Option<OpeningList>, StoreError> {
        let Some(path) = self.settings_or_defaults().0.openings else {
            return Ok(None);
        };
        let path = self.config.join(path);
        let bytes = files::read_bytes(&path)?;
        let bytes = bytes.ok_or_else(|| Problem::Unreadable(ErrorKind::NotFound).at(&path))?;
        match OpeningList::read(&bytes) {
            Ok(list) => Ok(Some(list)),
            Err(bad) => Err(Problem::Damaged(bad.to_string()).at(&path)),
        }
    }
}
