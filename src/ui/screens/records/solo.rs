//! Solo Numer0n: a row for each rule, and for the chosen one its average and its histogram.

use std::ops::RangeInclusive;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::{Bar, BarChart, Table};

use super::table_row;
use crate::records::{Results, Solo, SoloRule};
use crate::text::Count;
use crate::text::numeron::NumeronText;
use crate::text::records::{RecordsText, calls_label, decimal};
use crate::text::setup::{SetupText, item_rule};
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::Pane;
use crate::ui::framework::geometry::{below, centered, inset};
use crate::ui::framework::text_layout::columns;
use crate::ui::widgets::big_text::BigText;
use crate::ui::widgets::face::Mood;
use crate::ui::widgets::list::Selection;
use crate::ui::widgets::speech::Speech;

pub fn draw(frame: &mut DrawContext, area: Rect, results: &Results, selection: &Selection) {
    let rules: Vec<(&SoloRule, &Solo)> = results.solo.iter().collect();
    let Some(&(&rule, solo)) = rules.get(selection.chosen.unwrap_or(0)) else {
        let note = vec![(frame.say(RecordsText::NoGames), Mood::Calm)];
        return frame.widget(centered(area, 56, 6), Speech::new(frame.look(), note));
    };
    let height = (rules.len() as u16 + 3).min(area.height * 2 / 5);
    let inner = frame.pane(
        Rect { height, ..area },
        Pane::Main,
        &frame.say(RecordsText::Solo),
        false,
    );
    draw_table(frame, inner, &rules, selection);

    let [average, histogram] =
        Layout::horizontal([Constraint::Fill(3), Constraint::Fill(5)]).areas(below(area, height));
    draw_average(frame, average, rule, solo);
    let digits = Count::Digits(rule.length.digits());
    let inner = frame.panel(
        histogram,
        &frame.say(RecordsText::Histogram { digits }),
        false,
    );
    draw_histogram(frame, inner, solo);
}

fn draw_table(
    frame: &mut DrawContext,
    area: Rect,
    rules: &[(&SoloRule, &Solo)],
    selection: &Selection,
) {
    let heading = [
        frame.say(RecordsText::Digits),
        frame.say(SetupText::Items),
        frame.say(RecordsText::Found),
        frame.say(RecordsText::GaveUp),
        frame.say(RecordsText::Best),
        frame.say(RecordsText::Average),
        frame.say(RecordsText::BestPossible),
        frame.say(NumeronText::OneCall),
    ];
    let mut widths = heading.each_ref().map(|title| columns(title).max(6));
    widths[1] = 10;
    let spare = area.width.saturating_sub(widths.iter().sum::<u16>() + 3);
    let table = Table::default()
        .widths(widths)
        .column_spacing(spare / 7)
        .header(table_row(heading, 2).style(frame.theme.dim));
    let cells_of = |frame: &DrawContext, index: usize| {
        let (rule, solo) = rules[index];
        let cells = [
            format!(" {}", rule.length),
            frame.say(item_rule(rule.items).0),
            solo.won().to_string(),
            solo.gave_up.to_string(),
            solo.best().map_or("-".into(), |best| best.to_string()),
            decimal(solo.average()),
            decimal(rule.best_possible()),
            solo.one_calls().to_string(),
        ];
        table_row(cells, 2)
    };
    let table = selection.table(frame.look(), Pane::Main, table, rules.len(), cells_of);
    frame.widget(area, table);
}

fn draw_average(frame: &mut DrawContext, area: Rect, rule: SoloRule, solo: &Solo) {
    let inner = inset(
        frame.panel(area, &frame.say(RecordsText::AverageCalls), false),
        1,
    );
    let height = (inner.height * 2 / 5).max(5);
    let place = centered(inner, inner.width, height + 4);
    let average = decimal(solo.average());
    frame.widget(
        Rect { height, ..place },
        BigText::new(frame.look(), &average, frame.theme.accent),
    );
    if let Some(best) = rule.best_possible() {
        let calls = decimal(Some(best));
        frame.centered_paragraph(
            below(place, height + 1),
            &frame.say(RecordsText::PerfectPlay { calls }),
            frame.theme.info,
        );
    }
}

fn draw_histogram(frame: &mut DrawContext, area: Rect, solo: &Solo) {
    let theme = frame.theme;
    // A label that is cut short would read as another number.
    let has_room = |ranges: &Vec<(RangeInclusive<usize>, usize)>| {
        let widest = ranges
            .last()
            .map_or(0, |(calls, _)| columns(&calls_label(calls)));
        (widest + 1 + widest / 6) * ranges.len() as u16 <= area.width
    };
    let mut finest_first = (1..=Solo::MOST_BARS).rev().map(|bars| solo.histogram(bars));
    let ranges = finest_first.find(has_room).unwrap_or_default();
    let Some(most) = ranges.iter().map(|&(_, games)| games).max() else {
        return;
    };
    let count = ranges.len() as u16;
    let pitch = (area.width / count).clamp(2, 12);
    let gap = 1 + pitch / 8;
    let bar = |(calls, games): &(_, usize)| {
        let style = if *games == most {
            theme.accent
        } else {
            theme.good
        };
        Bar::with_label(calls_label(calls), *games as u64)
            .style(style)
            .value_style(style.reversed().bold())
    };
    let chart = BarChart::vertical(ranges.iter().map(bar).collect::<Vec<_>>())
        .bar_width(pitch - gap)
        .bar_gap(gap)
        .label_style(theme.dim);
    frame.widget(
        centered(below(area, 1), pitch * count - gap, area.height),
        chart,
    );
}
