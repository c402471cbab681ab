//! The one screen for lessons, puzzles and problems. Each game brings a [`Desk`] to work at.

mod puzzle_list;

use ratatui::layout::Rect;
use ratatui::text::Span;

pub use puzzle_list::PuzzleList;

use super::path::Ending;
use crate::learn::character::Mood;
use crate::learn::path::{Activity, GameKind, Progress, Step};
use crate::learn::runner::{Credit, Runner, Task};
use crate::text::keys::KeyLabel;
use crate::text::lesson::LessonText;
use crate::text::path;
use crate::text::{Language, Say};
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Target};
use crate::ui::framework::geometry::row;
use crate::ui::framework::job::{Running, Worker};
use crate::ui::framework::keymap::Command;
use crate::ui::framework::{Look, Screen};
use crate::ui::widgets::speech::Speech;
use crate::ui::widgets::stars::star_line;

/// Where one game's tasks are shown and answered: a board, or cards and keys.
pub trait Desk: Default + 'static {
    const GAME: GameKind;
    const RULES: &dyn Say;
    /// How many grades its puzzles have.
    const GRADES: u8;
    type Task: Task + Clone;

    /// A task has come up.
    fn begin(&mut self, _task: &Self::Task, _context: &Context) {
        *self = Self::default();
    }

    /// Says whether the event was the desk's own business.
    fn update(&mut self, task: &mut Self::Task, event: &Event, context: &mut Context) -> bool;

    /// Draws all but the words, and gives the room that is left for them.
    fn draw(&mut self, task: &Self::Task, frame: &mut DrawContext) -> Rect;

    /// Draws what a task is about, for a list or a page.
    fn preview(task: &Self::Task, frame: &mut DrawContext, area: Rect);

    /// What is said now, oldest first, and the buttons that answer it.
    fn speech<'a>(&self, task: &Self::Task, look: Look<'a>) -> Speech<'a>;

    /// How to answer, for the status.
    fn status(&self, task: &Self::Task, look: Look) -> [String; 2];

    fn commands(&self, task: &Self::Task) -> Vec<Command>;

    fn confirm_label(&self, _task: &Self::Task) -> KeyLabel {
        KeyLabel::Confirm
    }

    /// Moves are still being played out, and the cheer must wait.
    fn is_busy(&self) -> bool {
        false
    }

    fn is_ticking(&self) -> bool;

    /// Replies with a task for each chance missed in the player's latest games.
    fn find_own(worker: &Worker<Self::Task>, progress: &Progress);
}

pub struct LessonScreen<D: Desk> {
    pub runner: Runner<D::Task>,
    pub desk: D,
    /// A step leads on to the next. Without one, the tasks have a title and lead back.
    step: Option<Step>,
    title: Box<dyn Say>,
    has_begun: bool,
    search: Running,
}

impl<D: Desk> LessonScreen<D> {
    /// Tasks that lead back to where they were opened. `None` if there are none.
    pub fn detour(
        title: impl Say + 'static,
        tasks: impl IntoIterator<Item = D::Task>,
    ) -> Option<Box<dyn Screen>> {
        Some(Self::boxed(Runner::new(tasks)?, Box::new(title), None))
    }

    pub fn of_step(step: &Step, progress: &Progress) -> Option<Box<dyn Screen>> {
        let runner = Runner::of_step(step, progress)?;
        Some(Self::boxed(runner, Box::new(""), Some(step.clone())))
    }

    fn boxed(runner: Runner<D::Task>, title: Box<dyn Say>, step: Option<Step>) -> Box<Self> {
        Box::new(LessonScreen {
            runner,
            desk: D::default(),
            title,
            step,
            has_begun: false,
            search: Running::default(),
        })
    }

    /// Saves what the task at hand has just earned.
    pub fn credit(&mut self, context: &mut Context) {
        Self::note(self.runner.credit(), context);
    }

    fn note(credit: Option<Credit>, context: &mut Context) {
        if let Some(credit) = credit {
            context.change_progress(move |progress| progress.note(D::GAME, &credit));
        }
    }

    /// A warm-up ends with the latest chance missed in a game, if its idea has been taught.
    fn add_own(&mut self, task: D::Task, context: &mut Context) {
        let progress = &context.preferences.progress;
        if let (Some(id), Some(topic), Some(step)) = (task.id(), task.topic(), &mut self.step)
            && progress.is_taught(topic)
            && !progress.has_star(id)
        {
            step.tasks.push(id.into());
            self.runner.push(task);
            self.search.stop();
        }
    }

    /// Nobody need be stuck at a task that they have missed.
    fn can_put_off(&self) -> bool {
        let effort = self.runner.task().effort();
        self.step.is_some() && effort.has_erred && !effort.is_solved
    }

