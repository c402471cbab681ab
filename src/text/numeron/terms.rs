//! The words for Numer0n's own types: items, clues and refusals.

use super::{ItemText, NumeronText, StageText};
use crate::engine::numeron::Level;
use crate::game_core::numeron::{
    Answer, Clue, Code, CodeError, Digit, Half, Halves, Item, ItemSet, Place, Refusal,
};
use crate::play::numeron::Explanation;
use crate::play::numeron::facts::still_holds;
use crate::text::{Count, Language, Say, say_as_displayed, sentences, wordings};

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
        wordings! { *self, language;
            Level::Easy => "Easy", "やさしい";
            Level::Normal => "Normal", "ふつう";
            Level::Hard => "Hard", "つよい";
            Level::Master => "Master", "達人", "めいじん";
        }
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
        wordings! { *self, language;
            Refusal::Malformed(error), error = error => "{error}", "{error}";
            Refusal::GameOver => "The game is over.", "対局は終わっています。", "ゲームは おわったよ。";
            Refusal::OutOfTurn => "Just a moment: it is not your turn.", "ちょっと待ってね。今は相手の番です。", "ちょっと まってね。いまは あいての ばんだよ。";
            Refusal::NotNow => "Not now: attack items come before your call, defence items after it.", "今は使えません。攻撃アイテムはコールの前、防御アイテムは後に使います。", "いまは つかえないよ。せめる アイテムは コールの まえ、まもる アイテムは あとだよ。";
            Refusal::NoCallNow => "No call is due yet: finish this step first.", "今はコールできません。先にこの手順を終えてください。", "いまは コールできないよ。さきに これを おわらせてね。";
            Refusal::NoSuchPlace => "The number has no such place.", "その桁はありません。", "その けたは ないよ。";
            Refusal::UnfitAnswer => "That answer is impossible at this length.", "この桁数ではありえない答えです。", "その こたえには ならない はずだよ。";
            Refusal::NotHeld(item), item = item => "You do not have {item}.", "{item} は持っていません。", "{item} は もっていないよ。";
            Refusal::AlreadyUsed(_) => "Already used.", "Already used. もう使えません。", "Already used. もう つかえないよ。";
            Refusal::OneItemATurn => "One attack item a turn.", "攻撃アイテムは1ターンに1つだけです。", "せめる アイテムは 1ターンに 1つだけだよ。";
            Refusal::Pointless(item), item = item => "{item} would do nothing with this many digits.", "この桁数では {item} を使っても意味がありません。", "この けたすうでは {item} を つかっても いみが ないよ。";
            Refusal::TooManyItems => "Three items at most.", "アイテムは3つまでです。";
            Refusal::HighLowWithSlash => "HIGH&LOW and SLASH cannot go together.", "HIGH&LOW と SLASH は同時に選べません。", "HIGH&LOW と SLASH は いっしょに えらべないよ。";
            Refusal::NotAReordering => "SHUFFLE keeps the same digits, in any order.", "SHUFFLE では同じ数字を並べかえてください。", "SHUFFLE では おなじ すうじを ならべかえてね。";
            Refusal::NoSuchReplacement => "CHANGE needs an unused digit of the same half (0-4 or 5-9). It is not spent.", "CHANGE には同じ側（0〜4 か 5〜9）の未使用の数字が必要です。アイテムは減りません。", "CHANGE では、おなじ なかま（0〜4 か 5〜9）の まだ ない すうじに かえてね。";
        }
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
fn told(clue: Clue, language: Language) -> String {
    wordings! { clue, language;
        Clue::Call { call, answer: Answer { eat, bite } } => "{call}: {eat} in the right place, {bite} elsewhere.", "{call}: 場所も合う数字が{eat}個、場所ちがいが{bite}個。", "{call}: ばしょも あっている すうじが {eat}こ、ばしょちがいが {bite}こ。";
        Clue::HighLow(halves), halves = halves => "{halves}: H is 5-9 and L is 0-4.", "{halves}: H は 5〜9、L は 0〜4。";
        Clue::Slash(span) => "The largest digit minus the smallest is {span}.", "最大の数字と最小の数字の差は {span}。", "いちばん 大きい すうじ ひく いちばん 小さい すうじは {span}。";
        Clue::Target { digit, place: Some(place) } | Clue::Reveal { place, digit } => "Place {place} holds {digit}.", "{place}桁目は {digit}。", "{place}けた目は {digit}。";
        Clue::Target { digit, place: None } => "{digit} is not in the number.", "{digit} は使われていません。", "{digit} は 入っていないよ。";
        Clue::Shuffle => "The same digits, perhaps in a new order.", "数字は同じで、順番が変わったかもしれません。", "すうじは おなじで、じゅんばんが かわったかも。";
        Clue::Change { place, half }, half = half => "Place {place} became another {half} digit.", "{place}桁目が別の {half} の数字になりました。", "{place}けた目が べつの {half} の すうじに なったよ。";
    }
}

/// What a row of a history told, and how many candidates it left if that is known.
pub fn explain_row(
    clues: &[Clue],
    index: usize,
    left: &[u32],
    language: Language,
) -> Option<String> {
    let told = told(*clues.get(index)?, language);
    let left = left.get(index).map(|&left| NumeronText::ItLeft {
        candidates: Count::Candidates(left),
    });
    let outdated = (!still_holds(clues, index)).then_some(NumeronText::Outdated);
    let rest = [left, outdated].into_iter().flatten();
    let rest = rest.map(|text| text.say(language));
    Some(sentences([told].into_iter().chain(rest)))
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
