//! PGN's tag pairs, such as `[Black "Ann"]`.

use crate::notation::othello::lines::LINE_BREAKS;

/// A word processor may have curled the quotes.
const QUOTES: [char; 4] = ['"', '“', '”', '\''];

pub fn begins_with_tag(text: &str) -> bool {
    open_tag(text).is_some()
}

/// The name in `[Name "`, and the text after the quote.
fn open_tag(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?.trim_start();
    let after =
        text.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || letter == '_');
    let name = &text[..text.len() - after.len()];
    let value = after.trim_start().strip_prefix(QUOTES)?;
    let is_apostrophe = after.starts_with('\'');
    (!name.is_empty() && !is_apostrophe).then_some((name, value))
}

/// The name and value of the `tag` that a text begins with, and what follows. A value may hold
/// bare quotes, so it runs to the last `"]` before the next tag or the end of the line.
pub fn split_tag(tag: &str) -> Option<(&str, &str, &str)> {
    let (name, text) = open_tag(tag)?;
    let text_before = &tag[..tag.len() - text.len()];
    let quotes = if text_before.ends_with('"') {
        &QUOTES[..1]
    } else {
        &QUOTES[..]
    };
    let mut closed = None;
    let mut end = text.len();
    let mut letters = text.char_indices();
    while let Some((at, letter)) = letters.next() {
        if LINE_BREAKS.contains(&letter) || (closed.is_some() && matches!(letter, '[' | '{')) {
            end = at;
            break;
        } else if letter == '\\' && letters.as_str().starts_with(['"', '\\']) {
            letters.next();
        } else if quotes.contains(&letter) {
            let after = letters.as_str().trim_start_matches(' ').strip_prefix(']');
            closed = after.map(|after| (&text[..at], after)).or(closed);
        }
    }
    let (value, after) = closed.unwrap_or((text[..end].trim_end_matches(['"', ']']), &text[end..]));
    Some((name, value, after))
}
