//! Lessons and puzzles: a shelf of chapters, and the desk at which one is worked through.

mod desk;
mod draw;
mod replay;
mod shelf;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use textwrap::{Options, WordSeparator};

pub use shelf::Shelf;

use super::board;
use crate::session::learn::Chapter;
use crate::store::progress::Progress;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::job::Pending;

/// The board, and a column beside it that also takes the rows which the board leaves over at 80x24.
fn layout(frame: &DrawContext) -> (Rect, Rect) {
    let (board, side) = board::layout(frame.body());
    let taller = Rect {
        y: side.y.saturating_sub(1),
        height: side.height + 2,
        ..side
    };
    (board, taller.intersection(frame.body()))
}

/// Breaks text at blanks only, since a child reads kana phrase by phrase.
fn phrases(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let options = Options::new(width.max(1).into())
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let lines = textwrap::wrap(text, options).into_iter();
    lines
        .map(|line| Line::styled(line.into_owned(), style))
        .collect()
}

/// A star for each solved exercise of a short chapter, and a count for a long one.
fn stars(frame: &DrawContext, chapter: &Chapter, progress: &Progress) -> Vec<Span<'static>> {
    let (theme, all) = (frame.theme, chapter.exercises.len());
    if all > 5 {
        let solved = progress.count(chapter);
        let star = if solved == all { "★ " } else { "" };
        return vec![
            Span::styled(star, theme.accent),
            Span::styled(format!("{solved}/{all} "), theme.dim),
        ];
    }
    let star = |exercise| match progress.has_solved(exercise) {
        true => Span::styled("★ ", theme.accent),
        false => Span::styled("· ", theme.dim),
    };
    chapter.exercises.iter().map(star).collect()
}

/// The value of a job that replies once, which is then forgotten.
fn finished<T: Clone>(job: &mut Option<Pending<T>>) -> Option<T> {
    job.take_if(|job| job.poll())?.value().cloned()
}
