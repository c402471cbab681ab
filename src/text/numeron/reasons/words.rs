//! The sentences of an explanation.

use super::phrases::{Clause, Facts, List, Marks, Nth};
use crate::game_core::numeron::{Answer, Code, Digit, Half, Halves, Item};
use crate::text::{Count, messages};

type Digits = List<Digit>;
/// "is" or "are".
type Be = &'static str;
/// "EAT" or "BITE".
type Mark = &'static str;

messages! {
    /// A step. Each ends in what follows from it.
    pub enum StepText {
        Nothing { call: Code, so: Facts } => "{call} got nothing, so {so}.", "{call} は EAT も BITE もないので、{so}です。", "{call}は EATも BITEも ないから、{so} だよ。";
        Everything { call: Code, answer: Answer, so: Facts } => "{call} got {answer}, one for each digit, so {so}.", "{call} は {answer} でハズレがないので、{so}です。", "{call}は {answer}で はずれが ないから、{so} だよ。";
        RestAreIn { out: Digits, marks: Marks, call: Code, be: Be, rest: Digits, so: Facts } => "With {out} out, the {marks} in {call} {be} {rest}. So {so}.", "{out} はハズレなので、{call} の {marks} は {rest}。つまり {so}です。", "{out}は はずれだから、{call}の {marks}は {rest}。つまり {so} だよ。";
        MarksAre { marks: Marks, call: Code, be: Be, digits: Digits, so: Facts } => "The {marks} in {call} {be} {digits}, so {so}.", "{call} の {marks} は {digits} なので、{so}です。", "{call}の {marks}は {digits} だから、{so} だよ。";
        MarksAreAnd { marks: Marks, call: Code, be: Be, digits: Digits, also: Facts, so: Facts } => "The {marks} in {call} {be} {digits}, and {also}, so {so}.", "{call} の {marks} は {digits} で、{also}なので、{so}です。", "{call}の {marks}は {digits}で、{also} だから、{so} だよ。";
        NoMark { call: Code, mark: Mark, so: Facts } => "{call} got no {mark}, so {so}.", "{call} に {mark} はないので、{so}です。", "{call}に {mark}は ないから、{so} だよ。";
        NoBiteAnd { call: Code, also: Facts, so: Facts } => "{call} got no BITE, and {also}, so {so}.", "{call} に BITE はなく、{also}なので、{so}です。", "{call}に BITEは なくて、{also} だから、{so} だよ。";
        OnlyEats { given: Facts, marks: Marks, call: Code, be: Be, digits: Digits, so: Facts } => "As {given}, the {marks} in {call} {be} {digits}. So {so}.", "{given}なので、{call} の {marks} は {digits}。つまり {so}です。", "{given} だから、{call}の {marks}は {digits}。つまり {so} だよ。";
        OnlyBites { rest: Digits, marks: Marks, call: Code, be: Be, digits: Digits, so: Facts } => "{rest} cannot stand anywhere else, so the {marks} in {call} {be} {digits}. So {so}.", "{rest} はほかの場所に入れないので、{call} の {marks} は {digits}。つまり {so}です。", "{rest}は ほかの ばしょに はいれないから、{call}の {marks}は {digits}。つまり {so} だよ。";
        ThereOrOut { call: Code, digit: Digit, place: Nth } => "{call} got no BITE, so {digit} is either {place} or out.", "{call} に BITE はないので、{digit} は{place}か、ハズレです。", "{call}に BITEは ないから、{digit}は {place}か はずれ だよ。";
        RestThereOrOut { marks: Marks, call: Code, be: Be, digits: Digits, digit: Digit, place: Nth } => "The {marks} in {call} {be} {digits}, so {digit} is either {place} or out.", "{call} の {marks} は {digits} なので、{digit} は{place}か、ハズレです。", "{call}の {marks}は {digits} だから、{digit}は {place}か はずれ だよ。";
        Told { item: Item, so: Facts } => "{item} showed that {so}.", "{item} でわかったとおり、{so}です。", "{item}で わかった とおり、{so} だよ。";
        Halves { halves: Halves, so: Facts } => "HIGH&LOW says {halves}, so {so}.", "HIGH&LOW は {halves} なので、{so}です。", "HIGH&LOWは {halves} だから、{so} だよ。";
        ChangedHalf { place: Nth, half: Half, so: Facts } => "CHANGE says that the {place} digit is {half}, so {so}.", "CHANGE で{place}は {half} とわかったので、{so}です。", "CHANGEで {place}は {half}と わかったから、{so} だよ。";
        Ends { span: u8, pairs: List<Clause>, so: Facts } => "SLASH {span} can only be {pairs}, so {so}.", "SLASH の {span} は {pairs} しかないので、{so}です。", "SLASHの {span}は {pairs} しか ないから、{so} だよ。";
        EndsLeft { given: Facts, span: u8, pairs: List<Clause>, so: Facts } => "As {given}, SLASH {span} can only be {pairs}. So {so}.", "{given}なので、SLASH の {span} は {pairs} しかありません。つまり {so}です。", "{given} だから、SLASHの {span}は {pairs} しか ない。つまり {so} だよ。";
        OnePlace { digit: Digit, place: Nth } => "{digit} has only one place left, so it is {place}.", "{digit} が入れる場所は、もう{place}だけです。", "{digit}が はいれる ばしょは、もう {place}だけ だよ。";
        OneDigit { place: Nth, digit: Digit } => "No other digit can be {place}, so it is {digit}.", "{place}に入れる数字は、もう {digit} だけです。", "{place}に はいれる すうじは、もう {digit}だけ だよ。";
        NoPlace { digit: Digit } => "{digit} has no place left, so it is out.", "{digit} が入れる場所はもうないので、ハズレです。", "{digit}が はいれる ばしょは もう ないから、はずれ だよ。";
        AllFound { digits: Digits } => "The number is made of {digits}, so every other digit is out.", "{digits} で全部そろったので、ほかの数字はハズレです。", "{digits}で ぜんぶ そろったから、ほかの すうじは はずれ だよ。";
        JustEnough { so: Facts } => "Just enough digits are left, so {so}.", "残った数字がちょうど桁の数だけなので、{so}です。", "のこった すうじが ちょうど けたの かずだけ だから、{so} だよ。";
        Swap { fewer: Code, more: Code, old: Digits, new: Digits, so: Facts } => "{more} has {new} instead of {old} and scores one more than {fewer}, so {so}.", "{fewer} の {old} を {new} にかえた {more} でアタリが1つ増えたので、{so}です。", "{fewer}の {old}を {new}に かえた {more}で、あたりが 1つ ふえた。だから {so} だよ。";
        BothHold { so: Facts } => "Both are true only if {so}.", "両方に合うのは、{so}のときだけです。", "りょうほうに あうのは、{so}の ときだけ だよ。";
        CallsHoldAll { calls: List<Code>, digits: Count, so: Facts } => "{calls} hold all {digits} between them, so {so}.", "{calls} のアタリを足すと{digits}そろうので、{so}です。", "{calls}の あたりを たすと {digits} そろうから、{so} だよ。";
        CallsHoldOnly { calls: List<Code>, found: u8, so: Facts } => "{calls} hold only {found} between them. The rest must be what is left, so {so}.", "{calls} のアタリを足しても{found}つ。足りない分は残りの数字なので、{so}です。", "{calls}の あたりを たしても {found}つ。たりない ぶんは のこりの すうじ だから、{so} だよ。";
        MakesAll { digits: Count, so: Facts } => "That makes all {digits}, so {so}.", "これで{digits}そろうので、{so}です。", "これで {digits} そろうから、{so} だよ。";
        MakesAllWith { others: Digits, digits: Count, so: Facts } => "With {others}, that makes all {digits}, so {so}.", "{others} と合わせると{digits}そろうので、{so}です。", "{others}と あわせると {digits} そろうから、{so} だよ。";
        MakesOnly { found: Count, so: Facts } => "That makes only {found} so far. The rest must be what is left, so {so}.", "ここまでで{found}分。足りない分は残りの数字なので、{so}です。", "ここまでで {found}ぶん。たりない ぶんは のこりの すうじ だから、{so} だよ。";
        Shuffled { so: Facts } => "SHUFFLE keeps the digits, so it still holds that {so}.", "SHUFFLE しても数字は同じなので、{so}のままです。", "SHUFFLEしても すうじは おなじ だから、{so}の まま だよ。";
        Changed { place: Nth, half: Half, so: Facts } => "CHANGE only swapped the {place} digit for another {half} one, so it still holds that {so}.", "CHANGE は{place}を別の {half} にしただけなので、{so}のままです。", "CHANGEは {place}を べつの {half}に しただけ だから、{so}の まま だよ。";
        Replaced { place: Nth, so: Facts } => "CHANGE swapped the {place} digit for a new one, so now {so}.", "CHANGE で{place}が新しい数字になったので、今は {so}です。", "CHANGEで {place}が あたらしい すうじに なったから、いまは {so} だよ。";
        So { so: Facts } => "So {so}.", "だから {so}です。", "だから {so} だよ。";
        Then { so: Facts } => "That means {so}.", "ということは、{so}です。", "と いう ことは、{so} だね。";
    }
}

