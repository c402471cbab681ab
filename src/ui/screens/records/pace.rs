//! The strength of the opponent that keeps pace, game by game. It follows the player's own.

use ratatui::layout::{Constraint, Layout, Rect};

use super::chart;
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
    let levels = points.iter().map(|&(_, level)| level);
    let lowest = (levels.clone().fold(10.0, f64::min) - 0.5).floor().max(1.0);
    let highest = (levels.fold(1.0, f64::max) + 0.5).ceil().min(10.0);
    let scale = Vec::from_iter(lowest as usize..=highest as usize);
    let chart = chart::by_game(frame.look(), &points, points.len(), &scale, "");
    frame.widget(inset(below(inner, 1), 1), chart);
}
