//! The records, the list of saved games and the daily game, in words.

use std::ops::RangeInclusive;

use super::numeron::{found_in, streak};
use super::shell::ShellText;
use super::{Count, Language, Say, messages, sentences};
use crate::engine::numeron::calls_of_best_play;
use crate::game_core::numeron::{Clue, Outcome};
use crate::game_core::seat::Seat;
use crate::records::{Daily, Ladder, Records, Streak, Tally};
use crate::session::NumeronSession;
use crate::session::numeron::daily;

messages! {
    pub enum RecordsText {
        Records => "Records", "記録", "きろく";
        NoGames => "No finished games here yet.", "終わった対局はまだありません。", "おわった ゲームは まだ ないよ。";
        Solo => "Solo Numer0n", "ひとりでヌメロン";
        SoloTab => "Solo", "ひとりで";
        PaceTab => "Strength", "強さ", "つよさ";
        AccuracyTab => "Accuracy", "精度", "せいかくさ";
        RivalsTab => "Two players", "ふたりで";
        AgainstCpu => "Against the CPU", "CPU と対戦", "CPUせん";
        Duels => "Numer0n duels", "ヌメロンの対戦", "ヌメロンの たいせん";
        Unaided => "On your own", "自力", "じぶんで";
        Assisted => "Counted apart", "別集計", "おたすけあり";
        AboutAssisted => "Counted apart: games with help, undo or --seed.", "別集計: 補助・待った・--seed を使った対局です。", "ヒントや「もどす」を つかった ゲームだよ。";
        Digits => "Digits", "桁数", "けた";
        Found => "Found", "正解", "あたり";
        GaveUp => "Gave up", "降参", "こうさん";
        Best => "Best", "最少", "さいこう";
        Average => "Average", "平均", "へいきん";
        BestPossible => "Best possible", "理論上の平均", "おてほん";
        AverageCalls => "Your average calls", "平均コール数", "コールの へいきん";
        PerfectPlay { calls: String } => "Perfect play under this rule takes {calls}.", "このルールで最善を尽くすと {calls} です。", "おてほんは {calls} だよ。";
        StrengthNow => "Now", "いま";
        StrengthByGame => "The opponent that keeps pace, game by game", "おなじ強さの相手（1局ごと）", "おなじ つよさの あいて";
        AboutStrength => "The level that gives you an even game", "互角になるレベル", "いい しょうぶに なる レベル";
        PacedGames { games: usize, strength: String } => "Games against the opponent that keeps pace: {games}. Its level now: {strength}.", "おなじ強さの相手との対局は{games}局。いまのレベルは {strength}。", "おなじ つよさの あいてと {games}かい しょうぶしたよ。いまは レベル {strength}。";
        Opponent => "Opponent", "相手", "あいて";
        Tally { won: usize, lost: usize, drawn: usize } => "{won} won, {lost} lost, {drawn} drawn", "{won}勝 {lost}敗 {drawn}分", "かち {won}  まけ {lost}  わけ {drawn}";
        YourCorners { corners: Count } => "Next game: {corners} for you", "次の対局: あなたに角 {corners}", "つぎは きみに かど {corners}";
        TheirCorners { corners: Count, name: String } => "Next game: {corners} for {name}", "次の対局: {name}に隅 {corners}", "つぎは {name}に かど {corners}";
        When => "Last played", "日時", "いつ";
        Game => "Game", "対局", "ゲーム";
        Result => "Result", "結果", "けっか";
        CannotOpen => "cannot be opened", "開けません", "ひらけません";
        Level => "Level", "レベル";
        Won => "Won", "勝ち", "かち";
        Lost => "Lost", "負け", "まけ";
        Drawn => "Drawn", "引分", "わけ";
        Histogram { digits: Count } => "Games by calls, {digits}", "コール数ごとの回数（{digits}）", "なんかいで あてた？（{digits}）";
        WinStreak { current: usize, best: usize } => "Wins in a row: {current} (best {best})", "連勝: {current}（最高 {best}）", "れんしょう: {current}（さいこう {best}）";
        Next { step: String } => "Next: {step}", "次は: {step}", "つぎは: {step}";
        DailyStreak { solved: usize, current: usize, best: usize } => "Dailies solved: {solved}. Days in a row: {current} (best {best}).", "今日のヌメロン: 正解 {solved}日、連続 {current}日（最高 {best}日）。", "きょうの ヌメロン: あたり {solved}日、つづけて {current}日（さいこう {best}日）。";
        Totals { finished: usize, unfinished: usize } => "Games finished: {finished}. Unfinished: {unfinished}.", "終わった対局は{finished}局、対局中は{unfinished}局。", "おわった ゲームは {finished}かい、とちゅうは {unfinished}かい。";
        WithCorners { won: usize, games: usize } => "With corners given: won {won} of {games}", "ハンデ戦: {games}局中{won}勝", "かどを もらって: {games}かいの うち {won}かい かち";
        Skipped { files: usize } => "Files skipped: {files}.", "読めないファイルが{files}個あります。", "よめない ファイルが {files}こ あるよ。";
        Help => "The records follow from your saved games, so deleting a game takes it out of them.\n\n\
            Best possible is the average that the best play reaches under the same rule. It is known up to four digits, with no items or the classic one.\n\n\
            Games with help, undo or --seed are counted apart. Games against other people, at this keyboard or between two terminals, have a page of their own. Watched games, and games from a given position are in no table.\n\n\
            Left and Right turn the page, Up and Down choose a row, and Tab shows the games that are counted apart.",
            "記録は保存した対局から計算します。対局を削除すると、記録からも消えます。\n\n\
            「理論上の平均」は、同じルールで最善を尽くしたときの平均コール数です。アイテムなしとクラシックで、4桁までわかっています。\n\n\
            補助・待った・--seed を使った対局は別に集計します。人どうしの対局は「ふたりで」にまとめます。観戦、途中の局面から始めた対局は集計しません。\n\n\
            左右キーでページ、上下キーで行、Tab で別集計に切りかえます。", "これまでの ゲームの きろくだよ。ゲームを けすと、きろくからも きえるよ。\n\n← → で ページを めくってね。";
    }
}

