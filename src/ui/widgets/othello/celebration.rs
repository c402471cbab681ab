//! The end of a game: the discs are counted into two piles, and the result goes across the board.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::game_core::othello::{Color, Position, Square, SquareSet};
use crate::ui::framework::Look;
use crate::ui::framework::geometry::{below, centered, inset};
use crate::ui::widgets::big_text::{BigText, Font};

/// Ticks for which the last move stays in view, and for which confetti falls.
const LAST_LOOK: u32 = 22;
const CONFETTI: u32 = 50;

/// How far the end has got. It moves on with each tick.
#[derive(Clone, Copy, Debug)]
pub struct Ending {
    position: Position,
    is_festive: bool,
    ticks: u32,
}

impl Ending {
    pub fn new(position: Position, is_festive: bool) -> Ending {
        Ending {
            position,
            is_festive,
            ticks: 0,
        }
    }

    pub fn tick(&mut self) {
        self.ticks = self.ticks.saturating_add(1);
    }

    /// A game that was given up, or lost on time, is not decided by its discs.
    fn counted_at(self) -> u32 {
        let [black, white] = Color::BOTH.map(|color| self.position.discs(color).len());
        match self.position.is_over() {
            true => LAST_LOOK + u32::from(black.max(white)) + 6,
            false => 0,
        }
    }

    /// The board while and after the discs are counted, one of each colour a tick. Black's pile
    /// grows on the left and White's on the right, and what a half cannot hold spills over the top.
    pub fn piles(self) -> Option<Position> {
        let counted = self.ticks.checked_sub(LAST_LOOK)?;
        let [black, white] = Color::BOTH.map(|color| {
            let discs = u32::from(self.position.discs(color).len()).min(counted);
            let place = |index: u8| {
                let (column, row) = match index {
                    0..32 => (index % 4, 7 - index / 4),
                    _ => (4 + index % 4, index / 4 - 8),
                };
                Square::new(
                    if color == Color::Black {
                        column
                    } else {
                        7 - column
                    },
                    row,
                )
            };
            (0..discs as u8).filter_map(place).collect::<SquareSet>()
        });
        (self.position.is_over()).then(|| Position::new(black, white, Color::Black))
    }

    pub fn shows_result(self) -> bool {
        self.ticks >= self.counted_at()
    }

    /// How far the confetti has fallen, while it does.
    pub fn confetti(self) -> Option<f32> {
        let ticks = self.ticks.checked_sub(self.counted_at())?;
        (self.is_festive && ticks < CONFETTI).then_some(ticks as f32 / CONFETTI as f32)
    }

    pub fn is_moving(self) -> bool {
        !self.shows_result() || self.confetti().is_some()
    }
}

/// A band across the middle of a board, with one large word and a line below it.
pub struct Banner<'a> {
    pub look: Look<'a>,
    pub word: &'a str,
    pub line: &'a str,
    pub is_festive: bool,
}

impl Widget for Banner<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut frame = self.look.on(buffer);
        let colors = frame.theme.board;
        let style = match (frame.theme.has_color, self.is_festive) {
            (true, true) => Style::new().fg(colors.frame).bg(colors.bright),
            (true, false) => Style::new().fg(colors.label).bg(colors.frame),
            (false, _) => Style::new().reversed(),
        };
        let room = centered(inset(area, 1), area.width, area.height / 4);
        let font = Font::fitting(self.look, self.word, room.as_size());
        let letters = font.and_then(|font| font.letters(self.word));
        let rows = letters.map_or(1, |letters| letters.size().height);
        // It covers whole squares of the board beneath, so that no disc is cut in half.
        let square = (area.height / 8).max(1);
        let squares = (rows + 2).div_ceil(square);
        let top = 1 + 8u16.saturating_sub(squares) / 2 * square;
        let band = Rect {
            height: squares * square,
            ..below(area, top)
        };
        frame.fill(band, style);
        let heights = [Constraint::Length(rows), Constraint::Length(1)];
        let [word, line] = Layout::vertical(heights)
            .flex(Flex::SpaceEvenly)
            .areas(inset(band, 1));
        frame.widget(word, BigText::new(self.look, self.word, style));
        frame.line(line, Line::styled(self.line, style.bold()).centered());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::framework::testing::Rendered;

    #[test]
    fn the_piles_hold_every_disc_whatever_the_score() {
        for black in 0..=64 {
            let discs: SquareSet = Square::all().take(black).collect();
            let mut ending = Ending::new(Position::new(discs, !discs, Color::Black), true);
            assert_eq!(ending.piles(), None);
            while ending.is_moving() {
                ending.tick();
            }
            let piles = ending.piles().unwrap();
            assert_eq!(usize::from(piles.discs(Color::Black).len()), black);
            assert_eq!(piles.empties(), SquareSet::EMPTY);
        }
    }

    #[test]
    fn only_a_festive_banner_is_golden() {
        for is_festive in [true, false] {
            let banner = Rendered::new(36, 18, |look, area, buffer| {
                let banner = Banner {
                    look,
                    word: "YOU WIN!",
                    line: "Black wins 40-24",
                    is_festive,
                };
                banner.render(area, buffer)
            });
            let is_golden = banner.cell("Black wins").bg == banner.theme.board.bright;
            assert_eq!(is_golden, is_festive);
            assert!(banner.text().contains('█'));
        }
    }
}
