//! What is said in Numer0n's lessons and puzzles.

use crate::engine::numeron::explain::{Fact, Step};
use crate::game_core::numeron::{Code, Digit};
use crate::learn::numeron::{Correction, Exercise, Goal, Hint, Idea};
use crate::text::{Language, Say, messages, sentences, wordings};

messages! {
    pub enum CourseText {
        Clues => "Clues", "手がかり";
        Secret => "Secret", "かくれた数", "かくれた かず";
        Call => "Call", "コール";
        YourNumber => "Your number", "あなたの数", "きみの かず";
        NumbersLeft => "It can be", "残っている数", "のこっている かず";
        HowManyEats => "How many EATs?", "EAT はいくつ？", "EATは いくつ？";
        HowManyBites => "How many BITEs?", "BITE はいくつ？", "BITEは いくつ？";
        WhichDigit => "Which is in?", "アタリはどれ？", "あたりは どれ？";
        CrossOut => "Cross out", "ハズレを消す", "はずれを けす";
        WhichNumber => "The number is", "かくれた数は", "かくれた かずは";
        AnyNumber => "It could be", "ありそうな数", "ありそうな かず";
        YourProbe => "Your probe", "さぐりのコール";
        NewNumber => "New number", "新しい数", "あたらしい かず";
        SlashSays => "SLASH says", "SLASH の答え", "SLASHの こたえ";
        Solution => "How to solve it", "解き方", "ときかた";
        FindIt => "Only one number fits every clue. Its digits are all different. Which number is it?", "すべての手がかりに合う数は1つだけ。数字はみな別です。どの数でしょう？", "ぜんぶの 手がかりに あう かずは 1つ だけ。すうじは みんな ちがうよ。どの かずかな？";
        FitIt => "This is what you knew at this point of your game. What could the number have been?", "対戦のこの時点でわかっていたことです。ありそうな数を1つ答えてください。", "きみの ゲームで、ここまでに わかった ことだよ。ありそうな かずを 1つ いってみて。";
        ItFits => "That fits every clue. A call that fits may always win!", "すべての手がかりに合っています。合う数なら、いつでも当たる見こみがあります。", "ぜんぶの 手がかりに あっているね。あう かずなら、あたるかも しれないよ！";
        FoundIt { answer: Code } => "{answer} is the only number that fits every clue.", "すべての手がかりに合うのは {answer} だけです。", "ぜんぶの 手がかりに あうのは {answer}だけ だね。";
        AnswerIs { answer: String } => "Try {answer}.", "{answer} を入力してみましょう。", "{answer}を おしてみよう。";
        MoreToCross { left: u8 } => "Yes! {left} more to go.", "そのとおり！ あと{left}つ。", "そのとおり！ あと {left}つ。";
        HowToType => "Type or click digits, or use ← → and Enter. Then press OK.", "数字キー、クリック、または ← → と Enter で入力して、決定します。", "すうじの キーか クリック、← → と Enterで えらんで、「きめる」を おしてね。";
        HowToCross => "Type or click a digit to cross it out, or use ← → and Enter.", "数字キー、クリック、または ← → と Enter で数字を消します。", "すうじの キーか クリック、← → と Enterで すうじを けしてね。";
        HowToMark => "Enter marks a square: x is no, o is yes. ↓ goes back to the keys.", "Enter で印をつけます（x は「ない」、o は「ある」）。↓ で数字に戻ります。", "Enterで しるしが つくよ（xは「ない」、oは「ある」）。↓で すうじに もどるよ。";
        Rules => "A secret is three different digits. A call gets an EAT for each right digit in the right place, and a BITE for each right digit in another place.\n\n\
            Type your answer, click it, or use the arrows and Enter. A wrong try costs nothing, and is shown the clue that it breaks.\n\n\
            ↑ goes to the memo. Its top row crosses a digit out of every place.\n\n\
            t shows the next step and lights its clues. If hints do more than half of a task, it comes back later and earns its star then.",
            "かくれた数は、ちがう数字3つでできています。数字も場所も合えば EAT、数字だけ合えば BITE です。\n\n\
            答えは数字キー、クリック、または矢印キーと Enter で入力します。まちがえても大丈夫。どの手がかりに合わないかを教えてくれます。\n\n\
            ↑ でメモに移ります。いちばん上の行では、その数字を全部の桁から消せます。\n\n\
            t で次の一歩がわかり、使う手がかりが光ります。半分より先までヒントを見た問題は、後でまた出てきます。星はそのときにもらえます。",
            "かくれた かずは、ちがう すうじ 3つで できているよ。すうじも ばしょも あえば EAT、すうじだけ あえば BITE。\n\n\
            こたえは すうじの キーか クリック、やじるしキーと Enterで えらぶよ。まちがえても だいじょうぶ。\n\n\
            ↑で メモに いけるよ。いちばん 上の ぎょうなら、その すうじを まとめて けせる。\n\n\
            tを おすと ヒントが 出て、つかう 手がかりが ひかるよ。ヒントを たくさん 見た もんだいは、あとで また 出るよ。ほしは その ときに もらえるんだ。";
    }
}

impl Say for Idea {
    fn say(&self, language: Language) -> String {
        wordings! { self, language;
            Idea::EatAndBite => "EAT and BITE", "EAT と BITE", "EAT と BITE";
            Idea::CrossingOut => "Crossing out", "消していく", "けしていく";
            Idea::Counting => "Counting", "数える", "かぞえる";
            Idea::Comparing => "Comparing", "くらべる", "くらべる";
            Idea::Probing => "Probing", "さぐりのコール", "さぐりの コール";
            Idea::Attacking => "Items that attack", "攻めのアイテム", "せめの アイテム";
            Idea::Defending => "Items that defend", "守りのアイテム", "まもりの アイテム";
            Idea::Supposing => "What if?", "もしも", "もしも";
            Idea::Following => "Thinking ahead", "先を読む", "先を よむ";
        }
    }
}

