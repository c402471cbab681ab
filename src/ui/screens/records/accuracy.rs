//! The player's accuracy in Othello, game by game, with a chart for each phase of the game.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::symbols::Marker;
use ratatui::text::Span;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType};

use crate::engine::othello::Phase;
use crate::text::othello::study::StudyText;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::geometry::{below, inset};

/// The figure in a chart's title is the mean of so many of the latest games.
const RECENT: usize = 10;

pub fn draw(frame: &mut DrawContext, area: Rect, trend: &[[Option<f32>; 3]]) {
    let theme = frame.theme;
    let areas: [Rect; 3] = Layout::horizontal([Constraint::Fill(1); 3]).areas(area);
    for (index, (phase, area)) in Phase::ALL.into_iter().zip(areas).enumerate() {
        let point = |(game, phases): (u32, &[Option<f32>; 3])| {
            Some((f64::from(game), f64::from(phases[index]?)))
        };
        let points: Vec<(f64, f64)> = (1..).zip(trend).filter_map(point).collect();
        let recent = &points[points.len().saturating_sub(RECENT)..];
        let mean = recent.iter().map(|point| point.1).sum::<f64>() / recent.len() as f64;
        let title = match recent {
            [] => frame.say(phase),
            _ => frame.say(StudyText::Lately {
                phase,
                percent: mean.round() as u8,
            }),
        };
        let inner = inset(below(frame.panel(area, &title, false), 1), 1);
        let axis = |bounds, labels: &[String]| {
            let labels = labels.iter().map(|it| Span::styled(it.clone(), theme.dim));
            Axis::default()
                .bounds(bounds)
                .labels(labels)
                .style(theme.border)
        };
        let marker = if !frame.glyphs.has_blocks() {
            Marker::Dot
        } else {
            Marker::HalfBlock
        };
        let line = Dataset::default()
            .data(&points)
            .graph_type(GraphType::Line)
            .marker(marker);
        let games = trend.len().max(2);
        let chart = Chart::new(vec![line.style(theme.accent)])
            .style(theme.base)
            .x_axis(axis(
                [1.0, games as f64],
                &[1, games].map(|it| it.to_string()),
            ))
            .y_axis(axis([0.0, 100.0], &["0%", "50%", "100%"].map(String::from)));
        frame.widget(inner, chart);
    }
}
