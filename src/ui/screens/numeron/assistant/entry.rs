//! Typing a clue with nothing but the keypad's keys.

use crate::game_core::numeron::{Answer, Clue, Code, Digit, Half, Item, Length, Refusal};
use crate::notation::numeron::parse_clue;
use crate::play::numeron::read_place;
use crate::text::numeron::NumeronText;

/// Which kind of clue is being typed: an item's, or with `None` a call's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Kind(pub Option<Item>);

impl Kind {
    /// How many characters the clue takes.
    pub fn size(self, length: Length) -> usize {
        match self.0 {
            None => length.digits() + 2,
            Some(Item::HighLow) => length.digits(),
            Some(Item::Slash) => 1,
            Some(Item::Target | Item::Double | Item::Change) => 2,
            Some(Item::Shuffle) => 0,
        }
    }

    /// The keys that can come after `typed`.
    pub fn keys(self, typed: &str) -> &'static str {
        match (self.0, typed.len()) {
            (Some(Item::HighLow), _) | (Some(Item::Change), 1..) => "HL",
            _ => "0123456789",
        }
    }

    pub fn prompt(self, typed: &str, length: Length) -> NumeronText {
        match self.0 {
            None if typed.len() >= length.digits() => NumeronText::AskAnswer,
            None => NumeronText::AskClue,
            Some(Item::HighLow) => NumeronText::AskHalves,
            Some(Item::Slash) => NumeronText::AskSpan,
            // With every digit in use none is absent, which frees 0 to mean the tenth place.
            Some(Item::Target) if length.get() == 10 => NumeronText::AskTargetPlace,
            Some(Item::Target) => NumeronText::AskTargetAnswer,
            Some(Item::Double) => NumeronText::AskReveal,
            Some(Item::Shuffle) => NumeronText::AskShuffled,
            Some(Item::Change) => NumeronText::AskChanged,
        }
    }

    /// The clue, or `None` if more must be typed.
    pub fn read(self, typed: &str, length: Length) -> Result<Option<Clue>, Refusal> {
        // A clue may be written out too, as `012=1-2` or `012 1A2B`. An entry keeps no blanks.
        let spaced =
            (typed.split_at_checked(length.digits())).map(|(call, rest)| format!("{call} {rest}"));
        let is_written_out = typed.contains(|key: char| !key.is_ascii_digit());
        let mut forms = [typed].into_iter().chain(spaced.as_deref());
        if is_written_out && let Some(clue) = forms.find_map(|form| parse_clue(form, length).ok()) {
            return Ok(Some(clue));
        }
        let keys: Vec<char> = typed.chars().collect();
        // Only at ten digits can a count take two keys.
        let long_answer = match typed
            .get(length.digits()..)
            .filter(|_| self.0.is_none() && length.get() == 10)
        {
            Some("100") => Some(Answer { eat: 10, bite: 0 }),
            Some("010") => Some(Answer { eat: 0, bite: 10 }),
            _ => None,
        };
        if keys.len() < self.size(length) {
            return Ok(None);
        } else if keys.len() > self.size(length) && long_answer.is_none() {
            return Err(Refusal::UnfitAnswer);
        }
        let digit = |index: usize| Digit::from_char(keys[index]).ok_or(Refusal::UnfitAnswer);
        let place = |index: usize| read_place(&keys[index].to_string(), length);
        Ok(Some(match self.0 {
            None => {
                let call =
                    Code::parse(&keys[..length.digits()].iter().collect::<String>(), length)?;
                let count = |offset: usize| digit(length.digits() + offset).map(Digit::get);
                let answer = long_answer.unwrap_or(Answer {
                    eat: count(0)?,
                    bite: count(1)?,
                });
                Clue::Call { call, answer }
            }
            Some(Item::HighLow) => Clue::HighLow(typed.parse().map_err(|_| Refusal::UnfitAnswer)?),
            Some(Item::Slash) => Clue::Slash(digit(0)?.get()),
            Some(Item::Target) if keys[1] == '0' && length.get() < 10 => Clue::Target {
                digit: digit(0)?,
                place: None,
            },
            Some(Item::Target) => Clue::Target {
                digit: digit(0)?,
                place: Some(place(1)?),
            },
            Some(Item::Double) => Clue::Reveal {
                place: place(0)?,
                digit: digit(1)?,
            },
            Some(Item::Shuffle) => Clue::Shuffle,
            Some(Item::Change) => Clue::Change {
                place: place(0)?,
                half: Half::from_letter(keys[1]).ok_or(Refusal::UnfitAnswer)?,
            },
        }))
    }
}
