//! A game's puzzles by topic, and the chances missed in the player's own games.

use std::cell::RefCell;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Desk, LessonScreen};
use crate::learn::Topic;
use crate::learn::path::{GameKind, Progress, Step};
use crate::learn::runner::Task;
use crate::text::Say;
use crate::text::keys::KeyLabel;
use crate::text::lesson::LessonText;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::centered;
use crate::ui::framework::job::Running;
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::padded;
use crate::ui::framework::{Look, Screen};
use crate::ui::screens::picker::{PreviewPicker, Shelf};

pub struct PuzzleList<D: Desk> {
    /// Each topic that has puzzles, with its stars. The player's own come after them.
    topics: Vec<(Topic, usize)>,
    own: Vec<D::Task>,
    search: Running,
    /// The row of what the player needs most, once that has been worked out.
    suggested: Option<usize>,
    /// How many of the easiest grades are left out.
    skipped_grades: u8,
    /// The task that was found last, with its id. Some take as long to make as many frames.
    latest: RefCell<Option<(String, D::Task)>>,
}

impl<D: Desk> PuzzleList<D> {
    pub fn boxed() -> Box<dyn Screen> {
        PreviewPicker::of(PuzzleList::<D> {
            topics: Vec::new(),
            own: Vec::new(),
            search: Running::default(),
            suggested: None,
            skipped_grades: 0,
            latest: RefCell::default(),
        })
    }

    fn look_around(&mut self, context: &mut Context) {
        let progress = context.preferences.progress.clone();
        let topics = Topic::all(D::GAME).into_iter();
        let stars = topics.map(|topic| (topic, progress.stars_of(topic.puzzles(1))));
        let stocked = stars.filter(|(_, stars)| stars.all > 0);
        self.topics = stocked.map(|(topic, it)| (topic, it.earned)).collect();
        if self.suggested.is_none() {
            let latest = (self.topics.iter()).rposition(|it| progress.is_taught(it.0));
            let hardest = progress
                .hard(D::GAME)
                .into_iter()
                .find_map(|hard| self.topics.iter().position(|it| it.0 == hard));
            self.suggested = hardest.or(latest).or(Some(0));
            self.search = context.start(
                move |worker| D::find_own(worker, &progress),
                |picker: &mut PreviewPicker<Self>, task, _| picker.shelf.own.push(task),
            );
        }
    }

    /// What a topic's row opens, and its first task. Not every topic has the hardest grades.
    fn offer(&self, row: usize, progress: &Progress) -> Option<(Step, D::Task)> {
        let (topic, _) = *self.topics.get(row)?;
        let grades = (1..=self.skipped_grades + 1).rev();
        let mut steps = grades.map(|grade| progress.puzzles(topic, grade));
        steps.find_map(|step| Some((step.clone(), self.find(step.tasks.first()?)?)))
    }

    fn find(&self, id: &str) -> Option<D::Task> {
        let mut latest = self.latest.borrow_mut();
        if latest.as_ref().is_none_or(|(known, _)| known != id) {
            *latest = Some((id.into(), D::Task::find(id)?));
        }
        latest.as_ref().map(|(_, task)| task.clone())
    }

    fn open(&self, row: usize, context: &mut Context) {
        let progress = &context.preferences.progress;
        let mut own = self.own.clone();
        own.sort_by_key(|task| task.id().is_some_and(|id| progress.has_star(id)));
        let screen = match &self.offer(row, progress) {
            Some((step, _)) => LessonScreen::<D>::of_step(step, progress),
            None => LessonScreen::<D>::detour(LessonText::OwnGames, own),
        };
        screen.into_iter().for_each(|screen| context.open(screen));
    }
}

impl<D: Desk> Shelf for PuzzleList<D> {
    const HEADING: &dyn Say = &[&D::GAME as &dyn Say, &LessonText::Puzzles];
    const RULES: &dyn Say = D::RULES;
    const OPENING: KeyLabel = KeyLabel::Start;

    fn title(&self, _: usize, look: Look) -> String {
        let grade = self.skipped_grades + 1;
        look.say(match D::GAME {
            GameKind::Othello => LessonText::FromGrade { grade },
            GameKind::Numeron => LessonText::OfDigits { digits: grade + 2 },
        })
    }

    fn len(&self) -> usize {
        self.topics.len() + 1
    }

    fn line(&self, row: usize, _: u16, look: Look) -> Line<'static> {
        let (theme, own) = (look.theme, self.own.iter().filter_map(Task::id));
        let (name, stars) = match self.topics.get(row) {
            Some(&(topic, stars)) => (look.say(topic), stars),
            None => (
                look.say(LessonText::OwnGames),
                look.progress.stars_of(own).earned,
            ),
        };
        let style = if stars > 0 { theme.accent } else { theme.dim };
        Line::from_iter([
            Span::styled(format!("{:>2} ", row + 1), theme.dim),
            Span::raw(padded(&name, 28)),
            Span::styled(format!("★ {stars}"), style),
        ])
    }

    fn preview(&self, row: usize, frame: &mut DrawContext, area: Rect) -> String {
        let offer = self.offer(row, frame.progress).map(|it| it.1);
        match offer.as_ref().or(self.own.first()) {
            Some(task) => D::preview(task, frame, area),
            None if self.search.is_waiting() => {}
            None => {
                let words = frame.say(LessonText::NoOwnGames);
                frame.centered_paragraph(centered(area, 34, 6), &words, frame.theme.base);
            }
        }
        String::new()
    }

    fn advice(&self, look: Look) -> String {
        look.say(LessonText::HowToPick)
    }

    fn update(&mut self, event: &Event, chosen: Option<usize>, context: &mut Context) -> bool {
        match event {
            Event::Shown => self.look_around(context),
            Event::Command(Command::Left) => self.skipped_grades = self.skipped_grades.max(1) - 1,
            Event::Command(Command::Right) | Event::Click(Target::Pane(Pane::Main)) => {
                self.skipped_grades = (self.skipped_grades + 1) % D::GRADES
            }
            Event::Command(Command::Confirm) => self.open(chosen.unwrap_or(0), context),
            _ => return false,
        }
        true
    }

    fn suggested(&self) -> usize {
        self.suggested.unwrap_or(0)
    }
}
