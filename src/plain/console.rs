//! Lines in, lines out, and the disk: all that a game in line mode touches.

use std::collections::VecDeque;
use std::io::{self, BufRead, Write};

use crate::session::Session;
use crate::store::games::Slot;
use crate::store::settings::Settings;
use crate::store::{Problem, Store};
use crate::support::clean::{narrow, printable};
use crate::support::lines::{self, Line};
use crate::text::numeron::NumeronText;
use crate::text::plain::PlainText;
use crate::text::{Language, Say};

/// Why line mode stops before its game is over.
pub enum Leave {
    /// The person asked to, or the input ended.
    Quit,
    Failed(anyhow::Error),
}

impl From<io::Error> for Leave {
    fn from(error: io::Error) -> Leave {
        Leave::Failed(error.into())
    }
}

/// The result of a step that talks to the person, who may leave at any prompt.
pub type Flow<T = ()> = Result<T, Leave>;

/// The conversation with one person or script.
pub struct Console<'a> {
    input: Box<dyn BufRead + 'a>,
    unread: VecDeque<String>,
    output: Box<dyn Write + 'a>,
    pub(super) store: Store,
    pub(super) settings: Settings,
    pub(super) language: Language,
    slot: Slot,
    holds_a_saved_game: bool,
    has_warned: bool,
    is_exhausted: bool,
}

impl<'a> Console<'a> {
    pub fn new(
        input: impl BufRead + 'a,
        output: impl Write + 'a,
        store: Store,
        settings: Settings,
        language: Language,
    ) -> Console<'a> {
        Console {
            input: Box::new(input),
            unread: VecDeque::new(),
            output: Box::new(output),
            store,
            settings,
            language,
            slot: Slot::default(),
            holds_a_saved_game: false,
            has_warned: false,
            is_exhausted: false,
        }
    }

    /// A message as it will be written: with no control character, and in English only ASCII.
    pub fn text(&self, text: impl Say) -> String {
        let is_english = self.language == Language::English;
        let mut plain = String::new();
        for letter in text.say(self.language).chars() {
            let as_typed = letter.to_string();
            match letter {
                ' '..='~' | '\n' => plain.push(letter),
                '·' if is_english || self.settings.ascii => plain.push('-'),
                '→' if is_english || self.settings.ascii => plain.push_str("->"),
                _ if !is_english && printable(&as_typed) == as_typed => plain.push(letter),
                _ => plain += &format!("U+{:04X}", u32::from(letter)),
            }
        }
        plain
    }

    /// Writes a message and flushes it, so that a script can wait for it.
    pub(super) fn say(&mut self, text: impl Say) -> Flow {
        let line = self.text(text) + "\n";
        self.output.write_all(line.as_bytes())?;
        Ok(self.output.flush()?)
    }

    pub(super) fn say_all(&mut self, texts: impl IntoIterator<Item = impl Say>) -> Flow {
        texts.into_iter().try_for_each(|text| self.say(text))
    }

    /// Explains a line that could not be understood.
    pub(super) fn again(&mut self, reason: impl Say) -> Flow {
        let reason = reason.say(self.language);
        self.say(NumeronText::Again { reason })
    }

    /// Prompts until a line of text comes, and gives it trimmed and in narrow characters.
    pub(super) fn ask(&mut self, prompt: impl Say) -> Flow<String> {
        loop {
            self.say(&prompt)?;
            let line = match self.is_exhausted {
                true => None,
                false => self.next_line()?,
            };
            self.is_exhausted = line.is_none();
            match line.ok_or(Leave::Quit)? {
                Line::TooLong => self.again(PlainText::TooLong)?,
                Line::Text(text) if text.contains(char::REPLACEMENT_CHARACTER) => {
                    self.again(PlainText::NotText)?
                }
                Line::Text(text) => return Ok(narrow(&text).trim().into()),
            }
        }
    }

    /// A carriage return alone also ends a line, as in a script from an old Mac.
    fn next_line(&mut self) -> io::Result<Option<Line>> {
        if self.unread.is_empty() {
            match lines::next(&mut self.input)? {
                Some(Line::Text(text)) => self.unread.extend(text.split('\r').map(String::from)),
                other => return Ok(other),
            }
        }
        Ok(self.unread.pop_front().map(Line::Text))
    }

    /// The input has ended.
    pub(super) fn is_exhausted(&self) -> bool {
        self.is_exhausted
    }

    pub(super) fn begin_game(&mut self, slot: Slot) {
        self.slot = slot;
        self.holds_a_saved_game = false;
    }

    /// Saves the game. A failure is told once, and play goes on, except in a second attempt at the daily.
    pub(super) fn save(&mut self, session: Session) -> Flow {
        let saved = self.store.save_game(&self.slot, &session);
        self.holds_a_saved_game = saved.is_ok() && !session.is_finished();
        match saved {
            Err(error) if error.problem == Problem::PlayedElsewhere => {
                Err(Leave::Failed(anyhow::anyhow!(self.text(error))))
            }
            Err(problem) if !std::mem::replace(&mut self.has_warned, true) => self.say(problem),
            _ => Ok(()),
        }
    }

    /// The game is unfinished, and its latest action reached the disk.
    pub(super) fn holds_a_saved_game(&self) -> bool {
        self.holds_a_saved_game
    }
}
