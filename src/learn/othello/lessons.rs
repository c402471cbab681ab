//! Othello's part of the form of a lesson: its pages and its exercises.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Answer, Attempt, Exercise, Goal, Source, TaskWords};
use crate::engine::othello::coach::{Idea, Ideas};
use crate::game_core::othello::{Game, Position, Square};
use crate::learn::Topic;
use crate::learn::lesson::{Lesson, Words, Written};
use crate::learn::path::GameKind;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Page {
    /// Without one, the page goes on from the one before.
    pub board: Option<Position>,
    #[serde(default)]
    pub play: Vec<Square>,
    #[serde(default)]
    pub lit: Vec<Square>,
    #[serde(default)]
    pub dots: bool,
    pub say: Words,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenTask {
    id: String,
    idea: Option<Idea>,
    board: Option<Position>,
    /// Played from the board, or from the start, to reach the task's position.
    #[serde(default)]
    moves: String,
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

impl TryFrom<WrittenTask> for Exercise {
    type Error = String;

    fn try_from(task: WrittenTask) -> Result<Exercise, String> {
        let mut game = Game::new(task.board.unwrap_or(Position::START));
        for name in task.moves.replace(' ', "").as_bytes().chunks(2) {
            let name = String::from_utf8_lossy(name);
            let played = name.parse().ok().and_then(|it| game.place(it).ok());
            played.ok_or(format!("{name} cannot be played"))?;
        }
        let source = Source::Lesson(Box::new(TaskWords {
            ask: task.ask,
            hint: task.hint,
            praise: task.praise,
            miss: None,
        }));
        Ok(Exercise {
            id: task.id,
            idea: task.idea,
            choices: task.choices,
            dots: task.dots,
            ..Exercise::at(game.position(), task.goal, task.answers, source)
        })
    }
}

impl Written for Exercise {
    const GAME: GameKind = GameKind::Othello;
    type Idea = Idea;
    type Page = Page;

    fn topic(idea: Idea) -> Topic {
        Topic::Othello(idea)
    }

    fn id(&self) -> &str {
        &self.id
    }

    fn join(&mut self, lesson: &str, idea: Option<Idea>) {
        self.id = format!("{lesson}/{}", self.id);
        self.idea = self.idea.or(idea);
    }
}

/// Every lesson, in the order of the course.
pub fn lessons() -> &'static [Lesson<Exercise>] {
    static LESSONS: LazyLock<Vec<Lesson<Exercise>>> = LazyLock::new(|| {
        // One file at a time, as parsing takes twenty times its size in memory.
        let files = [
            include_str!("../../../assets/othello/lessons/1-rules.toml"),
            include_str!("../../../assets/othello/lessons/2-corners.toml"),
            include_str!("../../../assets/othello/lessons/3-room.toml"),
            include_str!("../../../assets/othello/lessons/4-plans.toml"),
            include_str!("../../../assets/othello/lessons/5-club.toml"),
        ];
        files.into_iter().flat_map(Lesson::read).collect()
    });
    &LESSONS
}

/// The sentence of a lesson that was taught and suits this part of a game. They take turns, from
/// the latest.
pub fn habit(position: Position, taught: Ideas) -> Option<&'static Words> {
    use Idea::*;
    let empties = usize::from(position.empties().len());
    let suits = |idea| match empties {
        ..=4 => idea == LastTwo,
        5..=12 => matches!(idea, Corner | StableDiscs | Parity),
        _ => {
            matches!(idea, Corner | GuardingCorners | XSquare | Wedge)
                || (FewerDiscs..=TheirReply).contains(&idea)
        }
    };
    let is_due = |it: &&Lesson<Exercise>| suits(it.ideas[0]) && taught.contains(it.ideas[0]);
    let due = lessons().iter().rev().filter(is_due);
    Some(&due.cycle().nth(60usize.saturating_sub(empties) / 8)?.about)
}

pub(super) fn pages(lesson: &str) -> Vec<Attempt> {
    let lesson = lessons().iter().filter(|it| it.id == lesson);
    let mut position = Position::START;
    let show = |page: &Page| {
        let mut game = Game::new(page.board.unwrap_or(position));
        _ = page.play.iter().try_for_each(|&next| game.place(next));
        position = game.position();
        let source = Source::Page(Box::new(page.say.clone()));
        let mut shown = Attempt::showing(&game, page.lit.iter().copied().collect(), source);
        shown.exercise.dots = page.dots;
        shown
    };
    lesson.flat_map(|it| &it.watch).map(show).collect()
}
