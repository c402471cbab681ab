//! Keeps a game in step with the other terminal: it saves, and only then sends.

use crossterm::event::KeyCode;

use super::link::{Arrival, Link};
use crate::net::{Fault, Frame};
use crate::session::Session;
use crate::session::remote::{Breach, Hello, Message, Notes, RemoteSession, Role, TakeBack};
use crate::store::games::Slot;
use crate::text::remote::RemoteText;
use crate::ui::framework::context::Context;
use crate::ui::framework::event::Event;
use crate::ui::framework::keymap::Command;
use crate::ui::widgets::dialog::Confirmation;

const AIDS: [Command; 4] = [
    Command::Hint,
    Command::Values,
    Command::Aids,
    Command::Coach,
];

/// What a game's screen has to catch up with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum News {
    Changed,
    Rematch,
}

pub struct Line {
    session: RemoteSession,
    slot: Slot,
    /// `None` while there is nothing to send or to wait for.
    pub(super) link: Option<Link>,
    /// How many messages this connection has carried. `None` until the histories are compared.
    posted: Option<usize>,
    news: Option<News>,
    /// The other side's request to take a move back.
    pub(super) question: Option<Confirmation>,
}

impl Line {
    pub fn new(session: RemoteSession, slot: Slot) -> Line {
        Line {
            session,
            slot,
            link: None,
            posted: None,
            news: None,
            question: None,
        }
    }

    /// Takes over a guest's connection, on which the host has just said hello.
    pub(super) fn joined(
        session: RemoteSession,
        slot: Slot,
        link: Link,
        hello: Hello,
        context: &mut Context,
    ) -> Line {
        let mut line = Line {
            link: Some(link),
            ..Line::new(session, slot)
        };
        line.receive(Frame::Hello(hello), context);
        line
    }

    pub fn session(&self) -> &RemoteSession {
        &self.session
    }

    /// Help is for both or for neither, until the game is over.
    pub fn allows_help(&self) -> bool {
        self.session.terms().aids || self.session.is_over()
    }

    pub fn take_news(&mut self) -> Option<News> {
        self.news.take()
    }

    /// Does something for this side, and says whether the rules allowed it.
    pub fn act(
        &mut self,
        deed: impl FnOnce(&mut RemoteSession) -> Result<(), Breach>,
        context: &mut Context,
    ) -> bool {
        let is_done = deed(&mut self.session).is_ok();
        if is_done {
            self.publish(context);
        }
        is_done
    }

    pub fn say(&mut self, message: Message, context: &mut Context) -> bool {
        self.act(|session| session.say(message), context)
    }

    /// Changes what is this side's alone, and saves it.
    pub fn note(&mut self, change: impl FnOnce(&mut Notes), context: &mut Context) {
        let before = self.session.notes.clone();
        change(&mut self.session.notes);
        if self.session.notes != before {
            self.save(context);
        }
    }

    /// Takes in what has arrived. Returns the event, unless it answered the other side's question.
    pub fn update(&mut self, event: Event, context: &mut Context) -> Option<Event> {
        // The keys of aids that are not on offer come as plain letters.
        let is_aid = |letter| {
            AIDS.iter()
                .any(|aid| aid.keys().contains(&KeyCode::Char(letter)))
        };
        let wants_aids =
            matches!(event, Event::Char(letter) if is_aid(letter)) && !self.allows_help();
        let passed_on = match &mut self.question {
            None if wants_aids => {
                context.warn(RemoteText::NoAids);
                None
            }
            Some(question) if event.is_deliberate() => {
                if let Some(allows) = question.update(event) {
                    self.say(
                        if allows {
                            Message::Allow
                        } else {
                            Message::Decline
                        },
                        context,
                    );
                }
                None
            }
            _ => Some(event),
        };
        self.connect(context);
        while let Some(arrival) = self
            .link
            .as_mut()
            .and_then(|link| link.next_arrival(context))
        {
            match arrival {
                Arrival::Connection => self.begin_connection(context),
                Arrival::Frame(frame) => self.receive(frame, context),
            }
        }
        if self.session.take_back() != Some(TakeBack::Asked(self.session.seat().other())) {
            self.question = None;
        } else if self.question.is_none() {
            let question = RemoteText::AllowTakeBack {
                name: self.their_name(context.language()),
            };
            self.question = Some(Confirmation::new(context.say(question), Command::Undo));
        }
        passed_on
    }

