//! Which commands a game of Othello offers, and what they do.

use super::{Play, Scene};
use crate::engine::othello::coach::{Judgement, Tone};
use crate::game_core::othello::Color;
use crate::learn::othello::moments;
use crate::learn::path::GameKind;
use crate::notation::othello::transcript;
use crate::play::othello::{Phase, Request};
use crate::session::othello::Seating;
use crate::text::othello::OthelloText;
use crate::text::shell::ShellText;
use crate::ui::framework::context::Context;
use crate::ui::framework::event::Pane;
use crate::ui::framework::keymap::Command::{self, *};
use crate::ui::screens::dialog::{Confirmation, Note};
use crate::ui::screens::othello::{learn, review};
use crate::ui::screens::path;
use crate::ui::widgets::othello::playback::Playback;

impl Play {
    /// The buttons beside the board, the most natural one first.
    pub(super) fn buttons(&self) -> Vec<Command> {
        let remark = self.controller().remark().and_then(|remark| remark.tone);
        let buttons = match (self.controller().phase(), remark) {
            (Phase::Over, _) => match &self.after.next {
                Some(step) if step.is_gentler || (self.after.is_for_a_child && step.is_game()) => {
                    vec![NextStep, Review, Back]
                }
                _ if self.after.is_for_a_child || self.session().person_has_won() => {
                    vec![NextStep, Rematch, Review, Back]
                }
                _ => vec![Rematch, NextStep, Review, Back],
            },
            (Phase::Warned, _) => vec![Undo, GoOn, ShowMe, Lesson],
            (_, Some(Tone::Warn)) => vec![Undo, ShowMe, Lesson],
            _ => vec![],
        };
        let most = if self.controller().phase() == Phase::Over {
            3
        } else {
            4
        };
        self.available(buttons).into_iter().take(most).collect()
    }

    /// The most useful first, since those are in the footer.
    pub(super) fn offered(&self) -> Vec<Command> {
        let is_watched = self.session().seating().is_watched();
        let has_warning = !self.buttons().is_empty();
        let first: &[Command] = match self.controller().phase() {
            Phase::Over => &[Arrows, Confirm, Rematch, Review, Back, NextStep],
            Phase::Warned => &[Confirm, Undo, GoOn, ShowMe, Lesson, Coach, Resign],
            _ if is_watched => &[Pause, Step, Undo, Values, Back],
            _ if has_warning => &[Arrows, Confirm, Undo, ShowMe, Lesson, Hint, Coach, Resign],
            _ => &[Arrows, Confirm, Undo, Hint, Back, Coach, Resign],
        };
        let always = [
            Undo, Redo, Values, Review, Rematch, Rotate, Copy, NextPane, PageUp, PageDown, Back,
        ];
        let rest = always
            .into_iter()
            .filter(|command| !first.contains(command));
        self.available(first.iter().copied().chain(rest).collect())
    }

    fn available(&self, mut commands: Vec<Command>) -> Vec<Command> {
        let (debrief, is_over) = (
            self.controller().debrief(),
            self.controller().phase() == Phase::Over,
        );
        let is_local = self.driver.remote().is_none();
        commands.retain(|command| match command {
            Review if self.after.is_for_a_child => debrief.is_some(),
            Hint | Values | Coach | Review => self.controller().allows_help(),
            // Between two terminals nobody can rewind or leave the game alone.
            Undo => is_local || !is_over,
            Rematch => is_local || is_over,
            Redo | Lesson => is_local,
            NextStep => self.after.next.is_some(),
            _ => true,
        });
        commands
    }

    pub(super) fn obey(&mut self, command: Command, context: &mut Context) {
        let is_animated = context.preferences.settings.animation;
        // After a look back at the game, Enter leads onward again.
        self.button.take_if(|_| command == Review);
        match command {
            Back if self.is_reading_moves() => self.focus_on(Pane::Board),
            Back => context.close(),
            NextPane | PreviousPane if self.focus == Pane::Moves => self.focus_on(Pane::Board),
            NextPane | PreviousPane if !context.preferences.settings.young_reader => {
                self.focus_on(Pane::Moves)
            }
            Undo => self.request(Request::Undo, context),
            Redo => self.request(Request::Redo, context),
            Hint => {
                self.focus_on(Pane::Board);
                self.request(Request::Hint, context)
            }
            GoOn => self.request(Request::GoOn, context),
            Pause => self.request(Request::TogglePause, context),
            Step => self.request(Request::Step, context),
            Values => self.values.shows_values ^= true,
            Coach => self.toggle_coach(context),
            Rematch => self.request(Request::Rematch(self.after.rematch(context)), context),
            NextStep => path::go_on(GameKind::Othello, context),
            Lesson => {
                let reason = self.controller().remark().and_then(|remark| remark.reason);
                if let Some(lesson) = reason.and_then(|it| learn::lesson_on(it.idea())) {
                    context.open(lesson);
                }
            }
            Resign => context.open(Confirmation::new(context.say(ShellText::GiveUp), Resign)),
            Copy => Note::copy(
                transcript::write_for_copying(self.session().game()),
                context,
            ),
            Review if self.after.is_for_a_child => {
                let (controller, title) = (self.controller(), ShellText::Review);
                let debrief = controller.debrief().into_iter();
                let tasks =
                    debrief.flat_map(|it| moments::of(self.session(), it, controller.taught));
                if let Some(screen) = learn::Lesson::detour(title, tasks) {
                    context.open(screen);
                }
            }
            Review => {
                self.request(Request::Study, context);
                context.open(review(self.session(), context.preferences));
            }
            ShowMe => {
                if let Some(remark) = self.controller().remark() {
                    self.scene = Scene::Punishment(punishment(remark, is_animated));
                }
            }
            _ => {}
        }
    }

    /// Between two people it goes from both to Black alone, White alone, and nobody.
    fn toggle_coach(&mut self, context: &mut Context) {
        let (was_on, controller) = (self.controller().coach_is_on(), &mut self.driver.controller);
        controller.uncoached = match (controller.session().seating(), controller.uncoached) {
            (Seating::Shared, None) if was_on => Some(Color::White),
            (_, Some(Color::White)) => Some(Color::Black),
            _ => None,
        };
        let uncoached = controller.uncoached;
        self.request(Request::SetCoach(!was_on || uncoached.is_some()), context);
        let words = match uncoached {
            Some(color) => OthelloText::CoachFor { color: !color },
            None if was_on => OthelloText::CoachOff,
            None => OthelloText::CoachOn,
        };
        context.tell(words);
    }
}

/// The opponent's answer to a mistake or, where the mistake was a chance missed, the move that took it.
fn punishment(remark: &Judgement, is_animated: bool) -> Playback {
    match remark.plies().split_first() {
        Some((played, answer @ [_, ..])) => {
            Playback::new(played.after, answer.to_vec(), is_animated)
        }
        _ => {
            let best = Judgement {
                line: vec![remark.best],
                ..remark.clone()
            };
            Playback::new(remark.before, best.plies(), is_animated)
        }
    }
}
