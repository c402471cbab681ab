//! The review from top to bottom: the chosen clue, and the table.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span};

use super::Review;
use super::table::{self, verdict_style};
use crate::engine::numeron::{ClueReview, Judgement};
use crate::game_core::numeron::Clue;
use crate::text::numeron::review::{self as words, ReviewText};
use crate::text::numeron::{self, NumeronText};
use crate::text::sentences;
use crate::text::shell::ShellText;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::Pane;
use crate::ui::framework::geometry::{centered, inset};
use crate::ui::framework::text_layout::wrap;
use crate::ui::widgets::numeron::{Card, CardSize, Cards, answer_line};

/// Wider than this, a row of the table is hard to follow.
const WIDEST: u16 = 140;
/// The columns that the words about a clue need.
const WORDS: u16 = 44;
const GAP: u16 = 3;
/// The least and the most rows for the chosen clue.
const TOP: [u16; 2] = [7, 19];

pub fn review(review: &Review, frame: &mut DrawContext) {
    let rows = review.rows.get().map(Vec::as_slice);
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
    // The table comes first, and the cards grow with what it leaves.
    let ([least, most], summary) = (TOP, if area.height < 28 { 1 } else { 2 });
    let table = (area.height - summary - least).min(rows.len().min(100) as u16 + 3);
    let heights = [summary, (area.height - summary - table).min(most), table];
    let [summary, top, middle] = Layout::vertical(heights.map(Length))
        .flex(Flex::Center)
        .areas(area);
    let text = words::summary(choices, frame.language);
    frame.line(summary, Line::styled(text, frame.theme.strong).centered());

    let chosen = review.selection.chosen.unwrap_or(0).min(rows.len() - 1);
    chosen_clue(review, &rows[chosen], frame, top);
    let owner = review.owner.as_ref();
    let name = owner.map(|(session, seat)| numeron::player_name(session, *seat, frame.language));
    let title = name.map_or(NumeronText::YourCalls, |name| NumeronText::CallsOf { name });
    let inner = frame.pane(middle, Pane::Main, &frame.say(title), false);
    table::draw(review, rows, frame, inner);
    if review.in_bits {
        frame.align_status_with(area);
        let about = Span::styled(frame.say(ReviewText::AboutBits), frame.theme.dim);
        frame.status(about, Span::default());
    }
}

/// The chosen clue's cards, beside the words about it.
fn chosen_clue(review: &Review, row: &ClueReview, frame: &mut DrawContext, area: Rect) {
    let theme = frame.theme;
    let inner = inset(frame.panel(area, "", false), 1);
    let (places, room) = (review.length.digits(), inner.width - WORDS - GAP);
    let width = CardSize::fitting(places, Size::new(room, inner.height)).row_width(places);
    let text_width = (inner.width - width - GAP).min(62);
    let [picture, text] = Layout::horizontal([Length(width), Length(text_width)])
        .flex(Flex::Center)
        .spacing(GAP)
        .areas(inner);
    let verdict = row.judgement.map(Judgement::verdict);
    let cards = Card::of_clue(row.clue, review.length);
    frame.widget(picture, Cards::new(frame.look(), &cards));
    let mut title = match row.clue {
        Clue::Call { answer, .. } => answer_line(answer, false, theme),
        item => Line::styled(frame.say(item), theme.strong),
    };
    if let Some(verdict) = verdict {
        title.push_span("   ");
        title.push_span(Span::styled(
            frame.say(verdict),
            verdict_style(verdict, theme),
        ));
    }
    let said = words::explain(row, review.in_bits, frame.language);
    // A line for each sentence reads best, where there is room for that.
    let mut lines = Vec::from_iter(said.iter().flat_map(|sentence| wrap(sentence, text.width)));
    match usize::from(text.height).saturating_sub(lines.len()) {
        0 => lines = wrap(&sentences(said), text.width),
        1 => {}
        _ => lines.insert(0, String::new()),
    }
    let text = centered(text, text.width, 1 + lines.len() as u16);
    frame.lines(
        text,
        [title].into_iter().chain(lines.into_iter().map(Line::from)),
    );
}
