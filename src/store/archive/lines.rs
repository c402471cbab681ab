//! A game's moves, packed so that a position is found without replaying them all.

use crate::game_core::othello::{Game, Position, Square, SquareSet, Symmetry};

/// A whole position is kept every this many discs, so reaching any takes fewer moves than this.
const STRIDE: usize = 4;

#[derive(Debug)]
pub struct Line {
    start: Position,
    squares: Box<[Square]>,
    /// The position before every `STRIDE`th disc.
    checkpoints: Box<[Position]>,
}

/// A position in each orientation, with the symmetry that turns it back.
pub fn forms_of(position: Position) -> Vec<(Position, Symmetry)> {
    let form = |symmetry: Symmetry| (symmetry.position(position), symmetry.inverse());
    Symmetry::all().map(form).collect()
}

impl Line {
    pub fn of(game: &Game) -> Line {
        let placings = game.plies().iter().filter(|ply| ply.mv.square().is_some());
        Line {
            start: game.start(),
            squares: game.squares().collect(),
            checkpoints: placings.step_by(STRIDE).map(|ply| ply.before).collect(),
        }
    }

    pub fn game(&self) -> Game {
        Game::replay(self.start, self.squares.iter().copied())
    }

    /// The move that the game made in a position, as it looks there. Where the position is
    /// symmetrical, equivalent moves all come out as the rightmost of them.
    pub fn reply(&self, forms: &[(Position, Symmetry)]) -> Option<Square> {
        let at_start = self.start.empties().len();
        let depth = usize::from(at_start.checked_sub(forms[0].0.empties().len())?);
        let reply = *self.squares.get(depth)?;
        let checkpoint = self.checkpoints[depth / STRIDE];
        let since = &self.squares[depth - depth % STRIDE..depth];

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
