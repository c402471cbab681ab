//! Listens for the guest. Every caller gets a thread, so that none can keep another waiting.

use std::collections::VecDeque;
use std::net::{IpAddr, Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::lines::Lines;
use super::{Fault, Report, Reporter, handshake, wire};
use crate::session::remote::{Address, JoinCode};
use crate::support::Stop;

/// The standard library cannot interrupt a wait for a caller, so the listener looks this often.
const POLL: Duration = Duration::from_millis(50);

/// For a while after a wrong code every answer is late, so that a quick one gives nothing away.
const PENALTY: Duration = Duration::from_secs(1);
const SUSPICION: Duration = Duration::from_secs(60);

/// With the penalty, this bounds the guesses that can be tried in a second.
const MOST_CALLERS: usize = 32;

fn bind(port: u16, lan: bool) -> Result<TcpListener, Fault> {
    let ip = if lan {
        Ipv4Addr::UNSPECIFIED
    } else {
        Ipv4Addr::LOCALHOST
    };
    TcpListener::bind((ip, port)).map_err(|error| Fault::CannotListen(error.kind()))
}

/// Whether a host could listen there now.
pub fn check_port(port: u16, lan: bool) -> Result<(), Fault> {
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

pub struct Door {
    listener: TcpListener,
    /// What the guest should dial.
    pub address: Address,
}

impl Door {
    pub fn open(port: u16, lan: bool) -> Result<Door, Fault> {
        // The listener of a game that has just been left takes a moment to close.
        let listener = bind(port, lan).or_else(|_| {
            thread::sleep(4 * POLL);
            bind(port, lan)
        })?;
        let bound = listener.set_nonblocking(true).and(listener.local_addr());
        let port = bound
            .map_err(|error| Fault::CannotListen(error.kind()))?
            .port();
        let ip = lan
            .then(lan_address)
            .flatten()
            .unwrap_or(Ipv4Addr::LOCALHOST.into());
        Ok(Door {
            listener,
            address: SocketAddr::new(ip, port).into(),
        })
    }

    pub fn serve(self, code: &JoinCode, stop: &Stop, report: Reporter) {
        report(Report::Listening(self.address));
        let hall = &Hall::default();
        thread::scope(|scope| {
            while !stop.is_raised() {
                match self.listener.accept() {
                    Ok((stream, caller)) => {
                        hall.make_room_for(caller, &stream);
                        let receive = move || hall.receive(stream, caller, code, report);
                        _ = thread::Builder::new().spawn_scoped(scope, receive);
                        thread::sleep(POLL / 10);
                    }
                    Err(_) => thread::sleep(POLL),
                }
            }
            drop(self.listener);
            hall.state().waiting.drain(..).for_each(hang_up);
        });
    }
}

/// The callers who have not been let in, and the one seat that they ask for.
#[derive(Default)]
struct Hall(Mutex<HallState>);

#[derive(Default)]
struct HallState {
    /// Oldest first.
    waiting: VecDeque<(SocketAddr, TcpStream)>,
    last_wrong_code: Option<Instant>,
    has_guest: bool,
}

/// Frees the seat when it is dropped.
struct Admission<'a>(&'a Hall);

impl Drop for Admission<'_> {
    fn drop(&mut self) {
        self.0.state().has_guest = false;
    }
}

fn hang_up((_, stream): (SocketAddr, TcpStream)) {
    _ = stream.shutdown(Shutdown::Both);
}

impl Hall {
    fn state(&self) -> MutexGuard<'_, HallState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// In a full hall, the computer with the most callers loses its oldest.
    fn make_room_for(&self, caller: SocketAddr, stream: &TcpStream) {
        let waiting = &mut self.state().waiting;
        if waiting.len() >= MOST_CALLERS {
            let crowd = |at: &usize| {
                waiting
                    .iter()
                    .filter(|(other, _)| other.ip() == waiting[*at].0.ip())
                    .count()
            };
            let oldest = (0..waiting.len()).rev().max_by_key(crowd);
            oldest
                .and_then(|at| waiting.remove(at))
                .into_iter()
                .for_each(hang_up);
        }
        waiting.extend(stream.try_clone().map(|stream| (caller, stream)));
    }

    fn admit(&self, knows_code: bool) -> Result<Admission<'_>, Fault> {
        if !knows_code {
            self.state().last_wrong_code = Some(Instant::now());
        }
        let last_wrong_code = self.state().last_wrong_code;
        if last_wrong_code.is_some_and(|moment| moment.elapsed() < SUSPICION) {
            thread::sleep(PENALTY);
        }
        if !knows_code {
            return Err(Fault::WrongCode);
        }
        let was_taken = std::mem::replace(&mut self.state().has_guest, true);
        if was_taken {
            Err(Fault::Busy)
        } else {
            Ok(Admission(self))
        }
    }

    fn receive(&self, stream: TcpStream, caller: SocketAddr, code: &JoinCode, report: Reporter) {
        let greeted = Lines::new(stream).and_then(|mut lines| {
            let admission =
                handshake::greet_guest(&mut lines, code, |knows_code| self.admit(knows_code))?;
            Ok((lines, admission))
        });
        self.state().waiting.retain(|&(other, _)| other != caller);
        match greeted {
            // The seat is freed only after the report, so that the next guest's reports follow it.
            Ok((lines, _admission)) => report(Report::Down(wire::converse(lines, report))),
            Err(fault @ (Fault::WrongCode | Fault::Version { .. })) => {
                report(Report::TurnedAway(fault))
            }
            Err(_) => {}
        }
    }
}
