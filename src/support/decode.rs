//! Turns the bytes of a file that someone saved into text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The detector is slow, and has made up its mind long before this many lines.
const LINES_TO_JUDGE: usize = 1000;

/// The text of a file in UTF-8, in marked UTF-16, or in the older encoding that fits it best.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let mut encoding = encoding_rs::UTF_8;
    if str::from_utf8(bytes).is_err() {
        let lines = bytes.split_inclusive(|&byte| byte == b'\n');
        for line in lines.filter(|it| !it.is_ascii()).take(LINES_TO_JUDGE) {
            detector.feed(line, false);
        }
        detector.feed(&[], true);
        // A short Japanese name needs the hint. Kana and most kanji begin with these bytes, and no Latin letter does.
        let is_japanese = bytes.iter().any(|byte| (0x81..=0x90).contains(byte));
        encoding = detector.guess(is_japanese.then_some(b"jp"), Utf8Detection::Deny);
    }
    encoding.decode(bytes).0
}
