//! Carries a game between two terminals: JSON lines over plain TCP. `docs/two-terminals.md` has the
//! protocol. The game itself is in `session::remote`; nothing here knows the rules.

mod guest;
mod handshake;
mod host;
mod lines;
mod wire;

use std::io::ErrorKind;

pub use crate::play::sync::Frame;
pub use handshake::PROTOCOL;
pub use host::check_port;
pub use wire::FrameSender;

use crate::session::remote::{Address, Breach, Contact, Role};
use crate::store::Store;
use crate::store::seats::HeldSeat;
use crate::support::Stop;

/// What happens on the network, in order.
#[derive(Debug)]
pub enum Report {
    /// No other copy of the program has this seat, for as long as this is kept.
    Seated(HeldSeat),
    /// A guest can now join at this address.
    Listening(Address),
    /// The other side has shown that it knows the code.
    Connected(FrameSender),
    Heard(Frame),
    /// The connection has ended, or could not be made.
    Down(Fault),
    /// The host did not let somebody in.
    TurnedAway(Fault),
}

/// Why there is no connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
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
    Refused(Breach),
    /// The other side refused what this one sent.
    Dismissed(Breach),
}

impl Fault {
    /// Trying again may help.
    pub fn is_passing(self) -> bool {
        matches!(self, Fault::Lost | Fault::NoAnswer | Fault::Busy)
    }
}

type Reporter<'a> = &'a (dyn Fn(Report) + Sync);

/// Listens or dials, again after every loss, until it is stopped or no further try can help.
pub fn run(contact: &Contact, store: &Store, stop: &Stop, report: Reporter) {
    let take_seat = |contact: &Contact| {
        report(Report::Seated(
            store.hold_seat(contact).ok_or(Fault::SeatTaken)?,
        ));
        Ok(())
    };
    let outcome = match &contact.role {
        &Role::Host { port, lan } => host::Door::open(port, lan).and_then(|door| {
            let role = Role::Host {
                port: door.address.port,
                lan,
            };
            take_seat(&Contact {
                role,
                ..contact.clone()
            })?;
            door.serve(&contact.code, stop, report);
            Ok(())
        }),
        Role::Guest { address } => {
            take_seat(contact).and_then(|()| guest::visit(address, &contact.code, stop, report))
        }
    };
    outcome.unwrap_or_else(|fault| report(Report::Down(fault)));
}
