//! The map of a path, on which any step can be chosen.

use ratatui::text::Span;

use crate::learn::path::{GameKind, Progress, Step};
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
    /// The index in the path of the step under the cursor.
    chosen: usize,
    /// Until the person moves the cursor, Enter takes the next step, which may be off the path.
    has_moved: bool,
}

impl MapScreen {
    pub(super) fn new(game: GameKind) -> MapScreen {
        MapScreen {
            game,
            chosen: 0,
            has_moved: false,
        }
    }

    fn step(&self, progress: &Progress) -> Step {
        let (next, chosen) = (
            progress.next_step(self.game),
            &self.game.path()[self.chosen],
        );
        match self.has_moved && chosen.tasks != next.tasks {
            true => chosen.clone(),
            false => next,
        }
    }

    /// Where on the path the next step is, or else the player.
    fn suggested(&self, progress: &Progress) -> usize {
        let (next, mut steps) = (progress.next_step(self.game), self.game.path().iter());
        let index = steps.position(|step| step.tasks == next.tasks);
        index.or(progress.frontier(self.game)).unwrap_or(0)
    }

    fn choose(&mut self, index: usize) {
        self.chosen = index.min(self.game.path().len() - 1);
        self.has_moved = true;
    }

    /// Goes to a stage's first step that lacks a star.
    fn choose_stage(&mut self, stage: usize, progress: &Progress) {
        let Some(steps) = self.game.stages().nth(stage) else {
            return;
        };
        let is_open = |&index: &usize| !progress.is_complete(&self.game.path()[index]);
        self.choose(steps.clone().find(is_open).unwrap_or(steps.start));
    }

    fn open(&mut self, context: &mut Context) {
        let screen = super::screen(&self.step(&context.preferences.progress), context);
        context.open(screen);
        self.has_moved = false;
    }
}

impl Screen for MapScreen {
    fn update(&mut self, event: Event, context: &mut Context) {
        let progress = &context.preferences.progress;
        if !self.has_moved {
            self.chosen = self.suggested(progress);
        }
        let stage = self.game.stage_of(self.chosen);
        let stages = self.game.stages().count();
        match event {
            Event::Command(Command::Back) => context.close(),
            Event::Command(Command::Prizes) => {
                context.open(Box::<super::prizes::Prizes>::default())
            }
            Event::Command(Command::ForParents) => context.open(super::report(self.game, context)),
            Event::Command(Command::Confirm) => self.open(context),
            Event::Command(Command::Left) => self.choose(self.chosen.saturating_sub(1)),
            Event::Command(Command::Right) => self.choose(self.chosen + 1),
            Event::Command(Command::Home) => self.choose(0),
            Event::Command(Command::End) => self.choose(usize::MAX),
            Event::Wheel(_, turn) => self.choose(self.chosen.saturating_add_signed(turn.signum())),
            Event::Command(Command::Up) => self.choose_stage(stage.saturating_sub(1), progress),
            Event::Command(Command::Down) => self.choose_stage(stage + 1, progress),
            Event::Click(Target::Row(Pane::Chart, clicked)) if clicked == stage => {
                self.open(context)
            }
            Event::Click(Target::Row(Pane::Chart, clicked)) => self.choose_stage(clicked, progress),
            Event::Click(Target::Row(Pane::Main, step)) => {
                self.choose(step);
                self.open(context);
            }
            Event::Char(key) => {
                let stage = key.to_digit(10).map(|digit| digit as usize);
                if let Some(stage) = stage.filter(|&stage| stage < stages) {
                    self.choose_stage(stage, progress);
                    self.open(context);
                }
            }
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let (game, stars) = (self.game, frame.progress.stars(self.game));
        frame.heading(&frame.say(PathText::Path { game }), &frame.say(stars));
        let map = PathMap {
            look: frame.look(),
            game: self.game,
            progress: frame.progress,
            face: frame.player.face,
            chosen: self.chosen,
            suggested: Some(self.suggested(frame.progress)),
        };
        frame.widget(frame.body(), map);
        let step = self.step(frame.progress);
        let how = Span::styled(format!("Enter ▸ {}", frame.say(&step)), frame.theme.accent);
        let (_, about) = text::describe(&step, frame.language);
        frame.align_status_with(PathMap::extent(frame.body()));
        frame.status(Span::styled(about, frame.theme.strong), how);
    }

    fn commands(&self) -> Vec<Command> {
        use Command::*;
        vec![Confirm, Arrows, Prizes, ForParents, Back]
    }

    fn confirm_label(&self) -> KeyLabel {
        KeyLabel::Start
    }

    fn rules(&self, language: Language) -> String {
        PathText::Rules.say(language)
    }
}
