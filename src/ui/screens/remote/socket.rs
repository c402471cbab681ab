//! A screen's end of the network job: whether there is a connection, and if not, why.

use std::sync::mpsc::Receiver;

use crate::net::{self, ConnectionError, FrameSender, Report};
use crate::play::sync::Frame;
use crate::session::remote::{Address, Contact};
use crate::store::seats::HeldSeat;
use crate::ui::framework::context::Context;
use crate::ui::framework::job::Running;

/// What the game has to know of.
pub enum Arrival {
    Listening(u16),
    Connected,
    Frame(Frame),
    Disconnected,
}

/// Dropping it hangs up, and frees the port.
#[derive(Default)]
pub struct Socket {
    job: Option<(Running, Receiver<Report>)>,
    seat: Option<HeldSeat>,
    sender: Option<FrameSender>,
    is_host: bool,
    /// Where the host is listening.
    pub address: Option<Address>,
    /// Why the last connection ended, until there is another.
    pub error: Option<ConnectionError>,
    /// Why the host last rejected a client.
    pub rejection: Option<ConnectionError>,
    pub was_connected: bool,
}

impl Socket {
    pub fn open(contact: Contact, context: &mut Context) -> Socket {
        let is_host = contact.role.is_host();
        let job = context.connect(move |worker| {
            net::run(&contact, worker.store(), &worker.stop, &|report| {
                worker.reply(report)
            })
        });
        Socket {
            job: Some(job),
            is_host,
            ..Socket::default()
        }
    }

    pub fn is_connected(&self) -> bool {
        self.sender.is_some()
    }

    /// Takes in reports up to the next one that concerns the game.
    pub fn next_arrival(&mut self, context: &mut Context) -> Option<Arrival> {
        loop {
            let report = self.job.as_ref()?.1.try_recv().ok()?;
            match report {
                Report::SeatHeld(seat) => self.seat = Some(seat),
                Report::Listening(address) => {
                    return Some(Arrival::Listening(self.address.insert(address).port));
                }
                Report::Rejected(error) => self.rejection = Some(error),
                Report::Connected(sender) => {
                    self.sender = Some(sender);
                    self.error = None;
                    self.rejection = None;
                    self.was_connected = true;
                    return Some(Arrival::Connected);
                }
                Report::Received(frame) if self.is_connected() => {
                    return Some(Arrival::Frame(frame));
                }
                Report::Received(_) => {}
                // After this side has hung up for a reason, the loss that follows is no news.
                Report::Down(ConnectionError::Lost)
                    if !self.is_connected() && self.error.is_some() => {}
                Report::Down(error) => {
                    self.hang_up(error, context);
                    return Some(Arrival::Disconnected);
                }
            }
        }
    }

    pub fn send(&self, frame: Frame, context: &mut Context) {
        if let Some(sender) = &self.sender {
            context.send(sender.clone(), frame);
        }
    }

    /// Ends the connection. A host goes on listening, but a guest connects again only if that may help.
    pub fn hang_up(&mut self, error: ConnectionError, context: &mut Context) {
        if let ConnectionError::Refused(reason) = error {
            self.send(Frame::Bye { reason }, context);
        }
        self.sender = None;
        self.error = Some(error);
        if !self.is_host && !error.is_temporary() {
            self.job = None;
            self.seat = None;
        }
    }
}
