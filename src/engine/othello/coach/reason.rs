//! Why a move is good or bad.

use super::Idea;
use crate::game_core::othello::{Square, SquareSet};

/// Something that anyone can check on the board. "Best" is the engine's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    /// The reply flips every disc of the mover.
    AllowsWipeOut {
        reply: Square,
    },
    /// The opponent can take a corner at once, and could take none after the best move.
    GivesCorner {
        corner: Square,
    },
    /// The best move took this corner.
    MissesCorner {
        corner: Square,
    },
    /// The disc touches this empty corner, and the best move touches none.
    BesideCorner {
        corner: Square,
        is_slantwise: bool,
    },
    /// Best play costs this corner within a few moves.
    LosesCorner {
        corner: Square,
    },
    /// The best move would have won this corner within a few moves.
    MissesCornerAhead {
        corner: Square,
    },
    /// The best move shows an idea, and this one does not.
    Misses(Idea),
    /// The reply shows an idea, which it could not do after the best move.
    Allows {
        idea: Idea,
        reply: Square,
    },
    /// The move opens an even region, and the opponent plays last there.
    EvenRegion {
        size: u8,
    },
    /// The mover's discs at the end, after this move and after the best.
    Miscounts {
        empties: u8,
        discs: u8,
        best: u8,
    },
    /// The reply makes so many more of the opponent's discs stable.
    GivesStable {
        reply: Square,
        discs: u8,
    },
    /// The best move made so many more discs stable.
    MissesStable {
        discs: u8,
    },
    /// The opponent's moves, after this move and after the best.
    OpensMoves {
        moves: u8,
        best: u8,
    },
    /// After the reply, the mover has only so many moves.
    RunsShort {
        reply: Square,
        moves: u8,
    },
    /// The reply takes the new disc back along its edge.
    LosesEdge {
        reply: Square,
    },
    /// So many of the flipped discs face empty squares.
    Wall {
        discs: u8,
    },

    /// The move shows an idea, and most others do not.
    Shows(Idea),
    /// Most other moves would have given a corner.
    GuardsCorners,
    GainsStable {
        discs: u8,
    },
    /// The move is in an odd region, and an even one was on offer.
    OddRegion {
        size: u8,
    },
    /// No other move leaves the opponent as few.
    LeavesFewMoves {
        moves: u8,
    },
}

impl Fact {
    /// The name that `othello review --json` prints.
    pub fn name(self) -> String {
        let name = match self {
            Fact::AllowsWipeOut { .. } => "allows_wipe_out",
            Fact::GivesCorner { .. } => "gives_corner",
            Fact::MissesCorner { .. } => "misses_corner",
            Fact::BesideCorner { .. } => "beside_corner",
            Fact::LosesCorner { .. } => "loses_corner_later",
            Fact::MissesCornerAhead { .. } => "misses_corner_later",
            Fact::Misses(Idea::ForcedPass) => "misses_pass",
            Fact::EvenRegion { .. } | Fact::OddRegion { .. } => "parity",
            Fact::Miscounts { .. } => "counting",
            Fact::GivesStable { .. } | Fact::MissesStable { .. } | Fact::GainsStable { .. } => {
                "stable_discs"
            }
            Fact::OpensMoves { .. } | Fact::RunsShort { .. } | Fact::LeavesFewMoves { .. } => {
                "mobility"
            }
            Fact::Wall { .. } => "wall",
            Fact::Shows(Idea::Corner) => "takes_corner",
            Fact::Shows(Idea::NextMove) => "forces_corner",
            Fact::Shows(Idea::ForcedPass) => "forces_pass",
            Fact::GuardsCorners => "guards_corners",
            Fact::LosesEdge { .. } => "loses_edge",
            Fact::Shows(idea) | Fact::Misses(idea) | Fact::Allows { idea, .. } => {
                return idea.to_string().replace('-', "_");
            }
        };
        name.into()
    }

    /// A beginner sees it at a glance, so it is worth a word even where little hangs on it.
    pub(super) fn is_notable(self) -> bool {
        match self {
            Fact::Shows(idea) => {
                !matches!(idea, Idea::Centre | Idea::FewerDiscs | Idea::TheirReply)
            }
            Fact::Allows { idea, .. } => idea == Idea::Wedge,
            Fact::AllowsWipeOut { .. }
            | Fact::Misses(Idea::FirstReplies)
            | Fact::GivesCorner { .. }
            | Fact::MissesCorner { .. }
            | Fact::BesideCorner { .. }
            | Fact::GuardsCorners
            | Fact::GainsStable { discs: 4.. }
            | Fact::LeavesFewMoves { moves: ..=3 } => true,
            _ => false,
        }
    }

    pub(super) fn at(self, squares: impl IntoIterator<Item = Square>) -> Reason {
        Reason {
            fact: self,
            squares: squares.into_iter().collect(),
        }
    }
}

/// A fact, with the squares on which it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    pub fact: Fact,
    squares: SquareSet,
}

impl Reason {
    pub fn squares(self) -> SquareSet {
        self.squares
    }

    /// What a player must have been taught to understand it.
    pub fn idea(self) -> Idea {
        use Fact::*;
        match self.fact {
            AllowsWipeOut { .. } => Idea::Ending,
            MissesCorner { .. } => Idea::Corner,
            GivesCorner { .. } | GuardsCorners => Idea::GuardingCorners,
            BesideCorner { is_slantwise, .. } if is_slantwise => Idea::XSquare,
            BesideCorner { .. } => Idea::CSquare,
            GivesStable { .. } | MissesStable { .. } | GainsStable { .. } => Idea::StableDiscs,
            Wall { .. } => Idea::Wall,
            OpensMoves { .. } | LeavesFewMoves { .. } => Idea::Mobility,
            LosesCorner { .. } | RunsShort { .. } => Idea::TheirReply,
            MissesCornerAhead { .. } => Idea::NextMove,
            LosesEdge { .. } => Idea::TakingEdges,
            EvenRegion { .. } | OddRegion { .. } => Idea::Parity,
            Miscounts { empties: ..=2, .. } => Idea::LastTwo,
            Miscounts { empties: ..=4, .. } => Idea::LastFour,
            Miscounts { empties: ..=6, .. } => Idea::LastSix,
            Miscounts { .. } => Idea::Endgame,
            Shows(idea) | Misses(idea) | Allows { idea, .. } => idea,
        }
    }
}
