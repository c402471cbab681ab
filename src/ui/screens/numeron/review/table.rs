//! The review's table: a row for every call and item.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use super::Review;
use crate::engine::numeron::{ClueReview, Judgement, Luck, Praise};
use crate::game_core::numeron::Clue;
use crate::text::numeron::review::{ReviewText, signed};
use crate::text::numeron::short_answer;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::Pane;
use crate::ui::framework::text_layout::columns;
use crate::ui::framework::theme::Theme;
use crate::ui::widgets::numeron::answer_line;

pub fn verdict_style(verdict: Praise, theme: Theme) -> Style {
    match verdict {
        Praise::Excellent => theme.good.bold(),
        Praise::Good => theme.good,
        Praise::Fair => theme.accent,
        Praise::Weak | Praise::Wasted => theme.bad,
    }
}

/// The length of a bar for some candidates: equal steps halve them, and one is still a bar.
fn bar_length(candidates: u32) -> f64 {
    1.0 + f64::from(candidates.max(1)).log2()
}

pub fn draw(review: &Review, rows: &[ClueReview], frame: &mut DrawContext, area: Rect) {
    let all = review.length.secrets();
    let count = columns(&all.to_string());
    let call = review.length.digits().max("HIGH&LOW".len()) as u16;
    let answers = (rows.iter()).map(|row| columns(&short_answer(row.clue, frame.language)));
    let answer = answers.max().unwrap_or(0).max(6);
    let gap = if area.width < 100 { 1 } else { 3 };
    let [number, verdict, luck] = [2, 9, 8];
    let left = (area.width).saturating_sub(number + call + answer + verdict + luck + 5 * gap + 1);
    let longest_bar = f64::from(left.saturating_sub(count + 3));
    let header = [
        ReviewText::CallColumn,
        ReviewText::AnswerColumn,
        ReviewText::LeftColumn,
        match review.in_bits {
            true => ReviewText::SkillColumn,
            false => ReviewText::VerdictColumn,
        },
        ReviewText::LuckColumn,
    ];
    let header = [String::new()]
        .into_iter()
        .chain(header.map(|name| frame.say(name)));
    let widths = [
        Length(number),
        Length(call),
        Length(answer),
        Fill(1),
        Length(verdict),
        Length(luck),
    ];
    let table = Table::default()
        .widths(widths)
        .column_spacing(gap)
        .header(Row::new(header).style(frame.theme.dim));
    let row = |frame: &DrawContext, index: usize| {
        let (row, theme) = (&rows[index], frame.theme);
        let bar = (longest_bar * bar_length(row.after) / bar_length(all)).ceil() as usize;
        let bar_style = if row.after > row.before {
            theme.bad
        } else {
            theme.info
        };
        let left = Line::from(vec![
            Span::raw(format!("{:>1$} ", row.after, usize::from(count))),
            Span::styled("━".repeat(bar), bar_style),
        ]);
        let calls = rows[..=index]
            .iter()
            .filter(|row| row.clue.item().is_none())
            .count();
        let number = row.clue.item().map_or(calls.to_string(), |_| String::new());
        let number = Line::styled(number, theme.dim).right_aligned();
        let [name, answer] = clue_cells(row.clue, frame);
        let judged = (row.judgement).map(|choice| judgement_cells(choice, review.in_bits, frame));
        let is_theirs = matches!(
            row.clue,
            Clue::Reveal { .. } | Clue::Shuffle | Clue::Change { .. }
        );
        let owner = [
            Line::styled(frame.say(ReviewText::ByThem), theme.dim),
            Line::default(),
        ];
        let judged = judged.or(is_theirs.then_some(owner));
        Row::new(
            [number, name, answer, left]
                .into_iter()
                .chain(judged.into_iter().flatten()),
        )
    };
    let table = (review.selection).table(frame.look(), Pane::Main, table, rows.len(), row);
    frame.widget(area, table);
}

/// A call's digits or an item's name, and its answer.
pub fn clue_cells(clue: Clue, frame: &DrawContext) -> [Line<'static>; 2] {
    match clue {
        Clue::Call { call, answer } => [
            Line::styled(call.to_string(), frame.theme.strong),
            answer_line(answer, false, frame.theme),
        ],
        _ => {
            let name = clue.item().map(|item| frame.say(item)).unwrap_or_default();
            [
                Line::styled(name, frame.theme.accent),
                short_answer(clue, frame.language).into(),
            ]
        }
    }
}

fn judgement_cells(choice: Judgement, in_bits: bool, frame: &DrawContext) -> [Line<'static>; 2] {
    let (verdict, luck) = (choice.verdict(), Luck::of(choice.luck()));
    let [skill_text, luck_text] = match in_bits {
        true => [
            format!("{:>3.0}%", 100.0 * choice.skill),
            signed(choice.luck()),
        ],
        false => [frame.say(verdict), frame.say(luck)],
    };
    let luck_style = if luck == Luck::Lucky {
        frame.theme.info
    } else {
        frame.theme.dim
    };
    [
        Line::styled(skill_text, verdict_style(verdict, frame.theme)),
        Line::styled(luck_text, luck_style),
    ]
}
