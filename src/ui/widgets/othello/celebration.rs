//! The end of a game: the discs are counted into two piles, and a banner tells the result.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::game_core::othello::{Color, Position, Square, SquareSet};
use crate::ui::framework::Look;
use crate::ui::widgets::plate::Plate;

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

/// One large word on a plate, and a line below it.
pub struct Banner<'a> {
    pub look: Look<'a>,
    pub word: &'a str,
    pub line: &'a str,
    pub is_festive: bool,
}

impl Widget for Banner<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut frame = self.look.on(buffer);
        let (theme, colors) = (frame.theme, frame.theme.board);
        let (color, ink) = match self.is_festive {
            true => (colors.bright, colors.frame),
            false => (colors.plate, colors.white),
        };
        let [word, line] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(area);
        frame.widget(word, Plate::new(self.look, color).saying(self.word, ink));
        frame.line(line, Line::styled(self.line, theme.strong).centered());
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
            let banner = Rendered::new(40, 6, |look, area, buffer| {
                let banner = Banner {
                    look,
                    word: "YOU WIN!",
                    line: "Black wins 40-24",
                    is_festive,
                };
                banner.render(area, buffer)
            });
            let is_golden = banner.buffer[(1, 2)].bg == banner.theme.board.bright;
            assert_eq!(is_golden, is_festive);
            assert!(banner.text().contains('▄'));
        }
    }
}
