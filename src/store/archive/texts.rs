//! The names, events and dates of an archive, each kept once.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Stands for a text in [`Texts`].
#[derive(Clone, Copy, Debug)]
pub struct TextId(usize);

#[derive(Debug, Default)]
pub struct Texts {
    texts: Vec<String>,
    ids: HashMap<String, TextId>,
}

impl Texts {
    pub fn keep(&mut self, text: String) -> TextId {
        *self.ids.entry(text).or_insert_with_key(|text| {
            self.texts.push(text.clone());
            TextId(self.texts.len() - 1)
        })
    }

    pub fn get(&self, id: TextId) -> &str {
        &self.texts[id.0]
    }

    /// A test of whether a text holds every word of `query`, whatever their case, width, accents
    /// and order. A blank query accepts even a missing text.
    pub fn matcher(&self, query: &str) -> impl Fn(Option<TextId>) -> bool + use<> {
        let query = fold(query);
        let words: Vec<&str> = query.split_whitespace().collect();
        let holds_all = |text: &String| {
            let text = fold(text);
            words.iter().all(|word| text.contains(word))
        };
        let matches: Option<Vec<bool>> =
            (!words.is_empty()).then(|| self.texts.iter().map(holds_all).collect());
        move |id| (matches.as_ref()).is_none_or(|matches| id.is_some_and(|id| matches[id.0]))
    }
}

/// A text as a search compares it: without case, width or accents.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let letters = text.nfkd().filter(|&letter| !is_combining_mark(letter));
    letters.flat_map(char::to_lowercase).collect()
}
