//! A game with what its file says about it.

use std::cmp::Ordering;

use crate::game_core::othello::{Color, Game, Position, Score, Square};
use crate::support::clean::{narrow, printable};

/// Names and other details are cut to this many characters.
const LONGEST_DETAIL: usize = 200;

/// A game as a file holds it. A pass that is due at its end is made only if the file wrote it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameRecord {
    pub game: Game,
    pub details: Details,
    /// A board string named no side to move, so the one in `game.start()` is a guess.
    pub assumed_turn: bool,
    /// The moves came from a mirrored start, and their columns were reflected to repair that.
    pub mirrored: bool,
    /// A sentence after the moves names this square, which could have been played next.
    pub left_out: Option<Square>,
    /// The file marks the game as XOT, in which the first eight moves are drawn by lot.
    pub xot: bool,
}

impl GameRecord {
    /// How many moves at the start were nobody's choice. An event named XOT counts as that mark.
    pub fn dealt_plies(&self) -> usize {
        let event = self.details.event.as_deref().unwrap_or_default();
        let mut words = event.split(|letter: char| !letter.is_ascii_alphabetic());
        let is_xot = self.xot || words.any(|word| word.eq_ignore_ascii_case("xot"));
        if is_xot && self.game.start() == Position::START {
            8
        } else {
            0
        }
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
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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
    /// The year in the date, which may also be in Unix seconds.
    pub fn year(&self) -> Option<u16> {
        let date = narrow(self.date.as_deref()?);
        if let (9..=10, Ok(seconds)) = (date.len(), date.parse()) {
            let moment = jiff::Timestamp::from_second(seconds).ok()?;
            let year = jiff::tz::Offset::UTC.to_datetime(moment).year();
            return year.try_into().ok();
        }
        date.split(|letter: char| !letter.is_ascii_digit())
            .find(|digits| matches!(digits.len(), 4 | 8))
            .and_then(|digits| digits[..4].parse().ok())
    }
}

/// How a game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Score(Score),
    /// A win with no official score, as after a resignation.
    Winner(Color),
}

impl Outcome {
    /// `None` for a draw.
    pub fn winner(self) -> Option<Color> {
        match self {
            Outcome::Score(score) => score.winner(),
            Outcome::Winner(color) => Some(color),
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
