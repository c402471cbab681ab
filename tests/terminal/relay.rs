//! Stands between a guest and a host on loopback, to record what passes and to cut it short.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

#[derive(Default)]
struct State {
    traffic: String,
    cut_at: Option<&'static str>,
    cuts: usize,
}

pub struct Relay {
    pub port: u16,
    state: Arc<Mutex<State>>,
}

impl Relay {
    pub fn to(host_port: u16) -> Relay {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay = Relay {
            port: listener.local_addr().unwrap().port(),
            state: Arc::default(),
        };
        let state = relay.state.clone();
        thread::spawn(move || {
            for guest in listener.incoming().flatten() {
                let Ok(host) = TcpStream::connect(("127.0.0.1", host_port)) else {
                    continue;
                };
                for (from, to) in [(&guest, &host), (&host, &guest)] {
                    let (from, to, state) = (
                        from.try_clone().unwrap(),
                        to.try_clone().unwrap(),
                        state.clone(),
                    );
                    thread::spawn(move || pass_on(from, to, &state));
                }
            }
        });
        relay
    }

    /// All that has passed, in both directions.
    pub fn traffic(&self) -> String {
        self.state.lock().unwrap().traffic.clone()
    }

    /// Breaks the connection once, just before `text` would pass.
    pub fn cut_at(&self, text: &'static str) {
        self.state.lock().unwrap().cut_at = Some(text);
    }

    pub fn cuts(&self) -> usize {
        self.state.lock().unwrap().cuts
    }
}

fn pass_on(mut from: TcpStream, mut to: TcpStream, state: &Mutex<State>) {
    let mut chunk = [0; 1 << 16];
    while let Ok(length @ 1..) = from.read(&mut chunk) {
        let (text, mut state) = (
            String::from_utf8_lossy(&chunk[..length]),
            state.lock().unwrap(),
        );
        let cut = state.cut_at.and_then(|wanted| text.find(wanted));
        state.traffic += &text;
        _ = to.write_all(&chunk[..cut.unwrap_or(length)]);
        if cut.is_some() {
            (state.cut_at, state.cuts) = (None, state.cuts + 1);
            break;
        }
    }
    _ = (from.shutdown(Shutdown::Both), to.shutdown(Shutdown::Both));
}
