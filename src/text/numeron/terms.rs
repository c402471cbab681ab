//! The words for Numer0n's own types: items, clues and refusals.

use super::{ItemText, NumeronText, StageText};
use crate::engine::numeron::Level;
use crate::game_core::numeron::{
    Answer, Clue, Code, CodeError, Digit, Half, Halves, Item, ItemSet, Place, Refusal,
};
use crate::play::numeron::Explanation;
use crate::play::numeron::facts::still_holds;
use crate::text::{Count, Language, Say, say_as_displayed, sentences};

say_as_displayed!(Code, Digit, Place);

/// An item in a few words, and in a sentence.
pub fn about(item: Item) -> (ItemText, ItemText) {
    match item {
        Item::HighLow => (ItemText::HighLowBrief, ItemText::HighLow),
        Item::Slash => (ItemText::SlashBrief, ItemText::Slash),
        Item::Target => (ItemText::TargetBrief, ItemText::Target),
        Item::Double => (ItemText::DoubleBrief, ItemText::Double),
        Item::Shuffle => (ItemText::ShuffleBrief, ItemText::Shuffle),
        Item::Change => (ItemText::ChangeBrief, ItemText::Change),
    }
}

/// An item in the fewest words.
pub fn gist(item: Item) -> ItemText {
    match item {
        Item::HighLow => ItemText::HighLowGist,
        Item::Slash => ItemText::SlashGist,
        Item::Target => ItemText::TargetGist,
        Item::Double => ItemText::DoubleGist,
        Item::Shuffle => ItemText::ShuffleGist,
        Item::Change => ItemText::ChangeGist,
    }
}

// The game's own terms are written in English in Japan too.
impl Say for Item {
    fn say(&self, _: Language) -> String {
        match self {
            Item::HighLow => "HIGH&LOW",
            Item::Slash => "SLASH",
            Item::Target => "TARGET",
            Item::Double => "DOUBLE",
            Item::Shuffle => "SHUFFLE",
            Item::Change => "CHANGE",
        }
        .into()
    }
}

impl Say for Half {
    fn say(&self, _: Language) -> String {
        if *self == Half::High { "HIGH" } else { "LOW" }.into()
    }
}

impl Say for Halves {
    fn say(&self, _: Language) -> String {
        self.iter()
            .map(|half| half.letter().to_string())
            .collect::<Vec<_>>()
            .join(" ")
    }
}

impl Say for Answer {
    fn say(&self, _: Language) -> String {
        format!("{} EAT {} BITE", self.eat, self.bite)
    }
}

impl Say for ItemSet {
    fn say(&self, language: Language) -> String {
        let names: Vec<String> = self.iter().map(|item| item.say(language)).collect();
        if names.is_empty() {
            NumeronText::Nothing.say(language)
        } else {
            names.join(", ")
        }
    }
}

impl Say for Level {
    fn say(&self, language: Language) -> String {
        match self {
            Level::Easy => NumeronText::Easy,
            Level::Normal => NumeronText::Normal,
            Level::Hard => NumeronText::Hard,
            Level::Master => NumeronText::Master,
        }
        .say(language)
    }
}

impl Say for CodeError {
    fn say(&self, language: Language) -> String {
        let reason = match *self {
            CodeError::NotADigit(letter) => NumeronText::NotADigit { letter },
            CodeError::Repeated(digit) => NumeronText::Repeated { digit },
            CodeError::WrongLength { wanted, given } => NumeronText::WrongLength {
                wanted: Count::Digits(wanted.digits()),
                given,
            },
            CodeError::Empty => NumeronText::WrongLength {
                wanted: Count::Digits(1),
                given: 0,
            },
        };
        NumeronText::Again {
            reason: reason.say(language),
        }
        .say(language)
    }
}

impl Say for Refusal {
    fn say(&self, language: Language) -> String {
        match *self {
            Refusal::Malformed(error) => return error.say(language),
            Refusal::GameOver => NumeronText::GameOver,
            Refusal::OutOfTurn => NumeronText::OutOfTurn,
            Refusal::NotNow => NumeronText::NotNow,
            Refusal::NoCallNow => NumeronText::NoCallNow,
            Refusal::NoSuchPlace => NumeronText::NoSuchPlace,
            Refusal::UnfitAnswer => NumeronText::UnfitAnswer,
            Refusal::NotHeld(item) => NumeronText::NotHeld { item },
            Refusal::AlreadyUsed(_) => NumeronText::AlreadyUsed,
            Refusal::OneItemATurn => NumeronText::OneItemATurn,
            Refusal::Pointless(item) => NumeronText::Pointless { item },
            Refusal::TooManyItems => NumeronText::TooManyItems,
            Refusal::HighLowWithSlash => NumeronText::HighLowWithSlash,
            Refusal::NotAReordering => NumeronText::NotAReordering,
            Refusal::NoSuchReplacement => NumeronText::NoSuchReplacement,
        }
        .say(language)
    }
}

