//! The records and the daily game, in words and tables.

use std::ops::RangeInclusive;

use unicode_width::UnicodeWidthStr;

use crate::game_core::numeron::{Clue, Length, Outcome};
use crate::game_core::seat::Seat;
use crate::session::NumeronSession;
use crate::store::records::{Book, Daily, Ladder, Records, Rung, Solo, Streak, Tally};
use crate::text::numeron::{NumeronText, found_in};
use crate::text::shell::ShellText;
use crate::text::{Count, Language, Say, messages, sentences};

messages! {
    pub enum RecordsText {
        Records => "Records", "記録";
        AboutRecords => "Your best games, your streaks, and the level to try next.", "ベスト記録や連勝、次に挑戦するレベルがわかります。";
        NoGames => "No finished games here yet.", "終わった対局はまだありません。";
        Solo => "Solo Numer0n", "ひとりでヌメロン";
        AgainstCpu => "Against the CPU", "CPU と対戦";
        Duels => "Numer0n duels", "ヌメロンの対戦";
        Unaided => "On your own", "自力";
        Apart => "Counted apart", "別集計";
        AboutApart => "Counted apart: games with help, undo or --seed.", "別集計: 補助・待った・--seed を使った対局です。";
        Digits => "Digits", "桁数";
        Found => "Found", "正解";
        GaveUp => "Gave up", "降参";
        Best => "Best", "最少";
        Average => "Average", "平均";
        BestPossible => "Best possible", "理論上の平均";
        Level => "Level", "レベル";
        Won => "Won", "勝ち";
        Lost => "Lost", "負け";
        Drawn => "Drawn", "引分";
        Histogram { digits: Count } => "Games by calls, {digits}", "コール数ごとの回数（{digits}）";
        WinStreak { current: usize, best: usize } => "Wins in a row: {current} (best {best})", "連勝: {current}（最高 {best}）";
        NextLevel { level: String } => "Try next: {level}", "次のおすすめ: {level}";
        DailyStreak { solved: usize, current: usize, best: usize } => "Dailies solved: {solved}. Days in a row: {current} (best {best}).", "今日のヌメロン: 正解 {solved}日、連続 {current}日（最高 {best}日）。";
        Totals { finished: usize, unfinished: usize } => "Games finished: {finished}. Unfinished: {unfinished}.", "終わった対局は{finished}局、対局中は{unfinished}局。";
        Unrated { games: usize } => "In no table: {games}.", "集計の対象外は{games}局。";
        Skipped { files: usize } => "Files skipped: {files}.", "読めないファイルが{files}個あります。";
        Help => "The records follow from your saved games, so deleting a game takes it out of them.\n\n\
            Best possible is the average that perfect play reaches without items. It is known up to four digits.\n\n\
            Games with help, undo or --seed are counted apart. Games between people, watched games, and games from a handicap or a given position are in no table.\n\n\
            Left and Right turn the page, Up and Down choose a length, and Tab shows the games that are counted apart.",
            "記録は保存した対局から計算します。対局を削除すると、記録からも消えます。\n\n\
            「理論上の平均」は、アイテムなしで最善を尽くしたときの平均コール数です。4桁までわかっています。\n\n\
            補助・待った・--seed を使った対局は別に集計します。人どうしの対局、観戦、ハンデ戦、途中の局面から始めた対局は集計しません。\n\n\
            左右キーでページ、上下キーで桁数、Tab で別集計に切りかえます。";
    }
}

