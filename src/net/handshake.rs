//! Each side proves that it knows the code, without sending it. The guest goes first, so that a
//! stranger who connects is given nothing to test guesses against.

use hmac::{Hmac, Mac};
use serde::{Deserialize, Serialize};
use sha2::Sha256;

use super::ConnectionError;
use super::lines::{self, LineStream};
use crate::session::remote::{Digest, JoinCode, Token};

/// The version of the protocol.
pub const PROTOCOL: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Handshake {
    Challenge { nonce: Token },
    Proof { nonce: Token, proof: Digest },
    Welcome { proof: Digest },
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
    lines::write(
        lines.stream(),
        &Versioned {
            protocol: PROTOCOL,
            content,
        },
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

/// The two nonces of one connection, and the code that both sides should know.
struct Challenge<'a> {
    code: &'a JoinCode,
    host: Token,
    guest: Token,
}

impl Challenge<'_> {
    fn mac(&self, prover: &str) -> Hmac<Sha256> {
        let key = Digest::of(&self.code.key()).0;
        let mac = Hmac::<Sha256>::new_from_slice(&key).expect("HMAC takes a key of any length");
        mac.chain_update(format!(
            "biteflip {prover} {} {}",
            self.host.hex(),
            self.guest.hex()
        ))
    }

    fn proof(&self, prover: &str) -> Digest {
        Digest(self.mac(prover).finalize().into_bytes().into())
    }

    fn is_proved(&self, prover: &str, proof: Digest) -> bool {
        self.mac(prover).verify_slice(&proof.0).is_ok()
    }
}

/// The host's half. `admit` is told whether the code was right, and decides.
pub fn greet_guest<T>(
    lines: &mut LineStream,
    code: &JoinCode,
    admit: impl FnOnce(bool) -> Result<T, ConnectionError>,
) -> Result<T, ConnectionError> {
    let host = Token::fresh();
    send(lines, Handshake::Challenge { nonce: host })?;
    let Handshake::Proof {
        nonce: guest,
        proof,
    } = receive(lines)?
    else {
        return Err(ConnectionError::Lost);
    };
    let challenge = Challenge { code, host, guest };
    let admitted = admit(challenge.is_proved("guest", proof));
    let answer = match admitted {
        Ok(_) => Handshake::Welcome {
            proof: challenge.proof("host"),
        },
        Err(ConnectionError::Busy) => Handshake::Busy,
        Err(_) => Handshake::WrongCode,
    };
    send(lines, answer)?;
    admitted
}

/// The guest's half.
pub fn greet_host(lines: &mut LineStream, code: &JoinCode) -> Result<(), ConnectionError> {
    let as_unknown_server = |error| match error {
        ConnectionError::Refused(_) => ConnectionError::NotAHost,
        ConnectionError::Lost => ConnectionError::NoAnswer,
        other => other,
    };
    let Handshake::Challenge { nonce: host } = receive(lines).map_err(as_unknown_server)? else {
        return Err(ConnectionError::NotAHost);
    };
    let challenge = Challenge {
        code,
        host,
        guest: Token::fresh(),
    };
    send(
        lines,
        Handshake::Proof {
            nonce: challenge.guest,
            proof: challenge.proof("guest"),
        },
    )?;
    match receive(lines).map_err(as_unknown_server)? {
        Handshake::Welcome { proof } if challenge.is_proved("host", proof) => Ok(()),
        Handshake::Busy => Err(ConnectionError::Busy),
        _ => Err(ConnectionError::WrongCode),
    }
}
