//! How the two terminals find each other.

use std::fmt;
use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::game_core::serde_as_text;
use crate::support::clean::narrow;

pub const DEFAULT_PORT: u16 = 7464;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contact {
    pub code: JoinCode,
    #[serde(flatten)]
    pub role: Role,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "role", rename_all = "snake_case")]
pub enum Role {
    /// Port 0 stands for any that is free. Without `lan`, only this computer can connect.
    Host {
        port: u16,
        lan: bool,
    },
    Guest {
        address: Address,
    },
}

impl Role {
    pub fn is_host(&self) -> bool {
        matches!(self, Role::Host { .. })
    }
}

/// What lets a guest in. Two codes are the same whatever their case, blanks and hyphens.
#[derive(Clone, Debug)]
pub struct JoinCode(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a code is 1 to 32 letters, digits or hyphens")]
pub struct NotACode;

impl JoinCode {
    /// Eight digits, which read aloud alike in any language.
    pub fn fresh() -> JoinCode {
        let [left, right] = [(); 2].map(|()| rand::random_range(0..10_000));
        JoinCode(format!("{left:04}-{right:04}"))
    }

    /// The form that counts.
    pub fn key(&self) -> String {
        self.0.replace('-', "").to_lowercase()
    }
}

impl PartialEq for JoinCode {
    fn eq(&self, other: &JoinCode) -> bool {
        self.key() == other.key()
    }
}

impl Eq for JoinCode {}

impl FromStr for JoinCode {
    type Err = NotACode;

    fn from_str(text: &str) -> Result<JoinCode, NotACode> {
        // A Japanese keyboard gives a long-vowel mark for a hyphen.
        let code = narrow(text).replace([' ', 'ー', '−'], "-");
        let code = code.trim_matches('-');
        // Anything else would need quoting in the line that the guest types.
        let is_plain = code
            .chars()
            .all(|letter| letter.is_alphanumeric() || "-_.".contains(letter));
        let fits = (1..=32).contains(&code.chars().count());
        (is_plain && fits)
            .then(|| JoinCode(code.to_owned()))
            .ok_or(NotACode)
    }
}

impl fmt::Display for JoinCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

serde_as_text!(JoinCode);

/// A host's name or number, and its port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub host: String,
    pub port: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an address is a name or number and a port, such as 127.0.0.1:7464")]
pub struct NotAnAddress;

impl From<SocketAddr> for Address {
    fn from(socket: SocketAddr) -> Address {
        Address {
            host: socket.ip().to_string(),
            port: socket.port(),
        }
    }
}

impl FromStr for Address {
    type Err = NotAnAddress;

    fn from_str(text: &str) -> Result<Address, NotAnAddress> {
        let text = narrow(text).replace('。', ".");
        let text = text.trim();
        let with_usual_port = text
            .parse()
            .map(|ip: IpAddr| SocketAddr::new(ip, DEFAULT_PORT));
        if let Ok(socket) = text.parse::<SocketAddr>().or(with_usual_port) {
            return Ok(socket.into());
        }
        let (host, port) = match text.split_once(':') {
            Some((host, port)) => (host, port.parse().map_err(|_| NotAnAddress)?),
            None => (text, DEFAULT_PORT),
        };
        let is_name = host
            .chars()
            .all(|letter| letter.is_ascii_alphanumeric() || "-_.".contains(letter));
        (is_name && !host.is_empty())
            .then(|| Address {
                host: host.to_owned(),
                port,
            })
            .ok_or(NotAnAddress)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.host.contains(':') {
            true => write!(f, "[{}]:{}", self.host, self.port),
            false => write!(f, "{}:{}", self.host, self.port),
        }
    }
}

serde_as_text!(Address);
