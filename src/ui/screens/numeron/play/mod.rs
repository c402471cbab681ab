//! A game of Numer0n being played, alone or as a duel.

mod commands;
mod draw;
mod ending;
mod entry;
mod input;
mod loadout;
mod stage;
mod status;

use std::collections::VecDeque;

use super::jobs::Jobs;
use super::panes::NumeronPanes;
use crate::game_core::numeron::{Format, Intent, Item, Refusal};
use crate::game_core::seat::Seat;
use crate::play::numeron::{Game, Options, Phase, Request};
use crate::play::sync::RemoteGame;
use crate::session::NumeronSession;
use crate::session::numeron::Seating;
use crate::store::games::Slot;
use crate::text::keys::KeyLabel;
use crate::text::numeron::StageText;
use crate::text::rules::RulesText;
use crate::text::shell::ShellText;
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::Event;
use crate::ui::framework::keymap::Command;
use crate::ui::screens::dialog::Note;
use crate::ui::screens::remote::Connection;
use crate::ui::widgets::cycled;
use crate::ui::widgets::face::Character;
use crate::ui::widgets::notice::Notice;
use ending::Ending;
use entry::Entry;
use loadout::Loadout;

pub struct Play {
    game: Game,
    jobs: Jobs,
    connection: Option<Connection>,
    panes: NumeronPanes,
    /// The phase that the panes were last set up for. `None` until the screen is first shown.
    phase: Option<Phase>,
    /// An item that is waiting for its digits.
    item: Option<Item>,
    /// Keys that need the person's turn and came while the CPU was thinking, oldest first.
    typed_ahead: VecDeque<Event>,
    /// A call that was begun before the opponent's DOUBLE asked for a place.
    kept_call: String,
    loadout: Loadout,
    ending: Ending,
    has_shown_ending: bool,
    /// The last key was a digit, typed after the end.
    has_stray_digit: bool,
    notice: Option<Notice>,
    is_peeking: bool,
    /// The clues that the last explanation rested on.
    lit_rows: Vec<usize>,
    /// The faces of the people, from the left.
    faces: [Character; 2],
}

impl Play {
    pub fn new(session: NumeronSession, slot: Slot) -> Play {
        Play::of(Game::new(session, Options::default()), slot)
    }

    /// A game of the path, which has the deduction aids on whatever the settings say.
    pub fn on_path(session: NumeronSession) -> Play {
        let mut play = Play::new(session, Slot::default());
        play.ending.is_on_path = true;
        play
    }

    pub fn remote(game: RemoteGame, connection: Connection) -> Play {
        Play {
            connection: Some(connection),
            ..Play::of(Game::with_remote(game, Options::default()), Slot::default())
        }
    }

    fn of(game: Game, slot: Slot) -> Play {
        Play {
            loadout: Loadout::new(game.session().record().rules()),
            game,
            jobs: Jobs::saving_to(slot),
            connection: None,
            panes: NumeronPanes::default(),
            phase: None,
            item: None,
            typed_ahead: VecDeque::new(),
            kept_call: String::new(),
            ending: Ending::default(),
            has_shown_ending: false,
            has_stray_digit: false,
            notice: None,
            is_peeking: false,
            lit_rows: Vec::new(),
            faces: [Character::Bear, Character::Penguin],
        }
    }

    fn session(&self) -> &NumeronSession {
        self.game.session()
    }

    /// The seats from the left: the person here, and in a duel the other player.
    fn seats(&self) -> Vec<Seat> {
        let left = self.session().seating().person().unwrap_or(Seat::First);
        match self.session().seating().format() {
            Format::Duel => vec![left, left.other()],
            Format::Solo => vec![left],
        }
    }

    fn is_shared(&self) -> bool {
        self.session().seating() == Seating::Shared
    }

    fn entry(&self) -> Option<Entry> {
        let for_item = self.item.and_then(|item| Entry::for_item(item).err());
        for_item.or(Entry::of(self.game.phase()))
    }

    /// The end has been played out as far as its result.
    fn shows_ending(&self) -> bool {
        self.game.show().finale().is_some()
    }

