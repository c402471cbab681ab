//! Parts that several screens share, and a little geometry.

pub mod cards;
pub mod dialog;
pub mod field;
pub mod form;
pub mod list;
pub mod notice;

use ratatui::layout::{Margin, Rect};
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

/// One row of an area; empty if the area has no such row.
pub fn row(area: Rect, index: u16) -> Rect {
    Rect {
        y: area.y.saturating_add(index),
        height: u16::from(index < area.height),
        ..area
    }
}

/// The area without its first rows.
pub fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect {
        y: area.y + rows,
        height: area.height - rows,
        ..area
    }
}

/// The area without some columns at each side.
pub fn inset(area: Rect, columns: u16) -> Rect {
    area.inner(Margin::new(columns, 0))
}

/// The middle of an area, no larger than the given size.
pub fn centered(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(
        area.x + (area.width - width) / 2,
        area.y + (area.height - height) / 2,
        width,
        height,
    )
}

/// The value `step` places from `current` in `options`, going round at the ends.
pub fn cycled<T: Copy + PartialEq>(
    options: impl IntoIterator<Item = T>,
    current: T,
    step: isize,
) -> T {
    let options: Vec<T> = options.into_iter().collect();
    let at = options
        .iter()
        .position(|&option| option == current)
        .unwrap_or(0);
    let next = (at as isize + step).checked_rem_euclid(options.len() as isize);
    next.map_or(current, |next| options[next as usize])
}
