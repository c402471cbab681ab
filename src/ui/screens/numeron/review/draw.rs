//! The review from top to bottom: the chosen clue, the table, and the numbers that were left.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Bar, BarChart};

use super::Review;
use super::table::{self, bar_length, verdict_style};
use crate::engine::numeron::{ClueReview, Judgement};
use crate::game_core::numeron::{self as rules, Clue, Place};
use crate::text::numeron::review::{self as words, ReviewText};
use crate::text::numeron::{self, NumeronText};
use crate::text::shell::ShellText;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Pane, Target};
use crate::ui::framework::geometry::{below, centered, inset};
use crate::ui::framework::text_layout::{columns, wrap};
use crate::ui::widgets::cards::{self, Card, CardSize};

/// Wider than this, a row of the table is hard to follow.
const WIDEST: u16 = 140;
/// The columns that the words about a clue need.
const WORDS: u16 = 44;
const GAP: u16 = 3;

pub fn review(review: &Review, frame: &mut DrawContext) {
    let rows = review.shown.rows();
    let choices = Vec::from_iter(rows.into_iter().flatten().filter_map(|row| row.judgement));
    let totals = review.in_bits.then(|| frame.say(words::totals(&choices)));
    frame.heading(&frame.say(ReviewText::Title), &totals.unwrap_or_default());
    match rows {
        Some([]) => note(frame, frame.say(ReviewText::NothingToReview)),
        Some(rows) => game(review, rows, &choices, frame),
        None => note(frame, frame.say(ShellText::Loading)),
    }
}

fn note(frame: &mut DrawContext, text: String) {
    let middle = centered(frame.body(), frame.body().width, 1);
    frame.line(middle, Line::styled(text, frame.theme.dim).centered());
}

fn game(review: &Review, rows: &[ClueReview], choices: &[Judgement], frame: &mut DrawContext) {
    let body = frame.body();
    let area = centered(body, body.width.min(WIDEST), body.height);
    let top = match area.height {
        ..28 => 7,
        28..44 => 11,
        _ => 15,
    };
    let middle = (area.height - top - 1).min(rows.len().min(100) as u16 + 3);
    let bottom = (area.height - top - 1 - middle).min(top);
    let bottom = if bottom < 3 { 0 } else { bottom };
    let [summary, top, middle, bottom] = Layout::vertical([1, top, middle, bottom].map(Length))
        .flex(Flex::Center)
        .areas(area);
    let text = words::summary(choices, frame.language);
    frame.line(summary, Line::styled(text, frame.theme.strong).centered());

    let chosen = review
        .shown
        .selection
        .chosen
        .unwrap_or(0)
        .min(rows.len() - 1);
    chosen_clue(review, rows, chosen, frame, top);
    let inner = frame.pane(
        middle,
        Pane::Main,
        &frame.say(whose_calls(review, frame)),
        false,
    );
    table::draw(review, rows, frame, inner);
    if !bottom.is_empty() {
        numbers_left(&rows[chosen], frame, bottom);
    }
    if review.in_bits {
        frame.align_status_with(area);
        let about = Span::styled(frame.say(ReviewText::AboutBits), frame.theme.dim);
        frame.status(about, Span::default());
    }
}

fn whose_calls(review: &Review, frame: &DrawContext) -> NumeronText {
    let seat = review.shown.seat;
    match &review.session {
        Some(session) if session.seating().person() != Some(seat) => NumeronText::CallsOf {
            name: numeron::player_name(session, seat, frame.settings, frame.language),
        },
        _ => NumeronText::YourCalls,
    }
}

