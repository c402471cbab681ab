//! Numer0n's cards, and the big letters on them and in the title.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType};

use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::geometry::centered;

/// A card's face and its colour.
#[derive(Clone, Copy, Debug)]
pub struct Card {
    pub face: char,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardSize {
    /// A bare digit, for long numbers in a small window.
    Plain,
    Small,
    Large,
    Huge,
}

impl CardSize {
    /// The largest size at which `count` cards fit.
    pub fn fitting(frame: &DrawContext, count: u16, width: u16, height: u16) -> CardSize {
        let has_letters = |size: CardSize| size == CardSize::Small || !frame.settings.ascii;
        let fits = |&size: &CardSize| {
            has_letters(size) && size.row_width(count) <= width && size.height() <= height
        };
        [CardSize::Huge, CardSize::Large, CardSize::Small]
            .into_iter()
            .find(fits)
            .unwrap_or(CardSize::Plain)
    }

    pub fn width(self) -> u16 {
        match self {
            CardSize::Plain => 1,
            CardSize::Small => 5,
            CardSize::Large => 7,
            CardSize::Huge => 12,
        }
    }

    pub fn height(self) -> u16 {
        match self {
            CardSize::Plain => 1,
            CardSize::Small => 3,
            CardSize::Large => 5,
            CardSize::Huge => 9,
        }
    }

    pub fn row_width(self, count: u16) -> u16 {
        ((self.width() + 1) * count).saturating_sub(1)
    }
}

/// Draws cards in a row from the left of `area`, and returns where each went.
pub fn draw(frame: &mut DrawContext, area: Rect, size: CardSize, cards: &[Card]) -> Vec<Rect> {
    let draw_one = |(index, card): (u16, &Card)| {
        let place = Rect::new(
            area.x + index * (size.width() + 1),
            area.y,
            size.width(),
            size.height(),
        );
        if size != CardSize::Plain {
            frame.widget(
                place,
                Block::bordered()
                    .border_type(BorderType::Rounded)
                    .border_style(card.style.not_bold()),
            );
        }
        match size {
            CardSize::Large if glyph(card.face).is_some() => {
                big_letter(frame, centered(place, 3, 3), card.face, 1, card.style)
            }
            CardSize::Huge if glyph(card.face).is_some() => {
                big_letter(frame, centered(place, 6, 5), card.face, 2, card.style)
            }
            _ => frame.line(
                centered(place, 1, 1),
                Span::styled(card.face.to_string(), card.style),
            ),
        }
        place
    };
    (0..).zip(cards).map(draw_one).collect()
}

/// Draws a letter 3 by 5 pixels at the top left of `area`. At scale 1 a pixel is half a cell.
pub fn big_letter(frame: &mut DrawContext, area: Rect, letter: char, scale: u16, style: Style) {
    let rows = glyph(letter).unwrap_or_default();
    // An odd number of pixels starts half a cell down, to sit on the baseline.
    let lit = |x: u16, half_row: u16| {
        let row = half_row
            .checked_sub(scale % 2)
            .and_then(|half_row| rows.get(usize::from(half_row / scale)));
        row.is_some_and(|row| row >> (2 - x / scale) & 1 == 1)
    };
    for y in 0..(5 * scale).div_ceil(2) {
        for x in 0..3 * scale {
            let symbol = match (lit(x, 2 * y), lit(x, 2 * y + 1)) {
                (true, true) => '█',
                (true, false) => '▀',
                (false, true) => '▄',
                (false, false) => continue,
            };
            frame.put(area.x + x, area.y + y, symbol, style.not_bold());
        }
    }
}

/// A letter's five rows, three bits each.
fn glyph(letter: char) -> Option<[u8; 5]> {
    Some(match letter {
        '0' => [7, 5, 5, 5, 7],
        '1' => [2, 6, 2, 2, 7],
        '2' => [7, 1, 7, 4, 7],
        '3' => [7, 1, 7, 1, 7],
        '4' => [5, 5, 7, 1, 1],
        '5' => [7, 4, 7, 1, 7],
        '6' => [7, 4, 7, 5, 7],
        '7' => [7, 1, 1, 1, 1],
        '8' => [7, 5, 7, 5, 7],
        '9' => [7, 5, 7, 1, 7],
        '?' => [7, 1, 3, 0, 2],
        '*' => [0, 5, 2, 5, 0],
        'B' => [6, 5, 6, 5, 6],
        'E' => [7, 4, 6, 4, 7],
        'F' => [7, 4, 6, 4, 4],
        'H' => [5, 5, 7, 5, 5],
        'I' => [7, 2, 2, 2, 7],
        'L' => [4, 4, 4, 4, 7],
        'P' => [7, 5, 7, 4, 4],
        'T' => [7, 2, 2, 2, 2],
        _ => return None,
    })
}
