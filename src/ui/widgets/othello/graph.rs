//! The advantage over a game: black bars rise from the middle, and white ones hang from it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color as Paint, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::game_core::othello::Game;
use crate::ui::framework::Look;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Pane, Target};

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// The columns that the scale takes.
const SCALE: u16 = 4;

/// A panel in which each column stands for a place in the game, and can be clicked.
pub struct Graph<'a> {
    pub look: Look<'a>,
    pub game: &'a Game,
    pub title: String,
    /// Black's lead in discs after each ply.
    pub leads: Vec<f32>,
    /// The plies that were mistakes.
    pub mistakes: Vec<usize>,
    /// How many plies lead to the position on the board.
    pub shown: usize,
}

impl Widget for Graph<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut frame = self.look.on(buffer);
        let whole = frame.pane(area, Pane::Chart, &self.title, false);
        let [scale, inner] =
            Layout::horizontal([Constraint::Length(SCALE), Constraint::Fill(1)]).areas(whole);
        let most = self.leads.iter().fold(1.0, |most, it| it.abs().max(most));
        let (top, half) = ((most / 8.0).ceil() * 8.0, inner.height / 2);
        let marks = (1..=half).map(|step| top * (f32::from(step) / f32::from(half)).powi(2));
        let marks = marks.clone().rev().chain(marks.map(|mark| -mark));
        let marks = marks.map(|mark| (mark.abs() > 0.5).then(|| format!("{mark:+3.0}")));
        let line = |mark: Option<_>| Line::styled(mark.unwrap_or_default(), self.look.theme.dim);
        frame.lines(scale, marks.map(line));
        let (theme, all, width) = (frame.theme, self.leads.len(), usize::from(inner.width));
        let column_of = |plies: usize| (plies * width).saturating_sub(1) / all.max(1);
        for (index, column) in inner.columns().enumerate() {
            // Where a column stands for several plies, a mistake among them speaks for it.
            let mut mistakes = self.mistakes.iter().map(|ply| ply + 1);
            let mistake = mistakes.find(|&plies| column_of(plies) == index);
            let last = ((index + 1) * all / width).max(index * all / width + 1);
            let plies = mistake.unwrap_or(last.min(all));
            let (drawn, ground, mark) = match column_of(self.shown) == index {
                true => (self.shown, theme.board.cursor, Some('◆')),
                false => (plies, theme.board.felt[0], mistake.map(|_| '•')),
            };
            let lead = drawn
                .checked_sub(1)
                .and_then(|ply| self.leads.get(ply))
                .unwrap_or(&0.0);
            draw_bar(&mut frame, column, lead / top, ground);
            if let Some(mark) = mark {
                // It goes in the half that the bar leaves empty.
                let y = column.y + half - u16::from(*lead <= 0.0);
                frame.put(column.x, y, mark, Style::new().fg(theme.board.pointed));
            }
            let height = column.height + 1;
            frame.clickable(Rect { height, ..column }, Target::Row(Pane::Chart, plies));
        }
        let discs = (1..)
            .zip(self.game.plies())
            .filter(|(_, ply)| ply.mv.square().is_some());
        let step = [1, 5, 5, 10][(all / 10).min(3)];
        for (number, (plies, _)) in (1..).zip(discs).filter(|(number, _)| number % step == 0) {
            let text = format!("{number}");
            let x = inner.x + column_of(plies) as u16 + 1 - text.len() as u16;
            frame.line(
                Rect::new(x, inner.bottom(), 2, 1),
                Span::styled(text, theme.dim),
            );
        }
    }
}

/// The height grows as the square root of the lead, so that a close game still has a shape. A lead
/// of 1 fills its half.
fn draw_bar(frame: &mut DrawContext, column: Rect, lead: f32, ground: Paint) {
    let (colors, half) = (frame.theme.board, column.height / 2);
    let height = (lead.abs().sqrt() * f32::from(8 * half)).round() as u16;
    frame.fill(column, Style::new().bg(ground));
    for step in 0..half.min(height.div_ceil(8)) {
        let eighths = usize::from((height - 8 * step).min(8));
        let (above, below) = (column.y + half - 1 - step, column.y + half + step);
        let (y, symbol, ink, paper) = if !frame.glyphs.has_blocks() {
            let (y, stub, ink) = match lead > 0.0 {
                true => (above, '_', colors.black),
                false => (below, '-', colors.white),
            };
            (y, if eighths > 4 { '█' } else { stub }, ink, ground)
        } else if lead > 0.0 {
            (above, EIGHTHS[eighths], colors.black, ground)
        } else if frame.theme.has_color {
            // No character hangs by eighths, so the cloth is drawn rising over white.
            (below, EIGHTHS[8 - eighths], ground, colors.white)
        } else {
            let symbol = [' ', '▀', '█'][eighths.div_ceil(4)];
            (below, symbol, colors.white, ground)
        };
        frame.put(column.x, y, symbol, Style::new().fg(ink).bg(paper));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::framework::testing::Rendered;

    #[test]
    fn black_rises_white_hangs_and_the_marks_keep_clear_of_the_bars_and_the_numbers() {
        let graph = Rendered::new(10, 6, |look, area, buffer| {
            let graph = Graph {
                look,
                game: &crate::testing::othello_game("f5d6c3d3"),
                title: String::new(),
                leads: vec![64.0, 16.0, -64.0, 0.0],
                mistakes: vec![2],
                shown: 4,
            };
            graph.render(area, buffer)
        });
        let expected = "╭────────╮\n│+64 █   │\n│+16 ██•◆│\n│-16     │\n│-64     │\n╰────1234╯\n";
        assert_eq!(graph.text(), expected);
        let colors = graph.theme.board;
        assert_eq!(graph.buffer[(5, 1)].fg, colors.black);
        assert_eq!(graph.buffer[(6, 1)].bg, colors.felt[0]);
        assert_eq!(graph.buffer[(7, 4)].bg, colors.white);
        assert_eq!(graph.buffer[(8, 4)].bg, colors.cursor);
        assert_eq!(graph.cell("•").fg, colors.pointed);
        assert_eq!(graph.target("•"), Some(Target::Row(Pane::Chart, 3)));
    }
}
