//! Commitments: a salted hash binds a player to a number, and tells nothing of it.

use rand::RngExt;
use rand::rand_core::UnwrapErr;
use rand::rngs::SysRng;
use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

use super::Terms;
use crate::game_core::numeron::Code;
use crate::game_core::seat::Seat;

/// 128 bits that nobody can guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Token(#[serde(with = "hex")] [u8; 16]);

impl Token {
    /// Comes straight from the operating system, whatever `--seed` says.
    pub fn fresh() -> Token {
        Token(UnwrapErr(SysRng).random())
    }

    pub fn hex(self) -> String {
        hex::encode(self.0)
    }
}

/// A SHA-256 hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digest(#[serde(with = "hex")] pub [u8; 32]);

impl Digest {
    pub fn of(text: &str) -> Digest {
        Digest(Sha256::digest(text).into())
    }
}

/// A secret number with its salt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sealed {
    pub number: Code,
    salt: Token,
}

impl Sealed {
    pub fn new(number: Code) -> Sealed {
        Sealed {
            number,
            salt: Token::fresh(),
        }
    }

    /// The game and the seat go into the hash, so that nobody can pass off the other's seal as theirs.
    pub fn seal(self, terms: &Terms, seat: Seat) -> Digest {
        let (id, game, seat) = (terms.id.hex(), terms.game, seat as u8 + 1);
        Digest::of(&format!(
            "biteflip seal {id} {game} {seat} {} {}",
            self.salt.hex(),
            self.number
        ))
    }
}
