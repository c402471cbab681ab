//! Every sentence that a player reads, in English and Japanese.

pub mod banner;
#[cfg(test)]
mod glossary;
pub mod keys;
pub mod lesson;
pub mod menu;
pub mod numeron;
pub mod othello;
pub mod path;
pub mod plain;
pub mod players;
pub mod progress;
pub mod records;
pub mod remote;
pub mod rules;
pub mod saving;
pub mod setup;
pub mod shell;
pub mod welcome;

pub use crate::store::settings::Language;

/// Something that can be put into words.
pub trait Say {
    fn say(&self, language: Language) -> String;
}

/// Declares an enum of messages, each with its English and its Japanese, so that a missing
/// translation does not compile. A `{field}` is itself put into the same language first. A third
/// wording is for young readers, where the Japanese has kanji beyond the first school year.
macro_rules! messages {
    ($(#[$doc:meta])* pub enum $name:ident {
        $($variant:ident $({ $($field:ident: $type:ty),+ })? => $english:literal, $japanese:literal $(, $kana:literal)?;)+
    }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq)]
        pub enum $name {
            $($variant $({ $($field: $type),+ })?,)+
        }

        impl $crate::text::Say for $name {
            fn say(&self, language: $crate::text::Language) -> String {
                match self {
                    $(Self::$variant $({ $($field),+ })? => {
                        $($(let $field = $crate::text::Say::say($field, language);)+)?
                        match language {
                            $crate::text::Language::English => format!($english),
                            $($crate::text::Language::Kana => format!($kana),)?
                            _ => format!($japanese),
                        }
                    })+
                }
            }
        }
    };
}
pub(crate) use messages;

/// A `match` that puts another module's enum into words, which are written as in [`messages!`].
/// After a pattern, `, name = value` puts a value into the same language, for `{name}`.
macro_rules! wordings {
    ($value:expr, $language:expr;
        $($pattern:pat $(if $guard:expr)? $(, $name:ident = $part:expr)* => $english:literal, $japanese:literal $(, $kana:literal)?;)+
    ) => {
        match $value {
            $($pattern $(if $guard)? => {
                $(let $name = $crate::text::Say::say(&$part, $language);)*
                match $language {
                    $crate::text::Language::English => format!($english),
                    $($crate::text::Language::Kana => format!($kana),)?
                    _ => format!($japanese),
                }
            })+
        }
    };
}
pub(crate) use wordings;

/// For values that read the same in every language.
macro_rules! say_as_displayed {
    ($($type:ty),+) => {
        $(impl $crate::text::Say for $type {
            fn say(&self, _: $crate::text::Language) -> String {
                self.to_string()
            }
        })+
    };
}
pub(crate) use say_as_displayed;

say_as_displayed!(str, String, char, u8, u32, u64, usize);

impl<S: Say + ?Sized> Say for &S {
    fn say(&self, language: Language) -> String {
        (**self).say(language)
    }
}

/// The parts of a heading.
impl Say for [&dyn Say; 2] {
    fn say(&self, language: Language) -> String {
        self.map(|part| part.say(language)).join(" · ")
    }
}

/// Joins sentences: English puts a blank between them, and Japanese does not.
pub fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    parts
        .into_iter()
        .filter(|part| !part.is_empty())
        .fold(String::new(), |mut text, part| {
            if !text.is_empty() && !text.ends_with(['。', '！', '？']) {
                text.push(' ');
            }
            text + &part
        })
}

/// A number with its noun: `1 disc`, `2 discs`, `2枚`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    Discs(u8),
    Squares(u8),
    Corners(u8),
    Digits(usize),
    Candidates(u32),
    Mistakes(usize),
}

impl Say for Count {
    fn say(&self, language: Language) -> String {
        let (number, noun, counter, kana) = match *self {
            Count::Discs(number) => (number.into(), "disc", "枚", "こ"),
            Count::Squares(number) => (number.into(), "square", "マス", "マス"),
            Count::Corners(number) => (number.into(), "corner", "か所", "かしょ"),
            Count::Digits(number) => (number, "digit", "桁", "けた"),
            Count::Mistakes(number) => (number, "mistake", "回", "かい"),
            Count::Candidates(number) => (number as usize, "candidate", "通り", "とおり"),
        };
        match language {
            Language::English => format!("{number} {noun}{}", if number == 1 { "" } else { "s" }),
            Language::Japanese => format!("{number}{counter}"),
            Language::Kana => format!("{number}{kana}"),
        }
    }
}
