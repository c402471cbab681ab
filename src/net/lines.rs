//! The lines of a connection, with limits on how long one is and how long it takes.

use std::io::{BufRead, BufReader, ErrorKind, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::ConnectionError;
use crate::session::remote::ProtocolError;

const LONGEST_LINE: usize = 64 << 10;

/// With no whole line for this long, the other side is taken to be gone.
pub const TIMEOUT: Duration = Duration::from_secs(7);

pub struct LineStream(BufReader<TcpStream>);

impl LineStream {
    pub fn new(stream: TcpStream) -> Result<LineStream, ConnectionError> {
        // A listener that polls may hand that habit on to its connections.
        (stream.set_nonblocking(false))
            .and(stream.set_nodelay(true))
            .and(stream.set_write_timeout(Some(TIMEOUT)))
            .map_err(|_| ConnectionError::Lost)?;
        Ok(LineStream(BufReader::new(stream)))
    }

    pub fn stream(&self) -> &TcpStream {
        self.0.get_ref()
    }

    /// The next line. One that is cut short is a lost link, and never a message.
    pub fn read_line(&mut self) -> Result<Vec<u8>, ConnectionError> {
        let (deadline, mut line) = (Instant::now() + TIMEOUT, Vec::new());
        loop {
            // No time at all is refused as a timeout, so a trickle of bytes ends here too.
            let left = deadline.saturating_duration_since(Instant::now());
            self.stream()
                .set_read_timeout(Some(left))
                .map_err(|_| ConnectionError::Lost)?;
            let arrived = match self.0.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Ok([]) | Err(_) => return Err(ConnectionError::Lost),
                Ok(arrived) => arrived,
            };
            let end = arrived.iter().position(|&byte| byte == b'\n');
            let taken = end.unwrap_or(arrived.len());
            line.extend(&arrived[..taken]);
            self.0.consume(taken + usize::from(end.is_some()));
            if line.len() > LONGEST_LINE {
                return Err(ConnectionError::Refused(ProtocolError::Oversized));
            }
            if end.is_some() {
                return Ok(line);
            }
        }
    }
}

pub fn parse<T: DeserializeOwned>(line: &[u8]) -> Result<T, ConnectionError> {
    serde_json::from_slice(line).map_err(|_| ConnectionError::Refused(ProtocolError::Malformed))
}

pub fn json(value: &impl Serialize) -> Result<Vec<u8>, ConnectionError> {
    serde_json::to_vec(value).map_err(|_| ConnectionError::Lost)
}

pub fn write(mut stream: &TcpStream, line: &[u8]) -> Result<(), ConnectionError> {
    (stream.write_all(&[line, b"\n"].concat())).map_err(|_| ConnectionError::Lost)
}