pub fn ask(task: &Exercise, language: Language) -> String {
    let words = task.ask.as_ref().map(|words| words.say(language));
    let usual = if task.goal == Goal::Fit {
        CourseText::FitIt
    } else {
        CourseText::FindIt
    };
    words.unwrap_or_else(|| usual.say(language))
}

pub fn praise(task: &Exercise, language: Language) -> String {
    let (words, answer) = (task.praise.as_ref().map(|it| it.say(language)), task.answer);
    let usual = if task.goal == Goal::Fit {
        CourseText::ItFits
    } else {
        CourseText::FoundIt { answer }
    };
    words.unwrap_or_else(|| usual.say(language))
}

/// The words over the cards that take the answer.
pub fn entry_label(goal: Goal) -> CourseText {
    match goal {
        Goal::Eats { .. } => CourseText::HowManyEats,
        Goal::Bites { .. } => CourseText::HowManyBites,
        Goal::Slash(_) => CourseText::SlashSays,
        Goal::Shuffle(_) | Goal::Change(_) => CourseText::NewNumber,
        Goal::In => CourseText::WhichDigit,
        Goal::CrossOut => CourseText::CrossOut,
        Goal::Fit => CourseText::AnyNumber,
        Goal::Find => CourseText::WhichNumber,
        Goal::Probe => CourseText::YourProbe,
    }
}

/// Every step of a task, numbered.
pub fn solution(task: &Exercise, language: Language) -> String {
    let steps = (1..).zip(task.steps());
    let steps = steps.map(|(number, step)| format!("{number}. {}", step.say(language)));
    steps.collect::<Vec<_>>().join("\n")
}

pub fn hint(hint: &Hint, goal: Goal, language: Language) -> String {
    match hint {
        Hint::Words(words) => words.say(language),
        Hint::Step(step) => step.say(language),
        Hint::Answer(answer) => {
            let digits: Vec<String> = answer.digits().iter().map(Digit::to_string).collect();
            let answer = digits.join(if goal == Goal::CrossOut { ", " } else { "" });
            CourseText::AnswerIs { answer }.say(language)
        }
    }
}

pub fn correction(correction: &Correction, task: &Exercise, language: Language) -> String {
    let steps = |steps: &[Step]| sentences(steps.iter().map(|step| step.say(language)));
    // With no clue to point at, the lesson's own hint says where to look.
    let hint = sentences(task.hint.iter().map(|hint| hint.say(language)));
    wordings! { correction, language;
        Correction::Breaks(objection), why = objection => "Not quite. {why}", "おしい！{why}";
        Correction::Disproved(proof), why = steps(proof) => "{why}", "{why}";
        Correction::Miscounted(digit) => "Not {digit}. {hint}", "{digit} ではありません。{hint}", "{digit}では ないよ。{hint}";
        Correction::Repeated(digit) => "You have used {digit} already. The digits are all different.", "{digit} はもう使っています。同じ数字は使えません。", "{digit}は もう つかっているよ。おなじ すうじは つかえないんだ。";
        Correction::Unfinished => "A card is still empty. Type or click a digit, or reach it with ← → and press Enter.", "空いているカードがあります。数字キー、クリック、または ← → と Enter で数字を選んでください。", "まだ あいている カードが あるよ。すうじの キーか クリック、← → と Enterで すうじを えらんでね。";
        Correction::Unproved { claim: Fact::In(digit), example } => "We cannot be sure of {digit}: {example} fits every clue, and has no {digit}.", "{digit} がアタリとは言いきれません。{digit} のない {example} も手がかりに合います。", "{digit}が あたりとは かぎらないよ。{digit}の ない {example}も 手がかりに あうんだ。";
        Correction::Unproved { claim, example }, digit = claim.digit() => "{digit} may still be in: {example} fits every clue.", "{digit} はまだアタリかもしれません。{example} も手がかりに合います。", "{digit}は まだ あたりかも しれないよ。{example}も 手がかりに あうんだ。";
        Correction::Alike { call, secrets: [first, second], answer }, answer = answer => "{first} and {second} would both answer {call} with {answer}, so you could not tell which it is.", "{call} では、{first} でも {second} でも {answer} になり、見分けられません。", "{call}だと、{first}でも {second}でも {answer}に なって、見わけられないね。";
        Correction::Unchanged => "That is the same number. Make it a new one.", "同じ数のままです。ちがう数にしましょう。", "おなじ かずの まま だよ。ちがう かずに しよう。";
        Correction::NotAShuffle => "SHUFFLE keeps the same three digits. Only their order changes.", "SHUFFLE では3つの数字はそのままで、順番だけをかえます。", "SHUFFLEは 3つの すうじは そのまま。じゅんばん だけ かえるんだ。";
        Correction::NotAChange => "CHANGE swaps just one digit, for an unused one of the same half: 0 to 4, or 5 to 9.", "CHANGE でかえられるのは1つだけ。同じ側（0〜4 か 5〜9）の、使っていない数字にします。", "CHANGEで かえるのは 1つ だけ。おなじ なかま（0〜4か 5〜9）の、つかっていない すうじに しよう。";
    }
}
