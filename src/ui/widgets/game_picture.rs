//! A picture that stands for a game: three cards with their answer, or a strip of the board.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::numeron::{Card, Cards, Tone, answer_line};
use super::othello::board::Board;
use crate::game_core::numeron::Answer;
use crate::game_core::othello::{Color, Position, Square};
use crate::learn::path::GameKind;
use crate::ui::framework::Look;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::geometry::{centered, row};

pub struct GamePicture<'a> {
    look: Look<'a>,
    game: GameKind,
}

impl<'a> GamePicture<'a> {
    pub fn new(look: Look<'a>, game: GameKind) -> GamePicture<'a> {
        GamePicture { look, game }
    }
}

impl Widget for GamePicture<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut frame = self.look.on(buffer);
        match self.game {
            GameKind::Numeron => draw_cards(&mut frame, area),
            GameKind::Othello => draw_strip(&mut frame, area),
        }
    }
}

fn draw_cards(frame: &mut DrawContext, area: Rect) {
    let cards = ['7', '4', '6'].map(|face| Card::new(face, Tone::Accent));
    let height = area.height.saturating_sub(2);
    frame.widget(Rect { height, ..area }, Cards::new(frame.look(), &cards));
    let answer = answer_line(Answer { eat: 1, bite: 1 }, false, frame.theme);
    frame.line(row(area, height), answer.centered());
}

fn draw_strip(frame: &mut DrawContext, area: Rect) {
    let area = Rect {
        height: area.height.saturating_sub(1),
        ..area
    };
    let side = (area.height / 3).min(area.width / 14).clamp(1, 6);
    let cloth = centered(area, 7 * (2 * side).max(3), 3 * side);
    let discs = |names: &str| names.split(' ').flat_map(str::parse::<Square>).collect();
    let position = Position::new(
        discs("c1 b2 f2 d3 e3"),
        discs("d1 f1 c2 d2 e2 b3"),
        Color::Black,
    );
    Board::new(frame.look(), position).draw_squares(frame, cloth, Rect::new(0, 0, 7, 3));
}
