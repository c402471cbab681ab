//! The review of a game of Numer0n: plain words, and for those who ask, bits.

use crate::engine::numeron::{ClueReview, Judgement, Luck, Praise};
use crate::game_core::numeron::{Clue, Code, Digit, Half, Place, Question};
use crate::text::{Language, Say, messages, sentences, wordings};

messages! {
    pub enum ReviewText {
        Title => "Numer0n · review", "ヌメロン · 振り返り", "ヌメロン · ふりかえり";
        NothingToReview => "There are no calls to review.", "振り返るコールがありません。", "ふりかえる コールが ないよ。";
        CallColumn => "Call", "コール";
        AnswerColumn => "Answer", "答え", "こたえ";
        LeftColumn => "Numbers left", "残りの候補", "のこり";
        VerdictColumn => "Choice", "評価", "できばえ";
        SkillColumn => "Skill", "実力", "うでまえ";
        ByThem => "by them", "相手", "あいて";
        LuckColumn => "Luck", "運", "うん";
        StillPossible { numbers: String } => "Left: {numbers}", "残り: {numbers}", "のこり: {numbers}";
        Duel { duel: usize, all: usize } => "◀ Duel {duel} of {all} ▶", "◀ {duel}本目 / {all} ▶";
        Swung { name: String, item: String, change: String } => "★ {item} swung it most: {name}, {change}.", "★ 流れを変えたのは{name}の {item}。勝率は {change}。";
        Helped { name: String, item: String } => "★ {item} was the biggest help, for {name}.", "★ {name}の {item} が いちばん きいたよ。";
        NoSwing => "No item swung this duel.", "流れを変えたアイテムはありませんでした。", "アイテムは あまり きかなかったよ。";
        HowToLookCloser => "Choose a row to see how good that side's calls were.", "行を選ぶと、その人のコールをくわしく見られます。", "えらぶと、その 人の コールを くわしく 見られるよ。";
        AboutRace => "The bars are both sides' chances after each call and item, if from there on both called numbers that may be the secret and used no more items. A draw counts half. Left and Right go through the duels of a match.", "棒は、コールやアイテムのたびのふたりの勝率です。そこから先はアイテムを使わず、正解かもしれない数をコールし続けるとして計算します。引き分けは半分ずつに数えます。左右キーで、マッチのほかの勝負に移ります。", "ぼうが ながい ほうが、かちそうだった 人だよ。← → で ほかの しょうぶを 見られるよ。";

        AsGoodAsHints { good: usize, all: usize } => "Choices as good as the hint: {good} of {all}.", "{all}手のうち{good}手が、ヒントと同じくらい良い手でした。", "{all}手の うち {good}手が、ヒントと おなじくらい よかったよ。";
        LuckyGame => "The answers were lucky.", "運にも恵まれました。", "うんも よかったね。";
        UsualGame => "Luck was about even.", "運はふつうでした。", "うんは ふつうだったね。";
        UnluckyGame => "The answers were unlucky.", "運には恵まれませんでした。", "うんは わるかったね。";

        Hit => "That was the secret!", "正解です！", "あたり！";
        HitAmong { before: u32 } => "That was the secret, out of {before} possible numbers!", "{before}通りの中から、正解を当てました！", "{before}とおりの 中から あてたよ！";
        Narrowed { before: u32, after: u32 } => "It cut the possible numbers from {before} to {after}.", "候補が{before}通りから{after}通りに減りました。", "のこりが {before}とおりから {after}とおりに へったよ。";
        KnownAnswer => "The earlier clues already gave this answer away.", "この答えは、それまでの手がかりからわかっていました。", "この こたえは、まえの 手がかりから わかっていたよ。";
        AsGood => "The hint would have done no better.", "ヒントと同じくらい良い手です。", "ヒントと おなじくらい いい 手だよ。";
        HintWasCall { call: Code } => "The hint was {call}.", "ヒントは {call} でした。", "ヒントは {call} だったよ。";
        HintWasItemFirst { item: Question } => "The hint was to use {item} first: it costs no call.", "ヒントは、先に {item} を使うことでした（コール数は増えません）。", "ヒントは、さきに {item} を つかう ことだったよ。";
        HintWasOtherItem { item: Question } => "The hint was {item} instead.", "ヒントは {item} のほうでした。", "ヒントは {item} の ほうだったよ。";
        HintWasToWait { call: Code } => "The hint was to keep the item, and call {call} first.", "ヒントは、アイテムを取っておいて先に {call} をコールすることでした。", "ヒントは、アイテムを とっておいて {call} を コールする ことだったよ。";
        LittleToTell => "The item had little to tell at this point.", "この時点では、このアイテムでわかることはわずかでした。", "この ときは、この アイテムで わかる ことが すくなかったよ。";
        LuckyAnswer => "The answer was a lucky one.", "運のよい答えでした。", "ラッキーな こたえだったね。";
        UnluckyAnswer => "The answer was an unlucky one.", "運の悪い答えでした。", "うんの わるい こたえだったね。";
        Shuffled => "After SHUFFLE the same digits may stand in any order.", "SHUFFLE で、同じ数字のどの並びもありえるようになりました。", "SHUFFLE で、どの ならびかたか わからなく なったよ。";
        Changed { place: Place, half: Half } => "CHANGE put another {half} digit at place {place}.", "CHANGE で、{place}桁目が別の {half} の数字になりました。", "CHANGE で、{place}けた目が べつの {half} の すうじに なったよ。";
        Revealed { place: Place, digit: Digit } => "As the price of DOUBLE, place {place} was shown to hold {digit}.", "DOUBLE の代償として、{place}桁目が {digit} だとわかりました。", "DOUBLE の かわりに、{place}けた目が {digit} だと わかったよ。";
        Grew { before: u32, after: u32 } => "So the possible numbers grew from {before} to {after}.", "そのため候補が{before}通りから{after}通りに増えました。", "だから のこりが {before}とおりから {after}とおりに ふえたよ。";
        Stayed { count: u32 } => "The count of possible numbers stayed at {count}.", "候補は{count}通りのままです。", "のこりは {count}とおりの ままだよ。";

        Totals { skill: String, luck: String } => "Skill {skill} · luck {luck} bits", "実力 {skill} · 運 {luck} ビット";
        Bits { expected: String, gained: String } => "It tells {expected} bits on average, and told {gained} this time.", "見込みは平均 {expected} ビット、実際は {gained} ビットでした。";
        AboutBits => "One bit halves the numbers left. Skill is how near a choice came to the hint. Luck is the bits gained beyond the average.", "1ビットで候補が半分になります。実力はヒントへの近さ、運は見込みより多く得たビット数です。";
        About => "Each call and item is set beside the hint that was open at the time. The choice is judged by what could be known then, and luck by how much its answer then told.", "コールとアイテムを1手ずつ、その時点のヒントと比べます。評価はその時点でわかっていたことだけで決まり、運は実際の答えで決まります。", "コールと アイテムを 1手ずつ、その ときの ヒントと くらべるよ。いい 手でも、うんが わるい ことは あるんだ。";
    }
}

