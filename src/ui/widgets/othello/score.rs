//! The score in large digits, each side's on a plate of its own colour.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::counts::chip;
use crate::game_core::othello::Color;
use crate::text::othello::clock_reading;
use crate::ui::framework::Look;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::fallback::Glyphs;
use crate::ui::framework::geometry::{below, inset};
use crate::ui::framework::text_layout::{columns, padded};
use crate::ui::widgets::big_text::{BigText, Font};
use crate::ui::widgets::plate::{Plate, rounded};

/// Below this a clock turns to the colour of a warning.
const LITTLE_TIME: Duration = Duration::from_secs(10);

pub struct Side {
    pub name: String,
    pub discs: u8,
    pub time_left: Option<Duration>,
}

/// A row of names, the digits as large as fit, and a bar of each side's share of the board.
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
        let clock = side.time_left.map(|left| {
            let style = match left < LITTLE_TIME {
                true => theme.warning,
                false => style.bold(),
            };
            Span::styled(format!(" {} ", clock_reading(left)), style)
        });
        let clock = clock.unwrap_or_default();
        let room = area.width.saturating_sub(columns(&clock.content) + 2);
        let name = padded(&side.name, room);
        let name = format!("{} {}", if is_marked { '▸' } else { ' ' }, name.trim_end());
        frame.fill(area, style);
        match side.time_left {
            Some(_) => frame.line(area, Span::raw(name)),
            None => frame.line(area, Line::raw(name + "  ").centered()),
        }
        frame.line(area, Line::from(clock).right_aligned());
    }

    fn draw_count(&self, frame: &mut DrawContext, area: Rect, color: Color) {
        let colors = frame.theme.board;
        let text = &self.sides[color as usize].discs.to_string();
        let room = Size::new(area.width.saturating_sub(6), area.height - 1);
        let font = Font::fitting(self.look, "88", room).filter(|_| self.look.has_fine_art());
        if let Some(font) = font {
            let plate = Plate {
                text,
                font,
                ink: colors.disc(!color),
                ..Plate::new(self.look, colors.disc(color))
            };
            return frame.widget(inset(area, area.width / 12), plate);
        }
        let [disc, digits] = Layout::horizontal([3, area.width / 2])
            .flex(Flex::Center)
            .spacing(1)
            .areas(area);
        frame.line(below(disc, (area.height - 1) / 2), chip(self.look, color));
        let style = Style::new().fg(colors.white);
        frame.widget(digits, BigText::new(self.look, text, style));
    }

    /// Black's share grows from the left and White's from the right, and they meet as the board fills.
    fn draw_bar(&self, frame: &mut DrawContext, area: Rect) {
        let colors = frame.theme.board;
        let [black, white] =
            (self.sides.each_ref()).map(|side| (u16::from(side.discs) * area.width).div_ceil(64));
        let marks = match frame.theme.has_color {
            true => ['━', '━'],
            false if frame.glyphs == Glyphs::Ascii => ['X', 'O'],
            false => ['●', '○'],
        };
        for (at, cell) in (0..).zip(area.columns()) {
            let (symbol, ink) = match at {
                _ if at < black => (marks[0], colors.black),
                _ if at + white >= area.width => (marks[1], colors.white),
                _ => ('─', colors.felt[1]),
            };
            frame.put(cell.x, cell.y, symbol, Style::new().fg(ink));
        }
    }
}

impl Widget for Score<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.width < 24 || area.height < 2 {
            return;
        }
        let mut frame = self.look.on(buffer);
        let cloth = frame.theme.board.plate;
        let sides = u16::from(area.width > 32);
        rounded(&mut frame, area, cloth);
        let area = inset(area, 2 * sides);
        frame.fill(area, Style::new().bg(cloth));
        let heights = [
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(u16::from(area.height > 5)),
        ];
        let [names, counts, bar] = Layout::vertical(heights).areas(area);
        let halves = Layout::horizontal([Constraint::Fill(1); 2]);
        let (names, counts) = (halves.areas::<2>(names), halves.areas::<2>(counts));
        for color in Color::BOTH {
            self.draw_name(&mut frame, names[color as usize], color);
            self.draw_count(&mut frame, counts[color as usize], color);
        }
        if !bar.is_empty() {
            self.draw_bar(&mut frame, inset(bar, 1));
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
