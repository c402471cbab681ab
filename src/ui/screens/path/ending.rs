//! The end of a lesson or of some puzzles: their stars, and the next step.

use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span};

use crate::learn::path::{Activity, Step};
use crate::text::path::{self as text, PathText};
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Target};
use crate::ui::framework::geometry::{centered, inset, row};
use crate::ui::framework::keymap::Command;
use crate::ui::framework::room::Room;
use crate::ui::framework::text_layout::wrap;
use crate::ui::widgets::buttons::Buttons;
use crate::ui::widgets::face::{Face, Mood};
use crate::ui::widgets::stars::BigStars;

/// Ticks between one star lighting up and the next.
const BEAT: usize = 4;
/// The most stars that are drawn one by one.
const MOST_STARS: usize = 5;

pub struct Ending {
    /// What was just worked through.
    step: Step,
    buttons: Buttons,
    /// Counts down while the stars light up.
    ticks_left: usize,
}

impl Ending {
    pub fn new(step: Step) -> Ending {
        let mut buttons = Buttons::new(Command::Confirm, PathText::Go);
        if let Activity::Puzzles(_) = step.activity {
            buttons = buttons.and(Command::Puzzles, PathText::MorePuzzles);
        }
        Ending {
            ticks_left: BEAT * step.tasks.len().min(MOST_STARS),
            step,
            buttons: buttons.and(Command::Back, PathText::Back),
        }
    }

    fn draw_next(&self, frame: &mut DrawContext, area: Rect, step: &Step) {
        frame.clickable(area, Target::Button(Command::Confirm));
        let inner = inset(frame.panel(area, &frame.say(PathText::UpNext), true), 1);
        let size = Face::size_in(frame.look(), inner.as_size());
        let columns = [Constraint::Length(size.width), Constraint::Fill(1)];
        let [face, words] = Layout::horizontal(columns).spacing(2).areas(inner);
        frame.widget(face, Face::new(frame.look(), step.character(), Mood::Happy));
        let about = wrap(&text::about(step, frame.language), words.width);
        let mut lines = vec![
            Line::styled(frame.say(step), frame.theme.accent.bold()),
            Line::default(),
        ];
        lines.extend(about.into_iter().map(Line::from));
        frame.lines(centered(words, words.width, lines.len() as u16), lines);
    }
}

impl Screen for Ending {
    fn update(&mut self, event: Event, context: &mut Context) {
        if event.is_deliberate() || !context.preferences.settings.animation {
            self.ticks_left = 0;
        }
        match (self.buttons.translate(event), &self.step.activity) {
            (Some(Event::Tick), _) => self.ticks_left = self.ticks_left.saturating_sub(1),
            (Some(Event::Command(Command::Back)), _) => context.close(),
            (Some(Event::Command(Command::Confirm)), _) => super::go_on(self.step.game, context),
            (Some(Event::Command(Command::Puzzles)), &Activity::Puzzles(topic)) => {
                let progress = &context.preferences.progress;
                let grade = topic.grade_of(&self.step.tasks[0]);
                context.replace(super::tasks(&progress.puzzles(topic, grade), progress));
            }
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let (theme, body, progress) = (frame.theme, frame.body(), frame.progress);
        let game = self.step.game;
        frame.heading(
            &frame.say(text::heading(game)),
            &frame.say(progress.stars(game)),
        );

        let stars = progress.stars_of(&self.step.tasks);
        let all = stars.all.min(MOST_STARS);
        let earned = stars.earned * all / stars.all.max(1);
        let lit = earned.min(all - self.ticks_left.div_ceil(BEAT).min(all));
        let big = BigStars::new(frame.look(), lit, all);
        let is_tall = frame.room() == Room::Large;
        let face = if is_tall { Face::LARGE } else { Face::SMALL };
        let room = Size::new(body.width, body.height - face.height - 6);
        let heights = [big.size_in(room).height, 2, face.height + 2, 1];
        let rows = Layout::vertical(heights)
            .flex(Flex::Center)
            .spacing((body.height - 18).min(4) / 2);
        let [picture, words, next, buttons] = rows.areas(body);
        frame.widget(picture, big);

        let title = text::title(&self.step, frame.language);
        let cheer = Span::styled(frame.say(PathText::Complete { title }), theme.good.bold());
        frame.line(words, Line::from(cheer).centered());
        let note = match stars.earned == stars.all {
            true => PathText::EveryStar,
            false => PathText::StarsLater,
        };
        frame.line(row(words, 1), Line::from(frame.say(note)).centered());
        let next = centered(next, face.width + 52, next.height);
        self.draw_next(frame, next, &progress.next_step(game));
        self.buttons.draw(frame, buttons);
    }

    fn commands(&self) -> Vec<Command> {
        vec![Command::Confirm, Command::Arrows, Command::Back]
    }

    fn rules(&self, language: Language) -> String {
        PathText::Rules.say(language)
    }

    fn is_ticking(&self) -> bool {
        self.ticks_left > 0
    }
}