/// The chosen clue's cards, or else the chart, beside the words about it.
fn chosen_clue(
    review: &Review,
    rows: &[ClueReview],
    chosen: usize,
    frame: &mut DrawContext,
    area: Rect,
) {
    let (row, theme) = (&rows[chosen], frame.theme);
    let inner = inset(frame.panel(area, &frame.say(row.clue), false), 1);
    let (places, room) = (review.length.get().into(), inner.width - WORDS - GAP);
    let size = CardSize::fitting(frame, places, room, inner.height);
    let width = match review.in_bits {
        true => room.min(inner.width / 2),
        false => size.row_width(places),
    };
    let text_width = (inner.width - width - GAP).min(60);
    let [picture, text] = Layout::horizontal([Length(width), Length(text_width)])
        .flex(Flex::Center)
        .spacing(GAP)
        .areas(inner);
    let (verdict, style) = match row.judgement.map(Judgement::verdict) {
        Some(verdict) => (frame.say(verdict), verdict_style(verdict, theme)),
        None => (frame.say(ReviewText::KeepersItem), theme.accent),
    };
    if review.in_bits {
        chart(review, rows, chosen, frame, picture);
    } else {
        let faces = faces(row.clue, review.length).into_iter();
        let cards = Vec::from_iter(faces.map(|face| Card { face, style }));
        let place = centered(picture, size.row_width(cards.len() as u16), size.height());
        cards::draw(frame, place, size, &cards);
    }
    let explanation = words::explain(row, review.in_bits, frame.language);
    let height = 1 + wrap(&explanation, text.width).len() as u16;
    let text = centered(text, text.width, height);
    frame.line(text, Span::styled(verdict, style.bold()));
    frame.paragraph(below(text, 1), &explanation, Style::new());
}

/// What a clue shows on a row of cards.
fn faces(clue: Clue, length: rules::Length) -> Vec<char> {
    let only = |at: Place, face: char| {
        let face_at = |place| if place == at { face } else { ' ' };
        length.places().map(face_at).collect()
    };
    match clue {
        Clue::Call { call, .. } => call.to_string().chars().collect(),
        Clue::HighLow(halves) => halves.to_string().chars().collect(),
        Clue::Slash(span) => span.to_string().chars().collect(),
        Clue::Target { digit, place: None } => vec![digit.to_char()],
        Clue::Target {
            digit,
            place: Some(place),
        }
        | Clue::Reveal { place, digit } => only(place, digit.to_char()),
        Clue::Shuffle => vec!['?'; length.digits()],
        Clue::Change { place, .. } => only(place, '?'),
    }
}

/// Bars of the candidates at the start and after each clue, as far as they fit.
fn chart(review: &Review, rows: &[ClueReview], chosen: usize, frame: &mut DrawContext, area: Rect) {
    let all = review.length.secrets();
    let narrowest = columns(&all.to_string()).max(2);
    let widest = (area.width / (rows.len().min(100) as u16 + 1)).saturating_sub(1);
    let width = widest.clamp(narrowest, 8);
    let room = usize::from((area.width + 1) / (width + 1));
    let counts = [all].into_iter().chain(rows.iter().map(|row| row.after));
    let shown = (counts.enumerate())
        .skip((chosen + 2).saturating_sub(room))
        .take(room);
    let height = |count: u32| (100.0 * bar_length(count)) as u64;
    let mut bars = Vec::new();
    for (x, (index, count)) in (area.x..).step_by(usize::from(width) + 1).zip(shown) {
        let style = if index == chosen + 1 {
            frame.theme.accent
        } else {
            frame.theme.info
        };
        let bar = Bar::with_label(count.to_string(), height(count));
        bars.push(bar.text_value("").style(style));
        let target = Target::Row(Pane::Main, index.saturating_sub(1));
        frame.clickable(Rect { x, width, ..area }, target);
    }
    frame.widget(area, BarChart::new(bars).bar_width(width).max(height(all)));
}

/// As many of the candidates after a clue as fit.
fn numbers_left(row: &ClueReview, frame: &mut DrawContext, area: Rect) {
    let title = frame.say(ReviewText::StillPossible { count: row.after });
    let inner = inset(frame.panel(area, &title, false), 1);
    let mut numbers = Vec::from_iter(row.left.iter().map(ToString::to_string));
    let width = numbers.first().map_or(0, |number| number.len()) + 2;
    let in_a_line = (usize::from(inner.width) + 2) / width;
    numbers.truncate(in_a_line * usize::from(inner.height));
    if numbers.len() < row.after as usize {
        numbers.pop();
        numbers.push("…".into());
    }
    let lines = numbers.chunks(in_a_line).map(|line| line.join("  ").into());
    frame.lines(inner, lines);
}
