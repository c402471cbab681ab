//! A connection once both sides are known: its frames, and the pings that show it to be alive.

use std::net::{Shutdown, TcpStream};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::cipher::{Cipher, Ciphers};
use super::lines::{self, LineStream};
use super::{ConnectionError, Report, Reporter};
use crate::play::sync::Frame;
use crate::session::remote::ProtocolError;

const PING_EVERY: Duration = Duration::from_secs(2);

/// More frames than any evening of games has. It bounds what a flood can queue up in memory.
const MOST_FRAMES: usize = 100_000;

/// The sending end of a connection, which closes when the last clone is dropped.
#[derive(Clone, Debug)]
pub struct FrameSender(Sender<Frame>);

impl FrameSender {
    /// Never waits. What a dead connection loses is sent again on the next.
    pub fn send(&self, frame: Frame) {
        _ = self.0.send(frame);
    }
}

/// Reports the connection and each frame that arrives, and returns why it ended.
pub fn exchange(mut lines: LineStream, ciphers: Ciphers, report: Reporter) -> ConnectionError {
    let Ciphers {
        outgoing,
        mut incoming,
    } = ciphers;
    let (sender, frames) = mpsc::channel();
    let writer = (lines.stream().try_clone()).and_then(|stream| {
        thread::Builder::new().spawn(move || write_frames(&stream, outgoing, &frames))
    });
    if writer.is_err() {
        return ConnectionError::Lost;
    }
    report(Report::Connected(FrameSender(sender)));
    let mut room = MOST_FRAMES;
    while room > 0 {
        let text = lines.read_line().and_then(|line| incoming.decrypt(&line));
        match text.and_then(|text| lines::parse(&text)) {
            Ok(Frame::Ping) => {}
            Ok(Frame::Bye { reason }) => return ConnectionError::RefusedByPeer(reason),
            Ok(frame) => {
                room -= 1;
                report(Report::Received(frame));
            }
            Err(error) => return error,
        }
    }
    ConnectionError::Refused(ProtocolError::Oversized)
}

fn write_frames(stream: &TcpStream, mut cipher: Cipher, frames: &Receiver<Frame>) {
    loop {
        let frame = match frames.recv_timeout(PING_EVERY) {
            Ok(frame) => frame,
            Err(RecvTimeoutError::Timeout) => Frame::Ping,
            Err(RecvTimeoutError::Disconnected) => break,
        };
        let line = lines::json(&frame).and_then(|text| cipher.encrypt(text));
        if line
            .and_then(|line| lines::write(stream, line.as_bytes()))
            .is_err()
        {
            break;
        }
    }
    _ = stream.shutdown(Shutdown::Both);
}
