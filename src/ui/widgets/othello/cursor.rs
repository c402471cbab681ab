//! Choosing a square: by arrows, by typing `f5` or `65`, or by one click.

use super::board::Board;
use crate::game_core::othello::{Direction, Position, Square, Symmetry};
use crate::support::clean::narrow;
use crate::ui::framework::Look;
use crate::ui::framework::event::{Event, Target};
use crate::ui::framework::keymap::Command;

/// What an event meant to the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointing {
    Moved,
    Chose(Square),
}

/// The cursor on a board, and how that board is turned.
#[derive(Clone, Copy, Debug)]
pub struct Cursor {
    pub square: Square,
    typed_column: Option<u8>,
    quarter_turns: usize,
}

impl Default for Cursor {
    /// On d3, where Black may open.
    fn default() -> Cursor {
        Cursor {
            square: Square::from_index(19),
            typed_column: None,
            quarter_turns: 0,
        }
    }
}

impl Cursor {
    fn view(self) -> Symmetry {
        Symmetry::TURNS[self.quarter_turns % 4]
    }

    /// A board that shows this cursor, turned its way.
    pub fn board(self, look: Look, position: Position) -> Board {
        Board {
            view: self.view(),
            cursor: Some(self.square),
            typed_column: self.typed_column,
            ..Board::new(look, position)
        }
    }

    /// `None` if the event is not the cursor's. It also takes [`Command::Rotate`].
    pub fn update(&mut self, event: &Event) -> Option<Pointing> {
        let typed_column = if event.is_deliberate() {
            self.typed_column.take()
        } else {
            None
        };
        match *event {
            Event::Char(key) => self.type_key(key, typed_column)?,
            Event::Paste(ref text) => {
                self.square = narrow(Some(text).filter(|text| text.len() <= 16)?)
                    .trim()
                    .parse()
                    .ok()?
            }
            Event::Hover(square) => self.square = square,
            Event::Click(Target::Square(square)) => {
                self.square = square;
                return Some(Pointing::Chose(square));
            }
            // Half a square is no square yet: Enter waits for the row, and Esc forgets the column.
            Event::Command(Command::Confirm) if typed_column.is_some() => {
                self.typed_column = typed_column
            }
            Event::Command(Command::Back | Command::Erase) if typed_column.is_some() => {}
            Event::Command(Command::Confirm) => return Some(Pointing::Chose(self.square)),
            Event::Command(Command::Rotate) => self.quarter_turns += 1,
            Event::Command(command) => {
                let ((right, down), view) = (command.arrow()?, self.view());
                self.square = view
                    .square(self.square)
                    .step(Direction { right, down })
                    .map_or(self.square, |shown| view.inverse().square(shown));
            }
            _ => return None,
        }
        Some(Pointing::Moved)
    }

    fn type_key(&mut self, key: char, typed_column: Option<u8>) -> Option<()> {
        match (key.to_ascii_lowercase(), typed_column) {
            (letter @ 'a'..='h', _) => self.typed_column = Some(letter as u8 - b'a'),
            (digit @ '1'..='8', None) => self.typed_column = Some(digit as u8 - b'1'),
            (digit @ '1'..='8', Some(column)) => {
                self.square = Square::new(column, digit as u8 - b'1')?
            }
            // `6,5` reads as `65`, and a slip of the finger does not lose the column.
            (_, Some(_)) => self.typed_column = typed_column,
            (_, None) => return None,
        }
        Some(())
    }
}
