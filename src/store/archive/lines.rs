//! The moves of many games, packed so that a position is found without replaying them all.

use std::ops::Range;

use crate::game_core::othello::{Game, Position, Square, SquareSet, Symmetry};

/// A whole position is kept every this many discs, so reaching any takes fewer moves than this.
const STRIDE: usize = 4;

/// Where one game's moves are in [`Lines`].
#[derive(Clone, Debug)]
pub struct Line {
    squares: Range<usize>,
    first_checkpoint: usize,
    ends_in_pass: bool,
}

#[derive(Debug, Default)]
pub struct Lines {
    squares: Vec<Square>,
    /// Each game's start, and its position after every `STRIDE` discs.
    checkpoints: Vec<Position>,
}

/// A position to look for, in each orientation, with the symmetry that turns it back.
pub struct Target([(Position, Symmetry); 8]);

impl Target {
    /// A side that is stuck has no move to look up, so its opponent's are.
    pub fn new(position: Position) -> Target {
        let position = position.after_forced_pass();
        let mut forms = [(position, Symmetry::IDENTITY); 8];
        for (form, symmetry) in forms.iter_mut().zip(Symmetry::all()) {
            *form = (symmetry.position(position), symmetry.inverse());
        }
        Target(forms)
    }
}

impl Lines {
    pub fn push(&mut self, game: &Game) -> Line {
        let (first_square, first_checkpoint) = (self.squares.len(), self.checkpoints.len());
        self.squares.extend(game.squares());
        let placings = game.plies().iter().filter(|ply| ply.mv.square().is_some());
        let checkpoints = placings.skip(STRIDE - 1).step_by(STRIDE);
        self.checkpoints.push(game.start());
        self.checkpoints.extend(checkpoints.map(|ply| ply.after));
        Line {
            squares: first_square..self.squares.len(),
            first_checkpoint,
            ends_in_pass: (game.plies().last()).is_some_and(|ply| ply.mv.square().is_none()),
        }
    }

    pub fn game(&self, line: &Line) -> Option<Game> {
        let mut game = Game::new(self.checkpoints[line.first_checkpoint]);
        for &square in &self.squares[line.squares.clone()] {
            game.place(square).ok()?;
        }
        if line.ends_in_pass {
            game.pass_if_forced();
        }
        Some(game)
    }

    /// The move that a game made in the target position, as it looks there. Where the position is
    /// symmetrical, equivalent moves all come out as the rightmost of them.
    pub fn reply(&self, line: &Line, Target(forms): &Target) -> Option<Square> {
        let squares = &self.squares[line.squares.clone()];
        let at_start = self.checkpoints[line.first_checkpoint].empties().len();
        let depth = usize::from(at_start.checked_sub(forms[0].0.empties().len())?);
        let reply = *squares.get(depth)?;
        let checkpoint = self.checkpoints[line.first_checkpoint + depth / STRIDE];
        let since = &squares[depth - depth % STRIDE..depth];

        // Most games differ in which squares are filled, and that shows without flipping a disc.
        let empties = checkpoint.empties() & !since.iter().copied().collect::<SquareSet>();
        if forms.iter().all(|(form, _)| form.empties() != empties) {
            return None;
        }
        let reached = since.iter().try_fold(checkpoint, |position, &square| {
            (position.place(square)).or_else(|_| position.after_forced_pass().place(square))
        });
        let reached = reached.ok()?.after_forced_pass();
        let matching = forms.iter().filter(|(form, _)| *form == reached);
        let replies = matching.map(|(_, back)| back.square(reply));
        replies.max_by_key(|square| (square.column(), square.row()))
    }
}
