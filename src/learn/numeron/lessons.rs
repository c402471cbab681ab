//! Reads the lessons from `assets/numeron/lessons.toml`.

use std::sync::LazyLock;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::{Goal, LENGTH, Script, Task};
use crate::game_core::numeron::{Clue, Code};
use crate::learn::path::Words;
use crate::notation::numeron::parse_clue;
use crate::session::numeron::memo::Memo;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    lesson: Vec<Lesson>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub id: String,
    pub title: Words,
    pub about: Words,
    task: Vec<WrittenTask>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenTask {
    id: String,
    goal: Goal,
    #[serde(default, deserialize_with = "read_clues")]
    clues: Vec<Clue>,
    #[serde(default)]
    memo: Memo,
    answer: Code,
    ask: Words,
    hint: Option<Words>,
    praise: Words,
}

fn read_clues<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<Clue>, D::Error> {
    let text = String::deserialize(input)?;
    let read = |clue| parse_clue(clue, LENGTH).map_err(D::Error::custom);
    text.split_whitespace().map(read).collect()
}

/// Every lesson, in the order of the course.
pub fn lessons() -> &'static [Lesson] {
    static FILE: LazyLock<File> = LazyLock::new(|| {
        toml_edit::de::from_str(include_str!("../../../assets/numeron/lessons.toml"))
            .expect("the tests read the same built-in file")
    });
    &FILE.lesson
}

impl Lesson {
    pub fn tasks(&self) -> impl Iterator<Item = Task> {
        self.task.iter().cloned().map(|task| Task {
            id: format!("numeron/{}/{}", self.id, task.id),
            goal: task.goal,
            clues: task.clues,
            memo: task.memo,
            answer: task.answer,
            script: Some(Script {
                ask: task.ask,
                hint: task.hint,
                praise: task.praise,
            }),
        })
    }
}
