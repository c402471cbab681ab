//! What travels between the two terminals once they know each other.

use serde::{Deserialize, Serialize};

use crate::session::remote::{Hello, Message, ProtocolError};

/// One line on the wire. `docs/two-terminals.md` describes each kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Frame {
    Hello(Hello),
    /// `number` counts the sender's messages in that game, from 1.
    Message {
        game: u32,
        number: usize,
        message: Message,
    },
    /// So many messages of that game have been saved.
    Ack {
        game: u32,
        received: usize,
    },
    Ping,
    Bye {
        reason: ProtocolError,
    },
}