impl Say for Praise {
    fn say(&self, language: Language) -> String {
        wordings! { *self, language;
            Praise::Excellent => "Excellent", "お見事", "すごい";
            Praise::Good => "Good", "良い", "いいね";
            Praise::Fair => "Fair", "まずまず";
            Praise::Weak => "Weak", "もう一歩", "おしい";
            Praise::Wasted => "No news", "収穫なし", "からぶり";
        }
    }
}

/// The usual luck needs no word.
impl Say for Luck {
    fn say(&self, language: Language) -> String {
        wordings! { *self, language;
            Luck::Lucky => "lucky", "幸運", "ラッキー";
            Luck::Unlucky => "unlucky", "不運", "ざんねん";
            Luck::Usual => "", "";
        }
    }
}

/// How a whole game went.
pub fn summary(choices: &[Judgement], language: Language) -> String {
    let is_excellent = |choice: &&Judgement| choice.verdict() == Praise::Excellent;
    let skill = ReviewText::AsGoodAsHints {
        good: choices.iter().filter(is_excellent).count(),
        all: choices.len(),
    };
    let luck = match Luck::of_game(choices) {
        Luck::Lucky => ReviewText::LuckyGame,
        Luck::Usual => ReviewText::UsualGame,
        Luck::Unlucky => ReviewText::UnluckyGame,
    };
    sentences([skill, luck].map(|text| text.say(language)))
}

