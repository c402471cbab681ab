//! What is asked at each step of a turn, and how a line goes into the entry.

use super::Dialogue;
use crate::game_core::numeron::{Code, Intent, Item, ItemSet, Place, Question};
use crate::plain::console::{Flow, Leave};
use crate::plain::words::{self, Command};
use crate::play::numeron::{Prompt, Request, Stroke};
use crate::session::numeron::Seating;
use crate::text::numeron::{NumeronText, last_turn};
use crate::text::plain::PlainText;
use crate::text::{Count, Say, sentences};

impl Dialogue<'_, '_> {
    /// Asks for what the entry is waiting for, and passes the answer on.
    pub(super) fn take_step(&mut self) -> Flow {
        let prompt = self.controller().prompt();
        let line = match self.ask(self.question(prompt)) {
            // A script has ended at DOUBLE's question, with a call still to play.
            Err(Leave::Quit)
                if self.controller().entry().is_ahead() && self.console.is_exhausted() =>
            {
                Some(String::new())
            }
            asked => asked?,
        };
        let Some(line) = line else { return Ok(()) };
        let command = words::command(&line);
        let declines = line.is_empty() || command == Some(Command::Skip);
        let (item, text) = match words::item(&line) {
            Some((item, rest)) => (Some(item), rest),
            None => (None, &line[..]),
        };
        let text = match item.or(self.controller().entry().item()) {
            Some(_) => text.matches(char::is_alphanumeric).collect(),
            None => words::unspaced(text),
        };
        let is_call = Code::parse(&text, self.session().length()).is_ok();
        let is_attack = item.map_or(is_call, |item| !item.is_defence());
        let entered = Request::Enter(Stroke::Line(item, text));
        let request = match prompt {
            _ if line.is_empty() && self.controller().hinted().is_some() => {
                Request::Enter(Stroke::Submit)
            }
            Prompt::Secret if line.is_empty() || command == Some(Command::Draw) => {
                Request::DrawSecret
            }
            Prompt::Nothing if item.is_some() || !is_call => return self.pick(&line),
            Prompt::Defence if declines => Request::Act(Intent::Skip),
            Prompt::Target | Prompt::Shuffle | Prompt::Change if declines => {
                Request::Enter(Stroke::Cancel)
            }
            Prompt::Place if declines || is_attack => {
                let place = Place::FIRST;
                self.console.say(PlainText::PlaceChosen { place })?;
                self.request(Request::Act(Intent::Ask(Question::Reveal(place))))?;
                if declines { Request::Tick } else { entered }
            }
            _ if command.is_some() => return self.console.say(PlainText::NotHere),
            _ => entered,
        };
        self.request(request)?;
        match prompt {
            Prompt::Secret => self.tell_own_number(),
            _ => Ok(()),
        }
    }

    fn question(&self, prompt: Prompt) -> String {
        let (session, viewer) = (self.session(), self.viewer());
        let (record, language) = (session.record(), self.console.language);
        let digits = Count::Digits(session.length().digits());
        let is_usable = |&item: &Item| record.check_item(viewer, item).is_ok();
        let items: ItemSet = Item::ALL.into_iter().filter(is_usable).collect();
        let question = match (prompt, session.secret(viewer)) {
            (Prompt::Secret, _) => PlainText::AskSecret { digits },
            (Prompt::Nothing, _) => PlainText::AskLoadout {
                items: self.pickable(),
                usual: record.rules().usual_loadout(),
            },
            (Prompt::Place, _) => PlainText::AskPlace {
                last: session.length().get(),
            },
            (Prompt::Defence, _) => PlainText::AskDefence { items },
            (Prompt::Target, _) => PlainText::AskTarget,
            (Prompt::Shuffle, Some(number)) => PlainText::AskShuffle { number },
            (Prompt::Change, _) if !self.controller().entry().typed().is_empty() => {
                PlainText::AskNewDigit
            }
            (Prompt::Change, Some(number)) => PlainText::AskChange { number },
            _ => {
                let turn = match session.seating() {
                    Seating::Solo => None,
                    _ if record.is_last_turn() => Some(last_turn(record)),
                    _ if record.calls_left_this_turn() > 1 => Some(NumeronText::TwoCalls),
                    _ => Some(NumeronText::YourTurn),
                };
                let number = record.calls_by(viewer) + 1;
                let parts = [
                    turn.map(|turn| turn.say(language)),
                    Some(PlainText::AskCall { number, digits }.say(language)),
                    (items != ItemSet::EMPTY).then(|| PlainText::OrAnItem { items }.say(language)),
                ];
                return sentences(parts.into_iter().flatten());
            }
        };
        question.say(language)
    }

    /// The items that are of any use at this length.
    pub(super) fn pickable(&self) -> ItemSet {
        let is_useful = |item: &Item| !item.is_pointless(self.session().length());
        Item::ALL.into_iter().filter(is_useful).collect()
    }

    fn pick(&mut self, line: &str) -> Flow {
        let loadout = match (words::command(line), words::items(line)) {
            (Some(Command::Skip), _) => ItemSet::EMPTY,
            (Some(_), _) | (_, Some(ItemSet::EMPTY)) => {
                self.session().record().rules().usual_loadout()
            }
            (_, Some(items)) => items,
            _ => return self.console.again(PlainText::NotAnItem),
        };
        self.request(Request::Act(Intent::Pick(loadout)))
    }
}
