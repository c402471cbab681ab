//! Draws the board. Each kind of mark differs in shape as well as in colour.

use ratatui::layout::Rect;
use ratatui::style::{Color as Paint, Style};
use ratatui::text::Span;

use super::disc::{Disc, Mark, draw_dot, draw_frame};
use crate::game_core::othello::{Color, Direction, Ply, Position, Square, SquareSet, Symmetry};
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Pane, Target};
use crate::ui::framework::geometry::centered;
use crate::ui::framework::text_layout::columns;

/// The width of the row labels, and the least and most width of what stands beside the board.
const LABELS: u16 = 2;
const SIDE: std::ops::RangeInclusive<u16> = 38..=52;

/// Discs turning over, one frame a tick.
#[derive(Clone, Copy, Debug)]
pub struct Flip {
    discs: SquareSet,
    frame: usize,
}

impl Flip {
    /// A disc's width in each frame. It shows its old colour while the width is negative.
    const WIDTHS: [f32; 5] = [-0.8, -0.45, 0.2, 0.5, 0.8];

    pub fn of(ply: Ply) -> Flip {
        let mover = ply.before.turn();
        Flip {
            discs: ply.before.discs(!mover) & ply.after.discs(mover),
            frame: 0,
        }
    }

    /// The next frame, or `None` when the discs lie flat.
    pub fn next(self) -> Option<Flip> {
        Some(Flip {
            frame: self.frame + 1,
            ..self
        })
        .filter(|next| next.frame < Flip::WIDTHS.len())
    }
}

pub use crate::ui::widgets::othello::board::Label;

/// A position with its marks. Start from [`Board::new`] and set what is wanted.
pub struct Board {
    pub position: Position,
    /// Where each square is shown.
    pub view: Symmetry,
    pub cursor: Option<Square>,
    /// The column whose letter has been typed.
    pub typed_column: Option<u8>,
    pub shows_legal_moves: bool,
    /// Shows what the square under the cursor would flip.
    pub shows_sandwich: bool,
    pub last_move: Option<Square>,
    /// Squares to look at, such as a hint.
    pub pointed: SquareSet,
    pub labels: Vec<Label>,
    pub flip: Option<Flip>,
}

/// Splits the body into the largest board that fits, labels included, and a column beside it.
pub fn layout(body: Rect) -> (Rect, Rect) {
    let rows = ((body.height - 1) / 8)
        .min((body.width - LABELS - 2 - SIDE.start()) / 16)
        .clamp(2, 8);
    let (width, height) = (LABELS + 16 * rows, 1 + 8 * rows);
    let whole = centered(body, width + 2 + SIDE.end(), height);
    (
        Rect { width, ..whole },
        Rect {
            x: whole.x + width + 2,
            width: whole.width - width - 2,
            ..whole
        },
    )
}

/// The same, but the column beside the board takes the rows that the board leaves too.
pub fn tall_layout(body: Rect) -> (Rect, Rect) {
    let (board, side) = layout(body);
    (
        board,
        Rect {
            y: body.y,
            height: body.height,
            ..side
        },
    )
}

impl Board {
    pub fn new(position: Position) -> Board {
        Board {
            position,
            view: Symmetry::IDENTITY,
            cursor: None,
            typed_column: None,
            shows_legal_moves: false,
            shows_sandwich: false,
            last_move: None,
            pointed: SquareSet::EMPTY,
            labels: Vec::new(),
            flip: None,
        }
    }

    /// Draws the whole board in the area that [`layout`] gave, and makes its squares clickable.
    pub fn draw(&self, frame: &mut DrawContext, area: Rect) {
        let rows = area.height.saturating_sub(1) / 8;
        frame.clickable(area, Target::Pane(Pane::Board));
        frame.align_status_with(area);
        for square in Square::all() {
            let shown = self.view.square(square);
            let cell = Rect::new(
                area.x + LABELS + u16::from(shown.column()) * 2 * rows,
                area.y + 1 + u16::from(shown.row()) * rows,
                2 * rows,
                rows,
            );
            self.draw_square(frame, cell, square);
            frame.clickable(cell, Target::Square(square));
            if shown.row() == 0 {
                self.draw_label(
                    frame,
                    (cell.x + rows - 1, area.y),
                    square,
                    Direction { right: 0, down: 1 },
                );
            }
            if shown.column() == 0 {
                self.draw_label(
                    frame,
                    (area.x, cell.y + rows.saturating_sub(1) / 2),
                    square,
                    Direction { right: 1, down: 0 },
                );
            }
        }
    }

    /// Draws the sixteen squares in the middle, as a picture, and returns where.
    pub fn draw_middle(&self, frame: &mut DrawContext, area: Rect, rows: u16) -> Rect {
        let place = centered(area, 8 * rows, 4 * rows);
        for square in Square::all()
            .filter(|square| (2..6).contains(&square.column()) && (2..6).contains(&square.row()))
        {
            let (x, y) = (
                u16::from(square.column() - 2) * 2 * rows,
                u16::from(square.row() - 2) * rows,
            );
            self.draw_square(
                frame,
                Rect::new(place.x + x, place.y + y, 2 * rows, rows),
                square,
            );
        }
        place
    }

