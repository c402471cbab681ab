//! What is asked at each step of a turn, and how the answer is read.
//!
//! A script cannot know which steps it will be offered. So a call or an attack item that comes at
//! another step settles that step in the usual way, and is then played in its own.

use super::Dialogue;
use crate::game_core::numeron::{
    Code, CodeError, Digit, Intent, Item, ItemSet, Length, Place, Question, Refusal,
};
use crate::plain::console::{Flow, Leave};
use crate::plain::words::{self, Command};
use crate::play::numeron::Request;
use crate::session::numeron::Seating;
use crate::text::numeron::NumeronText;
use crate::text::plain::PlainText;
use crate::text::{Count, Say, sentences};

impl Dialogue<'_, '_> {
    pub(super) fn choose_secret(&mut self) -> Flow {
        let Some(line) = self.ask(PlainText::AskSecret {
            digits: self.digits(),
        })?
        else {
            return Ok(());
        };
        let request = match line.is_empty() || words::command(&line) == Some(Command::Draw) {
            true => Ok(Request::DrawSecret),
            false => self.code(&line).map(Request::KeepSecret),
        };
        match request {
            Ok(request) => self.request(request)?,
            Err(refusal) => return self.console.say(refusal),
        };
        self.tell_own_number()
    }

    /// The items that are of any use at this length.
    pub(super) fn pickable(&self) -> ItemSet {
        let is_useful = |item: &Item| !item.is_pointless(self.session().length());
        Item::ALL.into_iter().filter(is_useful).collect()
    }

    pub(super) fn pick(&mut self) -> Flow {
        let (items, usual) = (
            self.pickable(),
            self.session().record().rules().usual_loadout(),
        );
        let Some(line) = self.ask(PlainText::AskLoadout { items, usual })? else {
            return Ok(());
        };
        let loadout = match (words::command(&line), words::items(&line)) {
            (Some(Command::Skip), _) => ItemSet::EMPTY,
            (Some(_), _) | (_, Some(ItemSet::EMPTY)) => usual,
            (_, Some(items)) => items,
            _ if self.code(&line).is_ok() => {
                self.typed_ahead.push_back(line);
                usual
            }
            _ => return self.console.again(PlainText::NotAnItem),
        };
        self.act(Ok(Intent::Pick(loadout))).map(drop)
    }

    pub(super) fn attack(&mut self) -> Flow {
        let line = match self.typed_ahead.pop_front() {
            None => self.ask(self.attack_prompt())?,
            ahead => ahead,
        };
        let Some(line) = line else { return Ok(()) };
        match words::item(&line) {
            Some((item, rest)) => self.use_item(item, rest),
            None if words::command(&line).is_some() => self.console.say(PlainText::NotHere),
            None => {
                let call = self.code(&line).map(Question::Call);
                self.act(call.map(Intent::Ask)).map(drop)
            }
        }
    }

    fn attack_prompt(&self) -> String {
        let (record, items) = (self.session().record(), self.usable_items());
        let (number, digits) = (record.calls_by(self.game.viewer()) + 1, self.digits());
        let turn = match self.session().seating() {
            Seating::Solo => None,
            _ if record.is_last_turn() => Some(NumeronText::LastTurn),
            _ if record.calls_left_this_turn() > 1 => Some(NumeronText::TwoCalls),
            _ => Some(NumeronText::YourTurn),
        };
        let language = self.console.language;
        let parts = [
            turn.map(|turn| turn.say(language)),
            Some(PlainText::AskCall { number, digits }.say(language)),
            (items != ItemSet::EMPTY).then(|| PlainText::OrAnItem { items }.say(language)),
        ];
        sentences(parts.into_iter().flatten())
    }

    pub(super) fn defend(&mut self) -> Flow {
        if self.typed_ahead.is_empty() {
            let Some(line) = self.ask(PlainText::AskDefence {
                items: self.usable_items(),
            })?
            else {
                return Ok(());
            };
            match words::item(&line) {
                _ if self.is_attack(&line) => self.typed_ahead.push_back(line),
                Some((item, rest)) => return self.use_item(item, rest),
                None if declines(&line) => {}
                None => return self.console.say_all(self.code(&line).err()),
            }
        }
        self.act(Ok(Intent::Skip)).map(drop)
    }