/// The answer in a clue, as short as a row of the history needs it.
pub fn short_answer(clue: Clue, language: Language) -> String {
    match clue {
        Clue::Call { answer, .. } => answer.say(language),
        Clue::HighLow(halves) => halves.say(language),
        Clue::Slash(span) => span.to_string(),
        Clue::Target {
            digit,
            place: Some(place),
        } => NumeronText::TargetAt { digit, place }.say(language),
        Clue::Target { digit, place: None } => NumeronText::TargetAbsent { digit }.say(language),
        Clue::Reveal { place, digit } => NumeronText::Revealed { place, digit }.say(language),
        Clue::Shuffle => NumeronText::Reordered.say(language),
        Clue::Change { place, half } => NumeronText::Changed { place, half }.say(language),
    }
}

/// An item's answer in a few columns, for a narrow history.
pub fn brief_answer(clue: Clue, language: Language) -> String {
    match clue {
        Clue::Target {
            digit,
            place: Some(place),
        }
        | Clue::Reveal { place, digit } => {
            let place = ordinal(place, language);
            NumeronText::BriefPlace { digit, place }.say(language)
        }
        Clue::Target { digit, place: None } => NumeronText::BriefAbsent { digit }.say(language),
        Clue::HighLow(halves) => halves.to_string(),
        Clue::Change { place, half } => format!("{} {}", ordinal(place, language), half.letter()),
        Clue::Shuffle => String::new(),
        Clue::Call { .. } | Clue::Slash(_) => short_answer(clue, language),
    }
}

/// A clue with its question: `012: 1 EAT 2 BITE`, `SLASH: 7`.
impl Say for Clue {
    fn say(&self, language: Language) -> String {
        let answer = short_answer(*self, language);
        match (self, self.item()) {
            (Clue::Call { call, .. }, _) => format!("{call}: {answer}"),
            (_, Some(item)) => NumeronText::ItemAnswered { item, answer }.say(language),
            (_, None) => answer,
        }
    }
}

/// What a clue means, in a sentence.
pub fn told(clue: Clue) -> NumeronText {
    match clue {
        Clue::Call { call, answer } => NumeronText::ToldCall {
            call,
            eat: answer.eat,
            bite: answer.bite,
        },
        Clue::HighLow(halves) => NumeronText::ToldHighLow { halves },
        Clue::Slash(span) => NumeronText::ToldSlash { span },
        Clue::Target {
            digit,
            place: Some(place),
        }
        | Clue::Reveal { place, digit } => NumeronText::ToldPlace { place, digit },
        Clue::Target { digit, place: None } => NumeronText::ToldAbsent { digit },
        Clue::Shuffle => NumeronText::ToldShuffle,
        Clue::Change { place, half } => NumeronText::ToldChange { place, half },
    }
}

/// What a row of a history told, and how many candidates it left if that is known.
pub fn explain_row(
    clues: &[Clue],
    index: usize,
    left: &[u32],
    language: Language,
) -> Option<String> {
    let told = told(*clues.get(index)?);
    let left = left.get(index).map(|&left| NumeronText::ItLeft {
        candidates: Count::Candidates(left),
    });
    let outdated = (!still_holds(clues, index)).then_some(NumeronText::Outdated);
    let parts = [Some(told), left, outdated].into_iter().flatten();
    Some(sentences(parts.map(|text| text.say(language))))
}

impl Say for Explanation {
    fn say(&self, language: Language) -> String {
        match self {
            Explanation::Cell(why) => why.say(language),
            Explanation::CannotBe(objection) => objection.say(language),
            &Explanation::CouldBe(call) => StageText::CouldBeRight { call }.say(language),
        }
    }
}

/// A place as the memo labels it: `1st`, `2nd`.
pub fn ordinal(place: Place, language: Language) -> String {
    let suffix = match (language, place.get()) {
        (Language::Japanese, _) => "桁目",
        (Language::Kana, _) => "けた目",
        (Language::English, 1) => "st",
        (Language::English, 2) => "nd",
        (Language::English, 3) => "rd",
        (Language::English, _) => "th",
    };
    format!("{place}{suffix}")
}
