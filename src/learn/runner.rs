//! Works through tasks: those of a lesson, some puzzles, a warm-up or a file's problems.

use std::thread;

use super::Topic;
use super::path::{Activity, Progress, Step};

/// How a learner has fared at a task so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    pub has_erred: bool,
    /// Hints have given the answer away, so the star must wait for another day.
    pub was_shown: bool,
    pub is_solved: bool,
}

/// One thing to do in either game, with what the learner has made of it. It judges answers itself.
pub trait Task: Sized + Send {
    /// The exercise or puzzle with an id, not yet begun.
    fn find(id: &str) -> Option<Self>;

    /// The pages to watch before a lesson's exercises. Each is solved from the start.
    fn pages(_lesson: &str) -> Vec<Self> {
        Vec::new()
    }

    /// What its star is saved under. `None` if it earns none.
    fn id(&self) -> Option<&str>;

    fn topic(&self) -> Option<Topic>;

    fn effort(&self) -> Effort;
}

/// News of a task, for [`Progress::note`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Credit {
    pub id: String,
    /// Set for the first news only, since the first try is what tells whether it is known.
    pub topic: Option<Topic>,
    pub effort: Effort,
}

struct Visit<T> {
    task: T,
    /// It has its star already, or was put off.
    is_passed_over: bool,
    /// What has been credited.
    noted: Effort,
}

pub struct Runner<T> {
    /// Never empty. Each keeps its state, so turning a page does not unsee an answer.
    visits: Vec<Visit<T>>,
    index: usize,
}

impl<T: Task> Runner<T> {
    /// `None` if there is nothing to do.
    pub fn new(tasks: impl IntoIterator<Item = T>) -> Option<Runner<T>> {
        let mut runner = Runner {
            visits: Vec::new(),
            index: 0,
        };
        tasks.into_iter().for_each(|task| runner.push(task));
        (!runner.visits.is_empty()).then_some(runner)
    }

    /// A lesson that was begun goes on with the tasks that lack their star, after its pages again.
    pub fn of_step(step: &Step, progress: &Progress) -> Option<Runner<T>> {
        // Some puzzles are made as they are found, which for five in a row is a wait.
        let tasks = thread::scope(|scope| {
            let finding = Vec::from_iter(step.tasks.iter().map(|id| scope.spawn(|| T::find(id))));
            Vec::from_iter(
                finding
                    .into_iter()
                    .filter_map(|it| it.join().expect("finding a task does not panic")),
            )
        });
        let Activity::Lesson { id, .. } = &step.activity else {
            return Runner::new(tasks);
        };
        let mut runner = Runner::new(T::pages(id).into_iter().chain(tasks))?;
        for visit in &mut runner.visits {
            let has_star = visit.task.id().is_some_and(|id| progress.has_star(id));
            visit.is_passed_over = has_star && !progress.is_complete(step);
        }
        runner.index = runner.visits.iter().position(|it| !it.is_passed_over)?;
        Some(runner)
    }

    pub fn push(&mut self, task: T) {
        self.visits.push(Visit {
            noted: task.effort(),
            task,
            is_passed_over: false,
        });
    }

    pub fn tasks(&self) -> impl ExactSizeIterator<Item = &T> {
        self.visits.iter().map(|visit| &visit.task)
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn task(&self) -> &T {
        &self.visits[self.index].task
    }

    /// Follow it with [`Runner::credit`].
    pub fn task_mut(&mut self) -> &mut T {
        &mut self.visits[self.index].task
    }

    /// What has happened to the task at hand since the last call, if that bears on progress.
    pub fn credit(&mut self) -> Option<Credit> {
        let visit = &mut self.visits[self.index];
        let effort = visit.task.effort();
        let before = std::mem::replace(&mut visit.noted, effort);
        let id = visit.task.id().filter(|_| effort != before)?;
        Some(Credit {
            id: id.into(),
            topic: visit.task.topic().filter(|_| before == Effort::default()),
            effort,
        })
    }

    /// Leaves the task at hand for another day, as if its answer had been shown.
    pub fn put_off(&mut self) -> Option<Credit> {
        self.visits[self.index].is_passed_over = true;
        Some(Credit {
            id: self.task().id()?.into(),
            topic: None,
            effort: Effort {
                was_shown: true,
                ..Effort::default()
            },
        })
    }

    /// The page or task to go on to, coming round to any task that was skipped.
    pub fn next(&self) -> Option<usize> {
        let is_open = |&index: &usize| {
            let visit = &self.visits[index];
            let is_page_ahead = visit.task.id().is_none() && index == self.index + 1;
            is_page_ahead || !(visit.is_passed_over || visit.task.effort().is_solved)
        };
        let mut others = (self.index + 1..self.visits.len()).chain(0..self.index);
        others.find(is_open)
    }

    pub fn turn_to(&mut self, index: usize) {
        self.index = index.min(self.visits.len() - 1);
    }
}
