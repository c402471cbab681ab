//! Listens for the guest. Every client gets a thread, so that none can keep another waiting.

use std::collections::VecDeque;
use std::net::{IpAddr, Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::lines::LineStream;
use super::{ConnectionError, Report, Reporter, frames, handshake};
use crate::session::remote::{Address, JoinCode};
use crate::support::Stop;

/// The standard library cannot interrupt a wait for a client, so the listener looks this often.
const POLL: Duration = Duration::from_millis(50);

/// For a while after a wrong code every answer is late, so that a quick one gives nothing away.
const PENALTY: Duration = Duration::from_secs(1);
const PENALTY_LASTS: Duration = Duration::from_secs(60);

/// With the penalty, this bounds the guesses that can be tried in a second.
const MOST_CLIENTS: usize = 32;

fn bind(port: u16, lan: bool) -> Result<TcpListener, ConnectionError> {
    let ip = if lan {
        Ipv4Addr::UNSPECIFIED
    } else {
        Ipv4Addr::LOCALHOST
    };
    TcpListener::bind((ip, port)).map_err(|error| ConnectionError::CannotListen(error.kind()))
}

/// Whether a host could listen there now.
pub fn check_port(port: u16, lan: bool) -> Result<(), ConnectionError> {
    bind(port, lan).map(drop)
}

/// This computer's address on the local network, preferring a home network's range.
fn lan_address() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?;
    let usable = interfaces
        .iter()
        .filter_map(|interface| match interface.ip() {
            IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some(ip),
            _ => None,
        });
    usable
        .min_by_key(|ip| (!ip.is_private(), ip.octets()[0] != 192, ip.octets()[0]))
        .map(IpAddr::V4)
}

pub struct Listener {
    socket: TcpListener,
    /// What the guest connects to.
    pub address: Address,
}

impl Listener {
    pub fn open(port: u16, lan: bool) -> Result<Listener, ConnectionError> {
        // The listener of a game that has just been left takes a moment to close.
        let listener = bind(port, lan).or_else(|_| {
            thread::sleep(4 * POLL);
            bind(port, lan)
        })?;
        let bound = listener.set_nonblocking(true).and(listener.local_addr());
        let port = bound
            .map_err(|error| ConnectionError::CannotListen(error.kind()))?
            .port();
        let ip = lan
            .then(lan_address)
            .flatten()
            .unwrap_or(Ipv4Addr::LOCALHOST.into());
        Ok(Listener {
            socket: listener,
            address: SocketAddr::new(ip, port).into(),
        })
    }

    pub fn serve(self, code: &JoinCode, stop: &Stop, report: Reporter) {
        report(Report::Listening(self.address));
        let clients = &PendingClients::default();
        thread::scope(|scope| {
            while !stop.is_raised() {
                match self.socket.accept() {
                    Ok((stream, client)) => {
                        clients.make_room_for(client, &stream);
                        let receive = move || clients.receive(stream, client, code, report);
                        _ = thread::Builder::new().spawn_scoped(scope, receive);
                        thread::sleep(POLL / 10);
                    }
                    Err(_) => thread::sleep(POLL),
                }
            }
            drop(self.socket);
            clients.state().waiting.drain(..).for_each(hang_up);
        });
    }
}

/// The clients who have not been let in, and the one seat that they ask for.
#[derive(Default)]
struct PendingClients(Mutex<PendingState>);

#[derive(Default)]
struct PendingState {
    /// Oldest first.
    waiting: VecDeque<(SocketAddr, TcpStream)>,
    last_wrong_code: Option<Instant>,
    has_guest: bool,
}

/// Frees the seat when it is dropped.
struct Admission<'a>(&'a PendingClients);

impl Drop for Admission<'_> {
    fn drop(&mut self) {
        self.0.state().has_guest = false;
    }
}

fn hang_up((_, stream): (SocketAddr, TcpStream)) {
    _ = stream.shutdown(Shutdown::Both);
}

impl PendingClients {
    fn state(&self) -> MutexGuard<'_, PendingState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// When too many are waiting, the computer with the most clients loses its oldest.
    fn make_room_for(&self, client: SocketAddr, stream: &TcpStream) {
        let waiting = &mut self.state().waiting;
        if waiting.len() >= MOST_CLIENTS {
            let from_same_computer = |at: &usize| {
                waiting
                    .iter()
                    .filter(|(other, _)| other.ip() == waiting[*at].0.ip())
                    .count()
            };
            let oldest = (0..waiting.len()).rev().max_by_key(from_same_computer);
            oldest
                .and_then(|at| waiting.remove(at))
                .into_iter()
                .for_each(hang_up);
        }
        waiting.extend(stream.try_clone().map(|stream| (client, stream)));
    }

    fn admit(&self, knows_code: bool) -> Result<Admission<'_>, ConnectionError> {
        if !knows_code {
            self.state().last_wrong_code = Some(Instant::now());
        }
        let last_wrong_code = self.state().last_wrong_code;
        if last_wrong_code.is_some_and(|moment| moment.elapsed() < PENALTY_LASTS) {
            thread::sleep(PENALTY);
        }
        if !knows_code {
            return Err(ConnectionError::WrongCode);
        }
        let was_taken = std::mem::replace(&mut self.state().has_guest, true);
        if was_taken {
            Err(ConnectionError::Busy)
        } else {
            Ok(Admission(self))
        }
    }

    fn receive(&self, stream: TcpStream, client: SocketAddr, code: &JoinCode, report: Reporter) {
        let greeted = LineStream::new(stream).and_then(|mut lines| {
            let admission =
                handshake::greet_guest(&mut lines, code, |knows_code| self.admit(knows_code))?;
            Ok((lines, admission))
        });
        self.state().waiting.retain(|&(other, _)| other != client);
        match greeted {
            // The seat is freed only after the report, so that the next guest's reports follow it.
            Ok((lines, (ciphers, _admission))) => {
                report(Report::Down(frames::exchange(lines, ciphers, report)))
            }
            Err(error @ (ConnectionError::WrongCode | ConnectionError::Version { .. })) => {
                report(Report::Rejected(error))
            }
            Err(_) => {}
        }
    }
}
