//! The stored trees, which take too long to work out during a game.
//!
//! A line holds the answers so far and then the call or item that comes next: `0-1 1-1 2567`.

use std::collections::HashMap;
use std::fmt::Write;
use std::sync::OnceLock;

use super::Tree;
use crate::game_core::numeron::{Answer, Clue, Code, Digit, Length, Question};

/// A tree as text, read when it is first needed.
pub struct Book {
    text: &'static str,
    /// Whether a digit of the game can stand for a digit of the tree.
    may_stand_for: fn(Digit, Digit) -> bool,
    /// What comes after each run of answers.
    lines: OnceLock<HashMap<&'static str, &'static str>>,
}

static FOUR: Book = Book::new(
    include_str!("../../../../assets/numeron/best-4.txt"),
    |_, _| true,
);
static THREE_CLASSIC: Book = Book::new(
    include_str!("../../../../assets/numeron/best-3-classic.txt"),
    |game, book| game == book,
);
/// It starts with HIGH&LOW.
static FOUR_CLASSIC: Book = Book::new(
    include_str!("../../../../assets/numeron/best-4-classic.txt"),
    |game, book| game.half() == book.half(),
);

impl Book {
    const fn new(text: &'static str, may_stand_for: fn(Digit, Digit) -> bool) -> Book {
        Book {
            text,
            may_stand_for,
            lines: OnceLock::new(),
        }
    }

    pub fn without_items(length: Length) -> Option<&'static Book> {
        (length.get() == 4).then_some(&FOUR)
    }

    pub fn classic(length: Length) -> Option<&'static Book> {
        match length.get() {
            3 => Some(&THREE_CLASSIC),
            4 => Some(&FOUR_CLASSIC),
            _ => None,
        }
    }

    /// What to ask, if the questions so far are the book's, or the book's with the digits renamed.
    pub fn question(&self, length: Length, clues: &[Clue]) -> Option<Question> {
        let mut path = String::new();
        let mut names = Vec::new();
        for &clue in clues {
            let follows = match (self.stored(&path, length)?, clue.question()?) {
                (Question::Call(book), Question::Call(game)) => {
                    let mut pairs = book.digits().iter().zip(game.digits());
                    pairs.all(|(&book, &game)| self.pair(book, game, &mut names))
                }
                (book, game) => book == game,
            };
            follows.then_some(())?;
            push_answer(&mut path, clue);
        }
        let next = self.stored(&path, length)?;
        let Question::Call(call) = next else {
            return Some(next);
        };
        let rename = |&book: &Digit| Digit::all().find(|&game| self.pair(book, game, &mut names));
        let digits: Option<Vec<Digit>> = call.digits().iter().map(rename).collect();
        Code::new(&digits?).ok().map(Question::Call)
    }

    fn stored(&self, path: &str, length: Length) -> Option<Question> {
        let split = |line: &'static str| line.split_at(line.rfind(' ').map_or(0, |at| at + 1));
        let lines = (self.lines).get_or_init(|| self.text.lines().map(split).collect());
        let word = *lines.get(path)?;
        match (word, word.strip_prefix("target:")) {
            ("highlow", _) => Some(Question::HighLow),
            ("slash", _) => Some(Question::Slash),
            (_, Some(digit)) => digit.parse().ok().map(Question::Target),
            (_, None) => Code::parse(word, length).ok().map(Question::Call),
        }
    }

    /// Lets a digit of the game stand for one of the book, unless either has another partner.
    fn pair(&self, book: Digit, game: Digit, names: &mut Vec<(Digit, Digit)>) -> bool {
        let agrees = (self.may_stand_for)(game, book)
            && (names.iter()).all(|pair| (pair.0 == book) == (pair.1 == game));
        if agrees {
            names.push((book, game));
        }
        agrees
    }
}

/// A question as the command line and the stored trees write it.
pub fn question_word(question: Question) -> String {
    match question {
        Question::Call(call) => call.to_string(),
        Question::HighLow => "highlow".into(),
        Question::Slash => "slash".into(),
        Question::Target(digit) => format!("target:{digit}"),
        Question::Reveal(place) => format!("reveal:{place}"),
    }
}

fn push_answer(path: &mut String, clue: Clue) {
    let _ = match clue {
        Clue::Call {
            answer: Answer { eat, bite },
            ..
        } => write!(path, "{eat}-{bite} "),
        Clue::HighLow(halves) => write!(path, "{halves} "),
        Clue::Slash(span) => write!(path, "{span} "),
        Clue::Target {
            place: Some(place), ..
        } => write!(path, "{place} "),
        _ => write!(path, "none "),
    };
}

impl Tree {
    /// The tree as text. It leaves out where one or two secrets are left, which needs no search.
    pub fn to_text(&self) -> String {
        let mut text = String::new();
        self.write_lines("", &mut text);
        text
    }

    fn write_lines(&self, path: &str, text: &mut String) {
        if self.secrets > 2 {
            let _ = writeln!(text, "{path}{}", question_word(self.question));
            for (clue, next) in &self.next {
                let mut path = path.to_owned();
                push_answer(&mut path, *clue);
                next.write_lines(&path, text);
            }
        }
    }
}