messages! {
    pub enum DailyText {
        Daily => "Daily Numer0n", "今日のヌメロン", "きょうの ヌメロン";
        AboutDaily => "One secret a day, the same for everyone.", "1日1問。みんなが同じ数字に挑戦します。", "1日に 1もん。みんな おなじ すうじだよ。";
        Play => "Play", "挑戦する", "やってみる";
        CopyResult => "Copy the result", "結果をコピー", "けっかを コピー";
        Tomorrow => "A new number comes tomorrow.", "次の問題はまた明日。", "つぎの もんだいは また あした。";
        DayBefore => "Day before", "前の日", "まえの 日";
        DayAfter => "Next day", "次の日", "つぎの 日";
        AboutPast => "A past day. It does not count for the streak.", "過去の問題です。連続記録には入りません。", "まえの 日の もんだいだよ。れんぞくには 入らないよ。";
        BestPlay { calls: usize } => "best play: {calls}", "最善は{calls}回", "おてほんは {calls}かい";
        Help => "Everyone gets the same three-digit secret on the same date, and has one game to find it. You may use one item. PageUp and PageDown lead to past days, which do not count for the streak.\n\n\
            The result that you copy has a row for each call: green for an EAT, yellow for a BITE. It shows no digit, so it spoils nothing for your friends. Best play is the calls that following every hint needs for that secret.",
            "同じ日には、だれにでも同じ3桁の数字が出ます。挑戦は1日1回で、アイテムは1つだけ使えます。PageUp と PageDown で過去の問題も遊べますが、連続記録には入りません。\n\n\
            コピーする結果は1コールが1行で、緑は EAT、黄は BITE です。数字は入らないので、友だちに見せても答えはわかりません。「最善」は、ヒントどおりに進めたときのコール数です。", "おなじ 日には、みんなに おなじ 3けたの すうじが 出るよ。あそべるのは 1日に 1かい。アイテムは 1つだけ つかえるよ。";
    }
}

