//! The guest's screen until the host answers: the address, the code, and how the call is going.

use super::Line;
use super::link::{Arrival, Link};
use crate::net::{Fault, Frame};
use crate::session::Seed;
use crate::session::remote::{
    Address, Breach, Contact, DEFAULT_PORT, Hello, JoinCode, RemoteSession, Role,
};
use crate::store::games::Slot;
use crate::text::remote::RemoteText;
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane};
use crate::ui::framework::geometry::{below, centered, inset, row};
use crate::ui::framework::job::Pending;
use crate::ui::framework::keymap::Command;
use crate::ui::widgets::buttons::Buttons;
use crate::ui::widgets::field;
use crate::ui::widgets::form::{Form, FormRow};
use crate::ui::widgets::notice::Notice;

const ADDRESS: usize = 0;
const CODE: usize = 1;

/// A call in progress.
struct Call {
    contact: Contact,
    link: Link,
    /// The games that this side has played under the same code, one of which the host may resume.
    earlier: Pending<Vec<(RemoteSession, Slot)>>,
}

pub struct Joining {
    fields: [String; 2],
    form: Form,
    dials_at_once: bool,
    call: Option<Call>,
    complaint: Option<String>,
}

impl Default for Joining {
    fn default() -> Joining {
        Joining {
            fields: [format!("127.0.0.1:{DEFAULT_PORT}"), String::new()],
            form: Form { cursor: CODE },
            dials_at_once: false,
            call: None,
            complaint: None,
        }
    }
}

impl Joining {
    pub fn at(address: &Address, code: &JoinCode) -> Joining {
        Joining {
            fields: [address.to_string(), code.to_string()],
            dials_at_once: true,
            ..Joining::default()
        }
    }

    fn dial(&mut self, context: &mut Context) {
        let contact = match (self.fields[ADDRESS].parse(), self.fields[CODE].parse()) {
            (Ok(address), Ok(code)) => Contact {
                code,
                role: Role::Guest { address },
            },
            (Err(_), _) => return self.complain(ADDRESS, RemoteText::BadAddress, context),
            (_, Err(_)) => return self.complain(CODE, RemoteText::BadCode, context),
        };
        let code = contact.code.clone();
        let earlier = context.think(move |worker| {
            let games = worker.store().remote_games().flatten();
            let as_guest =
                games.filter(|(game, _)| !game.contact.role.is_host() && game.contact.code == code);
            worker.reply(as_guest.collect());
        });
        let link = Link::open(contact.clone(), context);
        (self.call, self.complaint) = (
            Some(Call {
                contact,
                link,
                earlier: earlier.into(),
            }),
            None,
        );
    }

    fn complain(&mut self, field: usize, complaint: impl Say, context: &Context) {
        (self.form.cursor, self.complaint, self.call) = (field, Some(context.say(complaint)), None);
    }

    /// The host's whole line may be pasted, or just its address and code.
    fn paste(&mut self, text: &str) -> bool {
        let mut words = text.split_whitespace().rev();
        let (Some(Ok(code)), Some(Ok(address))) = (
            words.next().map(str::parse::<JoinCode>),
            words
                .next()
                .filter(|word| word.contains([':', '.']))
                .map(str::parse::<Address>),
        ) else {
            return false;
        };
        self.fields = [address.to_string(), code.to_string()];
        true
    }

    fn follow_call(&mut self, context: &mut Context) {
        let Some(mut call) = self.call.take() else {
            return;
        };
        if let Some((hello, (session, slot))) = call.answer(context) {
            let line = Line::joined(session, slot, call.link, hello, context);
            return context.replace(super::play(line));
        }
        match call.link.fault.filter(|fault| !fault.is_passing()) {
            Some(fault @ Fault::WrongCode) => self.complain(CODE, fault, context),
            Some(fault) => self.complain(ADDRESS, fault, context),
            None => self.call = Some(call),
        }
    }
}

