//! An answer in one line: as counts, and as pegs.

use std::iter::{repeat, repeat_n};

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::game_core::numeron::{Answer, Length};
use crate::ui::framework::art::{Art, Sheet, hex};
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::theme::Theme;

/// One of an answer's two counts.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub count: u8,
    pub word: &'static str,
    pub peg: &'static str,
    /// Dim for a count of zero.
    pub style: Style,
}

pub(super) fn parts(answer: Answer, theme: Theme) -> [Part; 2] {
    let part = |count, word, peg, style| Part {
        count,
        word,
        peg,
        style: if count == 0 { theme.dim } else { style },
    };
    [
        part(answer.eat, "EAT", "●", theme.good),
        part(answer.bite, "BITE", "○", theme.accent),
    ]
}

/// `1 EAT 2 BITE`, or in compact form `1E 2B`, with each count that is not zero in its colour.
pub fn answer_line(answer: Answer, compact: bool, theme: Theme) -> Line<'static> {
    let [eat, bite] = parts(answer, theme).map(|part| match compact {
        true => Span::styled(format!("{}{}", part.count, &part.word[..1]), part.style),
        false => Span::styled(format!("{} {}", part.count, part.word), part.style),
    });
    Line::from_iter([eat, " ".into(), bite])
}

/// A peg for each digit, with `gap` after each. They are sorted, and so tell nothing of places.
pub fn pegs(answer: Answer, length: Length, gap: &str, theme: Theme) -> Line<'static> {
    let misses = length.get().saturating_sub(answer.eat + answer.bite);
    let run =
        |peg, count: u8, style| Span::styled(format!("{peg}{gap}").repeat(count.into()), style);
    let hits = parts(answer, theme).map(|part| run(part.peg, part.count, part.style));
    hits.into_iter()
        .chain([run("·", misses, theme.border)])
        .collect()
}

/// Lays real pictures over the pegs, where there are any. `first` is the place of the first.
pub(super) fn paint_pegs(frame: &mut DrawContext, first: Rect, answer: Answer, length: Length) {
    let theme = frame.theme;
    let pegs = repeat_n(("eat", theme.good), answer.eat.into())
        .chain(repeat_n(("bite", theme.accent), answer.bite.into()))
        .chain(repeat(("miss", theme.border)));
    let places = (first.x..).step_by(first.width.into());
    for (x, (name, style)) in places.zip(pegs).take(length.digits()) {
        if let Some(color) = style.fg.filter(|_| frame.look().has_pictures()) {
            let peg = format!("<use href='#{name}' color='{}'/>", hex(color));
            let art = Art::new(Sheet::Board).fitted([-50, -50, 100, 100], &peg);
            frame.art(Rect { x, ..first }, art);
        }
    }
}
