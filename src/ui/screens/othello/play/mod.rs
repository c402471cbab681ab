//! A game of Othello being played.

mod commands;
mod draw;
mod remote;

use super::advisor::Advisor;
use super::board::Flip;
use super::cursor::{Cursor, Pointing};
use super::panels::MoveList;
use crate::engine::othello::coach::{self, Remark};
use crate::game_core::othello::{Color, Square};
use crate::session::othello::Seating;
use crate::session::remote::Message;
use crate::session::{OthelloSession, Player, Session};
use crate::store::games::Slot;
use crate::text::coach::CoachText;
use crate::text::keys::KeyLabel;
use crate::text::othello::{OthelloText, refusal};
use crate::text::remote::RemoteText;
use crate::text::rules::RulesText;
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::job::Pending;
use crate::ui::framework::keymap::Command;
use crate::ui::screens::remote::Line;
use crate::ui::widgets::dialog::{Buttons, Popup, Routed};
use crate::ui::widgets::notice::Notice;

/// How many ticks the CPU waits at least, so that a person sees their own move, or a pass, first.
const PAUSE: u32 = 9;
const PAUSE_AFTER_A_PASS: u32 = 24;

/// A move that the CPU is working out.
struct Thinking {
    answer: Pending<Option<Square>>,
    ticks: u32,
}

pub struct Play {
    session: OthelloSession,
    slot: Slot,
    /// The other terminal, if the game has one. It then does the saving.
    line: Option<Line>,
    cursor: Cursor,
    moves: MoveList,
    focus: Pane,
    notice: Option<Notice>,
    popup: Popup,
    flip: Option<Flip>,
    thinking: Option<Thinking>,
    advisor: Advisor,
    /// `None` until the settings are known.
    coach_is_on: Option<bool>,
    remark: Option<(Remark, Color)>,
    /// The CPU waits: a watched game is paused, or the coach has offered to take a move back.
    paused: bool,
    /// The choices after the coach's warning, and after the game.
    offer: Buttons,
    ending: Buttons,
}

impl Play {
    pub fn new(session: OthelloSession, slot: Slot) -> Play {
        Play {
            session,
            slot,
            line: None,
            cursor: Cursor::default(),
            moves: MoveList::default(),
            focus: Pane::Board,
            notice: None,
            popup: Popup::None,
            flip: None,
            thinking: None,
            advisor: Advisor::default(),
            coach_is_on: None,
            remark: None,
            paused: false,
            offer: Play::offer(),
            ending: Buttons::after_a_game(),
        }
    }

    fn offer() -> Buttons {
        Buttons::new(Command::Pause, CoachText::GoOn).and(Command::Undo, CoachText::TakeBack)
    }

    fn is_watching(&self) -> bool {
        matches!(self.session.seating(), Seating::Watch { .. })
    }

    /// The coach has warned, and the game waits for the answer.
    fn is_offering(&self) -> bool {
        self.paused && !self.is_watching()
    }

    fn save(&mut self, context: &mut Context) {
        match &mut self.line {
            Some(line) => line.note(
                |notes| notes.marks.helped = self.session.flags().helped,
                context,
            ),
            None => context.save(&self.slot, Session::Othello(self.session.clone())),
        }
    }

    /// Saves the game, and drops all that was being worked out for the old position.
    fn changed(&mut self, context: &mut Context) {
        (self.thinking, self.flip) = (None, None);
        self.advisor.forget_hint();
        self.save(context);
    }

    fn choose(&mut self, square: Square, context: &mut Context) {
        self.focus = Pane::Board;
        if self.moves.browsing.take().is_some() {
            return;
        }
        match self.session.due() {
            Some(Player::Person) | None => self.play(square, context),
            Some(_) if self.is_offering() => self.paused = false,
            Some(_) => self.notice = Some(Notice::bad(context.say(OthelloText::NotYourTurn))),
        }
    }

    fn play(&mut self, square: Square, context: &mut Context) {
        let by_person = self.session.due() == Some(Player::Person);
        let ply = match self.session.play(square) {
            Ok(ply) => ply,
            Err(why) => return self.notice = Some(Notice::bad(context.say(refusal(why, square)))),
        };
        if !self.send(Message::Place(square), context) {
            return;
        }
        if by_person {
            let remark =
                coach::remark(ply.before, square).filter(|_| self.coach_is_on == Some(true));
            if remark.is_some() {
                self.session.mark_helped();
            }
            self.remark = remark.map(|remark| (remark, ply.before.turn()));
            self.paused =
                remark.is_some_and(Remark::is_warning) && self.session.cpu_turn().is_some();
            self.offer = Play::offer();
        }
        self.notice = None;
        self.changed(context);
        self.flip = context
            .preferences
            .settings
            .animation
            .then(|| Flip::of(ply));
    }

