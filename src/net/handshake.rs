//! Turns the short code into a key by SPAKE2. An onlooker gets nothing to test a guess against, and
//! whoever takes part gets one guess.

use serde::{Deserialize, Serialize};
use spake2::{Ed25519Group, Identity, Password, Spake2};

use super::ConnectionError;
use super::cipher::{Ciphers, Sender};
use super::lines::{self, LineStream};
use crate::session::remote::JoinCode;

/// The version of the protocol.
pub const PROTOCOL: u32 = 2;

/// A `proof` is an empty text, encrypted: only a side that has the key can make one.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Handshake {
    Challenge {
        #[serde(with = "hex")]
        share: Vec<u8>,
    },
    Proof {
        #[serde(with = "hex")]
        share: Vec<u8>,
        proof: String,
    },
    Welcome {
        proof: String,
    },
    WrongCode,
    Busy,
    WrongVersion,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    protocol: u32,
    #[serde(flatten)]
    content: T,
}

fn send(lines: &LineStream, content: Handshake) -> Result<(), ConnectionError> {
    let protocol = PROTOCOL;
    lines::write(
        lines.stream(),
        &lines::json(&Versioned { protocol, content })?,
    )
}

/// The version is read first, since another one may differ in any other way.
fn receive(lines: &mut LineStream) -> Result<Handshake, ConnectionError> {
    #[derive(Deserialize)]
    struct Anything {}

    let line = lines.read_line()?;
    match lines::parse::<Versioned<Anything>>(&line)?.protocol {
        PROTOCOL => lines::parse(&line),
        theirs => {
            _ = send(lines, Handshake::WrongVersion);
            Err(ConnectionError::Version { theirs })
        }
    }
}

/// Begins one side's half of the exchange, and gives the share that the other side needs.
fn start(side: Sender, code: &JoinCode) -> (Spake2<Ed25519Group>, Vec<u8>) {
    let password = Password::new(code.key());
    let [host, guest] =
        ["biteflip 2 host", "biteflip 2 guest"].map(|it| Identity::new(it.as_bytes()));
    match side {
        Sender::Host => Spake2::start_a(&password, &host, &guest),
        Sender::Guest => Spake2::start_b(&password, &host, &guest),
    }
}

/// The host's half. `admit` is told whether the code was right, and decides.
pub fn greet_guest<T>(
    lines: &mut LineStream,
    code: &JoinCode,
    admit: impl FnOnce(bool) -> Result<T, ConnectionError>,
) -> Result<(Ciphers, T), ConnectionError> {
    let (exchange, share) = start(Sender::Host, code);
    send(lines, Handshake::Challenge { share })?;
    let Handshake::Proof { share, proof } = receive(lines)? else {
        return Err(ConnectionError::Lost);
    };
    let key = exchange.finish(&share).map_err(|_| ConnectionError::Lost)?;
    let mut ciphers = Ciphers::new(&key, Sender::Host, Sender::Guest)?;
    let admitted = admit(ciphers.incoming.decrypt(proof.as_bytes()).is_ok());
    let answer = match admitted {
        Ok(_) => Handshake::Welcome {
            proof: ciphers.outgoing.encrypt(Vec::new())?,
        },
        Err(ConnectionError::Busy) => Handshake::Busy,
        Err(_) => Handshake::WrongCode,
    };
    send(lines, answer)?;
    Ok((ciphers, admitted?))
}

/// The guest's half.
pub fn greet_host(lines: &mut LineStream, code: &JoinCode) -> Result<Ciphers, ConnectionError> {
    let as_unknown_server = |error| match error {
        ConnectionError::Refused(_) => ConnectionError::NotAHost,
        ConnectionError::Lost => ConnectionError::NoAnswer,
        other => other,
    };
    let Handshake::Challenge { share: theirs } = receive(lines).map_err(as_unknown_server)? else {
        return Err(ConnectionError::NotAHost);
    };
    let (exchange, share) = start(Sender::Guest, code);
    let key = exchange
        .finish(&theirs)
        .map_err(|_| ConnectionError::NotAHost)?;
    let mut ciphers = Ciphers::new(&key, Sender::Guest, Sender::Host)?;
    let proof = ciphers.outgoing.encrypt(Vec::new())?;
    send(lines, Handshake::Proof { share, proof })?;
    match receive(lines).map_err(as_unknown_server)? {
        Handshake::Welcome { proof } if ciphers.incoming.decrypt(proof.as_bytes()).is_ok() => {
            Ok(ciphers)
        }
        Handshake::Busy => Err(ConnectionError::Busy),
        _ => Err(ConnectionError::WrongCode),
    }
}
