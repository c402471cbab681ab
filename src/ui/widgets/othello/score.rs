//! The score in large digits, each side's on a plate of its own colour.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::counts::chip;
use crate::game_core::othello::Color;
use crate::text::othello::clock_reading;
use crate::ui::framework::Look;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::geometry::{below, inset, row};
use crate::ui::framework::text_layout::{columns, padded};
use crate::ui::widgets::plate::{Plate, rounded};

/// Below this a clock turns to the colour of a warning.
const LITTLE_TIME: Duration = Duration::from_secs(10);

pub struct Side {
    pub name: String,
    pub discs: u8,
    pub time_left: Option<Duration>,
}

/// A row of names, and under each its count, as large as fits.
pub struct Score<'a> {
    pub look: Look<'a>,
    /// Black's first.
    pub sides: [Side; 2],
    /// The side to move, or the winner.
    pub marked: Option<Color>,
}

impl Score<'_> {
    fn draw_name(&self, frame: &mut DrawContext, area: Rect, color: Color) {
        let (theme, side) = (frame.theme, &self.sides[color as usize]);
        let is_marked = self.marked == Some(color);
        let style = match is_marked {
            true => theme.chosen_button,
            false => Style::new().fg(theme.board.white).bg(theme.board.plate),
        };
        let clock = side.time_left.map_or(Span::default(), |left| {
            let style = if left < LITTLE_TIME {
                theme.warning
            } else {
                style.bold()
            };
            Span::styled(format!(" {} ", clock_reading(left)), style)
        });
        let name = match theme.has_color {
            true => side.name.clone(),
            false => format!("{} {}", chip(self.look, color).content.trim(), side.name),
        };
        let name = padded(
            &name,
            area.width.saturating_sub(columns(&clock.content) + 4),
        );
        let marker = if is_marked { " ▸ " } else { " " };
        let name = Span::styled(format!("{marker}{} ", name.trim_end()), style);
        frame.line(area, Line::from_iter([name, clock]).centered());
    }
}

impl Widget for Score<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.width < 24 || area.height < 2 {
            return;
        }
        let mut frame = self.look.on(buffer);
        let colors = frame.theme.board;
        rounded(&mut frame, area, colors.plate);
        let area = inset(area, 2);
        frame.fill(area, Style::new().bg(colors.plate));
        let halves: [Rect; 2] = Layout::horizontal([Constraint::Fill(1); 2]).areas(area);
        for (color, half) in Color::BOTH.into_iter().zip(halves) {
            self.draw_name(&mut frame, row(half, 0), color);
            let count = self.sides[color as usize].discs.to_string();
            let plate =
                Plate::new(self.look, colors.disc(color)).saying(&count, colors.disc(!color));
            let mut place = inset(below(half, 1), 1);
            place.height -= u16::from(place.height > 4);
            frame.widget(place, plate);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::framework::testing::Rendered;

    #[test]
    fn each_count_has_its_colour_and_a_short_clock_warns() {
        let score = Rendered::new(40, 5, |look, area, buffer| {
            let side = |name: &str, discs, seconds| Side {
                name: name.into(),
                discs,
                time_left: Some(Duration::from_secs(seconds)),
            };
            let score = Score {
                look,
                sides: [side("Ann", 18, 65), side("A very long name indeed", 30, 9)],
                marked: Some(Color::Black),
            };
            score.render(area, buffer)
        });
        let theme = score.theme;
        assert_eq!(Some(score.cell("▸ Ann").bg), theme.chosen_button.bg);
        assert_eq!(Some(score.cell("1:05").bg), theme.chosen_button.bg);
        assert_eq!(Some(score.cell("0:09").bg), theme.warning.bg);
        let [left, right] = [5, 24].map(|x| score.buffer[(x, 3)].bg);
        assert_eq!([left, right], [theme.board.black, theme.board.white]);
    }
}
