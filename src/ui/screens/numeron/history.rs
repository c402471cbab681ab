//! The pane that lists the calls and items aimed at one number.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::game_core::numeron::{Answer, Clue, Length};
use crate::text::numeron::{self, NumeronText};
use crate::text::{Count, Language, Say, sentences};
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::Pane;
use crate::ui::framework::geometry::{inset, row};
use crate::ui::framework::text_layout::{columns, padded};
use crate::ui::framework::theme::Theme;
use crate::ui::widgets::list::Selection;

/// `1 EAT 2 BITE`, or in compact form `1E 2B`, with each count that is not zero in its colour.
pub fn answer_spans(answer: Answer, compact: bool, theme: Theme) -> Vec<Span<'static>> {
    let (eat, bite) = if compact {
        ("E", "B")
    } else {
        (" EAT", " BITE")
    };
    let part = |count: u8, word, style| {
        Span::styled(
            format!("{count}{word}"),
            if count == 0 { theme.dim } else { style },
        )
    };
    vec![
        part(answer.eat, eat, theme.good),
        " ".into(),
        part(answer.bite, bite, theme.accent),
    ]
}

/// A SHUFFLE or CHANGE came after this clue.
fn is_outdated(clues: &[Clue], index: usize) -> bool {
    clues
        .iter()
        .skip(index + 1)
        .any(|clue| clue.alters_secret())
}

/// What a row told, and how many candidates it left if that is known.
pub fn explain(clues: &[Clue], index: usize, left: &[u32], language: Language) -> Option<String> {
    let told = numeron::told(*clues.get(index)?);
    let left = left.get(index).map(|&left| NumeronText::ItLeft {
        candidates: Count::Candidates(left),
    });
    let outdated = is_outdated(clues, index).then_some(NumeronText::Outdated);
    Some(sentences(
        [Some(told), left, outdated]
            .iter()
            .flatten()
            .map(|text| text.say(language)),
    ))
}

pub struct History<'a> {
    pub pane: Pane,
    pub title: String,
    pub length: Length,
    pub clues: &'a [Clue],
    /// The candidates after each clue; empty to leave that column out.
    pub left: &'a [u32],
    /// Items get numbers too, so that a message can name any entry.
    pub numbers_every_row: bool,
    /// The clue that cannot hold.
    pub faulty: Option<usize>,
}

impl History<'_> {
    pub fn draw(&self, frame: &mut DrawContext, area: Rect, list: &Selection, focused: bool) {
        let inner = frame.pane(area, self.pane, &self.title, focused);
        if !self.left.is_empty() {
            let heading = Span::styled(
                format!(" {} ", frame.say(NumeronText::Left)),
                frame.theme.dim,
            );
            frame.line(inset(row(area, 0), 1), heading.into_right_aligned_line());
        }
        if self.clues.is_empty() && self.pane == Pane::Calls {
            frame.paragraph(
                inset(inner, 1),
                &frame.say(NumeronText::NoCallsYet),
                frame.theme.dim,
            );
        }
        list.draw(frame, inner, self.pane, self.clues.len(), |frame, index| {
            self.line(frame, index, inner.width.saturating_sub(2))
        });
    }

    fn line(&self, frame: &DrawContext, index: usize, width: u16) -> Line<'static> {
        let (theme, clue) = (frame.theme, self.clues[index]);
        let is_counted = |clue: &&Clue| self.numbers_every_row || clue.item().is_none();
        let number = if is_counted(&&clue) {
            self.clues[..=index]
                .iter()
                .filter(is_counted)
                .count()
                .to_string()
        } else {
            String::new()
        };
        let is_outdated = is_outdated(self.clues, index);
        let flag = match (self.faulty == Some(index), is_outdated) {
            (true, _) => '!',
            (false, true) => '~',
            (false, false) => ' ',
        };
        let mut line = Line::from(Span::styled(format!("{number:>3}{flag} "), theme.dim));
        let left_width = if self.left.is_empty() {
            0
        } else {
            columns(&self.length.secrets().to_string()) + 1
        };
        line.extend(self.content(frame, clue, width.saturating_sub(5 + left_width)));
        if let Some(left) = self.left.get(index).map(u32::to_string)
            && let Some(gap) = usize::from(width)
                .checked_sub(line.width() + left.len())
                .filter(|&gap| gap > 0)
        {
            line.push_span(Span::styled(" ".repeat(gap) + &left, theme.info));
        }
        let overall: Option<Style> = if flag == '!' {
            Some(theme.bad)
        } else {
            is_outdated.then_some(theme.dim)
        };
        line.into_iter()
            .map(|span| Span {
                style: overall.unwrap_or(span.style),
                ..span
            })
            .collect()
    }

    /// The roomiest form of a clue that fits.
    fn content(&self, frame: &DrawContext, clue: Clue, width: u16) -> Vec<Span<'static>> {
        const FULL_ANSWER: u16 = 14;
        let (theme, digits) = (frame.theme, u16::from(self.length.get()));
        match (clue, clue.item()) {
            (Clue::Call { call, answer }, _) => {
                let gap = if 2 * digits + FULL_ANSWER < width {
                    " "
                } else {
                    ""
                };
                let call: String = call
                    .digits()
                    .iter()
                    .map(|digit| format!("{digit}{gap}"))
                    .collect();
                let mut spans = vec![Span::styled(call + "  ", theme.strong)];
                spans.extend(answer_spans(answer, digits + FULL_ANSWER >= width, theme));
                spans
            }
            (_, item) => {
                let name = item.map(|item| frame.say(item)).unwrap_or_default();
                vec![
                    Span::styled(padded(&name, 9), theme.info),
                    numeron::short_answer(clue, frame.language).into(),
                ]
            }
        }
    }
}
