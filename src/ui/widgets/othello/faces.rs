//! The faces of the two sides. While one speaks, its words take the other's place.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::game_core::othello::Color;
use crate::ui::framework::Look;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::geometry::{centered, inset};
use crate::ui::framework::text_layout::{columns, wrap};
use crate::ui::widgets::face::{Character, Face, Mood};

pub struct Faces<'a> {
    pub look: Look<'a>,
    /// Black's first, which is on the left.
    pub faces: [(Character, Mood); 2],
    pub words: Option<(Color, String)>,
}

impl Faces<'_> {
    /// A bubble of two lines.
    pub const LEAST_ROWS: u16 = 4;
}

impl Widget for Faces<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut frame = self.look.on(buffer);
        let halves: [Rect; 2] = Layout::horizontal([Constraint::Fill(1); 2]).areas(area);
        for (color, half) in Color::BOTH.into_iter().zip(halves) {
            let (character, mood) = self.faces[color as usize];
            let size = Face::size_in(self.look, half.as_size());
            let place = centered(half, size.width, size.height);
            match &self.words {
                Some((speaker, _)) if *speaker != color => continue,
                Some((_, words)) => draw_bubble(&mut frame, area, place, words),
                None => {}
            }
            frame.widget(place, Face::new(self.look, character, mood));
        }
    }
}

/// Draws the words next to a face, on the side where `area` has more room.
fn draw_bubble(frame: &mut DrawContext, area: Rect, face: Rect, words: &str) {
    let (left, right) = (face.x - area.x, area.right() - face.right());
    let room = left.max(right).saturating_sub(1);
    let lines = wrap(words, room.saturating_sub(4));
    let width = lines.iter().map(|line| columns(line) + 4).max();
    let mut bubble = centered(area, width.unwrap_or(0), lines.len() as u16 + 2);
    let (x, tail, edge) = match left > right {
        true => (
            face.x.saturating_sub(bubble.width + 1),
            '▸',
            face.x.saturating_sub(2),
        ),
        false => (face.right() + 1, '◂', face.right() + 1),
    };
    bubble.x = x;
    let inner = frame.panel(bubble, "", false);
    frame.put(edge, inner.y + inner.height / 2, tail, frame.theme.dim);
    frame.lines(inset(inner, 1), lines.into_iter().map(Line::from));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::framework::testing::Rendered;

    fn drawn(words: Option<(Color, String)>) -> Rendered {
        Rendered::new(40, 6, |look, area, buffer| {
            let faces = [Character::Chick, Character::Kitten].map(|who| (who, Mood::Calm));
            Faces { look, faces, words }.render(area, buffer)
        })
    }

    #[test]
    fn a_bubble_points_at_its_speaker_and_takes_the_other_place() {
        let yellow = drawn(None).buffer[(9, 1)].bg;
        assert_ne!(yellow, ratatui::style::Color::Reset);
        let kitten = drawn(Some((Color::White, "Oops, my corner!".into())));
        assert!(kitten.text().contains("│ Oops, my corner! ▸"));
        assert!(kitten.buffer.content.iter().all(|cell| cell.bg != yellow));
        let chick = drawn(Some((Color::Black, "Peep!".into())));
        assert!(chick.text().contains("◂ Peep! │"));
    }
}