    fn connect(&mut self, context: &mut Context) {
        if self.link.is_none() && !self.session.is_settled() {
            self.link = Some(Link::open(self.session.contact.clone(), context));
        }
    }

    /// Listens on whichever port is free, in place of one that is not.
    pub(super) fn move_to_any_port(&mut self, context: &mut Context) {
        if let Role::Host {
            port: port @ 1.., ..
        } = &mut self.session.contact.role
        {
            (*port, self.link) = (0, None);
            self.connect(context);
        }
    }

    fn save(&self, context: &mut Context) {
        context.save(&self.slot, Session::Remote(self.session.clone().into()));
    }

    fn send(&self, frame: Frame, context: &mut Context) {
        if let Some(link) = &self.link {
            link.send(frame, context);
        }
    }

    fn say_hello(&self, context: &mut Context) {
        self.send(
            Frame::Hello(self.session.hello(&context.preferences.settings.name)),
            context,
        );
    }

    fn begin_connection(&mut self, context: &mut Context) {
        self.posted = None;
        let listening = self.link.as_ref().and_then(|link| link.address.as_ref());
        if let (Role::Host { port, .. }, Some(address)) =
            (&mut self.session.contact.role, listening)
        {
            *port = address.port;
            self.say_hello(context);
        }
    }

    /// Saves the game and sends what is new in it. When both want a rematch, that begins.
    fn publish(&mut self, context: &mut Context) {
        self.save(context);
        self.news = self.news.max(Some(News::Changed));
        if let Some(posted) = self.posted {
            let game = self.session.terms().game;
            for (number, message) in (1..).zip(self.session.sent().cloned()).skip(posted) {
                self.send(
                    Frame::Message {
                        game,
                        number,
                        message,
                    },
                    context,
                );
            }
            self.send(
                Frame::Ack {
                    game,
                    received: self.session.received().count(),
                },
                context,
            );
            self.posted = Some(self.session.sent().count());
        }
        if self.session.has_rematch()
            && let Ok(next) = self.session.rematch()
        {
            (self.session, self.slot) = (next, Slot::default());
            (self.posted, self.news) = (self.posted.map(|_| 0), Some(News::Rematch));
            self.publish(context);
        }
        self.connect(context);
    }

    fn receive(&mut self, frame: Frame, context: &mut Context) {
        let is_another_game =
            matches!(&frame, Frame::Hello(hello) if hello.terms.id != self.session.terms().id);
        let outcome = match is_another_game && !self.session.contact.role.is_host() {
            true => Err(Fault::OtherGame),
            false => self.accept(frame, context).map_err(Fault::Refused),
        };
        if let (Err(fault), Some(link)) = (outcome, &mut self.link) {
            link.hang_up(fault, context);
        }
    }

    fn accept(&mut self, frame: Frame, context: &mut Context) -> Result<(), Breach> {
        let their_game = match (&frame, self.posted) {
            (Frame::Hello(hello), None) => hello.terms.game,
            (Frame::Message { game, .. } | Frame::Ack { game, .. }, Some(_)) => *game,
            _ => return Err(Breach::Malformed),
        };
        if their_game > self.session.terms().game {
            self.session.infer_rematch(their_game)?;
            self.publish(context);
        }
        match frame {
            Frame::Hello(hello) => {
                self.session.meet(&hello)?;
                if !self.session.contact.role.is_host() {
                    self.say_hello(context);
                }
                self.posted = Some(self.session.notes.delivered);
                self.publish(context);
            }
            // What is left over from the game before a rematch no longer matters.
            _ if their_game < self.session.terms().game => {}
            Frame::Message {
                number, message, ..
            } => {
                let is_new = self.session.hear(number, message)?;
                if is_new {
                    self.publish(context);
                }
            }
            Frame::Ack { received, .. } if self.session.is_over() => {
                let sent = self.session.sent().count();
                self.note(
                    |notes| notes.delivered = notes.delivered.max(received.min(sent)),
                    context,
                );
            }
            _ => {}
        }
        Ok(())
    }
}