messages! {
    /// A sentence on the way to a step's end.
    pub enum PartText {
        MarkIsOneOf { marks: Marks, call: Code, among: Digits } => "The {marks} in {call} is {among}.", "{call} の {marks} は {among} です。", "{call}の {marks}は {among} だね。";
        SomeOf { call: Code, count: u8, among: Digits } => "{call} shows that {count} of {among} are in.", "{call} から、{among} のうち{count}つがアタリです。", "{call}から、{among}の うち {count}つが あたり だね。";
        OneMore { known: Digits, call: Code, among: Digits } => "Besides {known}, {call} has one more: {among}.", "{call} には {known} のほかにアタリがもう1つあり、{among} です。", "{call}には {known}の ほかに あたりが もう 1つ。{among} だね。";
        SomeMore { known: Digits, call: Code, count: u8, among: Digits } => "Besides {known}, {call} has {count} of {among}.", "{call} では {known} のほかに、{among} のうち{count}つがアタリです。", "{call}では {known}の ほかに、{among}の うち {count}つが あたり だね。";
        Suppose { fact: Facts } => "Suppose that {fact}.", "仮に「{fact}」としてみます。", "ためしに「{fact}」と してみよう。";
        TooManyMarks { call: Code, mark: Mark } => "But then {call} would get too many {mark}s.", "すると {call} の {mark} が多すぎます。", "すると {call}の {mark}が おおすぎるね。";
        TooFewMarks { call: Code, marks: Marks } => "But then too few digits could be the {marks} in {call}.", "すると {call} の {marks} になれる数字が足りません。", "すると {call}の {marks}に なれる すうじが たりないね。";
        NoMark { call: Code, marks: Marks } => "But then no digit could be the {marks} in {call}.", "すると {call} の {marks} になれる数字がありません。", "すると {call}の {marks}に なれる すうじが ないね。";
        TooManyIn { call: Code, marks: Marks } => "But then {call} would get more than its {marks}.", "すると {call} のアタリが、{marks} の分より多くなります。", "すると {call}の あたりが、{marks}の ぶんより おおく なるね。";

        NoSlash { span: u8 } => "But then SLASH could not be {span}.", "すると SLASH が {span} になりません。", "すると SLASHが {span}に ならないね。";
        NoDigit { place: Nth } => "But then no digit could be {place}.", "すると{place}に入れる数字がありません。", "すると {place}に はいれる すうじが ないね。";
        NoPlace { digit: Digit } => "But then {digit} would have no place.", "すると {digit} の入る場所がありません。", "すると {digit}の はいる ばしょが ないね。";
        TooManyDigits { digits: Digits } => "But then {digits} would all be in, which is too many.", "すると {digits} がみなアタリになり、多すぎます。", "すると {digits}が みんな あたりに なって、おおすぎるね。";
        TooFewDigits => "But then too few digits would be left.", "すると残る数字が足りません。", "すると のこる すうじが たりないね。";
    }
}

