//! What the two sides tell each other about a game.

use serde::{Deserialize, Serialize};

use super::{Digest, Sealed};
use crate::game_core::numeron::Action;
use crate::game_core::othello::Square;
use crate::game_core::seat::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Message {
    /// Binds the sender to a first number without showing it.
    Seal(Digest),
    /// SHUFFLE and CHANGE carry the seal of the new number, and nothing else carries one.
    Act {
        action: Action,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        seal: Option<Digest>,
    },
    /// Shows every number that was sealed, once the game is over.
    Open(Vec<Sealed>),
    Place(Square),
    /// So many more milliseconds have gone on the sender's clock, which alone decides.
    Spent(u32),
    /// Asks to take back the sender's last move. `at` counts the changes of the board so far.
    TakeBack {
        at: usize,
    },
    Allow,
    Decline,
    Resign,
    Rematch,
}

/// A message with its sender.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LoggedMessage {
    pub seat: Seat,
    pub message: Message,
}

/// Why one side ends the connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum ProtocolError {
    #[error("a message is illegal")]
    Illegal,
    #[error("a message is out of turn")]
    OutOfTurn,
    #[error("a message is oversized")]
    Oversized,
    #[error("the two histories differ")]
    HistoriesDiffer,
    /// Also stands for any reason that a later release may give.
    #[error("a message is malformed")]
    #[serde(other)]
    Malformed,
}
