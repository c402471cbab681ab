//! A screen's end of the network: whether there is a connection, and if not, why.

use crate::net::{self, Fault, Frame, FrameSender, Report};
use crate::session::remote::{Address, Contact};
use crate::store::seats::HeldSeat;
use crate::ui::framework::context::Context;
use crate::ui::framework::job::Task;

/// What the game has to act on.
pub enum Arrival {
    Connection,
    Frame(Frame),
}

/// Dropping it hangs up, and frees the port.
#[derive(Default)]
pub struct Link {
    task: Option<Task<Report>>,
    seat: Option<HeldSeat>,
    wire: Option<FrameSender>,
    is_host: bool,
    /// Where the host is listening.
    pub address: Option<Address>,
    /// Why the last connection ended, until there is another.
    pub fault: Option<Fault>,
    /// Why the host last refused a caller.
    pub turned_away: Option<Fault>,
    pub was_connected: bool,
}

impl Link {
    pub fn open(contact: Contact, context: &mut Context) -> Link {
        let is_host = contact.role.is_host();
        let task = context.connect(move |worker| {
            net::run(&contact, worker.store(), &worker.stop, &|report| {
                worker.reply(report)
            })
        });
        Link {
            task: Some(task),
            is_host,
            ..Link::default()
        }
    }

    pub fn is_connected(&self) -> bool {
        self.wire.is_some()
    }

    /// Takes in reports up to the next one that concerns the game.
    pub fn next_arrival(&mut self, context: &mut Context) -> Option<Arrival> {
        loop {
            let report = self.task.as_ref()?.replies().next()?;
            match report {
                Report::Seated(seat) => self.seat = Some(seat),
                Report::Listening(address) => self.address = Some(address),
                Report::TurnedAway(fault) => self.turned_away = Some(fault),
                Report::Connected(wire) => {
                    (self.wire, self.fault, self.turned_away) = (Some(wire), None, None);
                    self.was_connected = true;
                    return Some(Arrival::Connection);
                }
                Report::Heard(frame) if self.is_connected() => return Some(Arrival::Frame(frame)),
                Report::Heard(_) => {}
                // After this side has hung up for a reason, the loss that follows is no news.
                Report::Down(Fault::Lost) if !self.is_connected() && self.fault.is_some() => {}
                Report::Down(fault) => self.hang_up(fault, context),
            }
        }
    }

    /// Sends a frame after all that was asked for before it, so after any saving.
    pub fn send(&self, frame: Frame, context: &mut Context) {
        if let Some(wire) = &self.wire {
            context.send(wire.clone(), frame);
        }
    }

    /// Ends the connection. A host goes on listening, but a guest dials again only if that may help.
    pub fn hang_up(&mut self, fault: Fault, context: &mut Context) {
        if let Fault::Refused(reason) = fault {
            self.send(Frame::Bye { reason }, context);
        }
        (self.wire, self.fault) = (None, Some(fault));
        if !self.is_host && !fault.is_passing() {
            (self.task, self.seat) = (None, None);
        }
    }
}
