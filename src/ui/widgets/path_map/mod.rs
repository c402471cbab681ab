//! A path as a road with the player on it, one stretch at a time, under a row of all its stages.

mod land;
#[cfg(test)]
mod tests;

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::face::{Character, Face, Mood};
use super::stars::star_line;
use crate::learn::path::{Activity, GameKind, Progress, Step};
use crate::text::path::{self as text, PathText};
use crate::ui::framework::Look;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Pane, Target};
use crate::ui::framework::geometry::{below, centered, row};
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::{columns, wrap};
use land::{Land, Stop};

const LARGEST: Size = Size::new(190, 42);
/// Under a stop: three lines of its title, and its stars.
const WORD_ROWS: u16 = 4;

/// A click on a stage is `Row(Chart, stage)`, and one on a step `Row(Main, step)`.
pub struct PathMap<'a> {
    pub look: Look<'a>,
    pub game: GameKind,
    pub progress: &'a Progress,
    /// The player's, who stands on the chosen step.
    pub face: Character,
    /// Indices in the path.
    pub chosen: usize,
    pub suggested: Option<usize>,
}

impl PathMap<'_> {
    /// The part of `area` that the map takes.
    pub fn extent(area: Rect) -> Rect {
        centered(area, LARGEST.width, LARGEST.height)
    }

    fn step(&self, index: usize) -> &'static Step {
        &self.game.path()[index]
    }

    /// An opponent who has been beaten is glad to have met the player.
    fn host(&self, game: &Step) -> Face<'_> {
        let mood = match self.progress.is_complete(game) {
            true => Mood::Happy,
            false => Mood::Calm,
        };
        Face::new(self.look, game.character(), mood)
    }

    /// Every opponent above their stage's number, and returns the room that is left below.
    fn draw_stages(&self, frame: &mut DrawContext, area: Rect) -> Rect {
        let (theme, stages) = (frame.theme, self.game.stages().collect::<Vec<_>>());
        let width = (area.width / stages.len() as u16).min(18);
        let mut face = Face::size_in(self.look, Size::new(width, area.height / 6));
        // Faces in letters would run together.
        face.height *= u16::from(face.width < width || face != Face::TEXT);
        let places = Layout::horizontal(stages.iter().map(|_| width)).flex(Flex::Center);
        let places = places.split(Rect {
            height: face.height + 1,
            ..area
        });
        for (stage, (steps, &place)) in stages.iter().zip(places.iter()).enumerate() {
            let game = self.step(steps.end - 1);
            let (road, style) = match self.progress.is_complete(game) {
                true => ("━", theme.accent),
                false => ("─", theme.border),
            };
            let label = row(place, face.height);
            let number = Span::styled(format!(" {stage} "), theme.dim);
            frame.line(label, Span::styled(road.repeat(width.into()), style));
            frame.line(centered(label, number.width() as u16, 1), number);
            frame.widget(
                Rect {
                    height: face.height,
                    ..place
                },
                self.host(game),
            );
            frame.clickable(place, Target::Row(Pane::Chart, stage));
        }
        let stage = self.game.stage_of(self.chosen);
        let name = text::stage(self.step(stages[stage].end - 1), frame.language);
        let name = Span::styled(format!(" {stage} {name} "), theme.chosen_button);
        let (label, length) = (row(places[stage], face.height), name.width() as u16);
        let x = (label.x + width / 2).saturating_sub(length / 2);
        let label = Rect {
            x,
            width: length,
            ..label
        }
        .clamp(area);
        frame.line(label, name);
        frame.clickable(label, Target::Row(Pane::Chart, stage));
        below(area, face.height + 1)
    }

    /// The stretch that holds the chosen step. The stage's opponent has the place after its last step.
    fn stretch(&self, stage: &Range<usize>, most: usize) -> Range<usize> {
        let places = stage.len() + 1;
        let stretches = places.div_ceil(most);
        let start = |stretch: usize| stage.start + stretch * places / stretches;
        let mut all = (0..stretches).map(|stretch| start(stretch)..start(stretch + 1));
        all.find(|it| it.contains(&self.chosen)).unwrap_or_default()
    }

    fn draw_road(&self, frame: &mut DrawContext, area: Rect) {
        let stage = self.game.stage_of(self.chosen);
        let steps = self.game.stages().nth(stage).unwrap_or_default();
        let face_rows = [12, 9, 6]
            .into_iter()
            .find(|rows| 5 * rows / 2 <= area.height);
        let face_rows = face_rows.unwrap_or(6);
        let stretch = self.stretch(&steps, usize::from(area.width / (2 * face_rows + 1)).max(3));
        let part = stage as f32 / self.game.stages().count() as f32;
        let land = Land::new(
            self.look,
            area,
            stretch.len() as u16,
            face_rows,
            WORD_ROWS,
            part,
        );
        land.draw(frame);
        for (place, index) in (0..).zip(stretch.clone()) {
            let standing = land.standing(self.look, place, index != steps.end);
            if index == steps.end {
                frame.widget(standing, self.host(self.step(index - 1)));
                frame.clickable(land.column(place), Target::Row(Pane::Main, index - 1));
                continue;
            }
            let step = self.step(index);
            let stop = match step.activity {
                _ if self.progress.is_complete(step) => Stop::Done,
                _ if step.is_game() => Stop::Game,
                Activity::Lesson { .. } => Stop::Lesson,
                _ => Stop::Puzzle,
            };
            land.draw_stop(frame, place, stop);
            self.draw_words(frame, land.words(place), index, land.ink(self.look));
            if index == self.chosen {
                frame.widget(standing, Face::new(self.look, self.face, Mood::Happy));
            } else if self.suggested == Some(index) {
                let label = format!(" {} ", frame.say(PathText::UpNext));
                let place = centered(row(standing, standing.height - 1), columns(&label), 1);
                frame.line(place, Span::styled(label, frame.theme.chosen_button));
            }
            frame.clickable(land.column(place), Target::Row(Pane::Main, index));
        }
        let ways = [
            (stretch.start > 0, area.x, "◂", Command::Left),
            (
                stretch.end < self.game.path().len(),
                area.right() - 3,
                "▸",
                Command::Right,
            ),
        ];
        for (_, x, arrow, command) in ways.into_iter().filter(|way| way.0) {
            let place = Rect::new(x, area.bottom() - 1, 3, 1);
            frame.button(place, arrow, false, Target::Command(command));
        }
    }

    fn draw_words(&self, frame: &mut DrawContext, area: Rect, index: usize, ink: Style) {
        let step = self.step(index);
        let style = match index == self.chosen {
            true => frame.theme.chosen_button,
            false => ink,
        };
        let title = wrap(&text::title(step, frame.language), area.width - 1);
        let title = title.into_iter().take(usize::from(WORD_ROWS) - 1);
        let mut stars = star_line(self.look, &step.tasks);
        for star in &mut stars.spans {
            let is_earned = star.content.contains('★') && frame.theme.has_color;
            star.style = if is_earned { ink.fg(land::GOLD) } else { ink };
        }
        let lines = title.map(|line| Line::from(Span::styled(line, style)));
        frame.lines(area, lines.chain([stars]).map(Line::centered));
    }
}

impl Widget for PathMap<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let frame = &mut self.look.on(buffer);
        let rest = self.draw_stages(frame, PathMap::extent(area));
        self.draw_road(frame, rest);
    }
}
