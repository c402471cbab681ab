//! Dials the host.

use std::net::{TcpStream, ToSocketAddrs};
use std::thread;
use std::time::Duration;

use super::lines::Lines;
use super::{Fault, Report, Reporter, handshake, wire};
use crate::session::remote::{Address, JoinCode};
use crate::support::Stop;

const DIAL_TIME: Duration = Duration::from_secs(4);
const PAUSE: Duration = Duration::from_millis(500);

pub fn visit(
    address: &Address,
    code: &JoinCode,
    stop: &Stop,
    report: Reporter,
) -> Result<(), Fault> {
    while !stop.is_raised() {
        let fault =
            dial(address, code).map_or_else(|fault| fault, |lines| wire::converse(lines, report));
        if !fault.is_passing() {
            return Err(fault);
        }
        report(Report::Down(fault));
        thread::sleep(PAUSE);
    }
    Ok(())
}

fn dial(address: &Address, code: &JoinCode) -> Result<Lines, Fault> {
    let sockets = (address.host.as_str(), address.port).to_socket_addrs();
    let stream = sockets
        .into_iter()
        .flatten()
        .find_map(|socket| TcpStream::connect_timeout(&socket, DIAL_TIME).ok());
    // Dialling a free port of one's own computer can, by chance, connect a socket to itself.
    let stream = stream.filter(|stream| stream.local_addr().ok() != stream.peer_addr().ok());
    let mut lines = Lines::new(stream.ok_or(Fault::NoAnswer)?)?;
    handshake::greet_host(&mut lines, code)?;
    Ok(lines)
}
