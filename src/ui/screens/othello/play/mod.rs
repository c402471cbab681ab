//! A game of Othello being played. It turns input into requests for the controller, and shows the result.

mod after_game;
mod board;
mod commands;
mod input;
mod panel;
mod side;
mod status;

use std::time::Instant;

use super::advisor::Advisor;
use crate::learn::othello::path::taught;
use crate::play::othello::{Controller, Happening, Phase, Request};
use crate::session::{OthelloSession, Player};
use crate::store::games::Slot;
use crate::text::keys::KeyLabel;
use crate::text::rules::RulesText;
use crate::text::{Language, Say, othello};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane};
use crate::ui::framework::keymap::Command;
use crate::ui::framework::room::Room;
use crate::ui::screens::driver::Driver;
use crate::ui::screens::remote::Connection;
use crate::ui::widgets::face::Character;
use crate::ui::widgets::othello::board::layout;
use crate::ui::widgets::othello::celebration::Ending;
use crate::ui::widgets::othello::cursor::Cursor;
use crate::ui::widgets::othello::flip::Flip;
use crate::ui::widgets::othello::move_list::MoveListState;
use crate::ui::widgets::othello::playback::Playback;
use after_game::AfterGame;

/// What the board shows. Any key or click brings it back to the game.
enum Scene {
    Game,
    /// What the coach's remark speaks of.
    Punishment(Playback),
    Ending(Ending),
}

pub struct Play {
    driver: Driver<Controller>,
    has_started: bool,
    after: AfterGame,
    values: Advisor,
    /// The faces of the people here, Black's first.
    faces: [Character; 2],
    scene: Scene,
    flip: Option<Flip>,
    cursor: Cursor,
    moves: MoveListState,
    focus: Pane,
    /// The button that the arrows have moved to; `None` is the first.
    button: Option<Command>,
}

impl Play {
    pub fn new(session: OthelloSession, slot: Slot) -> Play {
        Play::of(Driver::new(Controller::new(session), slot, None))
    }

    /// A new game with the coach on, whatever the settings say.
    pub fn coached(session: OthelloSession) -> Play {
        let controller = Controller::new(session).with_coach();
        Play::of(Driver::new(controller, Slot::default(), None))
    }

    pub fn remote(controller: Controller, connection: Connection) -> Play {
        Play::of(Driver::new(controller, Slot::default(), Some(connection)))
    }

    fn of(driver: Driver<Controller>) -> Play {
        Play {
            driver,
            has_started: false,
            after: AfterGame::default(),
            values: Advisor::default(),
            faces: [Character::Bear, Character::Penguin],
            scene: Scene::Game,
            flip: None,
            cursor: Cursor::default(),
            moves: MoveListState::default(),
            focus: Pane::Board,
            button: None,
        }
    }

    fn controller(&self) -> &Controller {
        &self.driver.controller
    }

    fn session(&self) -> &OthelloSession {
        self.controller().session()
    }

    fn request(&mut self, request: Request, context: &mut Context) {
        for happening in self.driver.request(request, Play::take_reply, context) {
            self.show(happening, context);
        }
    }

    /// A job's reply is followed up like any event.
    fn take_reply(&mut self, reply: Request, context: &mut Context) {
        self.request(reply, context);
        self.follow_up(true, context);
    }

    fn follow_up(&mut self, is_in_view: bool, context: &mut Context) {
        self.request(Request::Debrief, context);
        self.follow_the_board(is_in_view, context);
        self.after.update(&self.driver.controller, context);
    }

    fn show(&mut self, happening: Happening, context: &mut Context) {
        let is_animated = context.preferences.settings.animation;
        match (happening, othello::notice(happening)) {
            (
                Happening::Refused(..) | Happening::NotYourTurn | Happening::WarningStands,
                Some(why),
            ) => context.refuse(why),
            // The connection tells who agreed to it.
            (Happening::TookBack, _) if self.driver.remote().is_some() => context.clear_notice(),
            (_, Some(words)) => context.tell(words),
            (_, None) => context.clear_notice(),
        }
        match happening {
            Happening::Moved(ply) => self.flip = is_animated.then(|| Flip::of(ply)),
            Happening::Hinted(square) => self.cursor.square = square,
            Happening::Remarked => self.button = None,
            Happening::TookBack | Happening::Redone => self.back_to_the_game(),
            Happening::Ended => self.show_the_end(context),
            Happening::Debriefed => self.after.note_debrief(&self.driver.controller, context),
            Happening::NewGame => {
                self.values = Advisor::default();
                self.back_to_the_game();
            }
            _ => {}
        }
    }

