//! The page for a parent. It is for an adult, so its Japanese has no kana wording.

use super::numeron::learn as numeron_words;
use super::othello::learn as othello_words;
use super::{Language, Say, messages};
use crate::learn::path::{GameKind, Progress};
use crate::learn::runner::Task;
use crate::learn::{Topic, numeron, othello};
use crate::notation::othello::picture;

/// How many hard ideas are named.
const MOST_HARD: usize = 3;

messages! {
    pub enum ProgressText {
        Title { game: GameKind } => "{game}: for a parent", "{game}: おうちの方へ";
        Learned { count: usize, all: usize } => "Learned: {count} of {all} ideas", "学んだこと: {all}個のうち{count}個";
        Nothing => "Nothing yet.", "まだありません。";
        Hard => "Hard now", "いま難しいこと";
        Tries { topic: Topic, solved: u32, tried: u32 } => "{topic}: {solved} of {tried} at the first try", "{topic}: {tried}問中{solved}問に1回で正解";
        InGames { topic: Topic } => "{topic}: missed in a game", "{topic}: 対局で見落とし";
        Next => "Next", "次にやること";
        Ask => "Ask your child", "お子さんに聞いてみましょう";
        Answer => "The answer", "答え";
        Cards { secret: String, call: String } => "Secret: {secret}   Call: {call}", "かくれた数: {secret}   コール: {call}";
    }
}

/// Something to ask the child.
pub struct Question {
    /// The task's id.
    pub id: String,
    /// Its board or clues, in plain text.
    pub diagram: String,
    pub words: String,
    pub answer: String,
}

/// A question on the hardest idea, or else on the latest.
pub fn question(progress: &Progress, game: GameKind, language: Language) -> Option<Question> {
    let mut topics = progress
        .hard(game)
        .into_iter()
        .chain(progress.learned(game).into_iter().rev());
    let id = topics.find_map(|topic| progress.exercise(topic, &[]))?;
    let (diagram, words, answer, why) = match game {
        GameKind::Othello => {
            let task = othello::Attempt::find(&id)?.exercise;
            let answers: Vec<String> = task.answers.iter().map(|it| it.say(language)).collect();
            let marked = task.goal.subject().map(|square| format!(" ({square})"));
            let words = othello_words::task(&task, language) + &marked.unwrap_or_default();
            (
                picture::rows(task.position),
                words,
                answers.join(", "),
                othello_words::praise(&task, language)?,
            )
        }
        GameKind::Numeron => {
            use numeron::Goal::{Bites, Change, Eats, Shuffle, Slash};
            let task = numeron::Exercise::find(&id)?;
            let clues: Vec<String> = task.clues.iter().map(|clue| clue.say(language)).collect();
            let diagram = match task.goal {
                Eats { secret, call } | Bites { secret, call } => {
                    let (secret, call) = (secret.to_string(), call.to_string());
                    ProgressText::Cards { secret, call }.say(language)
                }
                Slash(secret) | Shuffle(secret) | Change(secret) => secret.to_string(),
                _ => clues.join("\n"),
            };
            let why = numeron_words::solution(&task, language);
            (
                diagram,
                numeron_words::ask(&task, language),
                task.answer.to_string(),
                why,
            )
        }
    };
    let answer = format!("{answer}\n{why}").trim_end().into();
    Some(Question {
        id,
        diagram,
        words,
        answer,
    })
}

/// What has been learned, what is hard now and what comes next, each with its heading.
pub fn summary(
    progress: &Progress,
    game: GameKind,
    language: Language,
) -> [(ProgressText, String); 3] {
    use ProgressText::*;
    let (learned, hard) = (progress.learned(game), progress.hard(game));
    let (count, all) = (learned.len(), Topic::all(game).len());
    let tries = |&topic: &Topic| match progress.recall(topic) {
        it if it.solved == it.tried => InGames { topic }.say(language),
        it => Tries {
            topic,
            solved: it.solved,
            tried: it.tried,
        }
        .say(language),
    };
    let learned: Vec<String> = learned.iter().map(|topic| topic.say(language)).collect();
    let hard: Vec<String> = hard.iter().take(MOST_HARD).map(tries).collect();
    let list = |items: Vec<String>, between| match items.is_empty() {
        true => Nothing.say(language),
        false => items.join(between),
    };
    [
        (Learned { count, all }, list(learned, " · ")),
        (Hard, list(hard, "\n")),
        (Next, progress.next_on_path(game).say(language)),
    ]
}
