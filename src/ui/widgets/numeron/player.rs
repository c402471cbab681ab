//! A player beside the stage: their name, their face and their number.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::cards::{Card, CardSize, Cards};
use crate::play::numeron::facts::Shown;
use crate::ui::framework::Look;
use crate::ui::framework::geometry::{below, centered};
use crate::ui::framework::text_layout::padded;
use crate::ui::widgets::face::{Character, Face, Mood};

/// A face leaves this much room whatever the name, so that both players' are of one size.
const NAME_WIDTH: u16 = 13;

pub struct PlayerPanel<'a> {
    pub look: Look<'a>,
    pub name: String,
    pub is_acting: bool,
    /// In a match, the duels taken and those that win it.
    pub score: Option<(u8, u8)>,
    pub face: Option<(Character, Mood)>,
    pub cards: Vec<Card>,
    /// What the opponent has been shown of each card, to mark under it. May be empty.
    pub shown: Vec<Shown>,
    /// Words in the place of the cards.
    pub note: Option<Span<'a>>,
}

impl<'a> PlayerPanel<'a> {
    pub fn new(look: Look<'a>, name: String) -> PlayerPanel<'a> {
        PlayerPanel {
            look,
            name,
            is_acting: false,
            score: None,
            face: None,
            cards: Vec::new(),
            shown: Vec::new(),
            note: None,
        }
    }

    /// The name, and a star for each duel taken. They share a line unless there are `rows` for two.
    fn heading(&self, width: u16, rows: u16) -> Vec<Line<'static>> {
        let theme = self.look.theme;
        let stars = self.score.map(|(taken, needed)| {
            let star = |index| {
                if index < taken {
                    Span::styled(" ★", theme.accent)
                } else {
                    Span::styled(" ☆", theme.dim)
                }
            };
            Line::from_iter((0..needed).map(star))
        });
        let beside = stars.as_ref().filter(|_| rows < 2).map_or(0, Line::width) as u16;
        let name = padded(&self.name, width.saturating_sub(2 + beside));
        let mut name = Line::from(match self.is_acting {
            true => Span::styled(format!("▸ {}", name.trim_end()), theme.accent.bold()),
            false => Span::styled(name.trim_end().to_owned(), theme.strong),
        });
        let under = match rows {
            2.. => stars,
            _ => {
                name.extend(stars.unwrap_or_default());
                None
            }
        };
        [name]
            .into_iter()
            .chain(under)
            .map(Line::centered)
            .collect()
    }
}

impl Widget for PlayerPanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut frame = self.look.on(buffer);
        let cards_width = (2 * self.cards.len() as u16)
            .max(area.width / 2 - 1)
            .max(NAME_WIDTH);
        let room = Size::new(area.width.saturating_sub(cards_width + 1), area.height);
        let size = Face::size_in(self.look, room);
        let face = self
            .face
            .filter(|_| size.width <= room.width && area.height > 2);
        let [place, rest] = Layout::horizontal([
            Constraint::Length(face.map_or(0, |_| size.width)),
            Constraint::Fill(1),
        ])
        .areas(area);
        if let Some((character, mood)) = face {
            frame.widget(place, Face::new(self.look, character, mood));
        }

        // Two rows for the note, or one for the marks under the cards.
        let under = u16::from(self.cards.is_empty()) + u16::from(rest.height > 2);
        let heading = self.heading(rest.width, rest.height / 3);
        let above = heading.len() as u16;
        let room = Size::new(rest.width, rest.height.saturating_sub(above + under).min(6));
        let cards_height = match self.cards.len() {
            0 => 0,
            count => CardSize::fitting(count, room).height,
        };
        let rest = centered(rest, rest.width, above + cards_height + under);
        frame.lines(rest, heading);
        let place = Rect {
            height: cards_height,
            ..below(rest, above)
        };
        let cards = Cards::new(self.look, &self.cards);
        let places = cards.places(place);
        frame.widget(place, cards);
        for (card, shown) in places.zip(&self.shown).filter(|_| under > 0) {
            let mark = match shown {
                Shown::Nothing => continue,
                Shown::Half(half) => half.letter(),
                Shown::Digit(_) => '▲',
            };
            let y = card.bottom().min(area.bottom() - 1);
            frame.put(card.x + card.width / 2, y, mark, frame.theme.bad.bold());
        }
        if let Some(note) = self.note {
            frame.centered_paragraph(below(rest, above), &note.content, note.style);
        }
    }
}
