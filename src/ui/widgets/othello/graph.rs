//! The advantage over a game: black bars rise from the middle, and white ones hang from it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color as Paint, Style};
use ratatui::widgets::Widget;

use crate::ui::framework::Look;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Pane, Target};

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// A panel in which each column stands for a place in the game, and can be clicked.
pub struct Graph<'a> {
    pub look: Look<'a>,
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
        let inner = frame.pane(area, Pane::Chart, &self.title, false);
        let (theme, all, width) = (frame.theme, self.leads.len(), usize::from(inner.width));
        let column_of = |plies: usize| (plies * width).saturating_sub(1) / all.max(1);
        for (index, column) in inner.columns().enumerate() {
            // Where a column stands for several plies, a mistake among them speaks for it.
            let mut mistakes = self.mistakes.iter().map(|ply| ply + 1);
            let mistake = mistakes.find(|&plies| column_of(plies) == index);
            let last = ((index + 1) * all / width).max(index * all / width + 1);
            let plies = mistake.unwrap_or(last.min(all));
            let (drawn, ground) = if column_of(self.shown) == index {
                frame.put(column.x, column.bottom(), '▲', theme.accent);
                (self.shown, theme.board.cursor)
            } else {
                if mistake.is_some() {
                    frame.put(column.x, column.bottom(), '•', theme.bad);
                }
                (plies, theme.board.felt[0])
            };
            let lead = drawn.checked_sub(1).and_then(|ply| self.leads.get(ply));
            draw_bar(&mut frame, column, lead.copied().unwrap_or(0.0), ground);
            let height = column.height + 1;
            frame.clickable(Rect { height, ..column }, Target::Row(Pane::Chart, plies));
        }
    }
}

/// The height grows as the square root of the lead, so that a close game still has a shape.
fn draw_bar(frame: &mut DrawContext, column: Rect, lead: f32, ground: Paint) {
    let (colors, half) = (frame.theme.board, column.height / 2);
    let height = ((lead.abs() / 64.0).sqrt() * f32::from(8 * half)).round() as u16;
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
    fn black_rises_white_hangs_and_the_marks_lie_on_the_border() {
        let graph = Rendered::new(6, 6, |look, area, buffer| {
            let graph = Graph {
                look,
                title: String::new(),
                leads: vec![64.0, 16.0, -64.0, 0.0],
                mistakes: vec![2],
                shown: 4,
            };
            graph.render(area, buffer)
        });
        let expected = "╭────╮\n│█   │\n│██  │\n│    │\n│    │\n╰──•▲╯\n";
        assert_eq!(graph.text(), expected);
        let colors = graph.theme.board;
        assert_eq!(graph.buffer[(1, 1)].fg, colors.black);
        assert_eq!(graph.buffer[(2, 1)].bg, colors.felt[0]);
        assert_eq!(graph.buffer[(3, 4)].bg, colors.white);
        assert_eq!(graph.buffer[(4, 4)].bg, colors.cursor);
        assert_eq!(Some(graph.cell("•").fg), graph.theme.bad.fg);
        assert_eq!(graph.target("•"), Some(Target::Row(Pane::Chart, 3)));
    }
}
