//! A path as a trail past its opponents' faces, above the steps of the stage that is chosen.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::face::{Face, Mood};
use super::stars::{BigStars, star_line};
use crate::learn::path::{Activity, GameKind, Progress, Step};
use crate::text::path::{self as text, PathText};
use crate::ui::framework::Look;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Pane, Target};
use crate::ui::framework::fallback::Glyphs;
use crate::ui::framework::geometry::{below, centered, inset, row};
use crate::ui::framework::text_layout::{padded, wrap};

const MOST_COLUMNS: usize = 6;
const WIDEST_STAGE: u16 = 32;

/// A click on a stage is `Row(Chart, stage)`, and one on a step `Row(Main, step)`.
pub struct PathMap<'a> {
    pub look: Look<'a>,
    pub game: GameKind,
    pub progress: &'a Progress,
    /// Indices in the path.
    pub chosen: usize,
    pub suggested: Option<usize>,
}

impl PathMap<'_> {
    /// How many stages stand side by side, whatever the window.
    pub fn columns(game: GameKind) -> usize {
        let stages = game.stages().count();
        stages.div_ceil(stages.div_ceil(MOST_COLUMNS))
    }

    /// The columns of `area` that the map takes.
    pub fn extent(area: Rect, game: GameKind) -> Rect {
        let columns = PathMap::columns(game) as u16;
        centered(
            area,
            (area.width / columns).min(WIDEST_STAGE) * columns,
            area.height,
        )
    }

    fn step(&self, index: usize) -> &'static Step {
        &self.game.path()[index]
    }

    /// A circle for a lesson, a diamond for puzzles and a star for a game, filled once complete.
    fn symbol(&self, index: usize) -> Span<'static> {
        let (step, theme) = (self.step(index), self.look.theme);
        let is_complete = self.progress.is_complete(step);
        let [full, empty] = match step.activity {
            _ if self.look.glyphs == Glyphs::Ascii && step.is_game() => ["*", "!"],
            _ if step.is_game() => ["★", "☆"],
            Activity::Lesson { .. } => ["●", "○"],
            _ if self.look.glyphs == Glyphs::Ascii => ["*", "?"],
            _ => ["◆", "◇"],
        };
        match is_complete {
            true => Span::styled(full, theme.accent),
            false => Span::styled(empty, theme.base),
        }
    }

    fn draw_stage(
        &self,
        frame: &mut DrawContext,
        area: Rect,
        face: Size,
        stage: usize,
        steps: Range<usize>,
    ) {
        let (theme, game) = (frame.theme, self.step(steps.end - 1));
        let is_chosen = steps.contains(&self.chosen);
        frame.clickable(area, Target::Row(Pane::Chart, stage));
        let mood = match self.progress.is_complete(game) {
            true => Mood::Happy,
            false => Mood::Calm,
        };
        let picture = Rect {
            height: face.height,
            ..area
        };
        frame.widget(picture, Face::new(self.look, game.character(), mood));
        let mut tasks = steps.clone().flat_map(|index| &self.step(index).tasks);
        let is_begun = tasks.any(|id| self.progress.has_star(id));
        if !is_chosen && !is_begun && face != Face::TEXT {
            frame.widget(picture, Fade(theme.base.bg));
        }
        let name = format!(" {stage} {} ", text::stage(game, frame.language));
        let style = if is_chosen {
            theme.chosen_button
        } else {
            theme.strong
        };
        frame.line(
            row(area, face.height),
            Line::from(Span::styled(name, style)).centered(),
        );
        self.draw_trail(frame, row(area, face.height + 1), steps.clone());

        let list = below(area, face.height + 2);
        for (place, (index, line)) in list.rows().zip(self.list(steps, area.width)) {
            frame.line(place, line);
            frame.clickable(place, Target::Row(Pane::Main, index));
        }
    }

    /// The titles of a stage's lessons and puzzles, each line with the index of its step.
    fn list(&self, steps: Range<usize>, width: u16) -> Vec<(usize, Line<'static>)> {
        let (theme, mut lines) = (self.look.theme, Vec::new());
        for index in steps.filter(|&index| !self.step(index).is_game()) {
            let style = if index == self.chosen {
                theme.accent.bold()
            } else {
                theme.dim
            };
            let title = text::title(self.step(index), self.look.language);
            let mut symbol = Some(self.symbol(index));
            for part in wrap(&title, width.saturating_sub(3)) {
                let symbol = symbol.take().unwrap_or(" ".into());
                let spans = [" ".into(), symbol, " ".into(), Span::styled(part, style)];
                lines.push((index, Line::from_iter(spans)));
            }
        }
        lines
    }

    /// The last star, at the end of the trail.
    fn draw_goal(&self, frame: &mut DrawContext, area: Rect, face: Size) {
        let stars = self.progress.stars(self.game);
        let star = BigStars::new(self.look, usize::from(stars.earned == stars.all), 1);
        frame.widget(
            Rect {
                height: face.height,
                ..area
            },
            star,
        );
        let count = Line::styled(frame.say(stars), frame.theme.accent.bold());
        frame.line(row(area, face.height), count.centered());
    }

    fn draw_trail(&self, frame: &mut DrawContext, area: Rect, steps: Range<usize>) {
        let theme = frame.theme;
        let shares = Layout::horizontal(steps.clone().map(|_| Constraint::Fill(1))).split(area);
        for (&share, index) in shares.iter().zip(steps) {
            let (line, style) = match self.progress.is_complete(self.step(index)) {
                true => ("━", theme.accent),
                false => ("╌", theme.border),
            };
            frame.line(share, Span::styled(line.repeat(share.width.into()), style));
            let symbol = self.symbol(index);
            let (node, style) = match index == self.chosen {
                true if theme.has_color => (format!(" {symbol} "), theme.chosen_button),
                true => (format!("[{symbol}]"), theme.strong),
                // Many fonts draw these symbols wider than their cell.
                false => (format!("{symbol} "), symbol.style),
            };
            let node = Span::styled(node, style);
            frame.line(centered(share, node.width() as u16, 1), node);
        }
    }

    fn draw_card(&self, frame: &mut DrawContext, area: Rect, index: usize) {
        let (step, theme) = (self.step(index), frame.theme);
        let is_chosen = index == self.chosen;
        frame.clickable(area, Target::Row(Pane::Main, index));
        let inner = frame.panel(area, &frame.say(text::kind(step)), is_chosen);
        if self.suggested == Some(index) {
            let label = format!(" {} ", frame.say(PathText::UpNext));
            let label = Line::from(Span::styled(label, theme.good.bold())).right_aligned();
            frame.line(inset(row(area, area.height - 1), 1), label);
        }
        let style = if is_chosen {
            theme.strong
        } else {
            Style::new()
        };
        let title = text::title(step, frame.language);
        let mut title = wrap(&title, inner.width);
        if title.len() >= inner.height.into() {
            title = vec![padded(&title.join(" "), inner.width)];
        }
        let mut lines: Vec<Line> = title
            .into_iter()
            .map(|it| Line::styled(it, style))
            .collect();
        lines.push(star_line(self.look, &step.tasks));
        let place = centered(inner, inner.width, lines.len() as u16);
        frame.lines(place, lines.into_iter().map(Line::centered));
    }
}

