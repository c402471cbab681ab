//! Which commands a game of Numer0n offers, and what they do.

use crossterm::event::KeyCode;

use super::super::Review;
use super::super::panes::list_candidates;
use super::Play;
use crate::game_core::numeron::{Clue, Code, ItemSet};
use crate::play::Control;
use crate::play::numeron::{Doubt, Phase, Request, Stroke};
use crate::text::numeron::{NumeronText, StageText};
use crate::text::shell::ShellText;
use crate::ui::framework::context::Context;
use crate::ui::framework::keymap::Command;
use crate::ui::screens::dialog::Confirmation;
use crate::ui::screens::numeron::{daily::copy_result, learn};
use crate::ui::screens::path;

/// The letter is a command at some point of a game, and so never a slip in a number.
pub fn is_command_letter(letter: char) -> bool {
    use Command::*;
    let commands = [
        Hint, Resign, Rematch, Review, Copy, Items, Memo, Aids, Candidates, Peek, Draw, Why,
    ];
    let key = KeyCode::Char(letter.to_ascii_lowercase());
    commands.iter().any(|command| command.keys().contains(&key))
}

impl Play {
    pub(super) fn offered(&self, is_over: bool) -> Vec<Command> {
        use Command::*;
        let (game, is_daily) = (self.controller(), self.session().daily().is_some());
        let has_items = self.record().loadout(game.viewer()) != ItemSet::EMPTY;
        let goes_on = self.record().outcome().is_none();
        let commands: &[(Command, bool)] = match game.phase() {
            _ if is_over => &[
                (Arrows, true),
                (Confirm, true),
                (NextStep, goes_on || self.ending.next.is_some()),
                (Copy, is_daily),
                (Rematch, !is_daily && !goes_on),
                (Review, true),
                (Back, true),
            ],
            Phase::ChoosingSecret(_) => &[
                (Digits, true),
                (Arrows, true),
                (Confirm, true),
                (Draw, true),
                (Resign, self.record().duel() > 1),
                (Peek, self.is_shared() && !self.typed().is_empty()),
                (Back, true),
            ],
            _ if self.controller().entry().item().is_some() => &[
                (Arrows, true),
                (Digits, true),
                (Confirm, true),
                (Back, true),
                (Peek, self.is_shared()),
                (Items, true),
                (Memo, true),
            ],
            Phase::PickingItems(_) => &[(Arrows, true), (Confirm, true), (Back, true)],
            _ => &[
                (Arrows, true),
                (Confirm, true),
                (Peek, self.is_shared()),
                (Items, has_items),
                (Memo, true),
                (Hint, game.allows_help()),
                (Aids, game.allows_help()),
                (Why, game.allows_help()),
                (Candidates, game.has_aids()),
                (Back, true),
                (Digits, true),
                (NextPane, true),
                (Resign, true),
                (Rematch, game.remote_game().is_none() && !is_daily),
                (PageUp, true),
                (PageDown, true),
            ],
        };
        let offered = commands.iter().filter(|(_, is_offered)| *is_offered);
        offered.map(|&(command, _)| command).collect()
    }

    /// What the person is pointing at: a cell of the memo, one of their calls, or what they have typed.
    fn doubt(&self) -> Option<Doubt> {
        let viewer = self.viewer();
        let clues = self.record().clues_about(viewer.other());
        if let Some((place, digit)) = self.panes.memo_cell() {
            return Some(Doubt::Cell(place?, digit));
        }
        if let Some((side, row)) = self.panes.chosen_row() {
            let (&Clue::Call { call, .. }, true) = (clues.get(row)?, self.seats()[side] == viewer)
            else {
                return None;
            };
            return Some(Doubt::Call { call, clues: row });
        }
        let call = Code::parse(self.typed(), self.session().length()).ok();
        Some(Doubt::Call {
            call: call.filter(|_| self.controller().entry().item().is_none())?,
            clues: clues.len(),
        })
    }

    pub(super) fn command(&mut self, command: Command, context: &mut Context) {
        let is_over = self.controller().phase().is_over();
        match command {
            Command::Back if is_over => context.close(),
            Command::Back if !self.panes.is_on_keypad() => self.panes.leave_pane(),
            Command::Back
                if self.typed().is_empty() && self.controller().entry().item().is_none() =>
            {
                context.close()
            }
            Command::Back => {
                self.panes.reset();
                self.request(Request::Enter(Stroke::Cancel), context);
            }
            Command::Draw => {
                self.panes.reset();
                self.request(Request::DrawSecret, context);
            }
            Command::Hint => {
                self.panes.leave_pane();
                self.request(Request::Hint, context);
            }
            Command::Why => match self.doubt() {
                Some(doubt) => self.request(Request::Why(doubt), context),
                None => context.tell(StageText::HowToAskWhy),
            },
            Command::NextStep => match &self.ending.next {
                Some(step) => {
                    let screen = path::screen(step, context);
                    context.replace(screen)
                }
                None => self.request(Request::NextDuel, context),
            },
            Command::Aids => {
                self.request(Request::Aids(!self.controller().has_aids()), context);
                let news = match self.controller().has_aids() {
                    true => NumeronText::AidsOn,
                    false => NumeronText::AidsOff,
                };
                context.tell(news);
            }
            Command::Candidates => {
                list_candidates(self.controller().analysis(self.viewer().other()), context)
            }
            Command::Resign if !is_over => context.open(Confirmation::new(
                context.say(ShellText::GiveUp),
                Command::Resign,
            )),
            Command::Review if is_over => {
                let is_young = context.preferences.settings.young_reader;
                let moments = is_young.then(|| learn::look_back(self.session())).flatten();
                context.open(moments.unwrap_or_else(|| Review::of_game(self.session())))
            }
            Command::Copy => copy_result(self.session(), self.ending.days_in_a_row(), context),
            Command::Rematch => {
                let seed = context.seed().value;
                self.request(Request::Rematch(seed), context);
            }
            _ => {}
        }
    }
}
