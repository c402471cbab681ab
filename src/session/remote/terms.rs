//! What the host decides for both sides.

use serde::{Deserialize, Serialize};

use super::Token;
use crate::game_core::numeron;
use crate::game_core::othello::Square;
use crate::game_core::seat::Seat;
use crate::session::Seed;
use crate::session::othello::{Opening, TimeControl};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// Names the match, which is the first game and all its rematches.
    pub id: Token,
    /// Counts the games of the match, from 1.
    pub game: u32,
    pub host: Seat,
    /// Both sides may have hints and deduction.
    pub aids: bool,
    pub rules: Rules,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rules {
    Numeron(numeron::Rules),
    Othello {
        opening: Opening,
        /// The moves of a random opening, since another release may have another list.
        dealt: Vec<Square>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        clock: Option<TimeControl>,
    },
}

impl Rules {
    pub fn othello(opening: Opening, clock: Option<TimeControl>, seed: Seed) -> Rules {
        Rules::Othello {
            opening,
            dealt: opening.game(seed).squares().collect(),
            clock,
        }
    }

    pub fn is_same_game(&self, other: &Rules) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }
}

impl Terms {
    pub fn new(rules: Rules, host: Seat, aids: bool) -> Terms {
        Terms {
            id: Token::fresh(),
            game: 1,
            host,
            aids,
            rules,
        }
    }

    /// The seats are exchanged, and a handicap goes with its player.
    pub(super) fn for_rematch(&self) -> Terms {
        let mut rules = self.rules.clone();
        if let Rules::Othello {
            opening: Opening::Handicap { color, .. },
            ..
        } = &mut rules
        {
            *color = !*color;
        }
        Terms {
            game: self.game.wrapping_add(1),
            host: self.host.other(),
            rules,
            ..*self
        }
    }
}
