//! Says what a move did. Every remark is a fact checked on the board, not an opinion of the search.

use crate::game_core::othello::{Color, Direction, Position, Square, SquareSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// The opponent can now flip every one of the mover's discs from this square.
    AllowsWipeOut(Square),
    /// The opponent can now play a corner that it could not play before.
    GivesCorner(Square),
    /// The mover could have taken this corner.
    MissedCorner(Square),
    /// The disc is diagonally next to this empty corner.
    BesideEmptyCorner(Square),
    TookCorner(Square),
    ForcesPass,
    /// Nothing stands out: so many discs flipped, and the opponent has so many replies.
    Plain {
        flipped: u8,
        replies: u8,
    },
}

impl Remark {
    /// The move is worth thinking about again.
    pub fn is_warning(self) -> bool {
        !matches!(
            self,
            Remark::TookCorner(_) | Remark::ForcesPass | Remark::Plain { .. }
        )
    }
}

/// The most important thing that a move did. It warns only of what another move would have avoided.
/// There is nothing to say of an illegal move, or of the last one.
pub fn remark(before: Position, square: Square) -> Option<Remark> {
    let after = before.place(square).ok().filter(|after| !after.is_over())?;
    let avoidable = |fault: &dyn Fn(Square) -> Option<Square>| {
        fault(square).filter(|_| {
            before
                .legal_moves()
                .iter()
                .any(|other| fault(other).is_none())
        })
    };
    let is_corner = SquareSet::CORNERS.contains(square);
    let warning = (avoidable(&|square| wipe_out(before, square)).map(Remark::AllowsWipeOut))
        .or_else(|| avoidable(&|square| corner_given(before, square)).map(Remark::GivesCorner))
        .or_else(|| {
            corners_open(before)
                .iter()
                .next()
                .filter(|_| !is_corner)
                .map(Remark::MissedCorner)
        })
        .or_else(|| {
            avoidable(&|square| empty_corner_beside(before, square)).map(Remark::BesideEmptyCorner)
        });
    Some(match warning {
        Some(warning) => warning,
        None if is_corner => Remark::TookCorner(square),
        None if after.must_pass() => Remark::ForcesPass,
        None => Remark::Plain {
            flipped: before.flips(square).len(),
            replies: after.legal_moves().len(),
        },
    })
}

fn corners_open(position: Position) -> SquareSet {
    position.legal_moves() & SquareSet::CORNERS
}

fn wipe_out(before: Position, square: Square) -> Option<Square> {
    let (mover, after): (Color, _) = (before.turn(), before.place(square).ok()?);
    after
        .legal_moves()
        .iter()
        .find(|&reply| after.flips(reply) == after.discs(mover))
}

fn corner_given(before: Position, square: Square) -> Option<Square> {
    let open_already = corners_open(before.with_turn(!before.turn()));
    (corners_open(before.place(square).ok()?) & !open_already)
        .iter()
        .next()
}

fn empty_corner_beside(before: Position, square: Square) -> Option<Square> {
    let diagonals = Direction::ALL
        .into_iter()
        .filter(|direction| direction.right != 0 && direction.down != 0);
    diagonals
        .filter_map(|direction| square.step(direction))
        .find(|&near| (before.empties() & SquareSet::CORNERS).contains(near))
}

#[cfg(test)]
mod tests {
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::game_core::chance::seeded;
    use crate::testing::othello_game;

    #[test]
    fn it_sees_the_shortest_wipe_out_coming() {
        let before = othello_game("e6f4e3f6g5d6e7").position();
        assert_eq!(
            remark(before, "f5".parse().unwrap()),
            Some(Remark::AllowsWipeOut("c5".parse().unwrap()))
        );
    }

    #[test]
    fn every_remark_is_true_on_the_board() {
        let mut chance = seeded(7);
        let mut kinds = std::collections::HashSet::new();
        for _ in 0..200 {
            let mut before = Position::START;
            while let Some(square) = before.legal_moves().iter().choose(&mut chance) {
                let after = before.place(square).unwrap();
                let said = remark(before, square);
                let is_corner = |square| SquareSet::CORNERS.contains(square);
                let holds = match said {
                    None => after.is_over(),
                    Some(Remark::AllowsWipeOut(reply)) => {
                        after.place(reply).unwrap().discs(before.turn()).is_empty()
                    }
                    Some(Remark::GivesCorner(corner)) => {
                        is_corner(corner)
                            && after.place(corner).is_ok()
                            && before.with_turn(after.turn()).place(corner).is_err()
                    }
                    Some(Remark::MissedCorner(corner)) => {
                        is_corner(corner) && !is_corner(square) && before.place(corner).is_ok()
                    }
                    Some(Remark::BesideEmptyCorner(corner)) => {
                        is_corner(corner)
                            && after.disc_at(corner).is_none()
                            && corner.row().abs_diff(square.row()) == 1
                    }
                    Some(Remark::TookCorner(corner)) => is_corner(corner) && corner == square,
                    Some(Remark::ForcesPass) => after.legal_moves().is_empty(),
                    Some(Remark::Plain { flipped, .. }) => {
                        after.discs(after.turn()).len() + flipped
                            == before.discs(after.turn()).len()
                    }
                };
                assert!(holds, "{said:?} of {square} in {before}");
                kinds.extend(said.as_ref().map(std::mem::discriminant));
                before = after.after_forced_pass();
            }
        }
        assert!(kinds.len() >= 6);
    }
}
