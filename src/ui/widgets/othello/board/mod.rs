//! The board with its discs and marks. A mark colours the square or the disc, and never changes a
//! disc's shape.

mod frame;
mod picture;
#[cfg(test)]
mod tests;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color as Paint, Style};
use ratatui::text::Span;
use ratatui::widgets::{Block, Widget};

use super::disc::{Disc, Mark, SPOT_ROWS, draw_box, draw_dot, text_place};
use super::flip::Flip;
use crate::game_core::othello::{Direction, Position, Square, SquareSet, Symmetry};
use crate::ui::framework::Look;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Pane, Target};
use crate::ui::framework::fallback::Glyphs;
use crate::ui::framework::geometry::centered;
use crate::ui::framework::text_layout::columns;
use crate::ui::widgets::big_text::{BigText, Font};
pub use frame::{layout, tall_layout};

/// Every square.
const WHOLE: Rect = Rect::new(0, 0, 8, 8);

/// A short text on an empty square, such as a move's value.
pub struct Label {
    pub square: Square,
    pub text: String,
    pub stands_out: bool,
    /// The value is certain, which `=` under it tells.
    pub exact: bool,
}

/// A position with its marks. Start from [`Board::new`] and set what is wanted. It draws itself as
/// large as its area allows, and makes its squares clickable.
pub struct Board<'a> {
    pub look: Look<'a>,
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
    /// Squares to look at, such as a hint. Nothing on the board is brighter.
    pub pointed: SquareSet,
    /// Squares that are lit softly, such as the line that leads to a pointed one.
    pub lit: SquareSet,
    pub labels: Vec<Label>,
    pub flip: Option<Flip>,
}

/// The sixteen squares in the middle of a board, as a picture with no frame.
pub struct BoardMiddle<'a>(pub Board<'a>);

/// The discs that a move would flip, and the mover's discs that close those lines.
pub fn sandwich(position: Position, square: Square) -> SquareSet {
    let flipped = position.flips(square);
    let closing = Direction::ALL.into_iter().filter_map(|direction| {
        square
            .step(direction)
            .filter(|&next| flipped.contains(next))?;
        square.ray(direction).find(|&next| !flipped.contains(next))
    });
    flipped | closing.collect()
}

