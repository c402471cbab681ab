//! Each side proves that it knows the code, without sending it. The guest goes first, so that a
//! stranger who connects is given nothing to test guesses against.

use hmac::{Hmac, Mac};
use serde::{Deserialize, Serialize};
use sha2::Sha256;

use super::Fault;
use super::lines::{self, Lines};
use crate::session::remote::{Digest, JoinCode, Token};

/// The version of the protocol.
pub const PROTOCOL: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Greeting {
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

fn send(lines: &Lines, content: Greeting) -> Result<(), Fault> {
    lines::write(
        lines.stream(),
        &Versioned {
            protocol: PROTOCOL,
            content,
        },
    )
}

/// The version is read first, since another one may differ in any other way.
fn receive(lines: &mut Lines) -> Result<Greeting, Fault> {
    #[derive(Deserialize)]
    struct Anything {}

    let line = lines.read_line()?;
    match lines::parse::<Versioned<Anything>>(&line)?.protocol {
        PROTOCOL => lines::parse(&line),
        theirs => {
            _ = send(lines, Greeting::WrongVersion);
            Err(Fault::Version { theirs })
        }
    }
}

/// The two nonces of one connection, and the code that both sides should know.
struct Riddle<'a> {
    code: &'a JoinCode,
    host: Token,
    guest: Token,
}

impl Riddle<'_> {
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

    fn is_solved(&self, prover: &str, proof: Digest) -> bool {
        self.mac(prover).verify_slice(&proof.0).is_ok()
    }
}

/// The host's half. `admit` is told whether the code was right, and decides.
pub fn greet_guest<T>(
    lines: &mut Lines,
    code: &JoinCode,
    admit: impl FnOnce(bool) -> Result<T, Fault>,
) -> Result<T, Fault> {
    let host = Token::fresh();
    send(lines, Greeting::Challenge { nonce: host })?;
    let Greeting::Proof {
        nonce: guest,
        proof,
    } = receive(lines)?
    else {
        return Err(Fault::Lost);
    };
    let riddle = Riddle { code, host, guest };
    let admitted = admit(riddle.is_solved("guest", proof));
    let answer = match admitted {
        Ok(_) => Greeting::Welcome {
            proof: riddle.proof("host"),
        },
        Err(Fault::Busy) => Greeting::Busy,
        Err(_) => Greeting::WrongCode,
    };
    send(lines, answer)?;
    admitted
}

/// The guest's half.
pub fn greet_host(lines: &mut Lines, code: &JoinCode) -> Result<(), Fault> {
    let of_a_stranger = |fault| match fault {
        Fault::Refused(_) => Fault::NotAHost,
        Fault::Lost => Fault::NoAnswer,
        other => other,
    };
    let Greeting::Challenge { nonce: host } = receive(lines).map_err(of_a_stranger)? else {
        return Err(Fault::NotAHost);
    };
    let riddle = Riddle {
        code,
        host,
        guest: Token::fresh(),
    };
    send(
        lines,
        Greeting::Proof {
            nonce: riddle.guest,
            proof: riddle.proof("guest"),
        },
    )?;
    match receive(lines).map_err(of_a_stranger)? {
        Greeting::Welcome { proof } if riddle.is_solved("host", proof) => Ok(()),
        Greeting::Busy => Err(Fault::Busy),
        _ => Err(Fault::WrongCode),
    }
}