    fn is_done(&self) -> bool {
        self.runner.task().effort().is_solved && !self.desk.is_busy()
    }

    fn turn_to(&mut self, index: usize, context: &Context) {
        self.runner.turn_to(index);
        self.desk.begin(self.runner.task(), context);
    }

    fn go_on(&mut self, context: &mut Context) {
        match (self.runner.next(), &self.step) {
            (Some(index), _) => self.turn_to(index, context),
            (None, Some(step)) => context.replace(Ending::after(step, context)),
            (None, None) => context.close(),
        }
    }

    /// The desk's words, between a cheer and the way on once the task is done.
    fn speech<'a>(&self, look: Look<'a>) -> Speech<'a> {
        let (task, index) = (self.runner.task(), self.runner.index());
        let mut speech = self.desk.speech(task, look);
        let (number, all) = (index + 1, self.runner.tasks().len());
        speech.title = look.say(LessonText::TaskNumber { number, all });
        speech.character = self.step.as_ref().map_or(speech.character, Step::character);
        // Beside a question's choices there is no room, and no need.
        if self.can_put_off() && speech.buttons.len() < 2 && !self.desk.is_busy() {
            let target = Target::Command(Command::Later);
            (speech.buttons).push((look.say(KeyLabel::Later), target, false));
        }
        if !self.is_done() {
            return speech;
        }
        if let Some(id) = task.id() {
            let cheers = [
                LessonText::WellDone,
                LessonText::ThatsIt,
                LessonText::Brilliant,
            ];
            let cheer = match task.effort().was_shown {
                true => look.say(LessonText::YouDidIt),
                false => format!("★ {} ★", look.say(&cheers[index % cheers.len()])),
            };
            speech.paragraphs.insert(0, (cheer, Mood::Happy));
            if look.progress.is_postponed(id) && self.step.is_some() {
                (speech.paragraphs).push((look.say(LessonText::StarLater), Mood::Thinking));
            }
        }
        let onward = match (self.runner.next(), &self.step) {
            (None, None) => LessonText::GoBack,
            _ => LessonText::Next,
        };
        let button = (look.say(onward), Target::Command(Command::Confirm), true);
        speech.buttons.push(button);
        speech
    }
}

impl<D: Desk> Screen for LessonScreen<D> {
    fn update(&mut self, event: Event, context: &mut Context) {
        let (index, is_done) = (self.runner.index(), self.is_done());
        if !std::mem::replace(&mut self.has_begun, true) {
            self.turn_to(index, context);
            if matches!(&self.step, Some(step) if step.activity == Activity::WarmUp) {
                let progress = context.preferences.progress.clone();
                self.search =
                    context.start(move |worker| D::find_own(worker, &progress), Self::add_own);
            }
        }
        match event {
            Event::Command(Command::Confirm) if is_done => self.go_on(context),
            Event::Command(Command::Later) => {
                Self::note(self.runner.put_off(), context);
                self.go_on(context);
            }
            Event::Command(Command::PageUp) => self.turn_to(index.saturating_sub(1), context),
            Event::Command(Command::PageDown) => self.turn_to(index + 1, context),
            _ if self.desk.update(self.runner.task_mut(), &event, context) => self.credit(context),
            Event::Command(Command::Back) => context.close(),
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let look = frame.look();
        let title = self.step.as_ref().map(|it| path::title(it, look.language));
        let title = title.unwrap_or_else(|| look.say(&*self.title));
        frame.heading(&format!("{} · {title}", look.say(D::GAME)), "");
        let stars = star_line(look, self.runner.tasks().filter_map(Task::id));
        frame.line(row(frame.window(), 0), stars.right_aligned());
        let room = self.desk.draw(self.runner.task(), frame);
        frame.widget(room, self.speech(look));
        let [news, how] = self.desk.status(self.runner.task(), look);
        let how = if self.is_done() {
            look.say(LessonText::HowToGoOn)
        } else {
            how
        };
        frame.status(Span::raw(news), Span::styled(how, look.theme.dim));
    }

    fn commands(&self) -> Vec<Command> {
        let mut commands = [self.footer(), vec![Command::PageUp, Command::PageDown]].concat();
        commands.extend(self.can_put_off().then_some(Command::Later));
        commands
    }

    /// Turning pages skips tasks, which a beginner should not be invited to do.
    fn footer(&self) -> Vec<Command> {
        [self.desk.commands(self.runner.task()), vec![Command::Back]].concat()
    }

    fn confirm_label(&self) -> KeyLabel {
        self.desk.confirm_label(self.runner.task())
    }

    fn rules(&self, language: Language) -> String {
        D::RULES.say(language)
    }

    fn is_ticking(&self) -> bool {
        self.desk.is_ticking()
    }
}
