//! How an editor may have saved a file, so that it is read right and written back the same way.

use encoding_rs::{Encoding, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};

/// Everything about a text file but its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextForm {
    encoding: &'static Encoding,
    has_mark: bool,
    has_crlf: bool,
}

/// A byte that is no character, by its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadByte {
    pub line: usize,
}

impl Default for TextForm {
    fn default() -> TextForm {
        TextForm {
            encoding: UTF_8,
            has_mark: false,
            has_crlf: false,
        }
    }
}

impl TextForm {
    /// Reads UTF-8, and what editors on Windows save: UTF-16 and Shift_JIS. It never garbles a letter
    /// to get through a file.
    pub fn decode(bytes: &[u8]) -> Result<(String, TextForm), BadByte> {
        let (encoding, mark) = match Encoding::for_bom(bytes) {
            Some(marked) => marked,
            None if str::from_utf8(bytes).is_err() && is_shift_jis(bytes) => (SHIFT_JIS, 0),
            None => (UTF_8, 0),
        };
        let (text, is_malformed) = encoding.decode_without_bom_handling(&bytes[mark..]);
        if is_malformed {
            let good = text.split(char::REPLACEMENT_CHARACTER).next();
            let line = 1 + good.unwrap_or_default().matches('\n').count();
            return Err(BadByte { line });
        }
        let form = TextForm {
            encoding,
            has_mark: mark > 0,
            has_crlf: text.contains("\r\n"),
        };
        Ok((text.into_owned(), form))
    }

    /// A text that Shift_JIS cannot hold becomes UTF-8.
    pub fn encode(self, text: &str) -> Vec<u8> {
        let mark = if self.has_mark { "\u{feff}" } else { "" };
        let line_end = if self.has_crlf { "\r\n" } else { "\n" };
        let text = mark.to_owned() + &text.replace("\r\n", "\n").replace('\n', line_end);
        if self.encoding == UTF_16LE {
            return text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        }
        if self.encoding == UTF_16BE {
            return text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        }
        let bytes = self.encoding.encode(&text).0;
        match TextForm::decode(&bytes) {
            Ok((again, _)) if again == text.trim_start_matches(mark) => bytes.into_owned(),
            _ => text.into_bytes(),
        }
    }
}

/// Latin-1 and damaged UTF-8 often pass for Shift_JIS. But they give rare kanji and half-width
/// katakana, and in the middle of Latin words.
fn is_shift_jis(bytes: &[u8]) -> bool {
    let Some(text) = SHIFT_JIS.decode_without_bom_handling_and_without_replacement(bytes) else {
        return false;
    };
    let letters: Vec<char> = text.chars().collect();
    let count = |is_wanted: fn(&char) -> bool| letters.iter().copied().filter(is_wanted).count();
    let kana = count(|letter| ('ぁ'..='ヶ').contains(letter));
    let odd = count(|letter| ('｡'..='ﾟ').contains(letter) || "縺繧繝".contains(*letter));
    let has_utf8 =
        (bytes.utf8_chunks()).any(|chunk| chunk.valid().chars().any(|it| it.len_utf8() > 2));
    let is_in_a_word = letters
        .windows(2)
        .any(|pair| pair.iter().any(char::is_ascii_alphabetic) && !pair.iter().all(char::is_ascii));
    kana > 2 * odd || !(has_utf8 || is_in_a_word)
}
