//! Draws one disc: round where the terminal allows, else out of letters or lines.

use ratatui::layout::Rect;
use ratatui::style::{Color as Paint, Style};

use super::oval::Oval;
use crate::game_core::othello::Color;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::geometry::centered;

/// As a part of the square's side.
const RADIUS: f32 = 0.41;

#[derive(Clone, Copy)]
pub struct Disc {
    pub color: Color,
    /// 1 when it lies flat, and less while it turns.
    pub width: f32,
}

/// Something drawn on a disc.
#[derive(Clone, Copy)]
pub enum Mark {
    LastMove,
    WouldFlip,
}

fn can_draw_round(frame: &DrawContext) -> bool {
    frame.theme.has_color && !frame.settings.ascii
}

impl Disc {
    pub fn draw(self, frame: &mut DrawContext, cell: Rect, ground: Paint, mark: Option<Mark>) {
        let (colors, is_black) = (frame.theme.board, self.color == Color::Black);
        let (paint, opposite) = if is_black {
            (colors.black, colors.white)
        } else {
            (colors.white, colors.black)
        };
        let mut face = Style::new().fg(opposite).bg(paint);
        let mut body = centered(
            cell,
            if self.width < 0.6 {
                cell.width / 2
            } else {
                cell.width
            },
            cell.height,
        );
        if can_draw_round(frame) {
            Oval {
                across: RADIUS * self.width,
                down: RADIUS,
            }
            .draw(frame, cell, paint, ground);
        } else if frame.settings.ascii {
            // The spare row keeps a disc apart from the one below.
            body.height = body.height.saturating_sub(1);
            draw_frame(
                frame,
                body,
                &if is_black { "(X)" } else { "(O)" }.repeat(3),
                face,
            );
        } else {
            draw_frame(
                frame,
                body,
                if is_black {
                    "▗▆▖▐█▌▝█▘"
                } else {
                    "╭─╮│ │╰─╯"
                },
                Style::new(),
            );
            face = if is_black { face.reversed() } else { face };
        }
        let middle = centered(body, 2, 2 - body.height % 2);
        match mark {
            // In ASCII the letters are all that tells the colours apart, so marks take the brackets.
            Some(Mark::WouldFlip) if frame.settings.ascii => {
                draw_frame(frame, body, &"< >".repeat(3), face.bold())
            }
            Some(Mark::WouldFlip) => draw_frame(
                frame,
                middle,
                if middle.height == 1 {
                    "◂ ▸"
                } else {
                    "╱ ╲   ╲ ╱"
                },
                face.bold(),
            ),
            Some(Mark::LastMove) if frame.settings.ascii => draw_frame(
                frame,
                body,
                &"[ ]".repeat(3),
                face.fg(colors.last_move).bold(),
            ),
            // The smallest disc has no middle cell, and one character off centre would dent it.
            Some(Mark::LastMove) if cell.height == 2 => {
                draw_frame(frame, middle, "▗ ▖   ▝ ▘", face.fg(colors.last_move))
            }
            Some(Mark::LastMove) => draw_dot(frame, cell, '◆', face.fg(colors.last_move)),
            None => {}
        }
    }
}

/// A small spot in the middle of a square: round where there is room, else one character.
pub fn draw_dot(frame: &mut DrawContext, cell: Rect, symbol: char, style: Style) {
    if cell.height >= 3 && can_draw_round(frame) {
        Oval::round(0.13).draw(
            frame,
            cell,
            style.fg.unwrap_or_default(),
            style.bg.unwrap_or_default(),
        );
    } else {
        let middle = centered(cell, 1, 1);
        frame.put(middle.x, middle.y, symbol, style);
    }
}

/// Draws a box from nine characters: the top row's left, middle and right, then the rows between,
/// then the bottom row. Blanks are skipped.
pub fn draw_frame(frame: &mut DrawContext, area: Rect, pieces: &str, style: Style) {
    let part = |at: u16, first: u16, end: u16| {
        if at == first {
            0
        } else if at + 1 == end {
            2
        } else {
            1
        }
    };
    for cell in area.positions() {
        let piece = pieces
            .chars()
            .nth(3 * part(cell.y, area.y, area.bottom()) + part(cell.x, area.x, area.right()));
        if let Some(piece) = piece.filter(|&piece| piece != ' ') {
            frame.put(cell.x, cell.y, piece, style);
        }
    }
}
