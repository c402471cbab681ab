//! Stands between a guest and a host on loopback, to record what passes and to meddle with it.

use std::io::{BufRead, BufReader, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

/// What is done to one frame.
#[derive(Clone, Copy, Debug)]
pub enum Meddling {
    Cut,
    Change,
    Replay,
    /// It passes after the next one.
    Delay,
}

#[derive(Default)]
struct State {
    traffic: String,
    meddling: Option<Meddling>,
    connections: usize,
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
                state.lock().unwrap().connections += 1;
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

    /// Meddles with the next frame, in whichever direction.
    pub fn meddle(&self, meddling: Meddling) {
        self.state.lock().unwrap().meddling = Some(meddling);
    }

    pub fn connections(&self) -> usize {
        self.state.lock().unwrap().connections
    }
}

fn pass_on(from: TcpStream, mut to: TcpStream, state: &Mutex<State>) {
    let mut held = String::new();
    for line in BufReader::new(&from).lines().map_while(Result::ok) {
        let (line, mut state) = (line + "\n", state.lock().unwrap());
        state.traffic += &line;
        let passed = match state.meddling.take_if(|_| !line.starts_with('{')) {
            None => line + &std::mem::take(&mut held),
            Some(Meddling::Cut) => {
                _ = to.write_all(&line.as_bytes()[..line.len() / 2]);
                break;
            }
            Some(Meddling::Change) => format!("{}{}", u8::from(line.starts_with('0')), &line[1..]),
            Some(Meddling::Replay) => line.repeat(2),
            Some(Meddling::Delay) => std::mem::replace(&mut held, line),
        };
        _ = to.write_all(passed.as_bytes());
    }
    _ = (from.shutdown(Shutdown::Both), to.shutdown(Shutdown::Both));
}
