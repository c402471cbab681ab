//! Who sits at a game.

use serde::{Deserialize, Serialize};

use crate::game_core::seat::{PerSeat, Seat};

/// Tells players apart whatever they are called. The first has the default, and later ones larger.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct PlayerId(pub u64);

/// The people in a game that is not one person's alone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct People {
    /// As they were when the game began.
    pub names: PerSeat<Option<String>>,
    /// A guest has none.
    pub players: PerSeat<Option<PlayerId>>,
}

impl People {
    pub fn swapped(&self) -> People {
        People {
            names: PerSeat::from_fn(|seat| self.names[seat.other()].clone()),
            players: PerSeat::from_fn(|seat| self.players[seat.other()]),
        }
    }

    /// Empty for someone who has given none.
    pub fn name(&self, seat: Seat) -> &str {
        self.names[seat].as_deref().unwrap_or_default()
    }

    /// 1 or 2, for someone without a name. It stays with them when the two change seats.
    pub fn number(&self, seat: Seat) -> u8 {
        let rank = |seat| (self.players[seat].is_none(), self.players[seat], seat as u8);
        1 + u8::from(rank(seat) > rank(seat.other()))
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        (Seat::BOTH.into_iter()).find(|&seat| self.players[seat] == Some(player))
    }
}
