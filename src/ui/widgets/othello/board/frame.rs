//! The board's size, and the frame that carries the names of its columns and rows.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::Board;
use crate::game_core::othello::{Square, Symmetry};
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::geometry::centered;
use crate::ui::widgets::plate::rounded;

const FRAME: Margin = Margin::new(2, 1);
/// The most rows of one square.
const MOST_ROWS: u16 = 8;
/// The columns between the board and what stands beside it.
const GAP: u16 = 2;
/// The least width of that, and the least beside a board of one row a square.
const LEAST_SIDE: u16 = 38;
const NARROW_SIDE: u16 = 28;

/// The largest board in the middle of an area, and the cloth inside its frame.
pub(super) fn fit(area: Rect) -> Option<(Rect, Rect)> {
    let room = area.inner(FRAME);
    let rows = (room.height / 8).min(room.width / 16).min(MOST_ROWS);
    // A square of one row has three columns, so that its disc is in the middle.
    let width = 8 * (2 * rows).max(3);
    let cloth = centered(room, width, 8 * rows);
    (rows > 0 && width <= room.width).then(|| (cloth.outer(FRAME), cloth))
}

/// Splits the body into the largest board that fits and a column beside it, of the same height.
pub fn layout(body: Rect) -> (Rect, Rect) {
    let beside = |side: u16| {
        let width = body.width.saturating_sub(GAP + side);
        fit(Rect { width, ..body }).map(|(board, _)| board.as_size())
    };
    let size = beside(LEAST_SIDE)
        .or(beside(NARROW_SIDE))
        .unwrap_or_default();
    let most_side = (size.width / 2 + 28).min(76);
    let whole = centered(body, size.width + GAP + most_side, size.height);
    let board = Rect {
        width: size.width,
        ..whole
    };
    let side = Rect {
        x: board.right() + GAP,
        width: whole.width.saturating_sub(size.width + GAP),
        ..whole
    };
    (board, side)
}

/// The same, but the column beside the board takes the rows that the board leaves too.
pub fn tall_layout(body: Rect) -> (Rect, Rect) {
    let (board, side) = layout(body);
    let side = Rect {
        y: body.y,
        height: body.height,
        ..side
    };
    (board, side)
}

impl Board<'_> {
    pub(super) fn draw_frame(&self, frame: &mut DrawContext, area: Rect, cloth: Rect) {
        let colors = frame.theme.board;
        let wood = Style::new().fg(colors.label).bg(colors.frame);
        rounded(frame, area, colors.frame);
        // The names are text in every terminal, so the frame is plain cells but for its corners.
        frame.fill(area.inner(Margin::new(FRAME.horizontal, 0)), wood);
        frame.fill(area.inner(Margin::new(0, FRAME.vertical)), wood);
        let (width, rows) = (cloth.width / 8, cloth.height / 8);
        for line in 0..8 {
            let along = u16::from(line) * rows;
            let column = [0, 1].map(|row| Square::new(line, row));
            let row = [0, 1].map(|column| Square::new(column, line));
            let middle = (cloth.x + u16::from(line) * width + (width - 1) / 2, area.y);
            self.draw_name(frame, middle, column);
            self.draw_name(frame, (area.x + 1, cloth.y + along + (rows - 1) / 2), row);
        }
    }

    /// Names the line through two squares as they are shown. On a turned board a row may run down.
    fn draw_name(&self, frame: &mut DrawContext, (x, y): (u16, u16), shown: [Option<Square>; 2]) {
        let back: Symmetry = self.view.inverse();
        let [Some(first), Some(next)] = shown.map(|square| Some(back.square(square?))) else {
            return;
        };
        let [letter, digit] = first.name();
        let (name, is_current) = match first.column() == next.column() {
            true => {
                let current = self.typed_column.or(self.cursor.map(Square::column));
                (letter, current == Some(first.column()))
            }
            false => {
                let current = self.cursor.filter(|_| self.typed_column.is_none());
                (digit, current.map(Square::row) == Some(first.row()))
            }
        };
        let current = Style::new().fg(frame.theme.board.bright).bold();
        let style = match (is_current, self.typed_column) {
            (true, Some(_)) => current.reversed(),
            (true, None) => current,
            (false, _) => Style::new(),
        };
        frame.put(x, y, name, style);
    }
}