impl Call {
    /// The host's hello, once it has come, with the game that it is about.
    fn answer(&mut self, context: &mut Context) -> Option<(Hello, (RemoteSession, Slot))> {
        self.earlier.poll();
        self.earlier.value()?;
        loop {
            let game = match self.link.next_arrival(context)? {
                Arrival::Connection => continue,
                Arrival::Frame(Frame::Hello(hello)) => {
                    self.game_for(&hello).map(|game| (hello, game))
                }
                Arrival::Frame(_) => Err(Breach::Malformed),
            };
            return game
                .map_err(|breach| self.link.hang_up(Fault::Refused(breach), context))
                .ok();
        }
    }

    fn game_for(&self, hello: &Hello) -> Result<(RemoteSession, Slot), Breach> {
        let earlier = self.earlier.value().into_iter().flatten();
        let of_this_match = earlier.filter(|(game, _)| game.terms().id == hello.terms.id);
        let latest =
            of_this_match.max_by_key(|(game, _)| (game.terms().game, game.letters().len()));
        let (mut session, slot) = match latest {
            Some(saved) => saved.clone(),
            None => {
                let seed = Seed::chosen_or_fresh(None);
                (
                    RemoteSession::new(self.contact.clone(), hello.terms.clone(), seed)?,
                    Slot::default(),
                )
            }
        };
        session.contact = self.contact.clone();
        Ok((session, slot))
    }
}

impl Screen for Joining {
    fn update(&mut self, event: Event, context: &mut Context) {
        self.form.update(&event, self.fields.len());
        match event {
            Event::Shown if self.dials_at_once => self.dial(context),
            Event::Command(Command::Confirm) if self.call.is_none() => self.dial(context),
            Event::Command(Command::Back) if self.call.take().is_none() => {
                context.replace(Box::<super::Choice>::default())
            }
            Event::Paste(text) if self.call.is_none() && self.paste(&text) => {}
            event if self.call.is_none() => {
                _ = field::edit(&mut self.fields[self.form.cursor], &event, 60)
            }
            _ => {}
        }
        self.follow_call(context);
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let (title, language) = (frame.say(RemoteText::Join), frame.language);
        frame.heading(&frame.say(RemoteText::TwoTerminals), "");
        let inner = inset(
            frame.pane(centered(frame.body(), 70, 13), Pane::Main, &title, false),
            2,
        );
        let labels = [RemoteText::AddressField, RemoteText::CodeField];
        let rows = [ADDRESS, CODE]
            .map(|at| FormRow::new(language, &labels[at], &self.fields[at], "").typed());
        self.form.draw(frame, below(inner, 1), &rows);
        let notice = match (&self.call, &self.complaint) {
            (
                Some(Call {
                    link:
                        Link {
                            fault: Some(fault), ..
                        },
                    ..
                }),
                _,
            ) => Notice::plain(frame.say(fault)),
            (Some(_), _) => Notice::plain(frame.say(RemoteText::Dialling)),
            (None, Some(complaint)) => Notice::bad(complaint.clone()),
            (None, None) => Notice::quiet(frame.say(RemoteText::AboutJoining)),
        };
        let notice = notice.span(frame.theme);
        frame.centered_paragraph(below(inner, 6), &notice.content, notice.style);
        match self.call {
            Some(_) => Buttons::new(Command::Back, RemoteText::Cancel),
            None => Buttons::new(Command::Confirm, RemoteText::JoinButton),
        }
        .draw(frame, row(inner, 9));
    }

    fn commands(&self) -> Vec<Command> {
        match self.call {
            Some(_) => vec![Command::Back],
            None => vec![Command::Arrows, Command::Confirm, Command::Back],
        }
    }

    fn rules(&self, language: Language) -> String {
        RemoteText::Rules.say(language)
    }

    fn is_typing(&self) -> bool {
        self.call.is_none()
    }
}
