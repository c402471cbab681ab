//! Measures, cuts and wraps text.

use unicode_width::UnicodeWidthStr;

/// How many columns a text takes; a Japanese character takes two.
pub fn columns(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

/// The text filled with blanks, or cut with an ellipsis, to exactly `width` columns.
pub fn padded(text: &str, width: u16) -> String {
    let mut fitted = text.to_owned();
    if columns(text) > width {
        let ends = text.char_indices().map(|(at, _)| at);
        let end = ends.take_while(|&at| columns(&text[..at]) < width).last();
        fitted = end
            .map(|end| format!("{}…", &text[..end]))
            .unwrap_or_default();
    }
    let blanks = " ".repeat(usize::from(width.saturating_sub(columns(&fitted))));
    fitted + &blanks
}

/// The end of a text, as much of it as fits in `width` columns.
pub fn tail(text: &str, width: u16) -> String {
    if columns(text) <= width {
        return text.to_owned();
    }
    let starts = text.char_indices().rev().map(|(at, _)| at);
    let start = starts.take_while(|&at| columns(&text[at..]) < width).last();
    format!("…{}", &text[start.unwrap_or(text.len())..])
}

/// Breaks text into lines, between words in English and by the usual rules in Japanese.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    textwrap::wrap(text, usize::from(width.max(1)))
        .into_iter()
        .map(String::from)
        .collect()
}
