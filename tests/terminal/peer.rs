//! A guest written from `docs/two-terminals.md` alone, which can be made to misbehave.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::time::Duration;

use chacha20poly1305::aead::Aead;
use chacha20poly1305::{ChaCha20Poly1305, KeyInit, Nonce};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use spake2::{Ed25519Group, Identity, Password, Spake2};

pub const SALT: &str = "000102030405060708090a0b0c0d0e0f";

pub struct Peer {
    reader: BufReader<TcpStream>,
    terms: Value,
    sent: usize,
    /// Present once the host has let it in.
    key: Option<ChaCha20Poly1305>,
    /// How many lines the host and the guest have encrypted.
    counts: [u64; 2],
    /// Every frame that has arrived, decrypted.
    pub heard: String,
}

impl Peer {
    pub fn connect(port: u16) -> Peer {
        let stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(60)))
            .unwrap();
        Peer {
            reader: BufReader::new(stream),
            terms: Value::Null,
            sent: 0,
            key: None,
            counts: [0, 0],
            heard: String::new(),
        }
    }

    /// Answers the challenge, and returns the host's verdict.
    pub fn knock(&mut self, code: &str) -> Value {
        let theirs = hex::decode(self.next("challenge")["share"].as_str().unwrap()).unwrap();
        let (host, guest) = (
            Identity::new(b"biteflip 2 host"),
            Identity::new(b"biteflip 2 guest"),
        );
        let (exchange, share) =
            Spake2::<Ed25519Group>::start_b(&Password::new(code), &host, &guest);
        let key = ChaCha20Poly1305::new_from_slice(&exchange.finish(&theirs).unwrap()).unwrap();
        let proof = hex::encode(key.encrypt(&self.nonce(1), &b""[..]).unwrap());
        self.send(
            json!({"protocol": 2, "type": "proof", "share": hex::encode(share), "proof": proof}),
        );
        let verdict = self.next("");
        if let Some(proof) = verdict["proof"].as_str() {
            key.decrypt(&self.nonce(0), &hex::decode(proof).unwrap()[..])
                .unwrap();
            self.key = Some(key);
        }
        verdict["type"].clone()
    }

    fn nonce(&mut self, sender: usize) -> Nonce {
        let mut nonce = Nonce::default();
        nonce[0] = sender as u8;
        nonce[4..].copy_from_slice(&self.counts[sender].to_be_bytes());
        self.counts[sender] += 1;
        nonce
    }

    /// Joins a game in which nothing has happened yet.
    pub fn join(port: u16, code: &str, name: &str) -> Peer {
        // The seat of a guest who has just been dismissed takes a moment to come free.
        let tries = (0..1000).map(|_| Peer::connect(port));
        let mut let_in =
            tries.filter_map(|mut peer| (peer.knock(code) == "welcome").then_some(peer));
        let mut peer = let_in.next().unwrap();
        peer.terms = peer.next("hello")["terms"].clone();
        let digest = hex::encode(Sha256::digest(""));
        peer.send(json!({"type": "hello", "name": name, "terms": peer.terms, "sent": 0, "received": 0, "digest": digest}));
        peer
    }

    pub fn send(&mut self, line: impl ToString) {
        let mut line = line.to_string();
        if let Some(key) = self.key.clone() {
            line = hex::encode(key.encrypt(&self.nonce(1), line.as_bytes()).unwrap());
        }
        _ = (self.reader.get_mut()).write_all((line + "\n").as_bytes());
    }

    pub fn say(&mut self, message: Value) {
        self.sent += 1;
        self.send(json!({"type": "message", "game": 1, "number": self.sent, "message": message}));
    }

    pub fn seal(&mut self, number: &str) {
        let text = format!(
            "biteflip seal {} 1 2 {SALT} {number}",
            self.terms["id"].as_str().unwrap()
        );
        self.say(json!({"seal": hex::encode(Sha256::digest(text))}));
    }

    /// The next line that holds some text.
    pub fn next(&mut self, text: &str) -> Value {
        loop {
            let mut line = (&mut self.reader).lines().next().expect(text).unwrap();
            if let Some(key) = self.key.clone() {
                let plain = key.decrypt(&self.nonce(0), &hex::decode(line).unwrap()[..]);
                line = String::from_utf8(plain.unwrap()).unwrap();
                self.heard += &line;
            }
            if line.contains(text) {
                return serde_json::from_str(&line).unwrap();
            }
        }
    }
}