impl Widget for PathMap<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let frame = &mut self.look.on(buffer);
        let area = PathMap::extent(area, self.game);
        let stages: Vec<Range<usize>> = self.game.stages().collect();
        let columns = PathMap::columns(self.game);
        let rows = stages.len().div_ceil(columns) as u16;
        let width = area.width / columns as u16;
        let card_height = if area.height >= 28 || rows == 1 { 5 } else { 4 };
        let room = area.height.saturating_sub(card_height) / rows;
        let face = Face::size_in(self.look, Size::new(width, room.saturating_sub(2)));
        // Where there is room, each stage lists its steps.
        let lists = stages.iter().map(|steps| self.list(steps.clone(), width));
        let list = lists.map(|lines| lines.len() as u16).max().unwrap_or(0);
        let has_lists = width >= 15 && room >= face.height + 2 + list;
        let height = face.height + 2 + if has_lists { list } else { 0 };
        let heights = (0..rows).map(|_| height).chain([card_height]);
        let bands = Layout::vertical(heights)
            .flex(Flex::Center)
            .spacing((room.saturating_sub(height)).min(2))
            .split(area);
        let place = |stage: usize| {
            let band = bands[stage / columns];
            let x = band.x + (stage % columns) as u16 * width;
            Rect { x, width, ..band }
        };
        for (stage, steps) in stages.iter().enumerate() {
            self.draw_stage(frame, place(stage), face, stage, steps.clone());
        }
        if !stages.len().is_multiple_of(columns) {
            self.draw_goal(frame, place(stages.len()), face);
        }
        let steps = stages[self.game.stage_of(self.chosen)].clone();
        let widths = steps.clone().map(|_| Constraint::Max(WIDEST_STAGE + 8));
        let cards = Layout::horizontal(widths)
            .flex(Flex::Center)
            .split(bands[usize::from(rows)]);
        for (&card, index) in cards.iter().zip(steps) {
            self.draw_card(frame, card, index);
        }
    }
}

/// Blends what is drawn a little into the page's colour, so that the way ahead lies back.
struct Fade(Option<Color>);

impl Widget for Fade {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let blend = |own: u8, page: u8| own - own / 3 + page / 3;
        let faded = |color| match (color, self.0) {
            (Color::Rgb(red, green, blue), Some(Color::Rgb(r, g, b))) => {
                Color::Rgb(blend(red, r), blend(green, g), blend(blue, b))
            }
            _ => color,
        };
        for at in area.positions() {
            let cell = &mut buffer[at];
            cell.fg = faded(cell.fg);
            cell.bg = faded(cell.bg);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::framework::testing::Rendered;

    #[test]
    fn the_whole_path_fits_the_smallest_window_and_shows_what_is_done() {
        let (game, mut progress) = (GameKind::Othello, Progress::default());
        game.path()[0]
            .tasks
            .iter()
            .for_each(|id| progress.earn_star(id));
        let map = Rendered::new(78, 20, |look, area, buffer| {
            let (progress, chosen, suggested) = (&progress, 1, Some(1));
            PathMap {
                look,
                game,
                progress,
                chosen,
                suggested,
            }
            .render(area, buffer)
        });
        assert_eq!(map.target("10 Dragon"), Some(Target::Row(Pane::Chart, 10)));
        assert_eq!(
            map.target("Eight directions"),
            Some(Target::Row(Pane::Main, 1))
        );
        assert_eq!(Some(map.cell("●").fg), map.theme.accent.fg);
        assert_eq!(Some(map.cell("0 Start").bg), map.theme.chosen_button.bg);
        assert!(map.text().contains("★ ★ ★") && map.text().contains("☆ ☆ ☆ ☆ ☆"));
    }
}
