//! The guest's screen until the host answers: the address, the code, and how the attempt is going.

use super::socket::{Arrival, Socket};
use super::{Connection, picture};
use crate::net::ConnectionError;
use crate::play::sync::{CannotJoin, Frame, RemoteGame, game_to_join};
use crate::session::remote::{
    Address, Contact, DEFAULT_PORT, Hello, JoinCode, ProtocolError, Role,
};
use crate::store::listing::RemoteSave;
use crate::text::remote::RemoteText;
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane};
use crate::ui::framework::geometry::{below, centered, inset, row};
use crate::ui::framework::job::Later;
use crate::ui::framework::keymap::Command;
use crate::ui::framework::notice::Notice;
use crate::ui::framework::room::Room;
use crate::ui::widgets::buttons::Buttons;
use crate::ui::widgets::face::Mood;
use crate::ui::widgets::field::Field;
use crate::ui::widgets::form::{Form, FormRow};

const ADDRESS: usize = 0;
const CODE: usize = 1;

enum Phase {
    /// With what was wrong with the last attempt, if anything.
    Typing(Option<String>),
    Connecting(Box<Attempt>),
}

struct Attempt {
    contact: Contact,
    socket: Socket,
    /// The games that this side has played as a guest, one of which the host may resume.
    earlier: Later<Vec<RemoteSave>>,
}

pub struct Joining {
    fields: [Field; 2],
    form: Form,
    connects_at_once: bool,
    phase: Phase,
}

fn fields(address: &str, code: &str) -> [Field; 2] {
    [address, code].map(|text| Field::new(text, 60))
}

impl Default for Joining {
    fn default() -> Joining {
        Joining {
            fields: fields(&format!("127.0.0.1:{DEFAULT_PORT}"), ""),
            form: Form::at(CODE),
            connects_at_once: false,
            phase: Phase::Typing(None),
        }
    }
}

impl Joining {
    pub fn at(address: &Address, code: &JoinCode) -> Joining {
        Joining {
            fields: fields(&address.to_string(), &code.to_string()),
            connects_at_once: true,
            ..Joining::default()
        }
    }

    fn connect(&mut self, context: &mut Context) {
        let contact = match (
            self.fields[ADDRESS].text().parse(),
            self.fields[CODE].text().parse(),
        ) {
            (Ok(address), Ok(code)) => Contact {
                code,
                role: Role::Guest { address },
            },
            (Err(_), _) => return self.complain(ADDRESS, RemoteText::BadAddress, context),
            (_, Err(_)) => return self.complain(CODE, RemoteText::BadCode, context),
        };
        let code = contact.code.clone();
        let earlier = context.load(move |worker| {
            let games = worker.store().remote_games().flatten();
            let as_guest =
                games.filter(|(game, _)| !game.contact.role.is_host() && game.contact.code == code);
            as_guest.collect()
        });
        self.phase = Phase::Connecting(Box::new(Attempt {
            socket: Socket::open(contact.clone(), context),
            contact,
            earlier,
        }));
    }

    fn complain(&mut self, field: usize, complaint: impl Say, context: &Context) {
        self.form.cursor = field;
        self.phase = Phase::Typing(Some(context.say(complaint)));
    }

    /// The host's whole line may be pasted, or just its address and code.
    fn paste(&mut self, text: &str) -> bool {
        let [.., address, code] = text.split_whitespace().collect::<Vec<_>>()[..] else {
            return false;
        };
        let parsed = (address.parse::<Address>(), code.parse::<JoinCode>());
        let ((Ok(address), Ok(code)), true) = (parsed, address.contains([':', '.'])) else {
            return false;
        };
        self.fields = fields(&address.to_string(), &code.to_string());
        true
    }

    fn follow_attempt(&mut self, context: &mut Context) {
        let Phase::Connecting(attempt) = &mut self.phase else {
            return;
        };
        match attempt
            .hello(context)
            .map(|hello| attempt.join(hello, context))
        {
            Some(Ok(screen)) => {
                self.phase = Phase::Typing(None);
                context.replace(screen);
            }
            Some(Err(CannotJoin::NotSavedHere)) => {
                self.complain(ADDRESS, RemoteText::CannotResume, context)
            }
            _ => match attempt.socket.error.filter(|error| !error.is_temporary()) {
                Some(error @ ConnectionError::WrongCode) => self.complain(CODE, error, context),
                Some(error) => self.complain(ADDRESS, error, context),
                None => {}
            },
        }
    }
}

