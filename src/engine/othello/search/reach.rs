//! How far, and how carefully, a search looks.

use crate::engine::othello::board::Board;

/// How sure a shallow search must be before a line is dropped on its word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Confidence {
    Usual,
    High,
    Higher,
    /// No line is dropped.
    Certain,
}

impl Confidence {
    pub const ALL: [Confidence; 4] = [
        Confidence::Usual,
        Confidence::High,
        Confidence::Higher,
        Confidence::Certain,
    ];

    /// The margin that a cut needs, in tenths of a standard error.
    #[inline(always)]
    pub(super) fn margin(self) -> Option<i32> {
        match self {
            Confidence::Usual => Some(10),
            Confidence::High => Some(17),
            Confidence::Higher => Some(25),
            Confidence::Certain => None,
        }
    }
}

/// A greater reach is worth more. A pass uses no depth, so a depth of all the empty squares sees
/// every line to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reach {
    pub depth: u8,
    pub confidence: Confidence,
}

impl Reach {
    /// Perfect play, from any position.
    pub const EXACT: Reach = Reach::full_width(64);

    /// A depth with the usual pruning.
    pub const fn selective(depth: u8) -> Reach {
        Reach {
            depth,
            confidence: Confidence::Usual,
        }
    }

    /// A depth with no pruning.
    pub const fn full_width(depth: u8) -> Reach {
        Reach {
            depth,
            confidence: Confidence::Certain,
        }
    }

    /// A midgame depth, or a search to the end once that costs about as much.
    pub fn for_depth(depth: u8, board: Board) -> Reach {
        let empties = board.empties().len();
        let solved = depth.saturating_mul(3).min(depth / 3 * 2 + 10).max(depth);
        if empties <= solved {
            Reach::EXACT.on(board)
        } else if depth >= 6 && empties <= solved + 2 {
            Reach {
                depth: empties,
                confidence: Confidence::High,
            }
        } else if depth >= 6 && empties <= solved + 4 {
            Reach::selective(empties)
        } else {
            Reach::selective(depth)
        }
    }

    /// The same for choosing a move, which needs no proof. The first exact solve of a game would cost
    /// as much as all its other moves, and seldom change the choice.
    pub fn for_playing(depth: u8, board: Board) -> Reach {
        let reach = Reach::for_depth(depth, board);
        if reach.is_exact(board) && reach.depth > depth.max(depth / 2 + 10) {
            return Reach {
                confidence: Confidence::Higher,
                ..reach
            };
        }
        reach
    }

    /// The same, but no deeper than the board has room for.
    pub fn on(self, board: Board) -> Reach {
        Reach {
            depth: self.depth.min(board.empties().len()),
            ..self
        }
    }

    /// The reach that is left after a move.
    #[inline(always)]
    pub fn below(self) -> Reach {
        Reach {
            depth: self.depth.saturating_sub(1),
            ..self
        }
    }

    #[inline(always)]
    pub fn sees_the_end(self, board: Board) -> bool {
        self.depth >= board.empties().len()
    }

    #[inline(always)]
    pub fn is_exact(self, board: Board) -> bool {
        self.sees_the_end(board) && self.confidence == Confidence::Certain
    }

    /// About how many discs a value found with this reach is from the truth: the root of the mean
    /// square in close games. It is measured up to 30 empty squares, and carried on from there.
    pub fn error(self, board: Board) -> f32 {
        if self.sees_the_end(board) {
            return [1.6, 1.2, 0.6, 0.0][self.confidence as usize];
        }
        // Early on, the evaluation misses less because less has been decided.
        let at_a_glance = (7.2 - f32::from(board.empties().len()) / 11.0).min(4.7);
        at_a_glance * (-f32::from(self.depth) / 22.0).exp()
    }
}
