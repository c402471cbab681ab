//! Carries a game between two terminals: encrypted lines over TCP. `docs/two-terminals.md` has the
//! protocol. The game itself is in `play::sync`; nothing here knows the rules.

mod cipher;
mod frames;
mod guest;
mod handshake;
mod host;
mod lines;

use std::io::ErrorKind;

pub use frames::FrameSender;
pub use handshake::PROTOCOL;
pub use host::check_port;

use crate::play::sync::Frame;
use crate::session::remote::{Address, Contact, ProtocolError, Role};
use crate::store::Store;
use crate::store::seats::HeldSeat;
use crate::support::Stop;

/// What happens on the network, in order.
#[derive(Debug)]
pub enum Report {
    /// No other copy of the program has this seat, for as long as this is kept.
    SeatHeld(HeldSeat),
    /// A guest can now join at this address.
    Listening(Address),
    /// The other side has shown that it knows the code.
    Connected(FrameSender),
    Received(Frame),
    /// The connection has ended, or could not be made.
    Down(ConnectionError),
    /// The host did not let somebody in.
    Rejected(ConnectionError),
}

/// Why there is no connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConnectionError {
    Lost,
    NoAnswer,
    WrongCode,
    /// The host has a guest already.
    Busy,
    Version {
        theirs: u32,
    },
    /// What answers at the address is some other program.
    NotAHost,
    CannotListen(ErrorKind),
    /// Another copy of the program is playing this side of the game.
    SeatTaken,
    /// The host has gone on to a game that is not this one.
    OtherGame,
    /// This side refused what the other sent.
    Refused(ProtocolError),
    /// The other side refused what this one sent.
    RefusedByPeer(ProtocolError),
}

impl ConnectionError {
    /// Trying again may help.
    pub fn is_temporary(self) -> bool {
        matches!(
            self,
            ConnectionError::Lost | ConnectionError::NoAnswer | ConnectionError::Busy
        )
    }
}

type Reporter<'a> = &'a (dyn Fn(Report) + Sync);

/// Listens or connects, again after every loss, until it is stopped or no further try can help.
pub fn run(contact: &Contact, store: &Store, stop: &Stop, report: Reporter) {
    let take_seat = |contact: &Contact| {
        report(Report::SeatHeld(
            store.hold_seat(contact).ok_or(ConnectionError::SeatTaken)?,
        ));
        Ok(())
    };
    let outcome = match &contact.role {
        &Role::Host { port, lan } => host::Listener::open(port, lan).and_then(|listener| {
            let role = Role::Host {
                port: listener.address.port,
                lan,
            };
            take_seat(&Contact {
                role,
                ..contact.clone()
            })?;
            listener.serve(&contact.code, stop, report);
            Ok(())
        }),
        Role::Guest { address } => take_seat(contact)
            .and_then(|()| guest::keep_connecting(address, &contact.code, stop, report)),
    };
    outcome.unwrap_or_else(|error| report(Report::Down(error)));
}
