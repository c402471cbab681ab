//! A game of Othello being played. It turns input into requests for the controller, and shows the result.

mod board;
mod commands;
mod input;
mod panel;
mod side;
mod status;

use std::time::Instant;

use super::advisor::Advisor;
use crate::engine::othello::Skill;
use crate::game_core::othello::Color;
use crate::play::othello::{Answer, Controller, Effect, Happening, Phase, Request};
use crate::session::{OthelloSession, Player, Session};
use crate::store::games::Slot;
use crate::text::keys::KeyLabel;
use crate::text::rules::RulesText;
use crate::text::{Language, Say, othello};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane};
use crate::ui::framework::job::Pending;
use crate::ui::framework::keymap::Command;
use crate::ui::screens::path::ProgressTracker;
use crate::ui::screens::remote::{Connection, Line};
use crate::ui::widgets::face::Character;
use crate::ui::widgets::notice::Notice;
use crate::ui::widgets::othello::board::layout;
use crate::ui::widgets::othello::celebration::Ending;
use crate::ui::widgets::othello::cursor::Cursor;
use crate::ui::widgets::othello::flip::Flip;
use crate::ui::widgets::othello::move_list::MoveListState;
use crate::ui::widgets::othello::playback::Playback;

/// What the board shows. Any key or click brings it back to the game.
enum Scene {
    Game,
    /// What the coach's remark speaks of.
    Punishment(Playback),
    /// The move to be proud of, after the game.
    ProudMove(Playback),
    Ending(Ending),
}

pub struct Play {
    controller: Controller,
    slot: Slot,
    connection: Option<Connection>,
    answer: Option<Pending<Answer>>,
    values: Advisor,
    /// How the opponent that keeps pace will play after this game.
    next_skill: Option<Pending<Skill>>,
    /// The faces of the people here, Black's first.
    faces: [Character; 2],
    /// The coach has been turned on or off. Until then the settings decide.
    is_coach_settled: bool,
    tracker: ProgressTracker,
    scene: Scene,
    flip: Option<Flip>,
    cursor: Cursor,
    moves: MoveListState,
    focus: Pane,
    /// The button that the arrows have moved to; `None` is the first.
    button: Option<Command>,
    notice: Option<Notice>,
    /// The game ended here, and was not opened already finished.
    has_just_ended: bool,
}

impl Play {
    pub fn new(session: OthelloSession, slot: Slot) -> Play {
        Play::of(Controller::new(session), slot)
    }

    /// A new game with the coach on, whatever the settings say.
    pub fn coached(session: OthelloSession) -> Play {
        Play {
            is_coach_settled: true,
            ..Play::of(Controller::new(session).with_coach(), Slot::default())
        }
    }

    pub fn remote(controller: Controller, connection: Connection) -> Play {
        Play {
            connection: Some(connection),
            ..Play::of(controller, Slot::default())
        }
    }

    pub fn on_line(session: OthelloSession, Line(game, connection): Line) -> Play {
        let controller = Controller::remote(game).unwrap_or_else(|| Controller::new(session));
        Play::remote(controller, connection)
    }

    fn of(controller: Controller, slot: Slot) -> Play {
        Play {
            controller,
            slot,
            connection: None,
            answer: None,
            values: Advisor::default(),
            next_skill: None,
            faces: [Character::Bear, Character::Penguin],
            is_coach_settled: false,
            tracker: ProgressTracker::default(),
            scene: Scene::Game,
            flip: None,
            cursor: Cursor::default(),
            moves: MoveListState::default(),
            focus: Pane::Board,
            button: None,
            notice: None,
            has_just_ended: false,
        }
    }

    fn session(&self) -> &OthelloSession {
        self.controller.session()
    }

    /// The colour of the CPU that the one person here plays against.
    fn cpu_opponent(&self) -> Option<Color> {
        let person = self.session().seating().person()?;
        self.connection.is_none().then_some(!person)
    }

    fn request(&mut self, request: Request, context: &mut Context) {
        let response = self.controller.handle(request, context.now);
        for effect in response.effects {
            match effect {
                Effect::Think(job) => {
                    let task = context.think(move |worker| {
                        worker.reply(job.run(&mut worker.engine(), &worker.stop))
                    });
                    self.answer = Some(task.into());
                }
                Effect::StopThinking => self.answer = None,
                Effect::Save => context.save(&self.slot, Session::Othello(self.session().clone())),
            }
        }
        for happening in response.happened {
            self.show(happening, context);
        }
    }

