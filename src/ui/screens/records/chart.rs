//! A figure that is drawn game by game.

use ratatui::symbols::Marker;
use ratatui::text::Span;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType};

use crate::ui::framework::Look;

/// `points` are the number of a game, from 1 to `games`, and its figure. `scale` runs upwards.
pub fn by_game<'a>(
    look: Look,
    points: &'a [(f64, f64)],
    games: usize,
    scale: &[usize],
    unit: &str,
) -> Chart<'a> {
    let theme = look.theme;
    let axis = |marks: &[usize], unit| {
        let labels = marks
            .iter()
            .map(|it| Span::styled(format!("{it}{unit}"), theme.dim));
        let ends = [marks.first(), marks.last()].map(|it| it.map_or(0.0, |&it| it as f64));
        Axis::default()
            .bounds(ends)
            .labels(labels)
            .style(theme.border)
    };
    let marker = match look.glyphs.has_blocks() {
        true => Marker::HalfBlock,
        false => Marker::Dot,
    };
    let line = Dataset::default().data(points).graph_type(GraphType::Line);
    Chart::new(vec![line.marker(marker).style(theme.accent)])
        .style(theme.base)
        .x_axis(axis(&[1, games.max(2)], ""))
        .y_axis(axis(scale, unit))
}