    fn show_the_end(&mut self, context: &mut Context) {
        context.close_overlays();
        self.focus_on(Pane::Board);
        self.button = None;
        self.after.note_end(context);
        self.scene = match context.preferences.settings.animation {
            true => Scene::Ending(Ending::new(self.session().position(), self.is_festive())),
            false => Scene::Game,
        };
    }

    /// Somebody at this keyboard has won.
    fn is_festive(&self) -> bool {
        let session = self.session();
        let winner = session.outcome().and_then(|outcome| outcome.winner());
        winner.is_some_and(|color| session.seating().player(color) == Player::Person)
    }

    fn back_to_the_game(&mut self) {
        self.scene = Scene::Game;
        self.flip = None;
        self.moves.browsing = None;
    }

    fn tick(&mut self) {
        self.flip = self.flip.and_then(Flip::next);
        match &mut self.scene {
            Scene::Game => {}
            Scene::Punishment(playback) => playback.tick(),
            Scene::Ending(ending) => ending.tick(),
        }
    }

    /// Keeps the values in step with the board. There is one engine, and the game comes first.
    fn follow_the_board(&mut self, is_in_view: bool, context: &mut Context) {
        let game = self.session().game();
        let shown = game.position_after(self.moves.plies_shown(game));
        let is_free = is_in_view && !self.controller().is_thinking();
        let position = is_free.then_some(shown);
        self.values
            .follow(position, context, |play: &mut Play| &mut play.values);
        if self.values.shows_values {
            self.request(Request::Values, context);
        }
    }
}

impl Screen for Play {
    fn update(&mut self, event: Event, context: &mut Context) {
        if !std::mem::replace(&mut self.has_started, true) {
            self.driver.controller.taught = taught(&context.preferences.progress, self.session());
            if context.preferences.settings.coach {
                self.request(Request::SetCoach(true), context);
            }
        }
        let passed_on = self.driver.receive(event.clone(), context);
        self.request(Request::Tick, context);
        match passed_on {
            Some(Event::Shown) => self.request(Request::Resume, context),
            Some(Event::Hidden) => self.request(Request::Leave, context),
            Some(Event::Tick) => self.tick(),
            Some(event) => self.take_input(event, context),
            None => {}
        }
        self.follow_up(event != Event::Hidden && !context.is_leaving(), context);
        self.faces = side::faces(self.session(), context.preferences);
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let (board, side) = layout(frame.body());
        frame.align_status_with(board);
        self.draw_heading(frame);
        self.draw_side(frame, side);
        self.draw_board(frame, board);
        self.draw_status(frame);
        if let Some((connection, game)) = self.driver.remote() {
            connection.draw(game, frame);
        }
    }

    fn least_room(&self) -> Room {
        Room::Tiny
    }

    fn commands(&self) -> Vec<Command> {
        self.offered()
    }

    fn confirm_label(&self) -> KeyLabel {
        match self.awaits_a_button() {
            true => KeyLabel::Confirm,
            false => KeyLabel::Play,
        }
    }

    fn rules(&self, language: Language) -> String {
        RulesText::Othello.say(language)
    }

    fn is_ticking(&self) -> bool {
        let is_moving = match &self.scene {
            Scene::Game => false,
            Scene::Punishment(playback) => playback.is_moving(),
            Scene::Ending(ending) => ending.is_moving(),
        };
        is_moving
            || self.flip.is_some()
            || matches!(self.controller().phase(), Phase::CpuReady { .. })
    }

    fn wake_at(&self) -> Option<Instant> {
        self.controller().next_tick()
    }
}