impl Attempt {
    /// The host's hello, once it has come and the earlier games have been read.
    fn hello(&mut self, context: &mut Context) -> Option<Hello> {
        self.earlier.get()?;
        loop {
            match self.socket.next_arrival(context)? {
                Arrival::Frame(Frame::Hello(hello)) => return Some(hello),
                Arrival::Frame(_) => self.refuse(ProtocolError::Malformed, context),
                _ => {}
            }
        }
    }

    fn join(&mut self, hello: Hello, context: &mut Context) -> Result<Box<dyn Screen>, CannotJoin> {
        let earlier = self.earlier.get().cloned().unwrap_or_default();
        let (session, slot) = game_to_join(&self.contact, &hello, earlier, context.seed())
            .inspect_err(|why| self.refuse(why.reason(), context))?;
        let mut game = RemoteGame::new(session);
        game.connected(&context.preferences.settings.name);
        game.receive(Frame::Hello(hello));
        let mut connection = Connection::new(slot, Some(std::mem::take(&mut self.socket)));
        connection.flush(&mut game, context);
        Ok(super::open(game, connection))
    }

    fn refuse(&mut self, reason: ProtocolError, context: &mut Context) {
        self.socket
            .hang_up(ConnectionError::Refused(reason), context);
    }
}

impl Screen for Joining {
    fn update(&mut self, event: Event, context: &mut Context) {
        self.form.update(&event, self.fields.len());
        match (event, self.is_typing()) {
            (Event::Shown, _) if std::mem::take(&mut self.connects_at_once) => {
                self.connect(context)
            }
            (Event::Command(Command::Confirm), true) => self.connect(context),
            (Event::Command(Command::Back), true) => {
                context.replace(Box::<super::Choice>::default())
            }
            (Event::Command(Command::Back), false) => self.phase = Phase::Typing(None),
            (Event::Paste(text), true) if self.paste(&text) => {}
            (event, true) => _ = self.fields[self.form.cursor].update(&event),
            _ => {}
        }
        self.follow_attempt(context);
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let language = frame.language;
        frame.heading(&frame.say(RemoteText::TwoTerminals), "");
        let (mood, notice) = match &self.phase {
            Phase::Connecting(attempt) => match attempt.socket.error {
                Some(error) => (Mood::Happy, Notice::Plain(frame.say(error))),
                None => (Mood::Happy, Notice::Plain(frame.say(RemoteText::Trying))),
            },
            Phase::Typing(Some(complaint)) => (Mood::Calm, Notice::Bad(complaint.clone())),
            Phase::Typing(None) => (
                Mood::Calm,
                Notice::Quiet(frame.say(RemoteText::AboutJoining)),
            ),
        };
        let area = picture::draw(frame, mood, self.fields[CODE].text(), 11);
        let mut pane = centered(area, 64, area.height);
        pane.height = 7;
        let inner = inset(
            frame.pane(pane, Pane::Main, &frame.say(RemoteText::Join), false),
            2,
        );
        let rows = [
            (ADDRESS, RemoteText::AddressField),
            (CODE, RemoteText::CodeField),
        ]
        .map(|(at, label)| FormRow::new(language, label, "", "").with_field(&self.fields[at]));
        frame.widget(below(inner, 1), self.form.showing(frame.look(), &rows));
        let notice = notice.span(frame.theme);
        frame.centered_paragraph(below(area, 7), &notice.content, notice.style);
        let button = match self.phase {
            Phase::Connecting(_) => Buttons::new(Command::Back, RemoteText::Cancel),
            Phase::Typing(_) => Buttons::new(Command::Confirm, RemoteText::JoinButton),
        };
        frame.widget(row(area, 10), button.row(frame.look()));
    }

    fn commands(&self) -> Vec<Command> {
        match self.phase {
            Phase::Connecting(_) => vec![Command::Back],
            Phase::Typing(_) => vec![Command::Arrows, Command::Confirm, Command::Back],
        }
    }

    fn least_room(&self) -> Room {
        Room::Tiny
    }

    fn rules(&self, language: Language) -> String {
        RemoteText::Rules.say(language)
    }

    fn is_typing(&self) -> bool {
        matches!(self.phase, Phase::Typing(_))
    }
}
