//! The player's accuracy in Othello, game by game, with a chart for each phase of the game.

use ratatui::layout::{Constraint, Layout, Rect};

use super::chart;
use crate::engine::othello::Phase;
use crate::text::othello::study::StudyText;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::geometry::{below, inset};

/// The figure in a chart's title is the mean of so many of the latest games.
const RECENT: usize = 10;

pub fn draw(frame: &mut DrawContext, area: Rect, trend: &[[Option<f32>; 3]]) {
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
        let chart = chart::by_game(frame.look(), &points, trend.len(), &[0, 50, 100], "%");
        frame.widget(inner, chart);
    }
}
