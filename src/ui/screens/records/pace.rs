//! The strength of the opponent that keeps pace, game by game. It follows the player's own.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::symbols::Marker;
use ratatui::text::Span;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType};

use crate::records::Records;
use crate::text::records::RecordsText;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::geometry::{below, centered, inset};
use crate::ui::widgets::big_text::BigText;
use crate::ui::widgets::face::{Character, Face, Mood};

pub fn draw(frame: &mut DrawContext, area: Rect, records: &Records) {
    let [now, history] = Layout::horizontal([Constraint::Fill(2), Constraint::Fill(5)]).areas(area);
    let inner = inset(
        frame.panel(now, &frame.say(RecordsText::StrengthNow), false),
        1,
    );
    let face = Face::size_in(frame.look(), below(inner, inner.height / 2).as_size());
    let heights = [face.height, face.height * 2 / 3 + 3, 3];
    let [picture, figure, words] =
        Layout::vertical(heights).areas(centered(inner, inner.width, heights.iter().sum()));
    let strength = records.next_skill();
    frame.widget(
        picture,
        Face::new(frame.look(), Character::Monkey, Mood::Happy),
    );
    frame.widget(
        below(figure, 1),
        BigText::new(frame.look(), &strength.to_string(), frame.theme.accent),
    );
    frame.centered_paragraph(
        words,
        &frame.say(RecordsText::AboutStrength),
        frame.theme.dim,
    );

    let inner = frame.panel(history, &frame.say(RecordsText::StrengthByGame), false);
    let skills = records
        .paced
        .iter()
        .map(|game| game.skill)
        .chain([strength]);
    let points: Vec<(f64, f64)> = (1..).map(f64::from).zip(skills.map(f64::from)).collect();
    draw_chart(frame, inset(below(inner, 1), 1), &points);
}

fn draw_chart(frame: &mut DrawContext, area: Rect, points: &[(f64, f64)]) {
    let theme = frame.theme;
    let levels = points.iter().map(|&(_, level)| level);
    let lowest = (levels.clone().fold(10.0, f64::min) - 0.5).floor().max(1.0);
    let highest = (levels.fold(1.0, f64::max) + 0.5).ceil().min(10.0);
    let axis = |bounds: [f64; 2], labels: Vec<usize>| {
        let labels = labels
            .into_iter()
            .map(|number| Span::styled(number.to_string(), theme.dim));
        Axis::default()
            .bounds(bounds)
            .labels(labels)
            .style(theme.border)
    };
    let line = Dataset::default()
        .data(points)
        .graph_type(GraphType::Line)
        .marker(if !frame.glyphs.has_blocks() {
            Marker::Dot
        } else {
            Marker::HalfBlock
        })
        .style(theme.accent);
    let chart = Chart::new(vec![line])
        .style(theme.base)
        .x_axis(axis([1.0, points.len() as f64], vec![1, points.len()]))
        .y_axis(axis(
            [lowest, highest],
            (lowest as usize..=highest as usize).collect(),
        ));
    frame.widget(area, chart);
}
