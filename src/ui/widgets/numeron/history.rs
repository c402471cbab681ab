//! The calls and items that were aimed at one number.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, StatefulWidget};

use super::pegs::{answer_line, paint_pegs, parts, pegs};
use crate::game_core::numeron::{Answer, Clue, Code, Digit, DigitSet, Item, Length};
use crate::play::numeron::facts::still_holds;
use crate::text::numeron::{self, NumeronText};
use crate::ui::framework::Look;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::Pane;
use crate::ui::framework::geometry::{below, centered, inset, row};
use crate::ui::framework::text_layout::columns;
use crate::ui::widgets::big_text::{BigText, Font};
use crate::ui::widgets::list::Selection;

/// The columns of `0E 10B`, with the blanks around a call.
const SHORTEST_ANSWER: u16 = 8;

/// The rows of a call in large digits.
const LARGE: u16 = 3;

pub struct CallHistory<'a> {
    pub look: Look<'a>,
    pub length: Length,
    pub clues: &'a [Clue],
    pub pane: Pane,
    pub title: String,
    pub is_focused: bool,
    /// The candidates after each clue; empty to leave that column out.
    pub left: &'a [u32],
    /// Items get numbers too, so that a message can name any entry.
    pub numbers_every_row: bool,
    /// The clue that cannot hold.
    pub faulty: Option<usize>,
    /// Rows that are pointed out.
    pub lit_rows: &'a [usize],
    /// Digits to light in every call. By default those of the chosen row.
    pub lit_digits: Option<DigitSet>,
    /// Rows are spaced out only if at least so many would fit.
    pub fewest_rows: usize,
}

impl<'a> CallHistory<'a> {
    pub fn new(look: Look<'a>, length: Length, clues: &'a [Clue]) -> CallHistory<'a> {
        CallHistory {
            look,
            length,
            clues,
            pane: Pane::Calls,
            title: look.say(NumeronText::Calls),
            is_focused: false,
            left: &[],
            numbers_every_row: false,
            faulty: None,
            lit_rows: &[],
            lit_digits: None,
            fewest_rows: 5,
        }
    }

    /// The columns for the marker, the row's number and its flag.
    fn margin(&self) -> u16 {
        2 + columns(&self.clues.len().to_string())
    }

    fn number(&self, index: usize) -> String {
        let is_counted = |clue: &&Clue| self.numbers_every_row || clue.item().is_none();
        let count = self.clues[..=index].iter().filter(is_counted).count();
        match is_counted(&&self.clues[index]) {
            true => count.to_string(),
            false => String::new(),
        }
    }

    fn digit_style(&self, digit: Digit) -> Style {
        let theme = self.look.theme;
        match self.lit_digits.map(|lit| lit.contains(digit)) {
            None => theme.strong,
            Some(true) => theme.info.bold().reversed(),
            Some(false) => theme.dim,
        }
    }

    /// The columns for the counts of candidates.
    fn left_width(&self) -> u16 {
        let most = self.left.first();
        most.map_or(0, |most| columns(&most.to_string()) + 1)
    }

    fn draw_row(&self, frame: &mut DrawContext, place: Rect, index: usize) {
        let area = row(place, place.height / 2);
        let (theme, clue, margin) = (frame.theme, self.clues[index], self.margin());
        let flag = match self.faulty == Some(index) {
            true => Some(('!', theme.bad)),
            false => (!still_holds(self.clues, index)).then_some(('~', theme.dim)),
        };
        let (number, digits) = (self.number(index), usize::from(margin - 1));
        let mark = flag.map_or(' ', |(mark, _)| mark);
        let number = format!("{number:>digits$}{mark}");
        frame.line(area, Span::styled(number, theme.dim));

        // A call and its answer come before its count of candidates.
        let spare =
            (area.width).saturating_sub(margin + u16::from(self.length.get()) + SHORTEST_ANSWER);
        let left = self.left.get(index).map(u32::to_string);
        let left =
            left.filter(|left| columns(left) < spare && (clue.item().is_none() || area.width > 26));
        let reserved = left.as_ref().map_or(0, |_| self.left_width().min(spare));
        let content = Rect {
            x: area.x + margin,
            width: area.width.saturating_sub(margin + reserved),
            ..area
        };
        match (clue, clue.item()) {
            (Clue::Call { call, answer }, _) if place.height == LARGE => {
                self.draw_large_call(frame, place, call, answer, flag.map(|(_, style)| style))
            }
            (Clue::Call { call, answer }, _) => self.draw_call(frame, content, call, answer),
            (_, Some(item)) => self.draw_item(frame, content, item, clue),
            _ => {}
        }
        frame.line(
            area,
            Span::styled(left.unwrap_or_default(), theme.info).into_right_aligned_line(),
        );
        if let Some((_, style)) = flag {
            frame.widget(area, Block::new().style(style));
        }
    }

    fn digits(&self, call: Code, between: &'static str) -> Line<'static> {
        let digit = |&digit: &Digit| {
            [
                Span::styled(digit.to_string(), self.digit_style(digit)),
                between.into(),
            ]
        };
        let digits = call.digits().iter().flat_map(digit);
        [" ".into()]
            .into_iter()
            .chain(digits)
            .chain([" ".into()])
            .collect()
    }

    /// A `flag` colours all of it.
    fn draw_large_call(
        &self,
        frame: &mut DrawContext,
        area: Rect,
        call: Code,
        answer: Answer,
        flag: Option<Style>,
    ) {
        // Four columns for each digit, three for each peg, and nine for each count.
        let at = |x, width| Rect::new(area.x + self.margin() + x, area.y, width, LARGE);
        let big = |frame: &mut DrawContext, x, text: String, style: Style| {
            let style = flag.unwrap_or(style.not_reversed());
            frame.widget(at(x, 3), BigText::new(self.look, &text, style));
        };
        for (x, &digit) in (1..).step_by(4).zip(call.digits()) {
            big(frame, x, digit.to_string(), self.digit_style(digit));
        }
        let length = u16::from(self.length.get());
        let pegs = pegs(answer, self.length, "  ", frame.theme);
        frame.line(row(at(4 * length + 3, 3 * length - 1), 1), pegs);
        paint_pegs(frame, at(4 * length + 2, 3), answer, self.length);
        for (x, part) in (7 * length + 3..)
            .step_by(9)
            .zip(parts(answer, frame.theme))
        {
            big(frame, x, part.count.to_string(), part.style);
            frame.line(row(at(x + 4, 4), 1), Span::styled(part.word, part.style));
        }
    }

    /// The roomiest form of a call that fits.
    fn draw_call(&self, frame: &mut DrawContext, area: Rect, call: Code, answer: Answer) {
        let theme = self.look.theme;
        // The blanks between digits and between pegs, and whether the counts are cut short.
        let forms = [
            (" ", Some(" "), false),
            (" ", Some(""), false),
            ("", Some(""), false),
            (" ", Some(""), true),
            ("", Some(""), true),
        ];
        let line = |(between, peg_gap, compact): (&'static str, Option<&str>, bool)| {
            let mut line = self.digits(call, between);
            if let Some(peg_gap) = peg_gap {
                line.extend(pegs(answer, self.length, peg_gap, theme));
                line.push_span(" ");
            }
            line.extend(answer_line(answer, compact, theme));
            line
        };
        let mut forms = forms.into_iter();
        // Every row takes the form that `10 BITE` would, so that the columns line up.
        let spare = usize::from(self.length.get() == 10 && answer.eat.max(answer.bite) < 10);
        let form = forms.find(|&form| line(form).width() + spare <= area.width.into());
        frame.line(area, line(form.unwrap_or(("", None, true))));
        if let Some((_, Some(" "), _)) = form {
            let x = area.x + self.digits(call, " ").width() as u16;
            paint_pegs(frame, Rect::new(x, area.y, 2, 1), answer, self.length);
        }
    }

    /// What the keeper did is marked as theirs.
    fn draw_item(&self, frame: &mut DrawContext, area: Rect, item: Item, clue: Clue) {
        let is_keepers = item.is_defence() || item == Item::Double;
        let (mark, style) = if is_keepers {
            ("◂", frame.theme.bad)
        } else {
            (" ", frame.theme.info)
        };
        let name = format!("{mark}{} ", frame.say(item));
        let mut answer = numeron::short_answer(clue, frame.language);
        if columns(&name) + columns(&answer) > area.width {
            answer = numeron::brief_answer(clue, frame.language);
        }
        frame.line(
            area,
            Line::from_iter([Span::styled(name, style.bold()), answer.into()]),
        );
    }

    /// What the pegs mean, for a player who has made no call yet.
    fn draw_legend(&self, frame: &mut DrawContext, inner: Rect) {
        let theme = frame.theme;
        let meanings = [NumeronText::AboutEat, NumeronText::AboutBite];
        let mut rest = centered(inset(inner, 1), 26, 7);
        for (part, meaning) in parts(Answer { eat: 1, bite: 1 }, theme)
            .into_iter()
            .zip(meanings)
        {
            frame.line(
                rest,
                Span::styled(format!("{} {}", part.peg, part.word), part.style),
            );
            let unused = frame.paragraph(below(rest, 1), &frame.say(meaning), theme.dim);
            rest = below(unused, u16::from(inner.height > 6));
        }
    }
}

