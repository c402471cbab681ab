//! Plays written moves through the rules, for every format.

use super::error::quoted;
use super::{GameRecord, Note, ReadError};
use crate::game_core::othello::{Color, Game, IllegalMove, Move, Position, Square, Symmetry};

/// A game being read, move by move.
pub struct Replay {
    game: Game,
    discs_played: usize,
    may_mirror: bool,
    /// For a game that seems to begin from a mirrored start, its error if that proves wrong.
    mirrored: Option<ReadError>,
}

impl Default for Replay {
    fn default() -> Replay {
        Replay::new(None)
    }
}

impl Replay {
    /// Begins from a set-up position, or else from the usual start or its mirror image.
    pub fn new(set_up: Option<Position>) -> Replay {
        Replay {
            game: Game::new(set_up.unwrap_or(Position::START)),
            discs_played: 0,
            may_mirror: set_up.is_none(),
            mirrored: None,
        }
    }

    pub fn has_begun(&self) -> bool {
        self.discs_played > 0
    }

    pub fn position(&self) -> Position {
        self.game.position()
    }

    /// The position as the file would draw it, which is mirrored if its start was.
    pub fn position_as_written(&self) -> Position {
        let position = self.position();
        let [black, white] = Color::BOTH.map(|it| self.symmetry().set(position.discs(it)));
        Position::new(black, white, position.turn())
    }

    /// Whether some move has led to these discs.
    pub fn passes_through(&self, position: Position) -> bool {
        let mut seen = self.game.plies().iter().map(|ply| ply.after);
        seen.any(|it| it.with_turn(position.turn()) == position)
    }

    /// What repairs a mirrored start.
    fn symmetry(&self) -> Symmetry {
        match self.mirrored {
            Some(_) => Symmetry::MIRROR_COLUMNS,
            None => Symmetry::IDENTITY,
        }
    }

    pub fn is_over(&self) -> bool {
        self.game.position().is_over()
    }

    /// Plays a move that the file spelled as `token`. A forced pass before it may be left out, and
    /// passes after the end are ignored.
    pub fn play(&mut self, mv: Move, token: &str) -> Result<(), ReadError> {
        let played = match mv {
            Move::Pass if self.is_over() => Ok(()),
            Move::Pass => self.game.apply(mv),
            Move::Place(square) => self.place(square, token),
        };
        played.map_err(|why| {
            self.doubt_about_mirror()
                .unwrap_or_else(|| self.bad_move(token, why))
        })
    }

    /// Plays a move that the file gives to one side.
    pub fn play_as(&mut self, color: Color, mv: Move, token: &str) -> Result<(), ReadError> {
        if self.game.position().turn() != color && !self.game.pass_if_forced() && !self.is_over() {
            return Err(ReadError::OutOfTurn {
                number: self.discs_played + 1,
                token: quoted(token),
            });
        }
        self.play(mv, token)
    }

    /// The error for a token that stands where the next move should.
    pub fn not_a_move(&self, token: &str) -> ReadError {
        ReadError::NotAMove {
            number: self.discs_played + 1,
            token: quoted(token),
        }
    }

    /// The note for a token that stands where the next move could, and is not played.
    pub fn left_out(&self, token: &str) -> Note {
        Note::LeftOut {
            number: self.discs_played + 1,
            token: quoted(token),
        }
    }

    pub fn finish(self) -> Result<GameRecord, ReadError> {
        self.doubt_about_mirror()
            .map_or_else(|| Ok(self.into_record()), Err)
    }

    /// The game as far as it has been played.
    pub fn into_record(self) -> GameRecord {
        GameRecord {
            notes: self.mirrored.iter().map(|_| Note::Mirrored).collect(),
            ..self.game.into()
        }
    }

    fn place(&mut self, square: Square, token: &str) -> Result<(), IllegalMove> {
        let mirror = Symmetry::MIRROR_COLUMNS;
        if self.may_mirror
            && !self.has_begun()
            && Position::START.place(mirror.square(square)).is_ok()
        {
            self.mirrored = Some(self.bad_move(token, IllegalMove::NothingFlips));
        }
        let square = self.symmetry().square(square);
        // Looking for a forced pass is slow, and seldom needed.
        (self.game.apply(Move::Place(square))).or_else(|_| self.game.place(square))?;
        self.discs_played += 1;
        Ok(())
    }

    /// One move alone does not show a mirrored start: it is more likely a slip.
    pub fn doubt_about_mirror(&self) -> Option<ReadError> {
        self.mirrored.clone().filter(|_| self.discs_played < 2)
    }

    fn bad_move(&self, token: &str, why: IllegalMove) -> ReadError {
        ReadError::BadMove {
            number: self.discs_played + 1,
            token: quoted(token),
            why,
        }
    }
}
