//! The records as lines of text, for line mode and `biteflip stats`.

use std::collections::BTreeMap;

use unicode_width::UnicodeWidthStr;

use crate::game_core::numeron::Length;
use crate::records::{CpuLevel, Ladder, Records, Results, Solo, Tally};
use crate::store::rivalries::Rival;
use crate::text::numeron::NumeronText;
use crate::text::records::{RecordsText, calls_label, decimal, totals, win_streak, with_corners};
use crate::text::shell::ShellText;
use crate::text::{Count, Language, Say};

pub fn report(
    records: &Records,
    rivals: &[Rival],
    skipped_files: usize,
    language: Language,
) -> Vec<String> {
    let mut lines = vec![
        totals(records, skipped_files, language),
        records.daily.say(language),
    ];
    if !records.paced.is_empty() {
        let paced = RecordsText::PacedGames {
            games: records.paced.len(),
            strength: records.next_skill().to_string(),
        };
        lines.push(paced.say(language));
    }
    lines.extend(results_report(&records.unaided, language));
    for rival in rivals {
        let games = [
            (ShellText::Numeron, rival.results.numeron),
            (ShellText::Othello, rival.results.othello),
        ];
        for (game, tally) in games.iter().filter(|(_, tally)| tally.games() > 0) {
            let against = ShellText::Against {
                name: rival.say(language),
            };
            lines.push(format!(
                "{} {}: {}",
                game.say(language),
                against.say(language),
                tally.say(language)
            ));
        }
    }
    if !records.assisted.is_empty() {
        lines.extend([String::new(), RecordsText::AboutAssisted.say(language)]);
        lines.extend(results_report(&records.assisted, language));
    }
    lines
}

fn results_report(results: &Results, language: Language) -> Vec<String> {
    let mut lines = Vec::new();
    let mut section = |title: &dyn Say, rows: Vec<String>| {
        if !rows.is_empty() {
            lines.extend([String::new(), title.say(language)]);
            lines.extend(rows.iter().map(|row| format!("  {row}")));
        }
    };
    let lengths = results.solo_by_length();
    if !lengths.is_empty() {
        section(&RecordsText::Solo, solo_table(&lengths, language));
    }
    for (length, solo) in &lengths {
        let digits = Count::Digits(length.digits());
        section(&RecordsText::Histogram { digits }, histogram_rows(solo));
    }
    section(&RecordsText::Duels, ladder_rows(&results.duels, language));
    let mut othello = ladder_rows(&results.othello, language);
    othello.extend(with_corners(results.with_corners, language));
    section(&ShellText::Othello, othello);
    lines
}

fn histogram_rows(solo: &Solo) -> Vec<String> {
    const LONGEST_BAR: usize = 30;
    let bars = solo.histogram(Solo::MOST_BARS);
    let most = bars.iter().map(|&(_, games)| games).max().unwrap_or(0);
    let row = |(calls, games): &(_, usize)| {
        let bar = "#".repeat((games * LONGEST_BAR).div_ceil(most.max(LONGEST_BAR)));
        let row = format!("{:>5}: {games:>4} {bar}", calls_label(calls));
        row.trim_end().to_string()
    };
    bars.iter().map(row).collect()
}

fn ladder_rows<L: CpuLevel + Say>(ladder: &Ladder<L>, language: Language) -> Vec<String> {
    if ladder.levels.is_empty() {
        return Vec::new();
    }
    let mut rows = ladder_table(ladder, language);
    rows.push(win_streak(ladder, language));
    rows
}

/// A heading, and a row for each length that has been played.
fn solo_table(lengths: &BTreeMap<Length, Solo>, language: Language) -> Vec<String> {
    let heading: [&dyn Say; 7] = [
        &RecordsText::Digits,
        &RecordsText::Found,
        &RecordsText::GaveUp,
        &RecordsText::Best,
        &RecordsText::Average,
        &RecordsText::BestPossible,
        &NumeronText::OneCall,
    ];
    let row = |(&length, solo): (&Length, &Solo)| {
        [
            length.to_string(),
            solo.won().to_string(),
            solo.gave_up.to_string(),
            solo.best().map_or("-".into(), |best| best.to_string()),
            decimal(solo.average()),
            decimal(Solo::best_without_items(length)),
            solo.one_calls().to_string(),
        ]
    };
    aligned(
        heading.map(|text| text.say(language)),
        lengths.iter().map(row),
    )
}

/// A heading, and a row for each level that has been played.
fn ladder_table<L: CpuLevel + Say>(ladder: &Ladder<L>, language: Language) -> Vec<String> {
    let heading = [
        RecordsText::Level,
        RecordsText::Won,
        RecordsText::Lost,
        RecordsText::Drawn,
    ];
    let row = |(level, Tally { won, lost, drawn }): (&L, &Tally)| {
        [
            level.say(language),
            won.to_string(),
            lost.to_string(),
            drawn.to_string(),
        ]
    };
    aligned(
        heading.map(|text| text.say(language)),
        ladder.levels.iter().map(row),
    )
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
