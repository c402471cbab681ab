//! The words on the stage.

use super::player_name;
use crate::game_core::numeron::{Code, Item};
use crate::game_core::seat::Seat;
use crate::session::NumeronSession;
use crate::session::numeron::Seating;
use crate::text::shell::ShellText;
use crate::text::{Count, Language, Say, messages};

messages! {
    pub enum StageText {
        YourSecret => "Your number", "あなたの数字", "きみの ひみつの すうじ";
        SecretOf { name: String } => "{name}'s secret number", "{name}の数字", "{name}の ひみつの すうじ";
        HideIt { digits: Count } => "Hide {digits}, all different.", "ちがう数字を{digits}かくしましょう。", "ちがう すうじを {digits} かくそう。";
        LookAway => "No peeking, other player!", "相手の人は見ないでください。", "あいての 人は 見ないでね。";
        YourCall => "Your call", "あなたのコール", "きみの コール";
        HowToRecall => "Enter edits it as your next call.", "Enter で呼び出して直せます。", "Enter で よびだして なおせるよ。";
        HowToEdit => "← → choose a card. A digit or ↑ ↓ changes it.", "← → でカードを選び、数字か ↑ ↓ で変えます。", "← → で えらんで、すうじか ↑ ↓ で かえるよ。";
        TakesDuel { name: String, duel: usize } => "Duel {duel}: {name}", "{duel}本目は{name}", "{duel}本目は {name}";
        NextCall => "Your next call", "次のコール", "つぎの コール";
        EndsTheTurn => "Enter ends this turn, and makes the call in your next.", "Enter でこのターンを終え、次のターンにコールします。", "Enter で ターンを おえて、つぎに コールするよ。";
        Calls { name: String } => "{name} calls", "{name}のコール";
        Guess { digits: Count } => "Guess {digits}, all different.", "ちがう数字{digits}で当ててみましょう。", "ちがう すうじ {digits}で あててみよう。";
        YouUse { item: Item } => "You use {item}", "あなたの {item}", "きみの {item}";
        Uses { name: String, item: Item } => "{name} uses {item}", "{name}の {item}";
        PickACard => "Choose the card that they must show.", "見せてもらうカードを選びます。", "見せて もらう カードを えらんでね。";
        NameADigit => "Choose a digit to look for.", "調べる数字を選びます。", "しらべる すうじを えらんでね。";
        NewOrder => "Put your digits in a new order.", "自分の数字を並べかえます。", "じぶんの すうじを ならべかえてね。";
        PlaceThenDigit => "Choose a card, then its new digit.", "カードと新しい数字を選びます。", "カードと あたらしい すうじを えらんでね。";
        Close => "So close!", "おしい！";
        CloseToYours => "That was close!", "あぶない！";
        Found => "Found it!", "当たり！", "あたり！";
        FoundYours => "They found your number!", "当てられた！", "あてられた！";
        Says { name: String, words: String } => "{name}: \"{words}\"", "{name}「{words}」";
        PlaceFirst => "Your call is kept. First choose which place they must show.", "コールは取っておきます。先に、見せてもらう桁を選んでください。", "コールは とっておくよ。さきに、見せて もらう カードを えらんでね。";
        ClockWaits => "Nobody is playing, so the clock has stopped. Press any key.", "だれも操作していないので、時計を止めました。キーを押すと再開します。", "だれも いないから とけいを とめたよ。キーを おすと はじまるよ。";
        EnterTakesHint => "Enter takes the hint.", "Enter でヒントのとおりにします。", "Enter で ヒントの とおりに するよ。";
        HintItem { item: Item } => "Hint: use {item} now, before they find your number.", "ヒント: 当てられる前に {item} を使いましょう。", "ヒント: あてられる まえに {item} を つかおう。";

        Best { calls: usize } => "Best: {calls} calls", "自己ベスト {calls}コール", "ベスト {calls}コール";
        BestIsOne => "Best: 1 call", "自己ベスト 1コール", "ベスト 1コール";
        NewRecord => "★ New record! ★", "★ 新記録！ ★", "★ しんきろく！ ★";
        FirstDay => "Day 1 of a streak", "連続1日目", "れんぞく 1日目";
        Streak { days: usize } => "{days} days in a row", "{days}日連続", "{days}日 れんぞく";
        DailyTotals { solved: usize, best: usize } => "Days solved: {solved} · longest streak: {best}", "正解した日 {solved}日 · 最長 {best}日連続", "{solved}かい あたり · さいこう {best}日 れんぞく";
        SolvedIn { calls: usize } => "You found it in {calls} calls", "{calls}コールで正解", "{calls}コールで あたり";
        SolvedAtOnce => "You found it at once", "一発で正解", "いっぱつで あたり";
        Unsolved => "The secret number", "正解の数字", "こたえの すうじ";
        Winner { name: String } => "{name} wins", "{name}の勝ち", "{name}の かち";
        Lost { name: String } => "{name} wins. It was:", "{name}の勝ち。正解は", "{name}の かち。こたえは";
        BothFound => "Both found it", "引き分け", "ひきわけ";

        HowToAskWhy => "Choose a memo cell or a call, or type a call, and then press y.", "メモのマスかコールを選ぶか、コールを入力してから y を押してください。", "メモの マスか コールを えらんでから y を おしてね。";
        WhyTitle => "Why?", "なぜ？";
        CardsAreEmpty => "Type the digits, or pick each with the arrows and Enter.", "数字を入力するか、矢印キーと Enter で1つずつ選んでください。", "やじるしと Enter で すうじを 1つずつ えらんでね。";
        CalledBefore { call: Code } => "You have called {call} before, and would get the same answer.", "{call} は前にもコールしました。答えは変わりません。", "{call} は まえにも コールしたよ。こたえは おなじだよ。";
        AskWhy => "y tells why.", "理由は y で。", "わけは y で きけるよ。";
        CouldBeRight { call: Code } => "{call} agrees with every clue before it, so it is worth a try.", "{call} は、それまでのどの手がかりとも合っています。", "{call} は、それまでの どの 手がかりとも あっているよ。";

        Assistant => "Assistant", "アシスタント";
        TryThis => "Try this call", "おすすめのコール";
        HowToUseAdvice => "Press t to take it, or type your own. Then type its EAT and its BITE.", "t でこのコールを入力し、続けて EAT と BITE の数を入れます。", "t で この コールを 入れて、つぎに EAT と BITE の かずを 入れてね。";
    }
}

/// The result in a few words, for the stage's banner.
pub fn verdict(session: &NumeronSession, language: Language) -> Option<String> {
    let record = session.record();
    let text = match (session.seating(), record.duel_outcome()?.winner()) {
        (Seating::Solo, Some(Seat::First)) => match record.calls_by(Seat::First) {
            1 => StageText::SolvedAtOnce,
            calls => StageText::SolvedIn { calls },
        },
        (Seating::Solo, _) => StageText::Unsolved,
        (_, None) => StageText::BothFound,
        (_, Some(winner)) if record.outcome().is_none() => StageText::TakesDuel {
            name: player_name(session, winner, language),
            duel: record.duel(),
        },
        (seating, winner) if winner == seating.person() => {
            return Some(ShellText::YouWin.say(language));
        }
        (Seating::Cpu { .. } | Seating::Remote { .. }, Some(winner)) => StageText::Lost {
            name: player_name(session, winner, language),
        },
        (_, Some(winner)) => StageText::Winner {
            name: player_name(session, winner, language),
        },
    };
    Some(text.say(language))
}

pub fn streak(days: usize) -> StageText {
    match days {
        1 => StageText::FirstDay,
        _ => StageText::Streak { days },
    }
}
