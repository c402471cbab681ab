//! What is being entered, and what it is for. The screen and line mode both type into this, so
//! what is typed always does what [`Entry::prompt`] asks for.

use std::collections::VecDeque;

use super::{Phase, Request};
use crate::game_core::numeron::{
    Code, CodeError, Digit, Intent, Item, Length, Place, Question, Refusal,
};
use crate::session::NumeronSession;
use crate::session::numeron::Seating;

/// More than the longest entry, so that one that is too long is seen and refused.
const LONGEST: usize = 32;
/// A key that is held down must not fill the memory.
const MOST_AHEAD: usize = 1000;
const ONE_DIGIT: Length = Length::new(1).unwrap();

/// What the entry is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Secret,
    /// While the opponent acts, it is the next call.
    Call,
    /// The place that the user of DOUBLE must show.
    Place,
    /// A defence item, or the end of the turn.
    Defence,
    Target,
    Shuffle,
    Change,
    Nothing,
}

impl Prompt {
    /// What is typed could give the player's own number away.
    pub fn is_private(self) -> bool {
        !matches!(self, Prompt::Call | Prompt::Place | Prompt::Target)
    }

    /// How many digits it takes.
    pub fn size(self, length: Length) -> usize {
        match self {
            Prompt::Place | Prompt::Target => 1,
            Prompt::Change => 2,
            _ => length.digits(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stroke {
    Type(char),
    /// Chooses a key on the screen. In a full entry it changes the last choice.
    Pick(char),
    /// Text that is judged as a whole.
    Paste(String),
    Erase,
    /// Drops what was typed, and the item that it was for.
    Cancel,
    Use(Item),
    Submit,
    /// Puts an earlier call on the cards, to be edited.
    Recall(Code),
    /// Chooses the card to edit.
    Point(usize),
    /// Turns that card to a higher or a lower digit.
    Turn(i8),
    /// An item, digits or both, entered at once.
    Line(Option<Item>, String),
}

#[derive(Debug, Default)]
pub struct Entry {
    /// An item that is waiting for its digits.
    item: Option<Item>,
    typed: String,
    /// The card that is being edited, and the call as it was when that was chosen.
    edit: Option<(usize, Code)>,
    /// A repeated digit that was refused, which is why the entry may be short.
    repeated: Option<Digit>,
    /// Lines that came before their turn, oldest first.
    ahead: VecDeque<(Option<Item>, String)>,
}

type Made = Result<Option<Request>, Refusal>;

impl Entry {
    pub fn prompt(&self, phase: Phase) -> Prompt {
        match (self.item, phase) {
            (Some(Item::Target), _) => Prompt::Target,
            (Some(Item::Shuffle), _) => Prompt::Shuffle,
            (Some(_), _) => Prompt::Change,
            (_, Phase::ChoosingSecret(_)) => Prompt::Secret,
            (_, Phase::ChoosingPlace(_)) => Prompt::Place,
            (_, Phase::Defending(_)) => Prompt::Defence,
            (_, Phase::PickingItems(_) | Phase::Over(_)) => Prompt::Nothing,
            _ => Prompt::Call,
        }
    }

    pub fn item(&self) -> Option<Item> {
        self.item
    }

    pub fn typed(&self) -> &str {
        &self.typed
    }

    /// The card that is being edited.
    pub fn cursor(&self) -> Option<usize> {
        self.edit.map(|(index, _)| index)
    }

    /// A call is waiting for its turn.
    pub fn is_ahead(&self) -> bool {
        !self.ahead.is_empty()
    }

    /// The request that a stroke completes, if any. Submitting nothing takes `hinted`.
    pub(super) fn press(
        &mut self,
        stroke: Stroke,
        session: &NumeronSession,
        hinted: Option<Intent>,
    ) -> Made {
        let phase = Phase::of(session);
        let prompt = self.prompt(phase);
        if self.edit_card(&stroke, session.length()).is_some() {
            return Ok(None);
        }
        self.edit = None;
        match stroke {
            Stroke::Recall(_) | Stroke::Point(_) | Stroke::Turn(_) => {}
            Stroke::Type(key) | Stroke::Pick(key) => {
                let is_choice = stroke == Stroke::Pick(key)
                    || self.item == Some(Item::Target)
                    || prompt == Prompt::Change;
                if is_choice && self.typed.len() >= prompt.size(session.length()) {
                    self.typed.pop();
                }
                let is_code = !matches!(prompt, Prompt::Change | Prompt::Nothing);
                match Digit::from_char(key).filter(|_| is_code && self.typed.contains(key)) {
                    Some(digit) => {
                        return Err(CodeError::Repeated(*self.repeated.insert(digit)).into());
                    }
                    None => push_keys(&mut self.typed, &key.to_string()),
                }
            }
            Stroke::Paste(text) => push_keys(&mut self.typed, &text),
            Stroke::Erase => _ = self.typed.pop(),
            Stroke::Cancel => *self = Entry::default(),
            Stroke::Use(item) if matches!(phase, Phase::CpuThinking(_)) => {
                self.keep(Some(item), String::new())
            }
            Stroke::Use(item) => return self.open(item, String::new(), session),
            Stroke::Submit if phase == Phase::WaitingForRemote => return Err(Refusal::OutOfTurn),
            Stroke::Submit => {
                return match (self.submit(session, hinted), self.repeated.take()) {
                    (Err(Refusal::Malformed(_)), Some(digit)) => {
                        Err(CodeError::Repeated(digit).into())
                    }
                    (made, _) => made,
                };
            }
            Stroke::Line(item, text) => return self.take_line(item, text, session),
        }
        Ok(None)
    }

    /// Edits a whole call in place. A digit that is in it already changes places, so none repeats.
    fn edit_card(&mut self, stroke: &Stroke, length: Length) -> Option<()> {
        let now = Code::parse(&self.typed, length).ok();
        let (index, call) = match (stroke, self.edit) {
            (&Stroke::Recall(call), _) => (0, call),
            (&Stroke::Point(index), _) => (index % length.digits(), now?),
            (&Stroke::Turn(step), Some((index, before))) => {
                let digit = (now?.digits()[index].get() as i8 + step).rem_euclid(10);
                self.typed = before.with(index, Digit::new(digit as u8)?).to_string();
                return Some(());
            }
            (&(Stroke::Type(key) | Stroke::Pick(key)), Some((index, before))) => (
                (index + 1) % length.digits(),
                before.with(index, Digit::from_char(key)?),
            ),
            _ => return None,
        };
        (self.typed, self.edit) = (call.to_string(), Some((index, call)));
        Some(())
    }

    fn submit(&mut self, session: &NumeronSession, hinted: Option<Intent>) -> Made {
        let (prompt, typed) = (
            self.prompt(Phase::of(session)),
            std::mem::take(&mut self.typed),
        );
        match (prompt, hinted) {
            (_, Some(intent)) => self.decide(intent, session),
            (Prompt::Defence, _) if typed.is_empty() => self.decide(Intent::Skip, session),
            // One call too many, made out of habit.
            (Prompt::Nothing, _) => Ok(None),
            _ => {
                let made = self.take_line(None, typed.clone(), session);
                match (prompt, &made) {
                    (Prompt::Change, Err(Refusal::NoSuchReplacement)) => {
                        self.typed = typed[..1].into()
                    }
                    (Prompt::Place, Ok(Some(_))) => self.give_back(),
                    _ => {}
                }
                made
            }
        }
    }

    fn take_line(&mut self, item: Option<Item>, text: String, session: &NumeronSession) -> Made {
        let phase = Phase::of(session);
        let is_attack = match item {
            Some(item) => !item.is_defence(),
            None => self.item.is_none() && Code::parse(&text, session.length()).is_ok(),
        };
        let is_early = match phase {
            Phase::CpuThinking(_) => is_attack || !text.is_empty(),
            Phase::Defending(_) | Phase::ChoosingPlace(_) | Phase::PickingItems(_) => is_attack,
            _ => false,
        };
        match item.filter(|&item| self.item != Some(item)) {
            // At one keyboard, the next call is the other person's.
            _ if is_early && session.seating() == Seating::Shared => {
                return Err(Refusal::NoCallNow);
            }
            _ if is_early => self.keep(item, text),
            Some(item) => return self.open(item, text, session),
            None if phase.person().is_some() => return self.read(&text, session),
            None => {}
        }
        Ok(None)
    }

    /// Uses an item, or waits for its digits. `text` has them, or after other items a call.
    fn open(&mut self, item: Item, text: String, session: &NumeronSession) -> Made {
        let seat = Phase::of(session).actor()?;
        session.record().check_item(seat, item)?;
        (self.item, self.typed) = Default::default();
        let intent = match item {
            Item::HighLow => Intent::Ask(Question::HighLow),
            Item::Slash => Intent::Ask(Question::Slash),
            Item::Double => Intent::Double,
            Item::Target | Item::Shuffle | Item::Change => {
                self.item = Some(item);
                return self.read(&text, session).inspect_err(|_| self.item = None);
            }
        };
        if Code::parse(&text, session.length()).is_ok() {
            self.ahead.push_front((None, text));
        }
        self.decide(intent, session)
    }

    /// Reads digits as what the prompt asks for.
    fn read(&mut self, text: &str, session: &NumeronSession) -> Made {
        let (length, prompt) = (session.length(), self.prompt(Phase::of(session)));
        let text = std::mem::take(&mut self.typed) + text;
        let code = Code::parse(&text, length);
        let digit = |text: &str| Code::parse(text, ONE_DIGIT).map(|code| code.digits()[0]);
        let last = text.char_indices().last().map_or(0, |(at, _)| at);
        let intent = match prompt {
            Prompt::Target | Prompt::Shuffle if text.is_empty() => return Ok(None),
            Prompt::Change if last == 0 => {
                self.typed = text;
                return Ok(None);
            }
            Prompt::Secret => return Ok(Some(Request::KeepSecret(code?))),
            Prompt::Call | Prompt::Defence | Prompt::Nothing => Intent::Ask(Question::Call(code?)),
            Prompt::Place => Intent::Ask(Question::Reveal(read_place(&text, length)?)),
            Prompt::Target => Intent::Ask(Question::Target(digit(&text)?)),
            Prompt::Shuffle => Intent::Shuffle(code?),
            Prompt::Change => Intent::Change {
                place: read_place(&text[..last], length)?,
                digit: digit(&text[last..])?,
            },
        };
        self.decide(intent, session)
    }

    /// An item stays open until the rules accept its use.
    fn decide(&mut self, intent: Intent, session: &NumeronSession) -> Made {
        session.check(Phase::of(session).actor()?, intent)?;
        self.item = None;
        Ok(Some(Request::Act(intent)))
    }

    fn keep(&mut self, item: Option<Item>, text: String) {
        if self.ahead.len() < MOST_AHEAD {
            self.ahead.push_back((item, text));
        }
    }

    /// Puts a waiting call back on the cards, since the player may now know better.
    fn give_back(&mut self) {
        self.typed
            .extend(self.ahead.pop_front().map(|(_, call)| call));
    }

    /// The next step toward playing the waiting lines, if there is one to take now. They settle
    /// the steps before their own in the usual way, since a script cannot know of those.
    pub(super) fn catch_up(&mut self, session: &NumeronSession) -> Option<Made> {
        let intent = match Phase::of(session) {
            _ if self.ahead.is_empty() => return None,
            Phase::PickingItems(_) => Intent::Pick(session.record().rules().usual_loadout()),
            Phase::Defending(_) => Intent::Skip,
            Phase::ChoosingPlace(_) if self.ahead.len() > 1 => {
                Intent::Ask(Question::Reveal(Place::FIRST))
            }
            Phase::Attacking(_) => {
                let ((item, text), typed) =
                    (self.ahead.pop_front()?, std::mem::take(&mut self.typed));
                let made = self.take_line(item, text, session);
                self.typed = typed;
                return Some(made);
            }
            Phase::WaitingForRemote => {
                self.give_back();
                return None;
            }
            _ => return None,
        };
        Some(self.decide(intent, session))
    }
}

/// Keeps anything but a blank, so that a slip is refused with its reason and never skipped.
pub fn push_keys(typed: &mut String, text: &str) {
    let room = LONGEST.saturating_sub(typed.len());
    let keys = text.chars().filter(|key| !key.is_whitespace()).take(room);
    typed.extend(keys.map(|key| if key.is_ascii_graphic() { key } else { '?' }));
}

/// A place by its number. On a keypad the tenth is 0.
pub fn read_place(text: &str, length: Length) -> Result<Place, Refusal> {
    let place = if text == "0" { "10" } else { text }.parse().ok();
    place
        .filter(|&place| length.has(place))
        .ok_or(Refusal::NoSuchPlace)
}
