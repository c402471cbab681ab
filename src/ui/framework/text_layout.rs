//! Measures, cuts and wraps text.

use textwrap::WordSeparator;
use textwrap::core::Word;
use unicode_width::UnicodeWidthStr;

/// How many columns a text takes; a Japanese character takes two.
pub fn columns(text: &str) -> u16 {
    // Terminals, and ratatui's buffer, give the sound marks of half-width kana a column each.
    let sound_marks = text.matches(['ﾞ', 'ﾟ']).count();
    (text.width() + sound_marks).try_into().unwrap_or(u16::MAX)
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

/// Breaks text into lines, between words in English and between phrases in Japanese.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let options = textwrap::Options::new(usize::from(width.max(1)))
        .word_separator(WordSeparator::Custom(phrases));
    let lines = textwrap::wrap(text, options).into_iter();
    lines.map(String::from).collect()
}

fn phrases(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let pairs = line.chars().zip(line.char_indices().skip(1));
    let breaks = pairs.filter_map(|(before, (at, after))| may_break(before, after).then_some(at));
    let mut start = 0;
    Box::new(
        (breaks.chain([line.len()]))
            .map(move |end| Word::from(&line[std::mem::replace(&mut start, end)..end])),
    )
}

/// A Japanese phrase ends with a particle or a stop, and the next begins in another script.
fn may_break(before: char, after: char) -> bool {
    const CLOSERS: &str = "、。！？」』）：・…";
    const OPENERS: &str = "「『（";
    const PHRASE_ENDINGS: &str = "のはがにでともへやてたるらかばなだ";
    if after == ' ' || CLOSERS.contains(after) || OPENERS.contains(before) {
        return false;
    }
    let begins_a_word = after.is_alphanumeric() && !matches!(after, 'ぁ'..='ん' | 'ー');
    matches!(before, ' ' | 'を')
        || OPENERS.contains(after)
        || (CLOSERS.contains(before) && (begins_a_word || !"」』）".contains(before)))
        || (PHRASE_ENDINGS.contains(before) && begins_a_word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn japanese_breaks_between_phrases() {
        let text = "対局が終わったら、「振り返り」でコーチの説明を読みましょう。";
        let expected = [
            "対局が",
            "終わったら、",
            "「振り返り」で",
            "コーチの説明を",
            "読みましょう。",
        ];
        assert_eq!(wrap(text, 14), expected);
        assert_eq!(
            wrap("かどを とると つよいよ", 14),
            ["かどを とると", "つよいよ"]
        );
    }

    #[test]
    fn english_breaks_between_words() {
        assert_eq!(
            wrap("Take the corner.\n\nNow", 9),
            ["Take the", "corner.", "", "Now"]
        );
    }
}
