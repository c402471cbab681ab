//! The map of a path, on which any step can be chosen.

use ratatui::text::Span;

use super::ProgressTracker;
use crate::learn::path::{GameKind, Step};
use crate::text::keys::KeyLabel;
use crate::text::path::{self as text, PathText};
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::keymap::Command;
use crate::ui::widgets::path_map::PathMap;

pub(super) struct MapScreen {
    game: GameKind,
    tracker: ProgressTracker,
    /// The indices in the path of the step under the cursor, and of the suggested one.
    chosen: usize,
    suggested: Option<usize>,
    /// Until the person moves it, the cursor goes to the suggested step.
    has_moved: bool,
}

impl MapScreen {
    pub(super) fn new(game: GameKind) -> MapScreen {
        MapScreen {
            game,
            tracker: ProgressTracker::default(),
            chosen: 0,
            suggested: None,
            has_moved: false,
        }
    }

    fn step(&self) -> &'static Step {
        &self.game.path()[self.chosen]
    }

    fn choose(&mut self, index: usize) {
        self.chosen = index.min(self.game.path().len() - 1);
        self.has_moved = true;
    }

    /// Goes to a stage's first step that lacks a star.
    fn choose_stage(&mut self, stage: usize) {
        let Some(steps) = self.game.stages().nth(stage) else {
            return;
        };
        let is_open = |&index: &usize| {
            !self
                .tracker
                .progress()
                .is_complete(&self.game.path()[index])
        };
        self.choose(steps.clone().find(is_open).unwrap_or(steps.start));
    }

    fn open(&mut self, context: &mut Context) {
        let screen = self.tracker.screen(self.step(), context);
        context.open(screen);
        self.has_moved = false;
    }
}

impl Screen for MapScreen {
    fn update(&mut self, event: Event, context: &mut Context) {
        if self.tracker.update(&event, context) {
            let next = self.tracker.progress().next_on_path(self.game);
            let mut steps = self.game.path().iter();
            self.suggested = next.and_then(|next| steps.position(|it| it.tasks == next.tasks));
            self.chosen = self
                .suggested
                .filter(|_| !self.has_moved)
                .unwrap_or(self.chosen);
        }
        let stage = self.game.stage_of(self.chosen);
        let stages = self.game.stages().count();
        let columns = PathMap::columns(self.game);
        match event {
            Event::Command(Command::Back) => context.close(),
            Event::Command(Command::Confirm) => self.open(context),
            Event::Command(Command::Left) => self.choose(self.chosen.saturating_sub(1)),
            Event::Command(Command::Right) => self.choose(self.chosen + 1),
            Event::Command(Command::Home) => self.choose(0),
            Event::Command(Command::End) => self.choose(usize::MAX),
            Event::Wheel(_, turn) => self.choose(self.chosen.saturating_add_signed(turn.signum())),
            Event::Command(Command::Up) if stage >= columns => self.choose_stage(stage - columns),
            Event::Command(Command::Up) => self.choose_stage(stage.saturating_sub(1)),
            Event::Command(Command::Down) if stage + columns < stages => {
                self.choose_stage(stage + columns)
            }
            Event::Command(Command::Down) => self.choose_stage(stage + 1),
            Event::Click(Target::Row(Pane::Chart, clicked)) if clicked == stage => {
                self.open(context)
            }
            Event::Click(Target::Row(Pane::Chart, clicked)) => self.choose_stage(clicked),
            Event::Click(Target::Row(Pane::Main, step)) => {
                self.choose(step);
                self.open(context);
            }
            Event::Char(key) => {
                let stage = key.to_digit(10).map(|digit| digit as usize);
                if let Some(stage) = stage.filter(|&stage| stage < stages) {
                    self.choose_stage(stage);
                    self.open(context);
                }
            }
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let stars = self.tracker.stars(self.game);
        frame.heading(&frame.say(text::heading(self.game)), &frame.say(stars));
        let map = PathMap {
            look: frame.look(),
            game: self.game,
            progress: self.tracker.progress(),
            chosen: self.chosen,
            suggested: self.suggested,
        };
        frame.widget(frame.body(), map);
        let how = match stars.earned == stars.all {
            true => Span::styled(frame.say(PathText::AllStars), frame.theme.good),
            false => Span::styled(frame.say(PathText::HowToStart), frame.theme.dim),
        };
        let about = text::about(self.step(), frame.language);
        frame.align_status_with(PathMap::extent(frame.body(), self.game));
        frame.status(Span::styled(about, frame.theme.strong), how);
    }

    fn commands(&self) -> Vec<Command> {
        vec![Command::Confirm, Command::Arrows, Command::Back]
    }

    fn confirm_label(&self) -> KeyLabel {
        KeyLabel::Start
    }

    fn rules(&self, language: Language) -> String {
        PathText::Rules.say(language)
    }
}