impl<'a> Board<'a> {
    pub fn new(look: Look<'a>, position: Position) -> Board<'a> {
        Board {
            look,
            position,
            view: Symmetry::IDENTITY,
            cursor: None,
            typed_column: None,
            shows_legal_moves: false,
            shows_sandwich: false,
            last_move: None,
            pointed: SquareSet::EMPTY,
            lit: SquareSet::EMPTY,
            labels: Vec::new(),
            flip: None,
        }
    }

    /// Fills `cloth` with the squares that are shown in `part`, whose units are squares.
    pub(in crate::ui::widgets) fn draw_squares(
        &self,
        frame: &mut DrawContext,
        cloth: Rect,
        part: Rect,
    ) {
        let (width, rows) = (cloth.width / part.width, cloth.height / part.height);
        let previewed = self.cursor.filter(|_| self.shows_sandwich);
        let lit = previewed.map_or(self.lit, |at| self.lit | sandwich(self.position, at));
        let would_flip = previewed.map_or(SquareSet::EMPTY, |at| self.position.flips(at));
        let dotted = match self.shows_legal_moves {
            true => self.position.legal_moves(),
            false => SquareSet::EMPTY,
        };
        for square in Square::all() {
            let shown = self.view.square(square);
            let (column, row) = (u16::from(shown.column()), u16::from(shown.row()));
            if !part.contains((column, row).into()) {
                continue;
            }
            let (x, y) = (
                cloth.x + (column - part.x) * width,
                cloth.y + (row - part.y) * rows,
            );
            let area = Rect::new(x, y, width, rows);
            if part == WHOLE {
                frame.clickable(area, Target::Square(square));
            }
            if self.look.has_pictures() {
                let disc = self.disc(square, would_flip);
                self.paint_square(frame, area, square, disc, dotted.contains(square));
                continue;
            }
            let ground = self.ground(square, lit, rows);
            frame.fill(area, Style::new().fg(frame.theme.board.mark).bg(ground));
            if frame.theme.board.felt[0] == frame.theme.board.felt[1] && rows > 1 {
                // With no chequered cloth, a tick in each corner shows the grid.
                let tick = Style::new().fg(frame.theme.board.black);
                let mark = if frame.theme.has_color { '┘' } else { '.' };
                frame.put(area.right() - 1, area.bottom() - 1, mark, tick);
            }
            match self.disc(square, would_flip) {
                Some(disc) => disc.draw(frame, area, ground),
                None => self.draw_empty(frame, area, square, ground, dotted),
            }
            self.draw_corners(frame, area, square, ground);
        }
    }

    fn ground(&self, square: Square, lit: SquareSet, rows: u16) -> Paint {
        let colors = self.look.theme.board;
        let is_in_letters = self.look.glyphs == Glyphs::Ascii && rows > 1;
        let has_no_mark = rows < SPOT_ROWS && !is_in_letters && !self.look.has_pictures();
        match square {
            _ if self.pointed.contains(square) => colors.pointed,
            _ if self.cursor == Some(square) => colors.cursor,
            _ if self.last_move == Some(square) && has_no_mark => colors.under_last_move,
            _ if lit.contains(square) || self.typed_column == Some(square.column()) => colors.lit,
            _ => colors.felt[usize::from((square.column() + square.row()) % 2)],
        }
    }

    fn disc(&self, square: Square, would_flip: SquareSet) -> Option<Disc> {
        let color = self.position.disc_at(square)?;
        let width = self.flip.map_or(1.0, |flip| flip.width_of(square));
        Some(Disc {
            color: if width < 0.0 { !color } else { color },
            width: width.abs(),
            mark: match would_flip.contains(square) {
                true => Some(Mark::WouldFlip),
                false => (self.last_move == Some(square)).then_some(Mark::LastMove),
            },
        })
    }

    fn draw_empty(
        &self,
        frame: &mut DrawContext,
        area: Rect,
        square: Square,
        ground: Paint,
        dotted: SquareSet,
    ) {
        let colors = frame.theme.board;
        let is_pointed = self.pointed.contains(square);
        if let Some(label) = self.labels.iter().find(|label| label.square == square) {
            let style = match (is_pointed, label.stands_out) {
                (true, _) => Style::new().fg(colors.black).bold(),
                (false, true) => colors.best_value.bold().underlined(),
                (false, false) => Style::new().fg(colors.value),
            };
            // All values have one size, which is large where the widest would fit.
            let room = Size::new(area.width - 1, area.height - 1);
            let place = match Font::fitting(self.look, "-88", room) {
                Some(font) => {
                    let place = centered(area, area.width, area.height - 2);
                    let text = BigText::new(self.look, &label.text, style.not_underlined());
                    frame.widget(place, text.font(font));
                    place
                }
                None => {
                    let place = text_place(area, columns(&label.text));
                    frame.line(place, Span::styled(label.text.as_str(), style));
                    place
                }
            };
            if label.exact && place.bottom() < area.bottom() {
                frame.put(text_place(area, 1).x, place.bottom(), '=', Style::new());
            }
        } else if dotted.contains(square) {
            let ink = match self.cursor == Some(square) || is_pointed {
                true => colors.disc(self.position.turn()),
                false => colors.mark,
            };
            draw_dot(frame, area, ink, ground);
        } else if area.height == 1 && !frame.theme.has_color {
            frame.put(area.x + 1, area.y, '.', Style::new());
        }
    }

    /// The cursor has corners wherever a disc leaves room for them. Without colour a pointed square
    /// has its own.
    fn draw_corners(&self, frame: &mut DrawContext, area: Rect, square: Square, ground: Paint) {
        let theme = frame.theme;
        let (is_cursor, is_pointed) = (self.cursor == Some(square), self.pointed.contains(square));
        let (top, bottom) = match (is_cursor, is_pointed) {
            (true, _) if area.height == 1 => ("[ ]", ""),
            (true, _) => ("┏ ┓", "┗ ┛"),
            (false, true) if !theme.has_color => ("╲ ╱", "╱ ╲"),
            (false, _) => return,
        };
        let is_empty = self.position.disc_at(square).is_none();
        let has_long_label = |label: &Label| label.square == square && columns(&label.text) > 2;
        let is_full = match is_empty {
            true => area.height <= 2 && self.labels.iter().any(has_long_label),
            false => (2..SPOT_ROWS).contains(&area.height),
        };
        let ink = match is_pointed {
            true => theme.board.black,
            false => theme.board.bright,
        };
        let style = Style::new().fg(ink).bg(ground).bold().not_reversed();
        if !is_full {
            draw_box(frame, area, &format!("{top}   {bottom}"), style);
        } else if frame.glyphs == Glyphs::Ascii || !theme.has_color {
            // Letters leave the bottom row free, and with no colour there is no other way.
            draw_box(frame, area, &format!("      {bottom}"), style);
        }
        if is_pointed && is_empty && !theme.has_color {
            frame.widget(area, Block::new().style(Style::new().reversed()));
        }
    }
}

impl Widget for Board<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Some((area, cloth)) = frame::fit(area) else {
            return;
        };
        let mut frame = self.look.on(buffer);
        frame.clickable(area, Target::Pane(Pane::Board));
        self.draw_frame(&mut frame, area, cloth);
        self.draw_squares(&mut frame, cloth, WHOLE);
    }
}

impl Widget for BoardMiddle<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let rows = (area.height / 4).min(area.width / 8);
        if rows >= 2 {
            let cloth = centered(area, 8 * rows, 4 * rows);
            self.0
                .draw_squares(&mut self.0.look.on(buffer), cloth, Rect::new(2, 2, 4, 4));
        }
    }
}
