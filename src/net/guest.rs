//! Connects to the host.

use std::net::{TcpStream, ToSocketAddrs};
use std::thread;
use std::time::Duration;

use super::cipher::Ciphers;
use super::lines::LineStream;
use super::{ConnectionError, Report, Reporter, frames, handshake};
use crate::session::remote::{Address, JoinCode};
use crate::support::Stop;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(4);
const PAUSE: Duration = Duration::from_millis(500);

pub fn keep_connecting(
    address: &Address,
    code: &JoinCode,
    stop: &Stop,
    report: Reporter,
) -> Result<(), ConnectionError> {
    while !stop.is_raised() {
        let error = connect(address, code).map_or_else(
            |error| error,
            |(lines, ciphers)| frames::exchange(lines, ciphers, report),
        );
        if !error.is_temporary() {
            return Err(error);
        }
        report(Report::Down(error));
        thread::sleep(PAUSE);
    }
    Ok(())
}

fn connect(address: &Address, code: &JoinCode) -> Result<(LineStream, Ciphers), ConnectionError> {
    let sockets = (address.host.as_str(), address.port).to_socket_addrs();
    let stream = sockets
        .into_iter()
        .flatten()
        .find_map(|socket| TcpStream::connect_timeout(&socket, CONNECT_TIMEOUT).ok());
    // Connecting to a free port of one's own computer can, by chance, connect a socket to itself.
    let stream = stream.filter(|stream| stream.local_addr().ok() != stream.peer_addr().ok());
    let mut lines = LineStream::new(stream.ok_or(ConnectionError::NoAnswer)?)?;
    let ciphers = handshake::greet_host(&mut lines, code)?;
    Ok((lines, ciphers))
}
