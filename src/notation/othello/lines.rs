//! Lines and letters, as any system or keyboard writes them.

use std::borrow::Cow;

use crate::support::clean::narrow;

/// What ends a line, on any system.
pub const LINE_BREAKS: [char; 2] = ['\n', '\r'];

/// The text with full-width letters, digits and marks made plain, copied only if it must be.
#[inline]
pub fn narrowed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        text.into()
    } else {
        narrow(text).into()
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