    pub(super) fn choose_place(&mut self) -> Flow {
        let length = self.session().length();
        let line = match self.ask(PlainText::AskPlace { last: length.get() }) {
            Err(Leave::Quit) if !self.typed_ahead.is_empty() && self.console.is_exhausted() => {
                String::new()
            }
            asked => match asked? {
                Some(line) => line,
                None => return Ok(()),
            },
        };
        let mut place = read_place(&line, length);
        if self.is_attack(&line) || declines(&line) {
            self.typed_ahead
                .extend(Some(line).filter(|line| !declines(line)));
            self.console.say(PlainText::PlaceChosen {
                place: Place::FIRST,
            })?;
            place = Ok(Place::FIRST);
        }
        self.act(place.map(|place| Intent::Ask(Question::Reveal(place))))
            .map(drop)
    }

    /// `rest` is what followed the item's name on its line.
    fn use_item(&mut self, item: Item, rest: &str) -> Flow {
        if let Err(refusal) = self.session().record().check_item(self.game.viewer(), item) {
            return self.console.say(refusal);
        }
        let prompt = match (item, self.session().secret(self.game.viewer())) {
            (Item::Target, _) => PlainText::AskTarget,
            (Item::Shuffle, Some(number)) => PlainText::AskShuffle { number },
            (Item::Change, Some(number)) => PlainText::AskChange { number },
            _ => {
                if self.code(rest).is_ok() {
                    self.typed_ahead.push_front(rest.into());
                }
                return self.act(self.read_use(item, rest)).map(drop);
            }
        };
        let is_only_a_place =
            |text: &str| item == Item::Change && text.matches(char::is_alphanumeric).count() == 1;
        if !rest.is_empty() && !is_only_a_place(rest) {
            return self.act(self.read_use(item, rest)).map(drop);
        }
        let mut so_far = rest.to_owned();
        loop {
            let line = match self.typed_ahead.pop_front() {
                None if so_far.is_empty() => self.ask(&prompt)?,
                None => self.ask(PlainText::AskNewDigit)?,
                ahead => ahead,
            };
            let Some(line) = line.filter(|line| !declines(line)) else {
                return Ok(());
            };
            // The item's name may come again at its own prompt.
            let named = words::item(&line).filter(|&(named, _)| named == item);
            so_far += named.map_or(&line[..], |(_, rest)| rest);
            if !is_only_a_place(&so_far)
                && self.act(self.read_use(item, &std::mem::take(&mut so_far)))?
            {
                return Ok(());
            }
        }
    }

    /// The use of an item, given the text that goes with it.
    fn read_use(&self, item: Item, text: &str) -> Result<Intent, Refusal> {
        Ok(match item {
            Item::HighLow => Intent::Ask(Question::HighLow),
            Item::Slash => Intent::Ask(Question::Slash),
            Item::Double => Intent::Double,
            Item::Target => Intent::Ask(Question::Target(read_digit(text)?)),
            Item::Shuffle => Intent::Shuffle(self.code(text)?),
            Item::Change => {
                let mut digits: String = text.matches(char::is_alphanumeric).collect();
                let digit = read_digit(&digits.pop().map(String::from).unwrap_or_default())?;
                Intent::Change {
                    place: read_place(&digits, self.session().length())?,
                    digit,
                }
            }
        })
    }

    fn digits(&self) -> Count {
        Count::Digits(self.session().length().digits())
    }

    fn code(&self, text: &str) -> Result<Code, Refusal> {
        Ok(Code::parse(
            &words::unspaced(text),
            self.session().length(),
        )?)
    }

    fn usable_items(&self) -> ItemSet {
        let is_usable = |&item: &Item| {
            self.session()
                .record()
                .check_item(self.game.viewer(), item)
                .is_ok()
        };
        Item::ALL.into_iter().filter(is_usable).collect()
    }

    /// The line is a well-formed call, or names an attack item.
    fn is_attack(&self, line: &str) -> bool {
        self.code(line).is_ok() || words::item(line).is_some_and(|(item, _)| !item.is_defence())
    }
}

fn declines(line: &str) -> bool {
    line.is_empty() || words::command(line) == Some(Command::Skip)
}

fn read_digit(text: &str) -> Result<Digit, CodeError> {
    const ONE: Length = Length::new(1).unwrap();
    Ok(Code::parse(text.trim_end_matches([')', ']']), ONE)?.digits()[0])
}

fn read_place(text: &str, length: Length) -> Result<Place, Refusal> {
    let place = text.parse().ok().filter(|&place| length.has(place));
    place.ok_or(Refusal::NoSuchPlace)
}
