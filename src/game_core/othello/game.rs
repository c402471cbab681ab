//! A game: a starting position and the moves played from it.

use super::{IllegalMove, Move, Position, Square};
use crate::game_core::timeline::Timeline;

/// One move with the positions on either side of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    pub before: Position,
    pub mv: Move,
    pub after: Position,
}

/// A legal sequence of moves, passes included, with undo and redo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    plies: Timeline<Ply>,
}

impl Default for Game {
    fn default() -> Game {
        Game::new(Position::START)
    }
}

impl Game {
    pub fn new(start: Position) -> Game {
        Game {
            start,
            plies: Timeline::default(),
        }
    }

    /// The game in which these discs were placed, as far as they are legal.
    pub fn replay(start: Position, squares: impl IntoIterator<Item = Square>) -> Game {
        let mut game = Game::new(start);
        _ = squares.into_iter().try_for_each(|it| game.place(it));
        game
    }

    pub fn start(&self) -> Position {
        self.start
    }

    /// The moves played, passes included.
    #[inline]
    pub fn plies(&self) -> &[Ply] {
        self.plies.done()
    }

    /// The moves that were taken back and can be redone.
    pub fn undone(&self) -> &[Ply] {
        self.plies.undone()
    }

    /// The squares played, passes left out.
    pub fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        self.plies().iter().filter_map(|ply| ply.mv.square())
    }

    /// The last disc placed in the first `plies` moves, with the index of its ply.
    pub fn latest_disc(&self, plies: usize) -> Option<(usize, Square)> {
        let mut played = self.plies().iter().enumerate().take(plies).rev();
        played.find_map(|(index, ply)| Some((index, ply.mv.square()?)))
    }

    /// The position on the board now.
    #[inline]
    pub fn position(&self) -> Position {
        self.position_after(self.plies().len())
    }

    /// The position after the first `plies` moves, or the latest if there are fewer.
    #[inline]
    pub fn position_after(&self, plies: usize) -> Position {
        let played = &self.plies()[..plies.min(self.plies().len())];
        played.last().map_or(self.start, |ply| ply.after)
    }

    /// A game of the first `plies` moves alone.
    pub fn up_to(&self, plies: usize) -> Game {
        let mut game = Game::new(self.start);
        self.plies()
            .iter()
            .take(plies)
            .for_each(|&ply| game.plies.push(ply));
        game
    }

    /// Makes a move. A refused move changes nothing.
    pub fn apply(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let before = self.position();
        let after = before.apply(mv)?;
        self.plies.push(Ply { before, mv, after });
        Ok(())
    }

    /// Places a disc, first making the forced pass that records often leave out.
    pub fn place(&mut self, square: Square) -> Result<(), IllegalMove> {
        self.position().after_forced_pass().place(square)?;
        self.pass_if_forced();
        self.apply(Move::Place(square))
    }

    /// Passes for a side that is stuck, and says whether it did.
    pub fn pass_if_forced(&mut self) -> bool {
        self.apply(Move::Pass).is_ok()
    }

    /// Takes back one move, which may be a pass.
    pub fn undo(&mut self) -> Option<Ply> {
        self.plies.undo().copied()
    }

    /// Plays again the move that was last taken back.
    pub fn redo(&mut self) -> Option<Ply> {
        self.plies.redo().copied()
    }
}
