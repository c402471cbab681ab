//! The advantage over a game: black bars rise from the middle, and white ones hang from it.

use ratatui::layout::Rect;
use ratatui::style::{Color as Paint, Style};

use crate::game_core::othello::Color;
use crate::session::study::Study;
use crate::text::study::{self, StudyText};
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Pane, Target};

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// Marks the place after `shown` plies and the mistakes, and makes each column clickable. `lead` is
/// Black's in the position on the board, and whether it is exact.
pub fn draw(
    frame: &mut DrawContext,
    area: Rect,
    study: &Study,
    shown: usize,
    lead: Option<(f32, bool)>,
) {
    let title = match lead {
        None => StudyText::Graph,
        Some((lead, _)) if lead.abs() < 0.5 => StudyText::Even,
        Some((lead, exact)) => StudyText::Ahead {
            color: if lead > 0.0 {
                Color::Black
            } else {
                Color::White
            },
            discs: study::discs(lead.abs(), exact),
        },
    };
    let inner = frame.pane(area, Pane::Chart, &frame.say(title), false);
    let (all, width) = (study.record().game.plies().len(), usize::from(inner.width));
    let (theme, column_of) = (frame.theme, |plies: usize| {
        (plies * width).saturating_sub(1) / all.max(1)
    });
    for (index, column) in inner.columns().enumerate() {
        // Where a column stands for several plies, a mistake among them speaks for it.
        let mut mistakes = study.mistakes().map(|mistake| mistake.ply + 1);
        let mistake = mistakes.find(|&plies| column_of(plies) == index);
        let plies = mistake.unwrap_or(
            ((index + 1) * all / width)
                .max(index * all / width + 1)
                .min(all),
        );
        let is_shown = column_of(shown) == index;
        let lead = study.black_lead(if is_shown { shown } else { plies });
        let ground = if is_shown {
            theme.board.cursor
        } else {
            theme.board.felt[0]
        };
        draw_bar(frame, column, lead.map_or(0.0, |(lead, _)| lead), ground);
        if is_shown {
            frame.put(column.x, column.bottom(), '▲', theme.accent);
        } else if mistake.is_some() {
            frame.put(column.x, column.bottom(), '•', theme.bad);
        }
        frame.clickable(
            Rect {
                height: column.height + 1,
                ..column
            },
            Target::Row(Pane::Chart, plies),
        );
    }
}

/// The height grows as the square root of the lead, so that a close game still has a shape.
fn draw_bar(frame: &mut DrawContext, column: Rect, lead: f32, ground: Paint) {
    let (colors, half) = (frame.theme.board, column.height / 2);
    let height = ((lead.abs() / 64.0).sqrt() * f32::from(8 * half)).round() as u16;
    frame.fill(column, Style::new().bg(ground));
    for step in 0..half {
        let eighths = usize::from(height.saturating_sub(8 * step).min(8));
        let (y, symbol, ink, paper) = if lead > 0.0 {
            (
                column.y + half - 1 - step,
                EIGHTHS[eighths],
                colors.black,
                ground,
            )
        } else if frame.theme.has_color && !frame.settings.ascii {
            // No character hangs by eighths, so the cloth is drawn rising over white.
            (
                column.y + half + step,
                EIGHTHS[8 - eighths],
                ground,
                colors.white,
            )
        } else {
            (
                column.y + half + step,
                [' ', '▀', '█'][eighths.div_ceil(4)],
                colors.white,
                ground,
            )
        };
        if eighths > 0 {
            frame.put(column.x, y, symbol, Style::new().fg(ink).bg(paper));
        }
    }
}
