//! Which commands a game of Othello offers, and what they do.

use super::Play;
use crate::notation::othello::transcript;
use crate::session::remote::Message;
use crate::store::games::Slot;
use crate::text::othello::OthelloText;
use crate::text::shell::ShellText;
use crate::ui::framework::context::Context;
use crate::ui::framework::event::Pane;
use crate::ui::framework::keymap::Command;
use crate::ui::screens::othello::review;
use crate::ui::screens::remote::Line;
use crate::ui::widgets::dialog::Popup;
use crate::ui::widgets::notice::Notice;

impl Play {
    pub(super) fn offered(&self) -> Vec<Command> {
        use Command::*;
        if let Some(commands) = self
            .line
            .as_ref()
            .and_then(Line::commands)
            .or(self.popup.commands())
        {
            return commands;
        }
        let commands = match self.session.outcome() {
            Some(_) => vec![
                Rematch, Review, Undo, NextPane, PageUp, PageDown, Values, Rotate, Copy, Back,
            ],
            None if self.is_watching() => vec![
                Pause, Step, Undo, Redo, Values, NextPane, Rotate, Copy, Review, Rematch, Back,
            ],
            None => vec![
                Arrows, Confirm, Undo, Redo, Hint, Values, Coach, NextPane, Rotate, Copy, Resign,
                Back, Rematch, Review, PageUp,
            ],
        };
        commands
            .into_iter()
            .filter(|&command| self.line_allows(command))
            .collect()
    }

    fn step_in_time(&mut self, command: Command, context: &mut Context) {
        let (moved, otherwise) = match command {
            Command::Undo => (self.session.undo(), OthelloText::NothingToUndo),
            _ => (self.session.redo(), OthelloText::NothingToRedo),
        };
        if !moved {
            return self.notice = Some(Notice::plain(context.say(otherwise)));
        }
        self.notice =
            (command == Command::Undo).then(|| Notice::plain(context.say(OthelloText::TookBack)));
        (self.moves.browsing, self.remark, self.paused) = (None, None, self.is_watching());
        self.changed(context);
    }

    pub(super) fn command(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Back if self.moves.browsing.is_some() || self.focus != Pane::Board => {
                (self.moves.browsing, self.focus) = (None, Pane::Board)
            }
            Command::Back => context.close(),
            Command::NextPane | Command::PreviousPane => {
                (self.focus, self.moves.browsing) = (
                    if self.focus == Pane::Board {
                        Pane::Moves
                    } else {
                        Pane::Board
                    },
                    None,
                );
            }
            Command::Undo if self.line.is_some() => self.ask_to_take_back(context),
            Command::Rematch if self.line.is_some() => _ = self.send(Message::Rematch, context),
            Command::Undo | Command::Redo => self.step_in_time(command, context),
            Command::Hint | Command::Values => {
                if command == Command::Hint {
                    self.advisor.ask_for_hint()
                } else {
                    self.advisor.shows_values ^= true
                }
                if self.session.outcome().is_none()
                    && !self.is_watching()
                    && !self.session.flags().helped
                {
                    self.session.mark_helped();
                    self.save(context);
                }
            }
            Command::Coach => {
                let is_on = self.coach_is_on != Some(true);
                (self.coach_is_on, self.remark, self.paused) = (Some(is_on), None, false);
                self.notice = Some(Notice::plain(context.say(if is_on {
                    OthelloText::CoachOn
                } else {
                    OthelloText::CoachOff
                })));
            }
            Command::Pause => (self.paused, self.thinking) = (!self.paused, None),
            Command::Step => {
                self.paused = true;
                self.think(context);
            }
            Command::Resign => {
                self.popup = Popup::confirming(context.say(ShellText::GiveUp), Command::Resign)
            }
            Command::Copy => {
                self.popup =
                    Popup::copying(transcript::write_for_copying(self.session.game()), context)
            }
            Command::Review => {
                // The review shows the best moves, which is help if the game then goes on.
                if self.session.outcome().is_none() && !self.session.game().plies().is_empty() {
                    self.session.mark_helped();
                    self.save(context);
                }
                context.open(review(&self.session, context.preferences));
            }
            Command::Rematch => {
                *self = Play {
                    cursor: self.cursor,
                    coach_is_on: self.coach_is_on,
                    ..Play::new(self.session.rematch(context.seed().value), Slot::default())
                }
            }
            _ => {}
        }
    }
}