messages! {
    pub enum DailyText {
        Daily => "Daily Numer0n", "今日のヌメロン";
        AboutDaily => "One secret a day, the same for everyone.", "1日1問。みんなが同じ数字に挑戦します。";
        Play => "Play", "挑戦する";
        CopyResult => "Copy the result", "結果をコピー";
        Tomorrow => "A new number comes tomorrow.", "次の問題はまた明日。";
        Help => "Everyone gets the same three-digit secret on the same date, and has one game to find it. You may use one item.\n\n\
            The result that you copy has a row for each call: E for an EAT, B for a BITE. It shows no digit, so it spoils nothing for your friends.",
            "同じ日には、だれにでも同じ3桁の数字が出ます。挑戦は1日1回で、アイテムは1つだけ使えます。\n\n\
            コピーする結果は1コールが1行で、E は EAT、B は BITE です。数字は入らないので、友だちに見せても答えはわかりません。";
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

/// A finished daily game for others to see. It holds no call, and no item's answer.
pub fn daily_result(session: &NumeronSession, language: Language) -> Option<String> {
    let record = session.record();
    let title = format!(
        "biteflip {} {}",
        DailyText::Daily.say(language),
        session.daily()?
    );
    let mut verdict = match record.outcome()? {
        Outcome::Won(seat) => found_in(record.calls_by(seat)).say(language),
        _ => RecordsText::GaveUp.say(language),
    };
    if session.marks().helped {
        verdict += &format!(" ({})", ShellText::Helped.say(language));
    }
    let row = |clue| match clue {
        Clue::Call { answer, .. } => {
            let hits = "E".repeat(answer.eat.into()) + &"B".repeat(answer.bite.into());
            Some(format!(
                "{hits:-<width$}",
                width = session.length().digits()
            ))
        }
        _ => clue.item().map(|item| item.say(language)),
    };
    let rows = record.clues_about(Seat::Second).into_iter().filter_map(row);
    let lines: Vec<String> = [title, verdict].into_iter().chain(rows).collect();
    Some(lines.join("\n"))
}

/// How many games there are.
pub fn totals(records: &Records, language: Language) -> String {
    let (games, files) = (records.unrated, records.problems.len());
    let texts = [
        Some(RecordsText::Totals {
            finished: records.finished,
            unfinished: records.unfinished,
        }),
        (games > 0).then_some(RecordsText::Unrated { games }),
        (files > 0).then_some(RecordsText::Skipped { files }),
    ];
    sentences(texts.iter().flatten().map(|text| text.say(language)))
}

/// A heading, and a row for each length that has been played.
pub fn solo_table(book: &Book, language: Language) -> Vec<String> {
    let heading: [&dyn Say; 7] = [
        &RecordsText::Digits,
        &RecordsText::Found,
        &RecordsText::GaveUp,
        &RecordsText::Best,
        &RecordsText::Average,
        &RecordsText::BestPossible,
        &NumeronText::OneCall,
    ];
    let decimal = |value: Option<f64>| value.map_or("-".into(), |value| format!("{value:.2}"));
    let row = |(&length, solo): (&Length, &Solo)| {
        [
            length.to_string(),
            solo.won().to_string(),
            solo.gave_up.to_string(),
            solo.best().map_or("-".into(), |best| best.to_string()),
            decimal(solo.average()),
            decimal(Solo::best_possible(length)),
            solo.one_calls().to_string(),
        ]
    };
    aligned(
        heading.map(|text| text.say(language)),
        book.solo.iter().map(row),
    )
}

/// A heading, and a row for each of `levels`.
pub fn ladder_table<L: Rung + Say>(
    ladder: &Ladder<L>,
    levels: impl IntoIterator<Item = L>,
    language: Language,
) -> Vec<String> {
    let heading = [
        RecordsText::Level,
        RecordsText::Won,
        RecordsText::Lost,
        RecordsText::Drawn,
    ];
    let row = |level: L| {
        let Tally { won, lost, drawn } = ladder.levels.get(&level).copied().unwrap_or_default();
        [
            level.say(language),
            won.to_string(),
            lost.to_string(),
            drawn.to_string(),
        ]
    };
    aligned(
        heading.map(|text| text.say(language)),
        levels.into_iter().map(row),
    )
}

/// The streak, and the level to try next.
pub fn ladder_notes<L: Rung + Say>(ladder: &Ladder<L>, language: Language) -> [String; 2] {
    let (Streak { current, best }, level) = (ladder.streak, ladder.next_level().say(language));
    [
        RecordsText::WinStreak { current, best },
        RecordsText::NextLevel { level },
    ]
    .map(|text| text.say(language))
}

/// Puts the first column to the left, and the figures to the right.
fn aligned<const N: usize>(
    heading: [String; N],
    rows: impl Iterator<Item = [String; N]>,
) -> Vec<String> {
    let rows: Vec<_> = [heading].into_iter().chain(rows).collect();
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter()
            .map(|row| row[column].width())
            .max()
            .unwrap_or(0)
    });
    let cell = |(column, text): (usize, &String)| {
        let blanks = " ".repeat(widths[column] - text.width());
        match column {
            0 => format!("{text}{blanks}"),
            _ => format!("   {blanks}{text}"),
        }
    };
    rows.iter()
        .map(|row| row.iter().enumerate().map(cell).collect())
        .collect()
}

/// The label of a histogram's bar: `5`, or `5-6`.
pub fn calls_label(calls: &RangeInclusive<usize>) -> String {
    match calls.start() == calls.end() {
        true => calls.start().to_string(),
        false => format!("{}-{}", calls.start(), calls.end()),
    }
}

/// All the records as lines of text.
pub fn report(records: &Records, language: Language) -> Vec<String> {
    let mut lines = vec![totals(records, language), records.daily.say(language)];
    lines.extend(book_report(&records.unaided, language));
    if !records.apart.is_empty() {
        lines.extend([String::new(), RecordsText::AboutApart.say(language)]);
        lines.extend(book_report(&records.apart, language));
    }
    lines
}

fn book_report(book: &Book, language: Language) -> Vec<String> {
    let mut lines = Vec::new();
    let mut section = |title: &dyn Say, rows: Vec<String>| {
        if !rows.is_empty() {
            lines.extend([String::new(), title.say(language)]);
            lines.extend(rows.iter().map(|row| format!("  {row}")));
        }
    };
    if !book.solo.is_empty() {
        section(&RecordsText::Solo, solo_table(book, language));
    }
    for (length, solo) in &book.solo {
        let digits = Count::Digits(length.digits());
        section(&RecordsText::Histogram { digits }, histogram_rows(solo));
    }
    section(&RecordsText::Duels, ladder_rows(&book.duels, language));
    section(&ShellText::Othello, ladder_rows(&book.othello, language));
    lines
}

fn histogram_rows(solo: &Solo) -> Vec<String> {
    const LONGEST_BAR: usize = 30;
    let bars = solo.histogram();
    let most = bars.iter().map(|&(_, games)| games).max().unwrap_or(0);
    let row = |(calls, games): &(_, usize)| {
        let bar = "#".repeat((games * LONGEST_BAR).div_ceil(most.max(LONGEST_BAR)));
        let row = format!("{:>5}: {games:>4} {bar}", calls_label(calls));
        row.trim_end().to_string()
    };
    bars.iter().map(row).collect()
}

fn ladder_rows<L: Rung + Say>(ladder: &Ladder<L>, language: Language) -> Vec<String> {
    if ladder.levels.is_empty() {
        return Vec::new();
    }
    let mut rows = ladder_table(ladder, ladder.levels.keys().copied(), language);
    rows.extend(ladder_notes(ladder, language));
    rows
}
