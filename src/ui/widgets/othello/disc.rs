//! Draws one disc in cells: round where the terminal allows, else out of letters or lines.

use ratatui::layout::Rect;
use ratatui::style::{Color as Paint, Style};
use ratatui::text::Span;

use super::counts::chip;
use super::oval::Oval;
use crate::game_core::othello::Color;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::fallback::Glyphs;
use crate::ui::framework::geometry::centered;

/// As a part of the square's side. Of the few shapes that the smallest square allows, the roundest
/// is a little smaller.
const RADIUS: f32 = 0.43;
const SMALLEST_RADIUS: f32 = 0.39;

/// From so many rows on, a square is fine enough for a solid spot.
pub const SPOT_ROWS: u16 = 4;

#[derive(Clone, Copy)]
pub struct Disc {
    pub color: Color,
    /// 1 when it lies flat, and less while it turns.
    pub width: f32,
    pub mark: Option<Mark>,
}

/// Something shown on a disc. It never changes the disc's outline.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    LastMove,
    WouldFlip,
}

impl Disc {
    pub fn draw(self, frame: &mut DrawContext, square: Rect, ground: Paint) {
        match (
            frame.glyphs == Glyphs::Ascii,
            frame.theme.has_color,
            self.color,
        ) {
            _ if square.height == 1 => self.draw_in_one_row(frame, square),
            (true, ..) => self.draw_in_letters(frame, square),
            (false, false, Color::White) => self.draw_outline(frame, square),
            (false, ..) => self.draw_solid(frame, square, ground),
        }
    }

    fn draw_in_one_row(self, frame: &mut DrawContext, square: Rect) {
        let chip = chip(frame.look(), self.color);
        let mark = match self.mark {
            _ if frame.theme.has_color => "   ",
            Some(Mark::LastMove) => "( )",
            Some(Mark::WouldFlip) => "< >",
            None => "   ",
        };
        frame.line(
            square,
            Span::styled(chip.content, frame.theme.board.disc(self.color)),
        );
        draw_box(frame, square, mark, Style::new());
    }

    fn draw_solid(self, frame: &mut DrawContext, square: Rect, ground: Paint) {
        let colors = frame.theme.board;
        let paint = match self.mark {
            Some(Mark::WouldFlip) => colors.turning[self.color as usize],
            _ => colors.disc(self.color),
        };
        let radius = if square.height > 2 {
            RADIUS
        } else {
            SMALLEST_RADIUS
        };
        // Quarter blocks make no flat top, so there a disc ends on a cell's edge.
        let down = match frame.glyphs.has_blocks() {
            true => radius,
            false => 0.5,
        };
        let oval = Oval {
            across: radius * self.width,
            down,
        };
        oval.draw(frame, square, paint, ground);
        let middle = centered(square, 2, 2 - square.height % 2);
        match (self.mark, frame.theme.has_color) {
            (None, _) => {}
            // A small disc has no room for a spot, so its square or its tint tells.
            (_, true) if square.height < SPOT_ROWS => {}
            (Some(Mark::LastMove), true) => draw_dot(frame, square, colors.last_move, paint),
            (Some(Mark::WouldFlip), true) => {
                draw_dot(frame, square, colors.disc(!self.color), paint)
            }
            (Some(mark), false) => {
                let shade = if mark == Mark::LastMove { '▓' } else { '░' };
                for cell in middle.positions() {
                    frame.put(cell.x, cell.y, shade, Style::new().not_reversed());
                }
            }
        }
    }

