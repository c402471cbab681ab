//! Reads the lessons from `assets/othello/lessons.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Answer, Chapter, Exercise, Goal, Source, TaskWords, Topic, Words};
use crate::engine::othello::coach::Idea;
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
pub fn lessons() -> &'static [Chapter] {
    static LESSONS: LazyLock<Vec<Chapter>> = LazyLock::new(|| {
        let file: File =
            toml_edit::de::from_str(include_str!("../../../assets/othello/lessons.toml"))
                .expect("the tests read the same built-in file");
        file.lesson.into_iter().map(Lesson::into_chapter).collect()
    });
    &LESSONS
}

pub fn lesson(wanted: &str) -> Option<Chapter> {
    let is_wanted = |it: &&Chapter| matches!(&it.topic, Topic::Lesson { id, .. } if id == wanted);
    lessons().iter().find(is_wanted).cloned()
}

/// The lesson that teaches one of the coach's themes.
pub fn lesson_on(theme: Idea) -> Chapter {
    let id = match theme {
        Idea::Corner => "corners",
        Idea::GuardingCorners => "next-to-corners",
        Idea::StableDiscs => "stable",
        Idea::Wall => "fewer",
        Idea::Mobility => "mobility",
        Idea::ForcedPass => "passing",
        Idea::Parity => "parity",
        Idea::LastFour => "counting",
        _ => "ending",
    };
    lesson(id).expect("a test finds the lesson of every theme")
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
            source: Source::Lesson(Box::new(TaskWords {
                ask: task.ask,
                hint: task.hint,
                praise: task.praise,
            })),
        };
        Chapter {
            exercises: self.task.into_iter().map(exercise).collect(),
            topic: Topic::Lesson {
                id: self.id,
                title: self.title,
                about: self.about,
            },
        }
    }
}
