//! A game's puzzles by topic, and the chances missed in the player's own games.

use ratatui::layout::{Constraint, Layout};
use ratatui::text::{Line, Span};

use super::{Desk, LessonScreen};
use crate::learn::Topic;
use crate::learn::path::{GameKind, Step};
use crate::learn::runner::Task;
use crate::text::Language;
use crate::text::keys::KeyLabel;
use crate::text::lesson::LessonText;
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::centered;
use crate::ui::framework::job::Running;
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::padded;
use crate::ui::widgets::list::Selection;

pub struct PuzzleList<D: Desk> {
    /// Each topic that has puzzles, with its stars. The player's own come after them.
    topics: Vec<(Topic, usize)>,
    own: Vec<D::Task>,
    search: Running,
    list: Selection,
    /// How many of the easiest grades are left out.
    skipped_grades: u8,
    /// What Enter opens in a topic's row, and its first task.
    offer: Option<(Step, D::Task)>,
}

impl<D: Desk> PuzzleList<D> {
    pub fn boxed() -> Box<dyn Screen> {
        Box::new(PuzzleList::<D> {
            topics: Vec::new(),
            own: Vec::new(),
            search: Running::default(),
            list: Selection::default(),
            skipped_grades: 0,
            offer: None,
        })
    }

    fn look_around(&mut self, context: &mut Context) {
        let progress = context.preferences.progress.clone();
        let topics = Topic::all(D::GAME).into_iter();
        let stars = topics.map(|topic| (topic, progress.stars_of(topic.puzzles(1))));
        let stocked = stars.filter(|(_, stars)| stars.all > 0);
        self.topics = stocked.map(|(topic, it)| (topic, it.earned)).collect();
        if self.list.chosen.is_none() {
            let latest = (self.topics.iter()).rposition(|it| progress.is_taught(it.0));
            let hardest = progress
                .hard(D::GAME)
                .into_iter()
                .find_map(|hard| self.topics.iter().position(|it| it.0 == hard));
            self.list.chosen = hardest.or(latest).or(Some(0));
            self.search = context.start(
                move |worker| D::find_own(worker, &progress),
                |screen: &mut Self, task, _| screen.own.push(task),
            );
        }
    }

    fn open(&mut self, context: &mut Context) {
        let progress = &context.preferences.progress;
        let mut own = self.own.clone();
        own.sort_by_key(|task| task.id().is_some_and(|id| progress.has_star(id)));
        let screen = match &self.offer {
            Some((step, _)) => LessonScreen::<D>::of_step(step, progress),
            None => LessonScreen::<D>::detour(LessonText::OwnGames, own),
        };
        screen.into_iter().for_each(|screen| context.open(screen));
    }
}

impl<D: Desk> Screen for PuzzleList<D> {
    fn update(&mut self, event: Event, context: &mut Context) {
        let picked = self.list.pick(&event, Pane::Main, self.topics.len() + 1);
        self.list.chosen = picked.or(self.list.chosen);
        match event {
            Event::Shown => self.look_around(context),
            Event::Command(Command::Back) => return context.close(),
            Event::Command(Command::Left) => self.skipped_grades = self.skipped_grades.max(1) - 1,
            Event::Command(Command::Right) => {
                self.skipped_grades = (self.skipped_grades + 1) % D::GRADES
            }
            _ => {}
        }
        self.offer = (self.list.chosen)
            .and_then(|row| self.topics.get(row))
            .and_then(|it| {
                // Not every topic has the hardest grades.
                let steps = (1..=self.skipped_grades + 1).rev();
                let mut steps =
                    steps.map(|grade| context.preferences.progress.puzzles(it.0, grade));
                steps.find_map(|step| Some((step.clone(), D::Task::find(step.tasks.first()?)?)))
            });
        if picked.is_some() || matches!(event, Event::Click(Target::Square(_))) {
            self.open(context);
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let (theme, title) = (frame.theme, frame.say(LessonText::Puzzles));
        frame.heading(&format!("{} · {title}", frame.say(D::GAME)), "");
        let body = frame.body();
        let page = centered(body, 2 * body.height + 46, body.height);
        let widths = [Constraint::Fill(1), Constraint::Length(40)];
        let [picture, side] = Layout::horizontal(widths).spacing(2).areas(page);
        let rows = self.topics.len() + 1;
        let side = centered(side, side.width, rows as u16 + 2);
        let grade = self.skipped_grades + 1;
        let title = frame.say(match D::GAME {
            GameKind::Othello => LessonText::FromGrade { grade },
            GameKind::Numeron => LessonText::OfDigits { digits: grade + 2 },
        });
        frame.clickable(side, Target::Command(Command::Right));
        let inner = frame.panel(side, &title, false);
        frame.clickable(inner, Target::Pane(Pane::Main));
        let own = frame
            .progress
            .stars_of(self.own.iter().filter_map(Task::id));
        let line = |frame: &DrawContext, row: usize| {
            let (name, stars) = match self.topics.get(row) {
                Some(&(topic, stars)) => (frame.say(topic), stars),
                None => (frame.say(LessonText::OwnGames), own.earned),
            };
            let style = if stars > 0 { theme.accent } else { theme.dim };
            Line::from_iter([
                Span::styled(format!("{:>2} ", row + 1), theme.dim),
                Span::raw(padded(&name, 28)),
                Span::styled(format!("★ {stars}"), style),
            ])
        };
        let list = self.list.list(frame.look(), Pane::Main, rows, line);
        frame.widget(inner, list);
        match self.offer.as_ref().map(|it| &it.1).or(self.own.first()) {
            Some(task) => D::preview(task, frame, picture),
            None if self.search.is_waiting() => {}
            None => {
                let words = frame.say(LessonText::NoOwnGames);
                frame.centered_paragraph(centered(picture, 34, 6), &words, theme.base);
            }
        }
        frame.align_status_with(page);
        let how = Span::styled(frame.say(LessonText::HowToPick), theme.dim);
        frame.status(Span::default(), how);
    }

    fn confirm_label(&self) -> KeyLabel {
        KeyLabel::Start
    }

    fn rules(&self, language: Language) -> String {
        D::RULES.say(language)
    }
}
