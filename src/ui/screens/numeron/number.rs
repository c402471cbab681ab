//! A player's number as a row of cards.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::layout::LABEL_WIDTH;
use crate::game_core::numeron::{Clue, Code, Digit, Half, Length};
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::geometry::{centered, row};
use crate::ui::framework::text_layout::padded;
use crate::ui::framework::theme::Theme;
use crate::ui::widgets::cards::{self, Card, CardSize};

/// The cards of a number that may be seen.
pub fn face_up(secret: Code, theme: Theme) -> Vec<Card> {
    secret
        .digits()
        .iter()
        .map(|&digit| Card {
            face: digit.to_char(),
            style: theme.good.bold(),
        })
        .collect()
}

/// The cards of a hidden number, showing what items have told outright. Nothing is deduced.
pub fn face_down(length: Length, clues: &[Clue], theme: Theme) -> Vec<Card> {
    let mut known: Vec<(Option<Half>, Option<Digit>)> = vec![(None, None); length.digits()];
    for &clue in clues {
        match clue {
            Clue::Call { call, answer } if answer.is_hit(length) => {
                known = call
                    .digits()
                    .iter()
                    .map(|&digit| (None, Some(digit)))
                    .collect()
            }
            Clue::HighLow(halves) => known
                .iter_mut()
                .zip(halves.iter())
                .for_each(|(card, half)| card.0 = Some(half)),
            Clue::Target {
                digit,
                place: Some(place),
            }
            | Clue::Reveal { place, digit } => known[place.index()].1 = Some(digit),
            Clue::Change { place, half } => known[place.index()] = (Some(half), None),
            Clue::Shuffle => known.fill((None, None)),
            _ => {}
        }
    }
    let card = |(half, digit): (Option<Half>, Option<Digit>)| match digit
        .map(Digit::to_char)
        .or(half.map(Half::letter))
    {
        Some(face) => Card {
            face,
            style: theme.info,
        },
        None => Card {
            face: '?',
            style: theme.dim,
        },
    };
    known.into_iter().map(card).collect()
}

/// Lays typed characters over the first cards.
pub fn overlay(cards: &mut [Card], typed: &str, theme: Theme) {
    cards
        .iter_mut()
        .zip(typed.chars())
        .for_each(|(card, face)| {
            *card = Card {
                face,
                style: theme.accent.bold(),
            }
        });
}

/// Draws the label and the cards in the middle of `area`, and returns where each card went.
pub fn draw(
    frame: &mut DrawContext,
    area: Rect,
    size: CardSize,
    label: &str,
    cards: &[Card],
) -> Vec<Rect> {
    let place = centered(
        area,
        LABEL_WIDTH + size.row_width(cards.len() as u16),
        area.height,
    );
    let label = padded(label, LABEL_WIDTH - 1);
    let words = Rect {
        width: LABEL_WIDTH - 1,
        ..row(place, size.height() / 2)
    };
    frame.line(
        words,
        Span::styled(label.trim_end(), frame.theme.dim).into_right_aligned_line(),
    );
    cards::draw(
        frame,
        Rect {
            x: place.x + LABEL_WIDTH,
            ..place
        },
        size,
        cards,
    )
}
