//! A game of Numer0n being played, alone or as a duel.

mod commands;
mod draw;
mod ending;
mod input;
mod loadout;
mod stage;
mod status;

use std::time::Instant;

use super::panes::NumeronPanes;
use crate::game_core::numeron::{Format, Intent, Record};
use crate::game_core::seat::Seat;
use crate::play::numeron::{Controller, Happening, Options, Phase, Prompt, Request, Show};
use crate::play::sync::RemoteGame;
use crate::session::NumeronSession;
use crate::session::numeron::Seating;
use crate::store::games::Slot;
use crate::text::keys::KeyLabel;
use crate::text::numeron::StageText;
use crate::text::rules::RulesText;
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::Event;
use crate::ui::framework::keymap::Command;
use crate::ui::framework::room::Room;
use crate::ui::screens::dialog::Note;
use crate::ui::screens::driver::Driver;
use crate::ui::screens::remote::Connection;
use crate::ui::widgets::cycled;
use crate::ui::widgets::face::Character;
use ending::Ending;
use loadout::Loadout;

pub struct Play {
    driver: Driver<Controller>,
    panes: NumeronPanes,
    /// What the panes were last set up for, and whether the ending was in view. `None` at first.
    step: Option<(Phase, bool)>,
    /// One for each side of the screen. They last, so a rematch offers the same items again.
    loadouts: [Loadout; 2],
    ending: Ending,
    is_peeking: bool,
    /// The clues that the last explanation rested on.
    lit_rows: Vec<usize>,
    /// The faces of the people, from the left.
    faces: [Character; 2],
}

impl Play {
    pub fn new(session: NumeronSession, slot: Slot) -> Play {
        Play::of(Controller::new(session, Options::default()), slot, None)
    }

    /// A game of the path, whose ending leads on to the next step.
    pub fn on_path(session: NumeronSession) -> Play {
        let mut play = Play::new(session, Slot::default());
        play.ending.is_on_path = true;
        play
    }

    pub fn remote(game: RemoteGame, connection: Connection) -> Play {
        let controller = Controller::remote(game, Options::default());
        Play::of(controller, Slot::default(), Some(connection))
    }

    fn of(controller: Controller, slot: Slot, connection: Option<Connection>) -> Play {
        let session = controller.session();
        let left = session.seating().person().unwrap_or(Seat::First);
        Play {
            loadouts: [left, left.other()].map(|seat| Loadout::new(session.record(), seat)),
            driver: Driver::new(controller, slot, connection),
            panes: NumeronPanes::default(),
            step: None,
            ending: Ending::default(),
            is_peeking: false,
            lit_rows: Vec::new(),
            faces: [Character::Bear, Character::Penguin],
        }
    }

    fn session(&self) -> &NumeronSession {
        self.controller().session()
    }

    /// The seats from the left: the person here, and in a duel the other player.
    fn seats(&self) -> Vec<Seat> {
        let left = self.session().seating().person().unwrap_or(Seat::First);
        match self.session().seating().format() {
            Format::Duel => vec![left, left.other()],
            Format::Solo => vec![left],
        }
    }

    /// The side of the screen of the person who is to act.
    fn own_side(&self) -> usize {
        usize::from(self.viewer() != self.seats()[0])
    }

    fn is_shared(&self) -> bool {
        self.session().seating() == Seating::Shared
    }

    fn controller(&self) -> &Controller {
        &self.driver.controller
    }

    fn record(&self) -> &Record {
        self.session().record()
    }

    fn show(&self) -> &Show {
        self.controller().show()
    }

    fn viewer(&self) -> Seat {
        self.controller().viewer()
    }

    fn typed(&self) -> &str {
        self.controller().entry().typed()
    }

    /// The end has been played out as far as its result.
    fn shows_ending(&self) -> bool {
        self.show().finale().is_some()
    }

    /// Passes a request to the controller, and keeps the screen in step with the game.
    fn request(&mut self, request: Request, context: &mut Context) {
        let happened = self.driver.request(request, Play::request, context);
        let step = (self.controller().phase(), self.shows_ending());
        let had_ended = self.step.is_some_and(|(_, had_ended)| had_ended);
        if self.step.replace(step) != Some(step) {
            context.clear_notice();
            match step {
                (Phase::ChoosingPlace(_) | Phase::Defending(_), _) => self.panes.keypad.rest(),
                (_, true) => self.panes.keypad.rest(),
                _ if had_ended => self.panes = NumeronPanes::default(),
                _ => {}
            }
        }
        for happening in happened {
            match happening {
                Happening::Refused(refusal) => self.refuse(refusal, context),
                Happening::Explained(explanation) => {
                    self.lit_rows = explanation.clues();
                    let title = context.say(StageText::WhyTitle);
                    context.open(Note::new(title, context.say(explanation)));
                }
                Happening::TimeUp => self.panes.reset(),
                Happening::Ended | Happening::NewGame => {
                    self.panes.leave_pane();
                    let session = self.driver.controller.session();
                    self.ending.look_up(session, context);
                    context.close_overlays();
                }
            }
        }
    }
}

impl Screen for Play {
    fn update(&mut self, event: Event, context: &mut Context) {
        if self.step.is_none() {
            self.ending
                .look_up(self.driver.controller.session(), context);
            let settings = &context.preferences.settings;
            self.driver.controller.set_options(Options {
                aids: settings.deduction,
                animation: settings.animation,
            });
        }
        let event = self.driver.receive(event, context);
        self.request(Request::Tick, context);
        match event {
            Some(Event::Shown) => self.request(Request::Resume, context),
            Some(Event::Hidden) => self.request(Request::Leave, context),
            Some(Event::Confirmed(Command::Resign)) => {
                self.request(Request::Act(Intent::Resign), context)
            }
            Some(event) if event.is_deliberate() => self.take_key(event, context),
            Some(event @ Event::Wheel(..)) => {
                _ = self.panes.update(event, &self.contents(context.language()))
            }
            _ => {}
        }
        let (preferences, players) = (&context.preferences, self.session().people().players);
        let own = preferences
            .face_of(players.first)
            .unwrap_or(preferences.player().face);
        let stranger = cycled(Character::FOR_PLAYERS, own, 1);
        self.faces = [own, preferences.face_of(players.second).unwrap_or(stranger)];
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        self.draw_all(frame);
    }

    fn commands(&self) -> Vec<Command> {
        self.offered(self.controller().phase().is_over())
    }

    fn footer(&self) -> Vec<Command> {
        self.offered(self.shows_ending())
    }

    fn confirm_label(&self) -> KeyLabel {
        self.panes.confirm_label(match self.controller().prompt() {
            Prompt::Call => KeyLabel::Call,
            _ => KeyLabel::Confirm,
        })
    }

    fn rules(&self, language: Language) -> String {
        RulesText::Numeron.say(language)
    }

    fn least_room(&self) -> Room {
        Room::Tiny
    }

    fn wake_at(&self) -> Option<Instant> {
        self.controller().next_tick()
    }

    fn is_ticking(&self) -> bool {
        self.show().is_playing()
    }
}
