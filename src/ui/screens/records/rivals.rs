//! The results against other people: a row for each, and the chosen one's scores.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Table;

use super::levels::share_bar;
use super::table_row;
use crate::records::Tally;
use crate::store::rivalries::Rival;
use crate::text::records::{RecordsText, next_handicap};
use crate::text::shell::ShellText;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::Pane;
use crate::ui::framework::geometry::{below, centered, inset};
use crate::ui::widgets::big_text::BigText;
use crate::ui::widgets::list::Selection;

pub fn draw(frame: &mut DrawContext, area: Rect, rivalries: &[Rival], selection: &Selection) {
    let height = (rivalries.len() as u16 + 3).min(area.height * 2 / 5);
    let inner = frame.pane(
        Rect { height, ..area },
        Pane::Main,
        &frame.say(RecordsText::RivalsTab),
        false,
    );
    let heading = [
        frame.say(RecordsText::Opponent),
        frame.say(ShellText::Numeron),
        frame.say(ShellText::Othello),
    ];
    let table = Table::default()
        .widths([Constraint::Fill(1); 3])
        .header(table_row(heading, 3).style(frame.theme.dim));
    let cells_of = |frame: &DrawContext, index: usize| {
        let (rival, rivalry) = (&rivalries[index], rivalries[index].results);
        table_row(
            [
                frame.say(rival),
                frame.say(rivalry.numeron),
                frame.say(rivalry.othello),
            ],
            3,
        )
    };
    let table = selection.table(frame.look(), Pane::Main, table, rivalries.len(), cells_of);
    frame.widget(inner, table);
    let Some(rival) = rivalries.get(selection.chosen.unwrap_or(0)) else {
        return;
    };
    let (name, rivalry) = (&frame.say(rival), rival.results);
    let [left, right] = Layout::horizontal([Constraint::Fill(1); 2]).areas(below(area, height));
    let inner = frame.panel(left, &frame.say(ShellText::Numeron), false);
    draw_score(frame, inner, name, rivalry.numeron, "");
    let inner = frame.panel(right, &frame.say(ShellText::Othello), false);
    let handicap = next_handicap(rivalry.handicap, name, frame.language);
    draw_score(frame, inner, name, rivalry.othello, &handicap);
}

fn draw_score(frame: &mut DrawContext, area: Rect, name: &str, tally: Tally, note: &str) {
    let theme = frame.theme;
    let heights = [2, (area.height * 2 / 5).max(4), 1, 2, 1];
    let place = centered(inset(area, 1), area.width, heights.iter().sum());
    let [names, score, _, bar, words] = Layout::vertical(heights).areas(place);
    let pairing = format!("{} - {name}", frame.say(ShellText::You));
    frame.line(names, Line::styled(pairing, theme.strong).centered());
    let style = if tally.games() == 0 {
        theme.dim
    } else {
        theme.accent
    };
    frame.widget(
        score,
        BigText::new(
            frame.look(),
            &format!("{}-{}", tally.won, tally.lost),
            style,
        ),
    );
    frame.line(bar, share_bar(tally, bar.width * 2 / 3, theme).centered());
    frame.line(words, Line::styled(note, theme.info).centered());
}
