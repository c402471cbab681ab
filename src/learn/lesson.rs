//! A lesson as its file has it. `docs/writing-lessons.md` describes the form.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::Topic;
use super::path::{Activity, GameKind, Step};

/// A text from a lesson file.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Words {
    pub en: String,
    pub ja: String,
    /// For young readers, where `ja` has kanji beyond the first school year.
    pub kana: Option<String>,
}

/// A game's kind of exercise, as far as a lesson needs to know it.
pub trait Written: DeserializeOwned {
    const GAME: GameKind;
    type Idea: Copy + DeserializeOwned;
    /// What is watched before the exercises.
    type Page: DeserializeOwned;

    fn topic(idea: Self::Idea) -> Topic;

    fn id(&self) -> &str;

    /// Puts the lesson's id before its own, and takes the lesson's idea if it names none.
    fn join(&mut self, lesson: &str, idea: Option<Self::Idea>);
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub struct Lesson<E: Written> {
    pub id: String,
    pub ideas: Vec<E::Idea>,
    pub title: Words,
    pub about: Words,
    #[serde(default)]
    pub watch: Vec<E::Page>,
    #[serde(rename = "task")]
    pub exercises: Vec<E>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
struct File<E: Written> {
    lesson: Vec<Lesson<E>>,
}

impl<E: Written> Lesson<E> {
    /// Every lesson of a built-in file.
    pub(super) fn read(text: &str) -> Vec<Lesson<E>> {
        let mut file: File<E> = toml_edit::de::from_str(text).expect("the tests read it too");
        for lesson in &mut file.lesson {
            for exercise in &mut lesson.exercises {
                exercise.join(&lesson.id, lesson.ideas.first().copied());
            }
        }
        file.lesson
    }

    /// The step of the path at which the lesson with this id is taken.
    pub(super) fn step(lessons: &[Lesson<E>], id: &str) -> Step {
        let lesson = lessons.iter().find(|lesson| lesson.id == id);
        let lesson = lesson.expect("the tests walk the same path");
        let activity = Activity::Lesson {
            id: id.into(),
            title: lesson.title.clone(),
            about: lesson.about.clone(),
            topics: lesson.ideas.iter().copied().map(E::topic).collect(),
        };
        Step::new(E::GAME, activity, lesson.exercises.iter().map(E::id))
    }
}
