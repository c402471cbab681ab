//! The settings, in a TOML file that people may edit.

use std::path::PathBuf;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::{Problem, Store, StoreError, files};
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The version of the file, which may be left out.
    pub format: u8,
    /// `None` follows the locale.
    pub language: Option<Language>,
    pub theme: ThemeName,
    pub ascii: bool,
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
    /// Empty for "You" or "Player 1".
    pub name: String,
    /// The other person at this keyboard.
    pub second_name: String,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            format: 1,
            language: None,
            theme: ThemeName::Default,
            ascii: false,
            animation: true,
            flip_preview: true,
            coach: false,
            deduction: false,
            young_reader: false,
            opponent_talks: true,
            name: String::new(),
            second_name: String::new(),
        }
    }
}

impl Settings {
    /// The language to speak, where the settings may leave it to the `locale`.
    pub fn language_or(&self, locale: Language) -> Language {
        match self.language.unwrap_or(locale) {
            Language::Japanese if self.young_reader => Language::Kana,
            language => language,
        }
    }
}

const NEW_FILE: &str = "\
# biteflip's settings. Edit them here or on the Settings screen.
# language: \"en\" or \"ja\"; leave it out to follow the locale.
# theme: \"default\", \"light\", \"high-contrast\" or \"mono\".
format = 1
";

impl Store {
    fn settings_path(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    /// The settings in the file, or the defaults if there is none.
    pub fn settings(&self) -> Result<Settings, StoreError> {
        let path = self.settings_path();
        parse(&files::read(&path)?.unwrap_or_default())
            .map(|(settings, _)| settings)
            .map_err(|problem| problem.at(&path))
    }

    /// Changes some settings, keeping the file's comments. A file with a mistake is left as it is.
    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) -> Result<(), StoreError> {
        // Following a link keeps a file that lives among the user's dotfiles in its place.
        let path = self
            .settings_path()
            .canonicalize()
            .unwrap_or_else(|_| self.settings_path());
        let _lock = files::lock(&self.data);
        let text = files::read(&path)?.unwrap_or_else(|| NEW_FILE.into());
        let (mut settings, mut document) = parse(&text).map_err(|problem| problem.at(&path))?;
        change(&mut settings);
        if settings.language.is_none() {
            document.remove("language");
        }
        let wanted = toml_edit::ser::to_document(&settings).unwrap_or_default();
        for (key, mut value) in wanted
            .iter()
            .filter_map(|(key, item)| Some((key, item.as_value()?.clone())))
        {
            if let Some(old) = document.get(key).and_then(toml_edit::Item::as_value) {
                *value.decor_mut() = old.decor().clone();
            }
            document[key] = value.into();
        }
        files::write(&path, &document.to_string())
    }
}

fn parse(text: &str) -> Result<(Settings, toml_edit::DocumentMut), Problem> {
    let mistake = |span: Option<std::ops::Range<usize>>, cause: &str| {
        let line = 1 + text
            .bytes()
            .take(span.map_or(0, |span| span.start))
            .filter(|&byte| byte == b'\n')
            .count();
        Problem::Mistake {
            line,
            cause: cause.into(),
        }
    };
    let document: toml_edit::DocumentMut = text
        .parse()
        .map_err(|error: toml_edit::TomlError| mistake(error.span(), error.message()))?;
    if document
        .get("format")
        .and_then(toml_edit::Item::as_integer)
        .is_some_and(|format| format > 1)
    {
        return Err(Problem::Newer);
    }
    let settings: Settings =
        toml_edit::de::from_str(text).map_err(|error| mistake(error.span(), error.message()))?;
    let (name, second_name) = (printable(&settings.name), printable(&settings.second_name));
    Ok((
        Settings {
            name,
            second_name,
            ..settings
        },
        document,
    ))
}
