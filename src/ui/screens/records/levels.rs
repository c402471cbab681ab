//! The results against each level of the CPU, and the opponent to try next.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use crate::learn::path::GameKind;
use crate::records::{CpuLevel, Ladder, Results, Tally};
use crate::text::Say;
use crate::text::numeron::cpu_name;
use crate::text::records::{self, RecordsText};
use crate::text::setup;
use crate::text::shell::ShellText;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::geometry::inset;
use crate::ui::framework::theme::Theme;
use crate::ui::widgets::face::{Face, Mood};

pub fn draw(frame: &mut DrawContext, area: Rect, results: &Results) {
    let language = frame.language;
    let [left, right] = Layout::horizontal([Constraint::Fill(1); 2]).areas(area);
    let inner = frame.panel(left, &frame.say(ShellText::Numeron), false);
    draw_ladder(frame, inner, &results.duels, GameKind::Numeron, |level| {
        cpu_name(level).say(language)
    });
    let inner = frame.panel(right, &frame.say(ShellText::Othello), false);
    let with_corners = records::with_corners(results.with_corners, language);
    frame.line(
        inner,
        Line::from(with_corners.unwrap_or_default()).centered(),
    );
    draw_ladder(frame, inner, &results.othello, GameKind::Othello, |level| {
        format!(
            "{:>2} {}",
            level.get(),
            setup::othello_level(level).0.say(language)
        )
    });
}

fn draw_ladder<L: CpuLevel>(
    frame: &mut DrawContext,
    area: Rect,
    ladder: &Ladder<L>,
    game: GameKind,
    name: impl Fn(L) -> String,
) {
    let area = inset(area, 1 + area.width / 24);
    let levels = L::weakest_first();
    let rows = levels.len() as u16 + 1;
    let pitch = if area.height >= 2 * rows + Face::SMALL.height + 3 {
        2
    } else {
        1
    };
    let [table, next] = Layout::vertical([Constraint::Length(rows * pitch), Constraint::Fill(1)])
        .vertical_margin(1)
        .areas(area);
    draw_table(frame, table, ladder, &levels, name, pitch);

    let step = frame.progress.next_step(game);
    let next_step = frame.say(RecordsText::Next {
        step: frame.say(&step),
    });
    let notes = [
        Line::styled(next_step, frame.theme.accent.bold()),
        Line::from(records::win_streak(ladder, frame.language)),
    ];
    let [room, words] = Layout::vertical([Constraint::Fill(1), Constraint::Length(2)]).areas(next);
    if Face::size_in(frame.look(), room.as_size()) != Face::TEXT {
        frame.widget(room, Face::new(frame.look(), step.character(), Mood::Calm));
    }
    frame.lines(words, notes.map(Line::centered));
}

fn draw_table<L: CpuLevel>(
    frame: &mut DrawContext,
    area: Rect,
    ladder: &Ladder<L>,
    levels: &[L],
    name: impl Fn(L) -> String,
    pitch: u16,
) {
    const NAME: u16 = 11;
    const FIGURE: u16 = 5;
    let theme = frame.theme;
    let bar_width = area.width.saturating_sub(NAME + 3 * FIGURE + 5);
    let row = |&level: &L| {
        let tally = ladder.levels.get(&level).copied().unwrap_or_default();
        let style = match tally.games() {
            0 => theme.dim,
            _ if tally.won > tally.lost => theme.good.bold(),
            _ => theme.base,
        };
        let figures = [tally.won, tally.lost, tally.drawn]
            .map(|games| Line::from(games.to_string()).right_aligned());
        let cells = [Line::from(name(level))].into_iter().chain(figures);
        Row::new(cells.chain([share_bar(tally, bar_width, theme)]))
            .style(style)
            .height(pitch)
    };
    let heading = [
        RecordsText::Level,
        RecordsText::Won,
        RecordsText::Lost,
        RecordsText::Drawn,
    ];
    let heading = super::table_row(heading.map(|title| frame.say(title)), 1);
    let table = Table::new(
        levels.iter().map(row),
        [NAME, FIGURE, FIGURE, FIGURE, bar_width + 1],
    )
    .header(heading.style(theme.dim).height(pitch));
    frame.widget(area, table);
}

/// The games won, drawn and lost, side by side. They differ in shape as well as colour.
pub fn share_bar(tally: Tally, width: u16, theme: Theme) -> Line<'static> {
    let width = usize::from(width);
    let share = |games: usize| (games * width + tally.games() / 2) / tally.games().max(1);
    let (won, not_lost) = (share(tally.won), share(tally.won + tally.drawn));
    Line::from_iter([
        Span::raw(" "),
        Span::styled("━".repeat(won), theme.good),
        Span::styled("·".repeat(not_lost - won), theme.dim),
        Span::styled(
            "─".repeat(share(tally.games()) - not_lost),
            theme.bad.not_bold(),
        ),
    ])
}