    /// Passes a request to the controller, and keeps the screen in step with the game.
    fn request(&mut self, request: Request, context: &mut Context) -> Result<(), Refusal> {
        let effects = self.game.handle(request, context.now)?;
        if self.jobs.carry_out(effects, context) {
            self.phase = None;
            self.has_shown_ending = false;
            self.panes = NumeronPanes::default();
            self.typed_ahead.clear();
            self.kept_call.clear();
        }
        let phase = self.game.phase();
        if self.phase.is_none() {
            self.ending.begin(self.game.session(), context);
        }
        if self.phase != Some(phase) {
            self.begin_phase(phase, context);
        }
        if self.shows_ending() && !std::mem::replace(&mut self.has_shown_ending, true) {
            self.panes.keypad.highlight(self.ending.first_key());
        }
        Ok(())
    }

    /// What the person has typed meanwhile is left alone, unless the game now asks for something else.
    fn begin_phase(&mut self, phase: Phase, context: &mut Context) {
        self.item = None;
        self.notice = None;
        match phase {
            Phase::PickingItems(_) => self.loadout = Loadout::new(self.session().record().rules()),
            Phase::ChoosingPlace(_) => {
                self.kept_call = std::mem::take(&mut self.panes.typed);
                self.panes.keypad.rest();
            }
            Phase::Defending(_) => self.panes.keypad.rest(),
            Phase::Over(_) => {
                self.panes.reset();
                self.ending.finish(self.game.session(), context);
                context.close_overlays();
            }
            _ => {}
        }
        self.phase = Some(phase);
    }

    /// Takes in what the jobs and the other terminal have sent, and lets time pass.
    fn catch_up(&mut self, context: &mut Context) {
        let replies = self.jobs.replies().into_iter().map(Request::Take);
        for request in replies.chain([Request::Refresh]) {
            if let Err(refusal) = self.request(request, context) {
                let cause = refusal.to_string();
                context.warn(ShellText::WorkFailed { cause });
            }
        }
        if let Some(explanation) = self.game.take_explanation() {
            self.lit_rows = explanation.clues();
            context.open(Note::new(
                context.say(StageText::WhyTitle),
                context.say(explanation),
            ));
        }
    }
}

impl Screen for Play {
    fn update(&mut self, event: Event, context: &mut Context) {
        if self.phase.is_none() {
            let settings = &context.preferences.settings;
            self.game.set_options(Options {
                aids: settings.deduction || self.ending.is_on_path,
                animation: settings.animation,
            });
            let own = context.preferences.player().face;
            let mut players = context.preferences.players.iter();
            let partner =
                players.find(|player| self.is_shared() && player.is_called(&settings.second_name));
            let stranger = cycled(Character::FOR_PLAYERS, own, 1);
            self.faces = [own, partner.map_or(stranger, |partner| partner.face)];
        }
        self.ending.update(&event, context);
        let event = match (&mut self.connection, self.game.remote_mut()) {
            (Some(connection), Some(remote)) => connection.update(event, remote, context),
            _ => Some(event),
        };
        self.catch_up(context);
        match event {
            Some(Event::Confirmed(Command::Resign)) => {
                self.attempt(Request::Act(Intent::Resign), context)
            }
            Some(event) if event.is_deliberate() => self.take_key(event, context),
            Some(event @ Event::Wheel(..)) => self.obey(event, false, context),
            _ => {}
        }
        self.play_typed_ahead(context);
        if let (Some(connection), Some(remote)) = (&mut self.connection, self.game.remote_mut()) {
            connection.flush(remote, context);
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        self.draw_all(frame);
    }

    fn commands(&self) -> Vec<Command> {
        self.offered(self.game.phase().is_over())
    }

    fn footer(&self) -> Vec<Command> {
        self.offered(self.shows_ending())
    }

    fn confirm_label(&self) -> KeyLabel {
        self.panes.confirm_label(match self.entry() {
            Some(Entry::Call) => KeyLabel::Call,
            _ => KeyLabel::Confirm,
        })
    }

    fn rules(&self, language: Language) -> String {
        RulesText::Numeron.say(language)
    }

    fn is_ticking(&self) -> bool {
        self.game.show().is_playing()
    }
}