    fn show(&mut self, happening: Happening, context: &mut Context) {
        let is_animated = context.preferences.settings.animation;
        let words = othello::notice(happening).map(|words| context.say(words));
        self.notice = match happening {
            Happening::Refused(..) | Happening::NotYourTurn | Happening::WarningStands => {
                words.map(Notice::bad)
            }
            _ => words.map(Notice::plain),
        };
        match happening {
            Happening::Moved(ply) => self.flip = is_animated.then(|| Flip::of(ply)),
            Happening::Hinted(square) => self.cursor.square = square,
            Happening::Remarked => self.button = None,
            Happening::TookBack | Happening::Redone => self.back_to_the_game(),
            Happening::Ended => self.show_the_end(context),
            Happening::Debriefed => {
                if let Some(debrief) = self.controller.debrief().filter(|_| self.has_just_ended) {
                    self.tracker.note_missed(&debrief.missed, context);
                }
            }
            Happening::NewGame => {
                self.slot = Slot::default();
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
        self.has_just_ended = true;
        self.scene = match context.preferences.settings.animation {
            true => Scene::Ending(Ending::new(self.session().position(), self.is_festive())),
            false => Scene::Game,
        };
        let session = Session::Othello(self.session().clone());
        self.tracker.finish_game(&session, context);
        if self.session().skill().is_some() {
            let task = context.think(|worker| worker.reply(worker.store().next_skill()));
            self.next_skill = Some(task.into());
        }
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
            Scene::Punishment(playback) | Scene::ProudMove(playback) => playback.tick(),
            Scene::Ending(ending) => ending.tick(),
        }
    }

    /// Keeps the values in step with the board. There is one engine, and the game comes first.
    fn follow_the_board(&mut self, is_in_view: bool, context: &mut Context) {
        let game = self.session().game();
        let shown = game.position_after(self.moves.plies_shown(game));
        let is_free = is_in_view && !self.controller.is_thinking();
        self.values.follow(is_free.then_some(shown), context);
        if self.values.shows_values {
            self.request(Request::Values, context);
        }
    }
}

impl Screen for Play {
    fn update(&mut self, event: Event, context: &mut Context) {
        let is_in_view = event != Event::Hidden;
        self.tracker.update(&event, context);
        let event = match (&mut self.connection, self.controller.remote_game_mut()) {
            (Some(connection), Some(game)) => connection.update(event, game, context),
            _ => Some(event),
        };
        if !std::mem::replace(&mut self.is_coach_settled, true) {
            let is_on = context.preferences.settings.coach;
            self.request(Request::SetCoach(is_on), context);
        }
        match self.answer.as_mut().and_then(Pending::take) {
            Some(answer) => self.request(Request::Answer(answer), context),
            None => self.request(Request::Tick, context),
        }
        match event {
            Some(Event::Shown) => self.request(Request::Resume, context),
            Some(Event::Hidden) => self.request(Request::Leave, context),
            Some(Event::Tick) => self.tick(),
            Some(event) => self.take_input(event, context),
            None => {}
        }
        self.request(Request::Debrief, context);
        self.faces = side::faces(self.session(), context.preferences);
        self.follow_the_board(is_in_view && !context.is_leaving(), context);
        if let (Some(connection), Some(game)) =
            (&mut self.connection, self.controller.remote_game_mut())
        {
            connection.flush(game, context);
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let (board, side) = layout(frame.body());
        frame.align_status_with(board);
        self.draw_heading(frame);
        self.draw_side(frame, side);
        self.draw_board(frame, board);
        self.draw_status(frame);
        if let (Some(connection), Some(game)) = (&self.connection, self.controller.remote_game()) {
            connection.draw(game, frame);
        }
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
            Scene::Punishment(playback) | Scene::ProudMove(playback) => playback.is_moving(),
            Scene::Ending(ending) => ending.is_moving(),
        };
        is_moving
            || self.flip.is_some()
            || matches!(self.controller.phase(), Phase::CpuReady { .. })
    }

    fn wake_at(&self) -> Option<Instant> {
        self.controller.next_tick()
    }
}
