//! Reads a controller's lines without trusting their length or their encoding.

use std::io::{self, BufRead, Read};

const MOST_BYTES: usize = 1 << 20;

/// A line of input.
pub enum Line {
    Text(String),
    /// More than 1 MiB, which was skipped.
    TooLong,
}

/// The next line, or `None` at the end of the input.
pub fn next(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    if input
        .take(MOST_BYTES as u64 + 1)
        .read_until(b'\n', &mut bytes)?
        == 0
    {
        return Ok(None);
    }
    if bytes.len() > MOST_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Line::TooLong));
    }
    let text = String::from_utf8_lossy(&bytes);
    Ok(Some(Line::Text(
        text.trim_start_matches('\u{feff}').trim().to_owned(),
    )))
}