/// The same in figures.
pub fn totals(choices: &[Judgement]) -> ReviewText {
    let skill = choices.iter().map(|choice| choice.skill).sum::<f32>();
    let luck: f32 = choices.iter().map(|choice| choice.luck()).sum();
    ReviewText::Totals {
        skill: format!("{:.0}%", 100.0 * skill / choices.len().max(1) as f32),
        luck: signed(luck),
    }
}

/// Luck to a tenth of a bit, never written as -0.0.
pub fn signed(bits: f32) -> String {
    format!("{:+.1}", (10.0 * bits).round() / 10.0 + 0.0)
}

/// Sentences on what one clue did, how it compares with the hint, and its luck in words or `in_bits`.
pub fn explain(row: &ClueReview, in_bits: bool, language: Language) -> Vec<String> {
    let parts = match row.judgement {
        Some(choice) => [
            Some(effect(row)),
            comparison(row.clue, choice),
            luck(row, choice, in_bits),
        ],
        None => [keepers_item(row.clue), Some(effect(row)), None],
    };
    let numbers = Vec::from_iter(row.left.iter().map(Code::to_string)).join(" ");
    let is_listed = !numbers.is_empty() && !row.is_hit();
    let left = is_listed.then_some(ReviewText::StillPossible { numbers });
    Vec::from_iter(
        parts
            .iter()
            .flatten()
            .chain(&left)
            .map(|text| text.say(language)),
    )
}

fn effect(row: &ClueReview) -> ReviewText {
    let ClueReview { before, after, .. } = *row;
    match row.is_hit() {
        true if before == 1 => ReviewText::Hit,
        true => ReviewText::HitAmong { before },
        false if after < before => ReviewText::Narrowed { before, after },
        false if after > before => ReviewText::Grew { before, after },
        false if row.judgement.is_some() => ReviewText::KnownAnswer,
        false => ReviewText::Stayed { count: after },
    }
}

fn comparison(clue: Clue, choice: Judgement) -> Option<ReviewText> {
    Some(match (choice.hint, clue.item()) {
        (Some(Question::Call(call)), None) => ReviewText::HintWasCall { call },
        (Some(Question::Call(call)), Some(_)) => ReviewText::HintWasToWait { call },
        (Some(item), None) => ReviewText::HintWasItemFirst { item },
        (Some(item), Some(_)) => ReviewText::HintWasOtherItem { item },
        (None, _) => match choice.verdict() {
            Praise::Excellent => ReviewText::AsGood,
            Praise::Fair | Praise::Weak => ReviewText::LittleToTell,
            Praise::Good | Praise::Wasted => return None,
        },
    })
}

fn luck(row: &ClueReview, choice: Judgement, in_bits: bool) -> Option<ReviewText> {
    match Luck::of(choice.luck()) {
        _ if in_bits => Some(ReviewText::Bits {
            expected: format!("{:.1}", choice.expected_bits),
            gained: format!("{:.1}", choice.gained_bits),
        }),
        Luck::Lucky if !row.is_hit() => Some(ReviewText::LuckyAnswer),
        Luck::Unlucky => Some(ReviewText::UnluckyAnswer),
        Luck::Lucky | Luck::Usual => None,
    }
}

fn keepers_item(clue: Clue) -> Option<ReviewText> {
    match clue {
        Clue::Shuffle => Some(ReviewText::Shuffled),
        Clue::Change { place, half } => Some(ReviewText::Changed { place, half }),
        Clue::Reveal { place, digit } => Some(ReviewText::Revealed { place, digit }),
        _ => None,
    }
}
