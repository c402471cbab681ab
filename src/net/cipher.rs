//! Encrypts and authenticates the lines of one direction of a connection.

use chacha20poly1305::aead::Aead;
use chacha20poly1305::{ChaCha20Poly1305, KeyInit, Nonce};

use super::ConnectionError;

/// Texts are filled up to a multiple of this, so that their lengths tell no name or move.
const BLOCK: usize = 512;

#[derive(Clone, Copy)]
pub enum Sender {
    Host,
    Guest,
}

/// Each line has its sender and its place in the order as its nonce, so that one which is
/// replayed, reflected, left out or moved cannot be opened.
pub struct Cipher {
    key: ChaCha20Poly1305,
    sender: Sender,
    count: u64,
}

/// Both directions.
pub struct Ciphers {
    pub outgoing: Cipher,
    pub incoming: Cipher,
}

impl Ciphers {
    pub fn new(
        key: &[u8],
        this_side: Sender,
        other_side: Sender,
    ) -> Result<Ciphers, ConnectionError> {
        let key = ChaCha20Poly1305::new_from_slice(key).map_err(|_| ConnectionError::Lost)?;
        let cipher = |sender| Cipher {
            key: key.clone(),
            sender,
            count: 0,
        };
        Ok(Ciphers {
            outgoing: cipher(this_side),
            incoming: cipher(other_side),
        })
    }
}

impl Cipher {
    /// In hex.
    pub fn encrypt(&mut self, mut text: Vec<u8>) -> Result<String, ConnectionError> {
        text.resize(text.len().next_multiple_of(BLOCK), b' ');
        let nonce = self.next_nonce();
        let encrypted = self.key.encrypt(&nonce, &text[..]);
        encrypted
            .map(hex::encode)
            .map_err(|_| ConnectionError::Lost)
    }

    /// Anyone on the way may have spoiled a line, so that is a lost link and no fault of the peer's.
    pub fn decrypt(&mut self, line: &[u8]) -> Result<Vec<u8>, ConnectionError> {
        let encrypted = hex::decode(line).map_err(|_| ConnectionError::Lost)?;
        let nonce = self.next_nonce();
        (self.key.decrypt(&nonce, &encrypted[..])).map_err(|_| ConnectionError::Lost)
    }

    fn next_nonce(&mut self) -> Nonce {
        let mut nonce = Nonce::default();
        nonce[0] = self.sender as u8;
        nonce[4..].copy_from_slice(&self.count.to_be_bytes());
        self.count += 1;
        nonce
    }
}
