//! The middle of the screen, where every call and item plays out.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::cards::{Card, CardSize, Cards};
use super::pegs::{answer_line, parts};
use crate::game_core::numeron::Answer;
use crate::ui::framework::Look;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::geometry::{below, centered};
use crate::ui::framework::text_layout::{columns, wrap};
use crate::ui::widgets::big_text::{BigText, Font};

/// The columns beside a large count, for `BITE`.
const WORD_WIDTH: u16 = 7;

/// What stands under the cards.
#[derive(Clone, Debug, PartialEq)]
pub enum Caption {
    Text(String),
    /// An answer is coming. This much of the wait is over, from 0 to 1.
    Suspense(f32),
    Answer(Answer),
    /// Large capitals.
    Headline(String, Style),
}

pub struct Stage<'a> {
    pub look: Look<'a>,
    /// Who is acting, and how.
    pub title: String,
    /// The title is a banner in this colour.
    pub banner: Option<Style>,
    pub cards: Vec<Card>,
    pub caption: Caption,
    /// A last line: what an item told, or what the opponent says.
    pub note: Option<Span<'a>>,
}

impl<'a> Stage<'a> {
    pub fn new(look: Look<'a>, title: String, cards: Vec<Card>) -> Stage<'a> {
        Stage {
            look,
            title,
            banner: None,
            cards,
            caption: Caption::Text(String::new()),
            note: None,
        }
    }

    fn draw_title(&self, frame: &mut DrawContext, area: Rect) {
        let title = match self.banner {
            Some(style) => Span::styled(format!("  {}  ", self.title), style.bold().reversed()),
            None => Span::styled(self.title.as_str(), frame.theme.strong),
        };
        frame.line(area, title.into_centered_line());
    }

    fn draw_caption(&self, frame: &mut DrawContext, area: Rect) {
        let (look, theme) = (self.look, frame.theme);
        match &self.caption {
            Caption::Text(text) => {
                let lines = wrap(text, area.width).len() as u16;
                frame.centered_paragraph(centered(area, area.width, lines), text, theme.dim);
            }
            Caption::Suspense(progress) => {
                let dot = |index: u8| match f32::from(index) < progress * 3.0 {
                    true => Span::styled(" • ", theme.accent),
                    false => Span::styled(" · ", theme.border),
                };
                frame.line(centered(area, 9, 1), Line::from_iter((0..3).map(dot)));
            }
            Caption::Answer(answer) => self.draw_answer(frame, area, *answer),
            Caption::Headline(text, style) => frame.widget(area, BigText::new(look, text, *style)),
        }
    }

    /// Each count large, with its word beside it.
    fn draw_answer(&self, frame: &mut DrawContext, area: Rect, answer: Answer) {
        let room = Size::new((area.width / 2).saturating_sub(WORD_WIDTH + 2), area.height);
        let widest = answer.eat.max(answer.bite).to_string();
        let font = Font::fitting(self.look, &widest, room);
        let Some(size) = font.and_then(|font| Some(font.letters(&widest)?.size())) else {
            let line = answer_line(answer, false, frame.theme).centered();
            return frame.line(centered(area, area.width, 1), line);
        };
        let has_large_words = size.height >= 5
            && area.width >= 2 * (size.width + 20)
            && Font::small(1).suits(self.look);
        let pitch = if has_large_words { 4 } else { 1 };
        let half = size.width + 2 + WORD_WIDTH.max(pitch * columns("BITE") + 1);
        let mut place = centered(area, 2 * half, size.height);
        for part in parts(answer, frame.theme) {
            let (count, middle) = (part.count.to_string(), place.y + size.height / 2);
            let digit = Rect::new(place.x, place.y, size.width, size.height);
            let word = Rect::new(digit.right() + 2, middle - 1, pitch * columns(part.word), 3);
            frame.widget(digit, BigText::new(self.look, &count, part.style));
            frame.widget(word, BigText::new(self.look, part.word, part.style));
            place.x += half;
        }
    }
}

impl Widget for Stage<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut frame = self.look.on(buffer);
        let (caption_height, note_height) = match area.height {
            ..9 => (1, 1),
            9 => (1, 2),
            10 => (3, 1),
            11..18 => (3, 2),
            18..22 => (4, 2),
            22..27 => (5, 2),
            _ => (7, 2),
        };
        let others = 1 + caption_height + note_height;
        let room = Size::new(
            area.width,
            area.height
                .saturating_sub(others + 2 * u16::from(area.height >= 16)),
        );
        // One card alone is no larger than it would be among three.
        let size = CardSize::fitting(self.cards.len().max(3), room);
        let spare = area.height.saturating_sub(size.height + others);
        let [gap, note_gap] = [spare >= 2, spare >= 3].map(u16::from);
        let area = centered(area, area.width, size.height + others + 2 * gap + note_gap);
        self.draw_title(&mut frame, area);
        let cards = Rect {
            height: size.height,
            ..below(area, 1 + gap)
        };
        let place = centered(cards, size.row_width(self.cards.len()), size.height);
        frame.widget(place, Cards::new(self.look, &self.cards));
        let rest = below(area, 1 + 2 * gap + size.height);
        let rows_of = |text: &str| wrap(text, rest.width).len() as u16;
        // Words may run on into the note's rows, and a note is shown whole or not at all.
        let height = match &self.caption {
            Caption::Text(text) => rows_of(text).max(caption_height).min(rest.height),
            _ => caption_height.min(rest.height),
        };
        self.draw_caption(&mut frame, Rect { height, ..rest });
        let rest = below(rest, height + note_gap);
        if let Some(note) = self.note.filter(|it| rows_of(&it.content) <= rest.height) {
            frame.centered_paragraph(rest, &note.content, note.style);
        }
    }
}
