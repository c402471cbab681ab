//! The ideas that the course teaches, and sets of them.

use std::fmt;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

/// An idea of the game, in the order of the course. Progress is saved under its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Idea {
    Flipping,
    Passing,
    Ending,
    PlayingWhite,
    Corner,
    GuardingCorners,
    XSquare,
    CSquare,
    StableDiscs,
    LastTwo,
    FewerDiscs,
    Centre,
    Wall,
    QuietMove,
    Mobility,
    ForcedPass,
    TheirReply,
    Parity,
    LastFour,
    FirstReplies,
    Openings,
    TakingEdges,
    Tempo,
    SharedSquare,
    NextMove,
    Wedge,
    UnbalancedEdge,
    CornerSacrifice,
    Diagonal,
    StonerTrap,
    DoubleMove,
    LastSix,
    Endgame,
}

impl Idea {
    pub fn all() -> impl Iterator<Item = Idea> + Clone {
        Idea::value_variants().iter().copied()
    }
}

/// The name in files and on the command line, such as `x-square`.
impl fmt::Display for Idea {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

/// A set of ideas, such as those that a player has been taught.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ideas(u64);

impl Ideas {
    pub const NONE: Ideas = Ideas(0);
    pub const ALL: Ideas = Ideas(u64::MAX);

    pub fn contains(self, idea: Idea) -> bool {
        self.0 >> idea as u8 & 1 == 1
    }

    pub fn with(self, idea: Idea) -> Ideas {
        Ideas(self.0 | 1 << idea as u8)
    }
}

impl FromIterator<Idea> for Ideas {
    fn from_iter<I: IntoIterator<Item = Idea>>(ideas: I) -> Ideas {
        ideas.into_iter().fold(Ideas::NONE, Ideas::with)
    }
}
