//! A player's notes on which digit may stand where.

use serde::{Deserialize, Serialize};

use crate::game_core::numeron::{Digit, DigitSet, Length, Place};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mark {
    #[default]
    Open,
    No,
    Yes,
}

impl Mark {
    const LETTERS: [(Mark, char); 3] = [(Mark::Open, '.'), (Mark::No, 'x'), (Mark::Yes, 'o')];

    fn letter(self) -> char {
        Mark::LETTERS[self as usize].1
    }
}

/// A grid of places by digits. It is saved as one string for each place, such as `xx..o.....`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Memo(Box<[[Mark; 10]; 10]>);

impl Memo {
    pub fn mark(&self, place: Place, digit: Digit) -> Mark {
        self.0[place.index()][usize::from(digit.get())]
    }

    pub fn set(&mut self, place: Place, digit: Digit, mark: Mark) {
        self.0[place.index()][usize::from(digit.get())] = mark;
    }

    /// Goes from open to no, to yes, and back to open.
    pub fn cycle(&mut self, place: Place, digit: Digit) {
        let mark = &mut self.0[place.index()][usize::from(digit.get())];
        *mark = match mark {
            Mark::Open => Mark::No,
            Mark::No => Mark::Yes,
            Mark::Yes => Mark::Open,
        };
    }

    /// Marks a digit as absent from every place, or opens it again if it was so marked.
    pub fn toggle_digit(&mut self, digit: Digit, length: Length) {
        let mark = match self.ruled_out(length).contains(digit) {
            true => Mark::Open,
            false => Mark::No,
        };
        for place in length.places() {
            self.0[place.index()][usize::from(digit.get())] = mark;
        }
    }

    /// The digits that are marked as absent from every place.
    pub fn ruled_out(&self, length: Length) -> DigitSet {
        let is_out =
            |&digit: &Digit| (length.places()).all(|place| self.mark(place, digit) == Mark::No);
        Digit::all().filter(is_out).collect()
    }
}

impl From<Memo> for Vec<String> {
    fn from(Memo(rows): Memo) -> Vec<String> {
        let used = rows
            .iter()
            .rposition(|row| *row != [Mark::Open; 10])
            .map_or(0, |last| last + 1);
        rows[..used]
            .iter()
            .map(|row| row.iter().map(|mark| mark.letter()).collect())
            .collect()
    }
}

impl TryFrom<Vec<String>> for Memo {
    type Error = &'static str;

    fn try_from(rows: Vec<String>) -> Result<Memo, Self::Error> {
        const RULE: &str = "a memo has at most ten rows, each ten of '.', 'x' and 'o'";
        let read = |letter| {
            Mark::LETTERS
                .iter()
                .find(|(_, known)| *known == letter)
                .map(|(mark, _)| *mark)
        };
        let mut memo = Memo::default();
        for (index, row) in rows.iter().enumerate() {
            let marks: Vec<Mark> = row.chars().map(read).collect::<Option<_>>().ok_or(RULE)?;
            *memo.0.get_mut(index).ok_or(RULE)? = marks.try_into().map_err(|_| RULE)?;
        }
        Ok(memo)
    }
}