impl StatefulWidget for CallHistory<'_> {
    type State = Selection;

    fn render(mut self, area: Rect, buffer: &mut Buffer, selection: &mut Selection) {
        let mut frame = self.look.on(buffer);
        let theme = frame.theme;
        let inner = frame.pane(area, self.pane, &self.title, self.is_focused);
        let heading = format!(" {} ", frame.say(NumeronText::Left));
        if !self.left.is_empty() && columns(&self.title) + columns(&heading) + 2 <= inner.width {
            frame.line(
                inset(row(area, 0), 1),
                Line::styled(heading, theme.dim).right_aligned(),
            );
        }
        if self.clues.is_empty() && self.pane == Pane::Calls && inner.height >= 6 {
            self.draw_legend(&mut frame, inner);
        }
        let chosen = selection.chosen.and_then(|index| self.clues.get(index));
        self.lit_digits = self.lit_digits.or(match chosen {
            Some(Clue::Call { call, .. }) => Some(call.digit_set()),
            Some(&(Clue::Target { digit, .. } | Clue::Reveal { digit, .. })) => {
                Some(DigitSet::from_iter([digit]))
            }
            _ => None,
        });
        let large_width = self.margin() + 7 * u16::from(self.length.get()) + 20 + self.left_width();
        let is_wide = large_width <= inner.width && Font::small(1).suits(self.look);
        let wanted = self.clues.len().max(self.fewest_rows);
        let (pitch, height) = match is_wide && wanted <= (inner.height / LARGE).into() {
            true => (LARGE, LARGE),
            false => (1 + u16::from(wanted < (inner.height / 2).into()), 1),
        };
        let rows = selection.tall_rows(&mut frame, inner, self.pane, self.clues.len(), pitch);
        for (index, place) in rows {
            let is_marked = selection.chosen == Some(index) || self.lit_rows.contains(&index);
            let place = Rect { height, ..place };
            if is_marked && theme.has_color {
                frame.fill(place, theme.selected);
            }
            self.draw_row(&mut frame, place, index);
            if is_marked {
                frame.put(place.x, place.y + height / 2, '▸', theme.accent);
            }
        }
    }
}
