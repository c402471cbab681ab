//! A player beside the stage: their name, their face and their number.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::cards::{Card, CardSize, Cards};
use crate::play::numeron::facts::Shown;
use crate::ui::framework::Look;
use crate::ui::framework::geometry::{below, centered, row};
use crate::ui::framework::text_layout::padded;
use crate::ui::widgets::face::{Character, Face, Mood};

pub struct PlayerPanel<'a> {
    pub look: Look<'a>,
    pub name: String,
    pub is_acting: bool,
    pub face: Option<(Character, Mood)>,
    pub cards: Vec<Card>,
    /// What the opponent has been shown of each card, to mark under it. May be empty.
    pub shown: Vec<Shown>,
    /// A line under the cards, or in their place.
    pub note: Option<Span<'a>>,
}

impl<'a> PlayerPanel<'a> {
    pub fn new(look: Look<'a>, name: String) -> PlayerPanel<'a> {
        PlayerPanel {
            look,
            name,
            is_acting: false,
            face: None,
            cards: Vec::new(),
            shown: Vec::new(),
            note: None,
        }
    }

    fn name_line(&self, width: u16) -> Line<'static> {
        let theme = self.look.theme;
        let name = padded(&self.name, width.saturating_sub(4));
        let text = match self.is_acting {
            true => Span::styled(format!("▸ {} ◂", name.trim_end()), theme.accent.bold()),
            false => Span::styled(name.trim_end().to_owned(), theme.strong),
        };
        text.into_centered_line()
    }
}

impl Widget for PlayerPanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut frame = self.look.on(buffer);
        // The face goes beside the rest in a wide panel, and above it in a tall one.
        let is_wide = area.width >= Face::SMALL.width + 16 && area.height < Face::LARGE.height + 7;
        let room = match is_wide {
            true => Size::new(area.width - 16, area.height),
            false => Size::new(area.width, area.height.saturating_sub(4)),
        };
        let size = (self.face).map_or(Size::ZERO, |_| Face::size_in(self.look, room));
        let [face, rest] = match is_wide && size != Face::TEXT {
            true => Layout::horizontal([Constraint::Length(size.width), Constraint::Fill(1)])
                .spacing(1)
                .areas(area),
            false => {
                Layout::vertical([Constraint::Length(size.height), Constraint::Fill(1)]).areas(area)
            }
        };
        if let Some((character, mood)) = self.face {
            frame.widget(face, Face::new(self.look, character, mood));
        }

        let note_rows = if self.cards.is_empty() || rest.height > 5 {
            2
        } else {
            0
        };
        let room = Size::new(rest.width, rest.height.saturating_sub(1 + note_rows).min(6));
        let cards_height = match self.cards.len() {
            0 => 0,
            count => CardSize::fitting(count, room).height,
        };
        let rest = centered(rest, rest.width, 1 + cards_height + note_rows);
        frame.line(rest, self.name_line(rest.width));
        let place = Rect {
            height: cards_height,
            ..below(rest, 1)
        };
        let cards = Cards::new(self.look, &self.cards);
        let places = cards.places(place);
        frame.widget(place, cards);
        for (card, shown) in places.zip(&self.shown) {
            let mark = match shown {
                Shown::Nothing => continue,
                Shown::Half(half) => half.letter(),
                Shown::Digit(_) => '▲',
            };
            let y = card.bottom().min(area.bottom() - 1);
            frame.put(card.x + card.width / 2, y, mark, frame.theme.bad.bold());
        }
        if let Some(note) = self.note.filter(|_| note_rows > 0) {
            let rows = if self.cards.is_empty() {
                below(rest, 1)
            } else {
                row(rest, rest.height - 1)
            };
            frame.centered_paragraph(rows, &note.content, note.style);
        }
    }
}
