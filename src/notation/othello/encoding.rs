//! Turns bytes into text, whichever encoding they were saved in.

use std::borrow::Cow;

use encoding_rs::{Encoding, ISO_2022_JP, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// What ends a line, on any system.
pub const LINE_BREAKS: [char; 2] = ['\n', '\r'];

/// The text of a file in UTF-8, UTF-16, Shift_JIS or Latin-1, or in the encoding that it names.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    encoding.decode_without_bom_handling(&bytes[mark..]).0
}

/// The text with full-width letters, digits and marks made plain. Whole files pass through here,
/// so unlike `clean::narrow` it never makes a text longer, and copies only if it must.
pub fn narrowed(text: &str) -> Cow<'_, str> {
    let plain = |letter| match letter {
        '！'..='～' => Some(char::from((letter as u32 - '！' as u32) as u8 + b'!')),
        '\u{3000}' | '\u{a0}' => Some(' '),
        '\u{2028}' | '\u{2029}' => Some('\n'),
        // Web pages put these where a long word may break.
        '\u{200b}' | '\u{2060}' | '\u{ad}' => None,
        _ => Some(letter),
    };
    if text.is_ascii() || text.chars().all(|letter| plain(letter) == Some(letter)) {
        Cow::Borrowed(text)
    } else {
        Cow::Owned(text.chars().filter_map(plain).collect())
    }
}

/// Takes the first line off `rest`.
pub fn take_line<'a>(rest: &mut &'a str) -> Option<&'a str> {
    if rest.is_empty() {
        return None;
    }
    let end = rest.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
    let (line, after) = rest.split_at(end.unwrap_or(rest.len()));
    *rest = (after.strip_prefix("\r\n"))
        .or(after.get(1..))
        .unwrap_or_default();
    Some(line)
}

/// Like `str::lines`, but a carriage return alone ends a line too.
pub fn lines(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || take_line(&mut text))
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    if let Some(encoding) = unmarked_utf16(bytes) {
        encoding
    } else if let Some(encoding) = named(bytes) {
        encoding
    } else if str::from_utf8(bytes).is_ok() || is_mostly_utf8(bytes) {
        UTF_8
    } else if looks_japanese(bytes) {
        SHIFT_JIS
    } else {
        WINDOWS_1252
    }
}

/// The encoding in SGF's `CA`. Programs write UTF-8 or Latin-1 there whatever they use, and an
/// editor may have turned the file into UTF-8 since, so neither is trusted over the bytes.
fn named(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(4096)];
    let start = head.windows(3).position(|key| key == b"CA[")? + 3;
    let encoding =
        Encoding::for_label_no_replacement(head[start..].split(|&byte| byte == b']').next()?)?;
    let is_telling = encoding.is_ascii_compatible() && ![UTF_8, WINDOWS_1252].contains(&encoding);
    let fits = if encoding == ISO_2022_JP {
        bytes.is_ascii()
    } else {
        is_telling && str::from_utf8(bytes).is_err()
    };
    fits.then_some(encoding)
}

/// In UTF-16 every other byte of plain letters is zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(4096)];
    let zeros = |first| {
        let alternate = sample.iter().skip(first).step_by(2);
        alternate.filter(|&&byte| byte == 0).count()
    };
    [
        (UTF_16LE, zeros(1), zeros(0)),
        (UTF_16BE, zeros(0), zeros(1)),
    ]
    .into_iter()
    .find(|&(_, high, low)| high > sample.len() / 8 && high > 4 * low)
    .map(|(encoding, ..)| encoding)
}

/// One damaged character does not make a file of another encoding.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        bad += chunk.invalid().len();
    }
    good >= 4 * bad
}

/// Much Latin-1 is valid Shift_JIS too, but its accents stand alone among plain letters, and
/// would be rare kanji. Kana and everyday kanji begin with a byte below 0xa0.
fn looks_japanese(bytes: &[u8]) -> bool {
    let mut evidence = 0i64;
    let mut previous = b' ';
    let mut rest = bytes.iter().copied();
    while let Some(byte) = rest.next() {
        let is_pair = matches!(byte, 0x81..=0x9f | 0xe0..=0xfc);
        if is_pair && !matches!(rest.next(), Some(0x40..=0x7e | 0x80..=0xfc)) {
            return false;
        }
        evidence += match byte {
            0..=0x7f => 0,
            _ if previous.is_ascii_alphabetic() => -1,
            0x81..=0x9f => 2,
            _ if !previous.is_ascii() => 1,
            _ => -1,
        };
        previous = byte;
    }
    evidence > 0
}
