//! A game with what its file says about it.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::Tree;
use super::date::Date;
use crate::game_core::othello::{Color, Game, Position, Score};
use crate::support::clean::printable;

/// An XOT game begins with this many moves that were drawn by lot.
pub(super) const XOT_PLIES: usize = 8;

/// Names and other details are cut to this many characters.
const LONGEST_DETAIL: usize = 200;

/// A game as a file holds it. A pass that is due at its end is made only if the file wrote it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameRecord {
    pub game: Game,
    pub details: Details,
    /// What was guessed or left out in reading it.
    pub notes: Vec<Note>,
    /// How many moves at the start the file marks as drawn by lot.
    pub dealt: usize,
    /// Its comments and variations, if it has any. The tree's main line is `game`.
    pub tree: Option<Tree>,
}

/// Something that a reader should be told about a game that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// A board named no side to move, so the one in `game.start()` is a guess.
    AssumedTurn,
    /// The moves came from a mirrored start, and their columns were reflected to repair that.
    Mirrored,
    /// A token could have been meant for the move of this number, and was taken for a remark.
    LeftOut { number: usize, token: String },
    /// A variation could not be played from this token on, and the rest of it became a comment.
    BadVariation { token: String },
}

impl GameRecord {
    /// How many moves at the start were nobody's choice. An event named XOT counts as that mark.
    pub fn dealt_plies(&self) -> usize {
        let is_xot = self.details.event.as_deref().is_some_and(names_xot);
        if self.dealt == 0 && is_xot && self.game.start() == Position::START {
            XOT_PLIES
        } else {
            self.dealt
        }
    }

    /// How GGF and SGF say that moves were dealt.
    pub(super) fn dealt_remark(&self) -> Option<String> {
        (self.dealt > 0).then(|| format!("{} moves dealt", self.dealt))
    }

    /// The score on the board if the game is over, and otherwise the filed result.
    pub fn outcome(&self) -> Option<Outcome> {
        let score = self.game.position().score();
        score.map(Outcome::Score).or(self.details.result)
    }
}

impl From<Game> for GameRecord {
    fn from(game: Game) -> GameRecord {
        GameRecord {
            game,
            ..GameRecord::default()
        }
    }
}

/// Who played, where and when. Text that was read from a file is safe to show.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Details {
    pub black: Option<String>,
    pub white: Option<String>,
    pub event: Option<String>,
    /// As the file spelled it.
    pub date: Option<String>,
    /// The result as filed. A game that stops early may still have one.
    pub result: Option<Outcome>,
}

impl Details {
    /// The players, the event and the date.
    pub fn texts(&self) -> [&Option<String>; 4] {
        [&self.black, &self.white, &self.event, &self.date]
    }

    pub fn texts_mut(&mut self) -> [&mut Option<String>; 4] {
        [
            &mut self.black,
            &mut self.white,
            &mut self.event,
            &mut self.date,
        ]
    }

    /// Takes from other details the texts that these lack.
    pub(super) fn fill_from(&mut self, other: Details) {
        self.black = self.black.take().or(other.black);
        self.white = self.white.take().or(other.white);
        self.event = self.event.take().or(other.event);
        self.date = self.date.take().or(other.date);
    }

    /// Both give the same player, the event or the date.
    pub(super) fn overlaps(&self, other: &Details) -> bool {
        let given = |it: &Details| [&it.black, &it.white, &it.event, &it.date].map(Option::is_some);
        given(self)
            .into_iter()
            .zip(given(other))
            .any(|(a, b)| a && b)
    }

    /// As much of the date as is sure, with the year first.
    pub fn iso_date(&self) -> Option<String> {
        Some(Date::read(self.date.as_deref()?)?.to_string())
    }

    /// The year in the date, which may also be in Unix seconds.
    pub fn year(&self) -> Option<u16> {
        Some(Date::read(self.date.as_deref()?)?.year)
    }
}

/// How a game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Score(Score),
    /// A win with no official score, as after a resignation.
    Winner(Color),
    /// A win because the other side ran out of time.
    OnTime(Color),
}

impl Outcome {
    /// `None` for a draw.
    pub fn winner(self) -> Option<Color> {
        match self {
            Outcome::Score(score) => score.winner(),
            Outcome::Winner(color) | Outcome::OnTime(color) => Some(color),
        }
    }

    /// Black's first: `34-30`, or `1-0` for a win with no score.
    pub fn points(self) -> String {
        match self {
            Outcome::Score(score) => format!("{}-{}", score.black, score.white),
            Outcome::Winner(Color::Black) | Outcome::OnTime(Color::Black) => "1-0".to_owned(),
            Outcome::Winner(Color::White) | Outcome::OnTime(Color::White) => "0-1".to_owned(),
        }
    }

    /// The outcome in which Black has this official score.
    pub(super) fn from_black_score(black: u8) -> Option<Outcome> {
        let white = 64u8.checked_sub(black)?;
        Some(Outcome::Score(Score { black, white }))
    }

    /// The outcome in which Black is ahead by `margin`. An odd one is no official score.
    pub(super) fn from_margin(margin: i32) -> Option<Outcome> {
        match (margin, margin.cmp(&0)) {
            (..-64 | 65.., _) => None,
            _ if margin % 2 == 0 => Outcome::from_black_score((32 + margin / 2) as u8),
            (_, Ordering::Greater) => Some(Outcome::Winner(Color::Black)),
            _ => Some(Outcome::Winner(Color::White)),
        }
    }
}

/// A name or the like, made safe. Blanks and question marks mean that it is unknown.
pub(super) fn detail(text: &str) -> Option<String> {
    let short: String = text.trim().chars().take(LONGEST_DETAIL).collect();
    let safe = printable(&short);
    let is_known = safe.contains(|letter| !matches!(letter, '?' | '.' | '-' | ' '));
    is_known.then(|| safe.trim().to_owned())
}

fn names_xot(text: &str) -> bool {
    let mut words = text.split(|letter: char| !letter.is_ascii_alphabetic());
    words.any(|word| word.eq_ignore_ascii_case("xot"))
}

/// How many moves were dealt, by a remark such as `XOT` or `6 moves dealt`.
pub(super) fn dealt_by(remark: &str) -> Option<usize> {
    let count = remark
        .trim()
        .strip_suffix(" moves dealt")
        .and_then(|it| it.parse().ok());
    (count.filter(|&count| count <= 60)).or(names_xot(remark).then_some(XOT_PLIES))
}