messages! {
    /// An answer to "why?" that is not a list of steps.
    pub enum WhyText {
        Open { digit: Digit, place: Nth, example: Code } => "{digit} may be {place}: {example} fits every clue, and so do other numbers.", "{digit} は{place}かもしれません。たとえば {example} はどの手がかりにも合います。", "{digit}は {place}かも しれないよ。たとえば {example}は どの 手がかりにも あうね。";
        NoShortReason { fact: Facts } => "Trying every number shows that {fact}, but there is no short explanation.", "全部の数を調べると {fact}ですが、短い説明は見つかりません。", "ぜんぶの かずを しらべると {fact} だけど、みじかい せつめいは 見つからないよ。";
        Contradiction => "No number fits all these clues.", "どの手がかりにも合う数はありません。", "ぜんぶの 手がかりに あう かずは ないよ。";
        CallWouldGet { secret: Code, call: Code, would: Answer, got: Answer } => "If the number were {secret}, {call} would get {would}. But it got {got}.", "答えが {secret} なら、{call} は {would} のはず。でも実際は {got} でした。", "こたえが {secret}なら、{call}は {would}の はず。でも ほんとうは {got} だったね。";
        ItemWouldSay { secret: Code, item: Item, would: String, said: String } => "If the number were {secret}, {item} would say {would}. But it said {said}.", "答えが {secret} なら、{item} は {would} のはず。でも実際は {said} でした。", "こたえが {secret}なら、{item}は {would}の はず。でも ほんとうは {said} だったね。";
        CannotBe { call: Code } => "So the number cannot be {call}.", "だから {call} は正解ではありません。", "だから こたえは {call}では ないよ。";
        CannotHaveBecome { clue: String, call: Code } => "No number that fits the clues from \"{clue}\" on can have become {call}, but there is no short explanation.", "「{clue}」から後の手がかりに合う数は、どれも {call} にはなれません。短い説明は見つかりません。", "「{clue}」から あとの 手がかりに あう かずは、どれも {call}には なれないよ。みじかい せつめいは 見つからないんだ。";
    }
}