    /// Names the line of squares that runs from `first` in a direction of the screen. On a turned
    /// board that may be a row along the top.
    fn draw_label(
        &self,
        frame: &mut DrawContext,
        (x, y): (u16, u16),
        first: Square,
        along: Direction,
    ) {
        let next = self
            .view
            .square(first)
            .step(along)
            .map(|shown| self.view.inverse().square(shown));
        let (label, is_current) = if next.is_some_and(|next| next.column() == first.column()) {
            (
                b'a' + first.column(),
                self.typed_column.or(self.cursor.map(Square::column)) == Some(first.column()),
            )
        } else {
            (
                b'1' + first.row(),
                self.typed_column.is_none() && self.cursor.map(Square::row) == Some(first.row()),
            )
        };
        let style = match (is_current, self.typed_column) {
            (true, Some(_)) => frame.theme.chosen_button,
            (true, None) => frame.theme.accent,
            (false, _) => frame.theme.dim,
        };
        frame.put(x, y, label.into(), style);
    }

    /// The discs that the cursor would flip, and the mover's discs that close those lines.
    fn sandwich(&self) -> (SquareSet, SquareSet) {
        let Some(cursor) = self.cursor.filter(|_| self.shows_sandwich) else {
            return Default::default();
        };
        let filling = self.position.flips(cursor);
        let flipping_lines = Direction::ALL.into_iter().filter(|&direction| {
            cursor
                .step(direction)
                .is_some_and(|next| filling.contains(next))
        });
        (
            filling,
            flipping_lines
                .filter_map(|direction| {
                    cursor
                        .ray(direction)
                        .find(|&square| !filling.contains(square))
                })
                .collect(),
        )
    }

    fn draw_square(&self, frame: &mut DrawContext, cell: Rect, square: Square) {
        let (colors, (filling, bread)) = (frame.theme.board, self.sandwich());
        let is_cursor = self.cursor == Some(square);
        let is_lit = (filling | bread | self.pointed).contains(square)
            || self.typed_column == Some(square.column());
        let felt = colors.felt[usize::from((square.column() + square.row()) % 2)];
        let ground = if is_cursor {
            colors.cursor
        } else if is_lit {
            colors.lit
        } else {
            felt
        };
        frame.fill(cell, Style::new().fg(colors.mark).bg(ground));
        let bright = Style::new().fg(colors.bright).bg(ground).bold();
        if !frame.theme.has_color {
            // With no chequered cloth, a tick in each corner shows the grid.
            frame.put(cell.right() - 1, cell.bottom() - 1, '.', Style::new());
        }
        match self.position.disc_at(square) {
            Some(color) => {
                self.draw_disc(frame, cell, square, color, ground, filling.contains(square))
            }
            None => self.draw_empty(frame, cell, square, ground),
        }
        if is_cursor {
            draw_frame(frame, cell, "┏ ┓   ┗ ┛", bright);
        } else if self.pointed.contains(square) {
            draw_frame(frame, cell, "╲ ╱   ╱ ╲", bright);
        }
    }

    fn draw_empty(&self, frame: &mut DrawContext, cell: Rect, square: Square, ground: Paint) {
        let colors = frame.theme.board;
        if let Some(label) = self.labels.iter().find(|label| label.square == square) {
            let style = if label.stands_out {
                Style::new().fg(colors.bright).bold().underlined()
            } else {
                Style::new().fg(colors.white)
            };
            // The cursor's corners would cover a long label in the smallest squares.
            let text = if cell.width == 4 && columns(&label.text) > 2 && self.cursor == Some(square)
            {
                ""
            } else {
                &label.text
            };
            frame.line(centered(cell, columns(text), 1), Span::styled(text, style));
        } else if self.shows_legal_moves && self.position.legal_moves().contains(square) {
            draw_dot(
                frame,
                cell,
                '•',
                Style::new().fg(colors.mark).bg(ground).bold(),
            );
        }
    }

    fn draw_disc(
        &self,
        frame: &mut DrawContext,
        cell: Rect,
        square: Square,
        color: Color,
        ground: Paint,
        would_flip: bool,
    ) {
        let flip = self.flip.filter(|flip| flip.discs.contains(square));
        let width = flip.map_or(1.0, |flip| Flip::WIDTHS[flip.frame]);
        let disc = Disc {
            color: if width < 0.0 { !color } else { color },
            width: width.abs(),
        };
        let mark = if would_flip {
            Some(Mark::WouldFlip)
        } else {
            (self.last_move == Some(square)).then_some(Mark::LastMove)
        };
        disc.draw(frame, cell, ground, mark);
    }
}