    /// Without colours, White is a ring of braille dots: two by four to a cell.
    fn draw_outline(self, frame: &mut DrawContext, square: Rect) {
        const DOTS: [(u16, u16); 8] = [
            (0, 0),
            (0, 1),
            (0, 2),
            (1, 0),
            (1, 1),
            (1, 2),
            (0, 3),
            (1, 3),
        ];
        let middle = f32::from(square.width);
        let radius = middle * if square.height > 2 { 2.0 * RADIUS } else { 1.0 };
        let is_inked = |x: u16, y: u16| {
            let across = (f32::from(x) + 0.5 - middle) / self.width;
            let distance = across.hypot(f32::from(y) + 0.5 - middle);
            let is_marked = match self.mark {
                None => false,
                Some(Mark::LastMove) => distance < radius / 3.0,
                Some(Mark::WouldFlip) => (x + y).is_multiple_of(2),
            };
            distance <= radius && (is_marked || distance > radius - 1.1)
        };
        for cell in square.positions() {
            let (left, top) = (2 * (cell.x - square.x), 4 * (cell.y - square.y));
            let inked = (0..)
                .zip(DOTS)
                .filter(|&(_, (x, y))| is_inked(left + x, top + y));
            let dots: u32 = inked.map(|(bit, _): (u32, _)| 1 << bit).sum();
            if let Some(pattern) = char::from_u32(u32::from('⠀') + dots).filter(|_| dots != 0) {
                frame.put(cell.x, cell.y, pattern, Style::new());
            }
        }
    }

    /// The letters are all that tells the colours apart, so marks take the brackets.
    fn draw_in_letters(self, frame: &mut DrawContext, square: Rect) {
        let colors = frame.theme.board;
        let letter = if self.color == Color::Black { 'X' } else { 'O' };
        let (left, right) = match self.mark {
            None => ('(', ')'),
            Some(Mark::LastMove) => ('[', ']'),
            Some(Mark::WouldFlip) => ('<', '>'),
        };
        let style = Style::new()
            .fg(colors.disc(!self.color))
            .bg(colors.disc(self.color));
        let mut body = self.body(square);
        // The spare row keeps a disc apart from the one below.
        body.height = body.height.saturating_sub(1);
        // Coloured discs that touch would make a stripe.
        if frame.theme.has_color && body.width == square.width {
            body.width -= 1;
        }
        let pieces = format!("{left}{letter}{right}").repeat(3);
        draw_box(frame, body, &pieces, style);
    }

    fn body(self, square: Rect) -> Rect {
        let flat = match square.height {
            ..=3 => square.width,
            _ => square.width - 2,
        };
        let width = if self.width < 0.6 { 2 } else { flat };
        centered(square, width, square.height)
    }
}

/// Where a short text goes in a square: in the row that carries the row's number.
pub fn text_place(square: Rect, width: u16) -> Rect {
    let width = width.min(square.width);
    let x = square.x + (square.width - width) / 2;
    Rect::new(x, square.y + square.height.saturating_sub(1) / 2, width, 1)
}

/// A spot in the middle of a square, as round as the square allows.
pub fn draw_dot(frame: &mut DrawContext, square: Rect, ink: Paint, ground: Paint) {
    let style = Style::new().fg(ink).bg(ground);
    let middle = text_place(square, 1);
    match square.height {
        _ if frame.glyphs == Glyphs::Ascii => frame.put(middle.x, middle.y, '*', style),
        1 => frame.put(middle.x, middle.y, '•', style),
        // Four quarters would make a tall bar.
        2 => frame.line(text_place(square, 2), Span::styled("▗▖", style)),
        rows => Oval::round(0.8 / f32::from(rows.max(SPOT_ROWS))).draw(frame, square, ink, ground),
    }
}

/// Draws a box from nine characters: the top row's left, middle and right, then the rows between,
/// then the bottom row. Blanks are skipped.
pub fn draw_box(frame: &mut DrawContext, area: Rect, pieces: &str, style: Style) {
    let part = |at: u16, first: u16, end: u16| match at {
        _ if at == first => 0,
        _ if at + 1 == end => 2,
        _ => 1,
    };
    for cell in area.positions() {
        let index = 3 * part(cell.y, area.y, area.bottom()) + part(cell.x, area.x, area.right());
        if let Some(piece) = pieces.chars().nth(index).filter(|&piece| piece != ' ') {
            frame.put(cell.x, cell.y, piece, style);
        }
    }
}
