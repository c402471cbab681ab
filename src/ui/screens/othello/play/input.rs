//! Where a key or a click goes: to the buttons, the move list or the board.

use super::{Play, Scene};
use crate::game_core::othello::Square;
use crate::play::othello::{Phase, Request};
use crate::text::remote::RemoteText;
use crate::ui::framework::context::Context;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::keymap::Command;
use crate::ui::screens::othello::study;
use crate::ui::widgets::cycled;
use crate::ui::widgets::othello::cursor::Pointing;

impl Play {
    /// The arrows and Enter belong to the buttons: the coach has warned, or the game is over.
    pub(super) fn awaits_a_button(&self) -> bool {
        matches!(self.controller().phase(), Phase::Warned | Phase::Over) && !self.is_reading_moves()
    }

    pub(super) fn is_reading_moves(&self) -> bool {
        self.focus == Pane::Moves || self.moves.browsing.is_some()
    }

    pub(super) fn chosen_button(&self) -> Option<Command> {
        let buttons = self.buttons();
        let chosen = self.button.filter(|button| buttons.contains(button));
        chosen
            .or(buttons.first().copied())
            .filter(|_| self.awaits_a_button())
    }

    pub(super) fn take_input(&mut self, event: Event, context: &mut Context) {
        let is_late = self
            .after
            .has_flag_just_fallen(self.controller(), context.now);
        if is_late && event == Event::Command(Command::Confirm) {
            return;
        }
        let shows_a_line = matches!(self.scene, Scene::Punishment(_));
        if event.is_deliberate() || matches!(event, Event::Wheel(..)) {
            self.scene = Scene::Game;
            self.flip = None;
        }
        let event = match (event, self.chosen_button()) {
            // These were aimed at a board that is not the game's.
            (Event::Command(Command::Back) | Event::Click(Target::Square(_)), _)
                if shows_a_line =>
            {
                return;
            }
            (Event::Command(Command::Confirm), None) if shows_a_line => return,
            (Event::Command(Command::Confirm), Some(chosen)) => return self.obey(chosen, context),
            (Event::Command(arrow), Some(chosen)) if arrow.arrow().is_some() => {
                let step = arrow.arrow().map_or(0, |(right, down)| right + down);
                self.button = Some(cycled(self.buttons(), chosen, step.into()));
                return;
            }
            (event, _) => event,
        };
        let game = self.driver.controller.session().game();
        if self.moves.update(&event, game, self.focus == Pane::Moves) {
            return;
        }
        match (self.cursor.update(&event), event) {
            (Some(Pointing::Chose(_)), Event::Command(_)) if self.focus == Pane::Moves => {
                self.focus_on(Pane::Board)
            }
            (Some(Pointing::Chose(square)), _) => self.choose(square, context),
            (Some(Pointing::Moved), Event::Char(_)) => self.focus_on(Pane::Board),
            (Some(Pointing::Moved), _) => {}
            (None, Event::Command(command)) => self.obey(command, context),
            (None, Event::Confirmed(Command::Resign)) => self.request(Request::Resign, context),
            (None, Event::Click(Target::Pane(pane @ (Pane::Board | Pane::Moves)))) => {
                self.focus = pane
            }
            (None, Event::Paste(text)) => self.open_paste(&text, context),
            (None, _) => {}
        }
    }

    pub(super) fn focus_on(&mut self, pane: Pane) {
        self.focus = pane;
        self.moves.browsing = None;
    }

    fn choose(&mut self, square: Square, context: &mut Context) {
        self.focus = Pane::Board;
        let is_over = self.controller().phase() == Phase::Over;
        if self.moves.browsing.take().is_none() && !is_over {
            self.request(Request::Place(square), context);
        }
    }

    fn open_paste(&mut self, text: &str, context: &mut Context) {
        if !self.controller().allows_help() {
            context.warn(RemoteText::NoAids);
        } else if let Some(screen) = study::screen_for_paste(text, context) {
            self.request(Request::Study, context);
            context.open(screen);
        }
    }
}
