//! A guest written from `docs/two-terminals.md` alone, which can be made to misbehave.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::time::Duration;

use hmac::{Hmac, Mac};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

pub const SALT: &str = "000102030405060708090a0b0c0d0e0f";

pub struct Peer {
    reader: BufReader<TcpStream>,
    terms: Value,
    sent: usize,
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
        }
    }

    /// Answers the challenge, and returns the host's verdict.
    pub fn knock(&mut self, code: &str) -> Value {
        let nonce = self.next("challenge")["nonce"].clone();
        let mac = Hmac::<Sha256>::new_from_slice(&Sha256::digest(code)).unwrap();
        let mac = mac.chain_update(format!("biteflip guest {} {SALT}", nonce.as_str().unwrap()));
        let proof = hex::encode(mac.finalize().into_bytes());
        self.send(json!({"protocol": 1, "type": "proof", "nonce": SALT, "proof": proof}));
        self.next("")["type"].clone()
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
        _ = self
            .reader
            .get_mut()
            .write_all((line.to_string() + "\n").as_bytes());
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
        let mut lines = (&mut self.reader).lines().map(Result::unwrap);
        serde_json::from_str(&lines.find(|line| line.contains(text)).expect(text)).unwrap()
    }
}
