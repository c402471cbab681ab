//! Reads the lessons from `assets/lessons.toml`.

use serde::Deserialize;

use super::{Answer, Chapter, Exercise, Goal, Source, Topic, Words};
use crate::game_core::othello::Position;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    lesson: Vec<Lesson>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Lesson {
    id: String,
    title: Words,
    about: Words,
    task: Vec<Task>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Task {
    id: String,
    board: Position,
    goal: Goal,
    answers: Vec<Answer>,
    #[serde(default)]
    choices: Vec<Answer>,
    #[serde(default)]
    dots: bool,
    ask: Words,
    hint: Words,
    praise: Words,
}

/// Every lesson, in the order of the course.
pub fn lessons() -> Vec<Chapter> {
    let file: File = toml_edit::de::from_str(include_str!("../../../assets/lessons.toml"))
        .expect("the tests read the same built-in file");
    file.lesson.into_iter().map(Lesson::into_chapter).collect()
}

impl Lesson {
    fn into_chapter(self) -> Chapter {
        let exercise = |task: Task| Exercise {
            id: format!("{}/{}", self.id, task.id),
            position: task.board,
            goal: task.goal,
            answers: task.answers,
            choices: task.choices,
            dots: task.dots,
            source: Source::Lesson {
                ask: task.ask,
                hint: task.hint,
                praise: task.praise,
            },
        };
        Chapter {
            exercises: self.task.into_iter().map(exercise).collect(),
            topic: Topic::Lesson {
                title: self.title,
                about: self.about,
            },
        }
    }
}
