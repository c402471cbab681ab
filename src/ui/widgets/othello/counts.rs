//! Who has how many discs and whose turn it is, in lines of text.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::game_core::othello::{Color, Position};
use crate::text::othello::OthelloText;
use crate::ui::framework::Look;
use crate::ui::framework::fallback::Glyphs;
use crate::ui::framework::text_layout::{columns, padded};

/// A small disc on a scrap of cloth, three columns wide, to go in a line of text.
pub fn chip(look: Look, color: Color) -> Span<'static> {
    let colors = look.theme.board;
    let mark = match (color, look.glyphs, look.theme.has_color) {
        (Color::Black, Glyphs::Ascii, _) => " X ",
        (Color::White, Glyphs::Ascii, _) => " O ",
        (Color::White, _, false) => " ○ ",
        _ => " ● ",
    };
    Span::styled(mark, Style::new().fg(colors.disc(color)).bg(colors.plate))
}

/// A disc in the page's own ink, as wide as a chip. On a dark page, the hollow one looks black.
pub fn bare_disc(look: Look, color: Color) -> Cow<'static, str> {
    if look.glyphs == Glyphs::Ascii || !look.theme.has_color {
        return chip(look, color).content;
    }
    let is_solid = (color == Color::Black) == look.theme.is_light;
    Cow::from(if is_solid { " ● " } else { " ○ " })
}

/// One side's disc, name and count. It is 10 columns wider than the name.
pub fn count_line(
    look: Look,
    position: Position,
    color: Color,
    name: &str,
    is_due: bool,
) -> Line<'static> {
    let theme = look.theme;
    let name_style = if is_due { theme.strong } else { theme.dim };
    Line::from_iter([
        Span::styled(if is_due { "▸ " } else { "  " }, theme.accent),
        chip(look, color),
        Span::styled(format!(" {name}"), name_style),
        Span::styled(format!("{:>3} ", position.discs(color).len()), theme.strong),
    ])
}

/// The first line of the status: the news, and then whose turn it is or else the result.
pub struct StateLine<'a> {
    pub look: Look<'a>,
    pub news: String,
    pub turn: Color,
    pub result: Option<String>,
}

impl Widget for StateLine<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let look = self.look;
        let (state, chip) = match self.result {
            Some(result) => (result, Span::default()),
            None => {
                let to_move = OthelloText::ToMove { color: self.turn };
                (look.say(to_move), chip(look, self.turn))
            }
        };
        // Whose turn it is must stay in view, however long the names are.
        let room = area.width.saturating_sub(columns(&state) + 5);
        let news = padded(&self.news, room).trim_end().to_string();
        let gap = if news.is_empty() { "" } else { " " };
        let spans = [
            Span::raw(news + gap),
            Span::styled(state + " ", look.theme.strong),
            chip,
        ];
        look.on(buffer).line(area, Line::from_iter(spans));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::othello_game;
    use crate::ui::framework::testing::Rendered;

    #[test]
    fn the_counts_point_at_the_side_to_move() {
        let counts = Rendered::new(40, 2, |look, area, buffer| {
            let position = othello_game("f5").position();
            let lines = [(Color::Black, "Ann", false), (Color::White, "Bo", true)].map(
                |(color, name, is_due)| {
                    count_line(look, position, color, &padded(name, 13), is_due)
                },
            );
            look.on(buffer).lines(area, lines)
        });
        assert_eq!(
            counts.text(),
            "   ●  Ann            4\n▸  ●  Bo             1\n"
        );
        assert_eq!(counts.cell("●  Ann").fg, counts.theme.board.black);
        assert_eq!(counts.cell("●  Bo").fg, counts.theme.board.white);
    }

    #[test]
    fn long_news_gives_way_to_whose_turn_it_is() {
        let line = Rendered::new(40, 1, |look, area, buffer| {
            let line = StateLine {
                look,
                news: "news ".repeat(20),
                turn: Color::Black,
                result: None,
            };
            line.render(area, buffer)
        });
        assert_eq!(Some(line.cell("Black to move.").fg), line.theme.strong.fg);
    }
}
