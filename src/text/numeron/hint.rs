//! A hint in a player's words: what to do, why, and how sure that is.

use crate::engine::numeron::{Advice, Hint};
use crate::game_core::numeron::{Code, Digit, Intent, Item, Place, Question};
use crate::text::{Language, Say, messages, sentences};

messages! {
    pub enum HintText {
        Only { call: Code } => "Hint: {call}. It is the only number left.", "ヒント: {call}。残る候補はこれだけです。", "ヒント: {call}。のこりは これだけだよ。";
        Candidate { call: Code, left: u32 } => "Hint: {call}. It may be the secret, and splits the {left} candidates well.", "ヒント: {call}。正解かもしれず、残り{left}通りをうまく絞れます。", "ヒント: {call}。あたりかも しれないし、のこりの {left}とおりを うまく へらせるよ。";
        Probe { call: Code, left: u32 } => "Hint: {call}. It cannot be the secret, but splits the {left} candidates well.", "ヒント: {call}。正解ではありませんが、残り{left}通りをうまく絞れます。", "ヒント: {call}。あたりでは ないけれど、のこりの {left}とおりを うまく へらせるよ。";
        Ask { item: Question, left: u32 } => "Hint: use {item} now. It costs no call, and narrows down the {left} numbers left.", "ヒント: いま {item} を使いましょう。コールせずに、残り{left}通りを絞れます。", "ヒント: いま {item} を つかおう。コールしないで、のこりの {left}とおりを へらせるよ。";
        Double { left: u32 } => "Hint: use DOUBLE now, for two tries at the {left} numbers left.", "ヒント: いま DOUBLE を使いましょう。残り{left}通りを2回続けて狙えます。", "ヒント: いま DOUBLE を つかおう。のこりの {left}とおりを 2かい ねらえるよ。";
        AtMostLeft { count: u32 } => "At most {count} will remain.", "残りは多くても{count}通り。", "のこりは おおくても {count}とおり。";
        OptimalItem => "Nothing is better on average.", "平均コール数が最少になる使い方です。", "いまが いちばんの つかいどきだよ。";
        OptimalCall => "No call is better on average.", "平均コール数が最少の一手です。", "これが いちばん いい 手だよ。";
        Shuffle { order: Code } => "Hint: SHUFFLE now, before they find your number. Try {order}.", "ヒント: 当てられる前に SHUFFLE しましょう。たとえば {order}。", "ヒント: あてられる まえに SHUFFLE しよう。たとえば {order}。";
        Change { place: Place, digit: Digit } => "Hint: CHANGE now, before they find your number. Try {digit} at place {place}.", "ヒント: 当てられる前に CHANGE しましょう。たとえば{place}桁目を {digit} に。", "ヒント: あてられる まえに CHANGE しよう。たとえば {place}けた目を {digit} に。";
        Keep => "Hint: keep your items for later, and end the turn.", "ヒント: アイテムは取っておいて、ターンを終えましょう。", "ヒント: アイテムは とっておいて、ターンを おわろう。";
        AskForPlace { place: Place } => "Hint: ask to see place {place}. It tells you the most.", "ヒント: {place}桁目を見せてもらうのが、いちばんの手がかりになります。", "ヒント: {place}けた目を 見せて もらおう。いちばんの 手がかりに なるよ。";
        Contradiction => "No hint: the answers contradict each other, so no number fits them all.", "ヒントは出せません。答えが矛盾していて、当てはまる数がありません。", "ヒントは 出せないよ。こたえが くいちがっていて、あう かずが ないんだ。";
    }
}

/// A call's digits, or an item's name with TARGET's digit.
impl Say for Question {
    fn say(&self, language: Language) -> String {
        match self {
            Question::Call(call) => call.to_string(),
            Question::HighLow => Item::HighLow.say(language),
            Question::Slash => Item::Slash.say(language),
            Question::Target(digit) => format!("{} {digit}", Item::Target.say(language)),
            Question::Reveal(_) => Item::Double.say(language),
        }
    }
}

impl Say for Advice {
    fn say(&self, language: Language) -> String {
        let (call, left) = (self.call, self.candidates);
        let advice = match self.item {
            Some(Intent::Ask(item)) => HintText::Ask { item, left },
            Some(_) => HintText::Double { left },
            None if left == 1 => return HintText::Only { call }.say(language),
            None if self.probe => HintText::Probe { call, left },
            None => HintText::Candidate { call, left },
        };
        let count = self.worst_left;
        let promise = match (self.item, self.optimal) {
            (Some(_), true) => Some(HintText::OptimalItem),
            (Some(_), false) => None,
            (None, true) => Some(HintText::OptimalCall),
            (None, false) => Some(HintText::AtMostLeft { count }),
        };
        let parts = [advice].into_iter().chain(promise);
        sentences(parts.map(|text| text.say(language)))
    }
}

impl Say for Hint {
    fn say(&self, language: Language) -> String {
        match *self {
            Hint::Attack(advice) => return advice.say(language),
            Hint::Defence(Intent::Shuffle(order)) => HintText::Shuffle { order },
            Hint::Defence(Intent::Change { place, digit }) => HintText::Change { place, digit },
            Hint::Defence(Intent::Ask(Question::Reveal(place))) => HintText::AskForPlace { place },
            Hint::Defence(_) => HintText::Keep,
            Hint::Contradiction(_) => HintText::Contradiction,
        }
        .say(language)
    }
}
