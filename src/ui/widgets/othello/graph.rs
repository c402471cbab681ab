//! The advantage over a game: Black's rises from the middle, and White's hangs from it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::{Color as Paint, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::game_core::othello::Game;
use crate::ui::framework::Look;
use crate::ui::framework::art::{Art, CELL, Sheet, hex, view_of};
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

impl Graph<'_> {
    /// As a real picture: hills in place of the bars, with a spot on each mistake.
    fn art(&self, size: Size, top: f32) -> Art {
        let (colors, view @ [.., width, height]) = (self.look.theme.board, view_of(size));
        let middle = f32::from(size.height / 2 * CELL.height);
        let x = |ply: usize| (ply as f32 + 0.5) * width as f32 / self.leads.len().max(1) as f32;
        let y = |lead: f32| middle * (1.0 - (lead.abs() / top).sqrt().copysign(lead));
        let path = |way: String, color| format!("<path d='{way}' fill='{}'/>", hex(color));
        let hills = |only: fn(f32, f32) -> f32, color| {
            let point = |(ply, &lead)| format!("L{} {}", x(ply), y(only(lead, 0.0)));
            let ridge: String = self.leads.iter().enumerate().map(point).collect();
            path(format!("M0 {middle}{ridge}H{width}V{middle}"), color)
        };
        let cursor = self.shown.checked_sub(1).map_or(1.5, x) - 1.5;
        let mut shapes = path(format!("M0 0H{width}V{height}H0"), colors.felt[0])
            + &hills(f32::max, colors.black)
            + &hills(f32::min, colors.white)
            + &path(format!("M{cursor} 0h3V{height}h-3"), colors.pointed);
        for (ply, &lead) in self.leads.iter().enumerate() {
            if self.mistakes.contains(&ply) {
                let (x, y, color) = (x(ply), y(lead), hex(colors.last_move));
                shapes += &format!("<circle cx='{x}' cy='{y}' r='3.5' fill='{color}'/>");
            }
        }
        Art::new(Sheet::Letters).stretched(view, &shapes)
    }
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
        if self.look.has_pictures() {
            // It covers the bars, and is cut wherever the colour behind it changes.
            frame.fill(inner, theme.base);
            frame.art(inner, self.art(inner.as_size(), top));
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
mod tests;