impl Say for Daily {
    fn say(&self, language: Language) -> String {
        let (solved, Streak { current, best }) = (self.solved, self.streak);
        RecordsText::DailyStreak {
            solved,
            current,
            best,
        }
        .say(language)
    }
}

/// What stands for an EAT, a BITE and a miss in a daily game's result.
pub const SQUARES: [&str; 3] = ["🟩", "🟨", "⬛"];
pub const LETTERS: [&str; 3] = ["E", "B", "-"];

/// A finished daily game for others to see. It holds no call, and no item's answer.
pub fn daily_result(
    session: &NumeronSession,
    days: usize,
    [eat, bite, miss]: [&str; 3],
    language: Language,
) -> Option<String> {
    let (record, date) = (session.record(), session.daily()?);
    let (name, number) = (DailyText::Daily.say(language), daily::number(date));
    let mut verdict = match record.outcome()? {
        Outcome::Won(seat) => found_in(record.calls_by(seat)).say(language),
        _ => RecordsText::GaveUp.say(language),
    };
    if session.marks().helped {
        verdict += &format!(" ({})", ShellText::Helped.say(language));
    }
    let calls = calls_of_best_play(session.secret(Seat::Second)?);
    let row = |clue| match clue {
        Clue::Call { call, answer } => {
            let (eats, bites) = (answer.eat.into(), answer.bite.into());
            Some(
                eat.repeat(eats)
                    + &bite.repeat(bites)
                    + &miss.repeat(call.digits().len() - eats - bites),
            )
        }
        _ => clue.item().map(|item| item.say(language)),
    };
    let mut lines = vec![
        format!("biteflip {name} #{number} ({date})"),
        format!(
            "{verdict} · {}",
            DailyText::BestPlay { calls }.say(language)
        ),
    ];
    lines.extend(record.clues_about(Seat::Second).into_iter().filter_map(row));
    let is_in_streak = days > 0 && Daily::day_solved(session).is_some();
    lines.extend(is_in_streak.then(|| streak(days).say(language)));
    Some(lines.join("\n"))
}

/// How many games there are.
pub fn totals(records: &Records, files: usize, language: Language) -> String {
    let texts = [
        Some(RecordsText::Totals {
            finished: records.finished,
            unfinished: records.unfinished,
        }),
        (files > 0).then_some(RecordsText::Skipped { files }),
    ];
    sentences(texts.iter().flatten().map(|text| text.say(language)))
}

/// `None` if no such game was played.
pub fn with_corners(tally: Tally, language: Language) -> Option<String> {
    let (won, games) = (tally.won, tally.games());
    (games > 0).then(|| RecordsText::WithCorners { won, games }.say(language))
}

pub fn win_streak<L>(ladder: &Ladder<L>, language: Language) -> String {
    let Streak { current, best } = ladder.streak;
    RecordsText::WinStreak { current, best }.say(language)
}

/// The label of a histogram's bar: `5`, or `5-6`.
pub fn calls_label(calls: &RangeInclusive<usize>) -> String {
    match calls.start() == calls.end() {
        true => calls.start().to_string(),
        false => format!("{}-{}", calls.start(), calls.end()),
    }
}

/// A figure with two decimals, or a dash for an unknown one.
pub fn decimal(value: Option<f64>) -> String {
    value.map_or("-".into(), |value| format!("{value:.2}"))
}

/// Who gets how many corners against `opponent`; nothing for an even game.
pub fn next_handicap(handicap: i8, opponent: &str, language: Language) -> String {
    let corners = Count::Corners(handicap.unsigned_abs());
    match handicap {
        0 => String::new(),
        1.. => RecordsText::YourCorners { corners }.say(language),
        _ => RecordsText::TheirCorners {
            corners,
            name: opponent.into(),
        }
        .say(language),
    }
}

impl Say for Tally {
    fn say(&self, language: Language) -> String {
        let Tally { won, lost, drawn } = *self;
        RecordsText::Tally { won, lost, drawn }.say(language)
    }
}
