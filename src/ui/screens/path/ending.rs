//! The end of a lesson or of some puzzles: their stars, and the next step.

use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span};

use super::ProgressTracker;
use crate::learn::path::{GameKind, Progress, Step};
use crate::text::path::{self as text, PathText};
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Target};
use crate::ui::framework::geometry::{centered, inset, row};
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::wrap;
use crate::ui::widgets::buttons::Buttons;
use crate::ui::widgets::face::{Face, Mood};
use crate::ui::widgets::stars::BigStars;

/// Ticks between one star lighting up and the next.
const BEAT: usize = 4;
/// The most stars that are drawn one by one.
const MOST_STARS: usize = 5;

pub struct Ending {
    game: GameKind,
    title: String,
    tasks: Vec<String>,
    tracker: ProgressTracker,
    next: Option<Step>,
    buttons: Buttons,
    /// Counts down while the stars light up.
    ticks_left: usize,
}

impl Ending {
    /// `tasks` are the ids of what was just worked through, and `title` is their name.
    pub fn new(game: GameKind, title: String, tasks: Vec<String>, progress: &Progress) -> Ending {
        let next = progress.next_step(game);
        Ending {
            game,
            title,
            ticks_left: BEAT * tasks.len().min(MOST_STARS),
            tasks,
            tracker: ProgressTracker::knowing(progress),
            buttons: match next {
                Some(_) => {
                    Buttons::new(Command::Confirm, PathText::Go).and(Command::Back, PathText::Back)
                }
                None => Buttons::new(Command::Back, PathText::Back),
            },
            next,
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
        match (self.buttons.translate(event), &self.next) {
            (Some(Event::Tick), _) => self.ticks_left = self.ticks_left.saturating_sub(1),
            (Some(Event::Command(Command::Back)), _) => context.close(),
            (Some(Event::Command(Command::Confirm)), Some(step)) => {
                let screen = self.tracker.screen(step, context);
                context.replace(screen);
            }
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let (theme, body, progress) = (frame.theme, frame.body(), self.tracker.progress());
        let heading = frame.say(text::heading(self.game));
        frame.heading(&heading, &frame.say(progress.stars(self.game)));

        let stars = progress.stars_of(&self.tasks);
        let all = stars.all.min(MOST_STARS);
        let earned = stars.earned * all / stars.all.max(1);
        let lit = earned.min(all - self.ticks_left.div_ceil(BEAT).min(all));
        let big = BigStars::new(frame.look(), lit, all);
        let is_tall = body.height >= 40;
        let face = if is_tall { Face::LARGE } else { Face::SMALL };
        let room = Size::new(body.width, body.height - face.height - 8);
        let heights = [big.size_in(room).height, 2, face.height + 2, 1];
        let rows = Layout::vertical(heights)
            .flex(Flex::Center)
            .spacing(if is_tall { 2 } else { 1 });
        let [picture, words, next, buttons] = rows.areas(body);
        frame.widget(picture, big);

        let title = self.title.clone();
        let cheer = Span::styled(frame.say(PathText::Complete { title }), theme.good.bold());
        frame.line(words, Line::from(cheer).centered());
        let note = match stars.earned == stars.all {
            true => PathText::EveryStar,
            false => PathText::StarsLater,
        };
        frame.line(row(words, 1), Line::from(frame.say(note)).centered());
        match &self.next {
            Some(step) => self.draw_next(frame, centered(next, face.width + 52, next.height), step),
            None => frame.centered_paragraph(next, &frame.say(PathText::AllStars), theme.accent),
        }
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