    fn think(&mut self, context: &mut Context) {
        if let (None, Some(turn)) = (&self.thinking, self.session.cpu_turn()) {
            let task = context
                .think(move |worker| worker.reply(turn.decide(&mut worker.engine(), &worker.stop)));
            self.thinking = Some(Thinking {
                answer: task.into(),
                ticks: 0,
            });
        }
    }

    /// The CPU's move, once it is found and the pause is over.
    fn cpu_move(&mut self) -> Option<Square> {
        let after_a_pass = self
            .session
            .game()
            .plies()
            .last()
            .is_some_and(|ply| ply.mv.square().is_none());
        let thinking = self.thinking.as_mut()?;
        thinking.answer.poll();
        let pause = if after_a_pass {
            PAUSE_AFTER_A_PASS
        } else {
            PAUSE
        };
        (*thinking.answer.value()?).filter(|_| thinking.ticks >= pause || self.paused)
    }

    /// Starts whatever work the state of the game calls for, and takes in what is finished.
    fn carry_on(&mut self, context: &mut Context) {
        if let Some(square) = self.cpu_move() {
            self.play(square, context);
        }
        // There is one engine, and the CPU's move comes before any advice.
        let cpu_is_due =
            self.thinking.is_some() || (!self.paused && self.session.cpu_turn().is_some());
        let shown = self
            .session
            .game()
            .position_after(self.moves.plies_shown(self.session.game()));
        if let Some(hint) = self
            .advisor
            .carry_on((!cpu_is_due).then_some(shown), context)
        {
            self.cursor.square = hint;
        }
        if !self.paused {
            self.think(context);
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        let is_over = self.session.outcome().is_some() && self.focus == Pane::Board;
        let event = if is_over {
            self.ending.translate(event)
        } else if self.is_offering() {
            self.offer.translate(event)
        } else {
            Some(event)
        };
        let Some(event) = event else { return };
        if self
            .moves
            .update(&event, self.session.game(), self.focus == Pane::Moves)
        {
            return;
        }
        match (self.cursor.update(&event), event) {
            (Some(Pointing::Chose(_)), Event::Command(_)) if self.focus == Pane::Moves => {
                self.command(Command::Back, context)
            }
            (Some(Pointing::Chose(square)), _) => self.choose(square, context),
            (Some(Pointing::Moved), Event::Char(_)) => {
                (self.focus, self.moves.browsing) = (Pane::Board, None)
            }
            (Some(Pointing::Moved), _) => {}
            (None, Event::Command(command)) => self.command(command, context),
            (None, Event::Click(Target::Pane(pane @ (Pane::Board | Pane::Moves)))) => {
                self.focus = pane
            }
            (None, Event::Paste(_)) if !self.allows_help() => context.warn(RemoteText::NoAids),
            (None, Event::Paste(text)) => super::study::open_paste(&text, context),
            (None, Event::Tick) => {
                self.flip = self.flip.and_then(Flip::next);
                self.thinking
                    .iter_mut()
                    .for_each(|thinking| thinking.ticks += 1);
            }
            (None, _) => {}
        }
    }
}

impl Screen for Play {
    fn update(&mut self, event: Event, context: &mut Context) {
        let wants_coach = context.preferences.settings.coach && self.allows_help();
        self.coach_is_on.get_or_insert(wants_coach);
        if event.is_deliberate() {
            self.notice = None;
        }
        match self
            .listen(event, context)
            .map(|event| self.popup.route(event))
        {
            Some(Routed::Passed(event)) => self.handle(event, context),
            Some(Routed::Confirmed) => {
                self.session.resign();
                self.send(Message::Resign, context);
                self.paused = false;
                self.changed(context);
            }
            Some(Routed::Taken) | None => {}
        }
        if context.is_leaving() {
            // The screen that comes next may need the engine.
            self.thinking = None;
            self.advisor.rest();
        } else {
            self.carry_on(context);
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        self.draw_all(frame);
    }

    fn commands(&self) -> Vec<Command> {
        self.offered()
    }

    fn confirm_label(&self) -> KeyLabel {
        if self.popup.commands().is_some() || self.is_offering() {
            KeyLabel::Confirm
        } else {
            KeyLabel::Play
        }
    }

    fn rules(&self, language: Language) -> String {
        RulesText::Othello.say(language)
    }

    fn is_ticking(&self) -> bool {
        self.flip.is_some() || self.thinking.is_some()
    }
}
