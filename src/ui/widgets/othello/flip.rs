//! Discs turning over, outward from the one that was played.

use crate::game_core::othello::{Ply, Square, SquareSet};

/// A disc's width in each frame of its turn. It shows its old colour while the width is negative.
const WIDTHS: [f32; 4] = [-0.7, -0.3, 0.3, 0.7];

/// One frame a tick.
#[derive(Clone, Copy, Debug)]
pub struct Flip {
    played: Option<Square>,
    discs: SquareSet,
    frame: usize,
}

impl Flip {
    pub fn of(ply: Ply) -> Flip {
        let mover = ply.before.turn();
        Flip {
            played: ply.mv.square(),
            discs: ply.before.discs(!mover) & ply.after.discs(mover),
            frame: 0,
        }
    }

    /// The next frame, or `None` when the discs lie flat.
    pub fn next(self) -> Option<Flip> {
        let frame = self.frame + 1;
        let last_start = self.discs.iter().map(|disc| self.start_of(disc)).max()?;
        (frame < last_start + WIDTHS.len()).then_some(Flip { frame, ..self })
    }

    /// 1 for a disc that lies flat in its new colour, and -1 for one that has yet to turn.
    pub(super) fn width_of(self, square: Square) -> f32 {
        if !self.discs.contains(square) {
            return 1.0;
        }
        match self.frame.checked_sub(self.start_of(square)) {
            None => -1.0,
            Some(frame) => WIDTHS.get(frame).copied().unwrap_or(1.0),
        }
    }

    fn start_of(self, disc: Square) -> usize {
        let played = self.played.unwrap_or(disc);
        let across = disc.column().abs_diff(played.column());
        let distance = across.max(disc.row().abs_diff(played.row()));
        3 * usize::from(distance) / 2
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::othello_game;

    #[test]
    fn the_nearest_disc_turns_first_and_all_end_flat() {
        let game = othello_game("e6f4e3f6g5d6e7f5c5");
        let first = Flip::of(game.plies()[8]);
        let frames: Vec<Flip> = std::iter::successors(Some(first), |flip| flip.next()).collect();
        let turned_at = ["d5", "e5", "f5"].map(|name| {
            let square = name.parse().unwrap();
            frames.iter().position(|flip| flip.width_of(square) > 0.0)
        });
        assert_eq!(turned_at, [Some(3), Some(5), Some(6)]);
        assert_eq!(first.width_of("c5".parse().unwrap()), 1.0);
        assert_eq!(frames.len(), 8);
    }
}
