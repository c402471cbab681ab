//! Tasks that are done one after another, and the stars that they earn.

use super::{Attempt, Lesson, Task, lessons, next_puzzle};
use crate::engine::numeron::explain::Grade;
use crate::learn::path::{Activity, Progress, Step};

#[derive(Clone, Copy, Debug)]
pub enum Topic {
    Lesson(&'static Lesson),
    /// A few puzzles on the path.
    Puzzles(Grade),
    /// One puzzle after another, of which this is the number.
    Endless(Grade, u64),
}

pub struct Chapter {
    topic: Topic,
    /// Never empty. Each keeps its state, so turning a page does not unsee an answer.
    attempts: Vec<Attempt>,
    index: usize,
    /// It was opened for the stars that it lacks, and passes over the other tasks.
    had_star: Vec<bool>,
}

impl Chapter {
    /// A lesson or puzzles of the path, opened at the first task that is still to do.
    pub fn of_step(step: &Step, progress: &Progress) -> Option<Chapter> {
        let (topic, tasks) = match &step.activity {
            Activity::Lesson { id, .. } => {
                let lesson = lessons().iter().find(|lesson| lesson.id == *id)?;
                (Topic::Lesson(lesson), lesson.tasks().collect())
            }
            &Activity::NumeronPuzzles { grade } => {
                let grade = Grade::new(grade)?;
                let puzzle =
                    |id: &String| Some(Task::puzzle(grade, id.rsplit('/').next()?.parse().ok()?));
                (
                    Topic::Puzzles(grade),
                    step.tasks.iter().map(puzzle).collect::<Option<_>>()?,
                )
            }
            _ => return None,
        };
        Some(Chapter::new(topic, tasks, progress))
    }

    pub fn endless(grade: Grade, progress: &Progress) -> Chapter {
        let number = next_puzzle(grade, progress);
        Chapter::new(
            Topic::Endless(grade, number),
            vec![Task::puzzle(grade, number)],
            progress,
        )
    }

    fn new(topic: Topic, tasks: Vec<Task>, progress: &Progress) -> Chapter {
        let first_open = progress.first_open(tasks.iter().map(|task| &task.id));
        let had_star = |task: &Task| first_open.is_some() && progress.has_star(&task.id);
        Chapter {
            topic,
            index: first_open.unwrap_or(0),
            had_star: tasks.iter().map(had_star).collect(),
            attempts: tasks.into_iter().map(Attempt::new).collect(),
        }
    }

    pub fn topic(&self) -> Topic {
        self.topic
    }

    pub fn ids(&self) -> Vec<String> {
        self.attempts
            .iter()
            .map(|it| it.task().id.clone())
            .collect()
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempts[self.index]
    }

    /// Acts on the task at hand, and tells what that means for its star, if anything.
    pub fn act(&mut self, action: impl FnOnce(&mut Attempt)) -> Option<Credit> {
        let credit = |attempt: &Attempt| match attempt.was_shown() {
            true => Some(Credit::Later),
            false => attempt.is_solved().then_some(Credit::Star),
        };
        let before = credit(self.attempt());
        action(&mut self.attempts[self.index]);
        credit(self.attempt()).filter(|_| before.is_none())
    }

    pub fn turn_to(&mut self, index: usize) {
        self.index = index.min(self.attempts.len() - 1);
    }

    /// Goes to the next task that is still to do. Says whether there is one.
    pub fn advance(&mut self, progress: &Progress) -> bool {
        if let Topic::Endless(grade, _) = self.topic {
            *self = Chapter::endless(grade, progress);
            return true;
        }
        let is_open = |&index: &usize| !self.had_star[index] && !self.attempts[index].is_solved();
        let next = (self.index + 1..self.attempts.len()).find(is_open);
        self.index = next.unwrap_or(self.index);
        next.is_some()
    }
}

/// What a task has earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Credit {
    Star,
    /// Its answer was shown, so it comes back.
    Later,
}
