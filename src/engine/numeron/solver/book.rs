//! The best four-digit tree, which takes too long to prove during a game.
//!
//! A line holds the answers so far and then the call to make: `0-1 1-1 2567`.

use std::collections::HashMap;
use std::fmt::Write;
use std::sync::LazyLock;

use super::Tree;
use crate::game_core::numeron::{Answer, Clue, Code, Digit, Length};

const DIGITS: usize = 4;

/// The call for each run of answers.
static CALLS: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    let lines = include_str!("../../../../assets/numeron-4.txt").lines();
    lines
        .map(|line| line.split_at(line.len().saturating_sub(DIGITS)))
        .collect()
});

fn push_answer(path: &mut String, Answer { eat, bite }: Answer) {
    let _ = write!(path, "{eat}-{bite} ");
}

impl Tree {
    /// The tree as text. It leaves out where one or two secrets are left, as any of them is best.
    pub fn to_text(&self) -> String {
        let mut text = String::new();
        self.write_lines("", &mut text);
        text
    }

    fn write_lines(&self, path: &str, text: &mut String) {
        if self.secrets > 2 {
            let _ = writeln!(text, "{path}{}", self.call);
            for (answer, next) in &self.next {
                let mut path = path.to_owned();
                push_answer(&mut path, *answer);
                next.write_lines(&path, text);
            }
        }
    }
}

/// Pairs of a digit in the book and the digit that stands for it in the game.
#[derive(Default)]
struct Renaming(Vec<(Digit, Digit)>);

impl Renaming {
    /// Adds a pair, unless one of its digits already has another partner.
    fn pair(&mut self, book: Digit, game: Digit) -> bool {
        let agrees = (self.0.iter()).all(|pair| (pair.0 == book) == (pair.1 == game));
        if agrees {
            self.0.push((book, game));
        }
        agrees
    }
}

/// The best call, if the calls so far are the book's, or the book's with the digits renamed.
pub fn call(length: Length, clues: &[Clue]) -> Option<Code> {
    let stored = |path: &str| Code::parse(CALLS.get(path)?, length).ok();
    let (mut path, mut names) = (String::new(), Renaming::default());
    for clue in clues {
        let &Clue::Call { call, answer } = clue else {
            return None;
        };
        let expected = stored(&path)?;
        let mut pairs = expected.digits().iter().zip(call.digits());
        pairs
            .all(|(&book, &game)| names.pair(book, game))
            .then_some(())?;
        push_answer(&mut path, answer);
    }
    let rename = |&book: &Digit| Digit::all().find(|&game| names.pair(book, game));
    let digits: Option<Vec<Digit>> = stored(&path)?.digits().iter().map(rename).collect();
    Code::new(&digits?).ok()
}
