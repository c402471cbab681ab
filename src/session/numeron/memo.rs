//! A player's notes on which digit may stand where.

use serde::{Deserialize, Serialize};

use crate::game_core::numeron::{Clue, Digit, DigitSet, Length, Place};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mark {
    #[default]
    Open,
    No,
    Yes,
    /// The digit is not in the number at all.
    Out,
    /// The digit is in the number, perhaps here: what a BITE tells.
    In,
}

impl Mark {
    const ALL: [Mark; 5] = [Mark::Open, Mark::No, Mark::Yes, Mark::Out, Mark::In];
    const LETTERS: &str = ".xoni";

    pub fn is_no(self) -> bool {
        matches!(self, Mark::No | Mark::Out)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Cell {
    mark: Mark,
    /// The number has been altered since, in a way that may have made the mark untrue.
    is_doubtful: bool,
}

/// A grid of places by digits. It is saved as one string for each place, such as `xx..o.....`,
/// with a capital for a doubtful mark.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Memo(Box<[[Cell; 10]; 10]>);

impl Memo {
    fn cell(&self, place: Place, digit: Digit) -> Cell {
        self.0[place.index()][usize::from(digit.get())]
    }

    pub fn mark(&self, place: Place, digit: Digit) -> Mark {
        self.cell(place, digit).mark
    }

    pub fn is_doubtful(&self, place: Place, digit: Digit) -> bool {
        self.cell(place, digit).is_doubtful
    }

    pub fn set(&mut self, place: Place, digit: Digit, mark: Mark) {
        let is_doubtful = false;
        self.0[place.index()][usize::from(digit.get())] = Cell { mark, is_doubtful };
    }

    /// Goes from open to no, to yes, and back to open. A doubtful mark is wiped.
    pub fn cycle(&mut self, place: Place, digit: Digit) {
        let mark = match self.mark(place, digit) {
            _ if self.is_doubtful(place, digit) => Mark::Open,
            Mark::Open | Mark::In => Mark::No,
            Mark::No | Mark::Out => Mark::Yes,
            Mark::Yes => Mark::Open,
        };
        self.set(place, digit, mark);
    }

    /// Goes from open to out of the number, to in it, and back to open. Marks of one place stay.
    pub fn cycle_digit(&mut self, digit: Digit, length: Length) {
        let has = |mark| length.places().any(|place| self.mark(place, digit) == mark);
        let is_crossed_out = length
            .places()
            .all(|place| self.mark(place, digit) == Mark::No);
        let mark = match (has(Mark::Out), has(Mark::In) || is_crossed_out) {
            (true, _) => Mark::In,
            (_, true) => Mark::Open,
            _ => Mark::Out,
        };
        for place in length.places() {
            let is_own = matches!(self.mark(place, digit), Mark::No | Mark::Yes);
            if !is_own || is_crossed_out || self.is_doubtful(place, digit) {
                self.set(place, digit, mark);
            }
        }
    }

    /// Marks a digit as absent from every place, or opens it again if it was so marked.
    pub fn toggle_digit(&mut self, digit: Digit, length: Length) {
        let is_out = self.ruled_out(length).contains(digit);
        for place in length.places() {
            self.set(place, digit, if is_out { Mark::Open } else { Mark::No });
        }
    }

    /// The digits that are surely marked as absent from every place.
    pub fn ruled_out(&self, length: Length) -> DigitSet {
        let is_no =
            |place, digit| self.mark(place, digit).is_no() && !self.is_doubtful(place, digit);
        Digit::all()
            .filter(|&digit| length.places().all(|place| is_no(place, digit)))
            .collect()
    }

    /// Casts doubt on the marks that a SHUFFLE or a CHANGE may have made untrue.
    pub fn outdate(&mut self, clue: Clue, length: Length) {
        let out = self.ruled_out(length);
        for (place, row) in length.places().zip(self.0.iter_mut()) {
            for (digit, cell) in Digit::all().zip(row) {
                cell.is_doubtful |= match (clue, cell.mark) {
                    (_, Mark::Open) => false,
                    (Clue::Shuffle, mark) => mark != Mark::In && !out.contains(digit),
                    (Clue::Change { place: at, half }, mark) => {
                        digit.half() == half && (at == place || mark == Mark::In)
                    }
                    _ => false,
                };
            }
        }
    }
}

impl From<Memo> for Vec<String> {
    fn from(Memo(rows): Memo) -> Vec<String> {
        let letter = |cell: &Cell| {
            let letter = char::from(Mark::LETTERS.as_bytes()[cell.mark as usize]);
            if cell.is_doubtful {
                letter.to_ascii_uppercase()
            } else {
                letter
            }
        };
        let last = rows.iter().rposition(|row| *row != [Cell::default(); 10]);
        let used = &rows[..last.map_or(0, |last| last + 1)];
        used.iter()
            .map(|row| row.iter().map(letter).collect())
            .collect()
    }
}

impl TryFrom<Vec<String>> for Memo {
    type Error = &'static str;

    fn try_from(rows: Vec<String>) -> Result<Memo, Self::Error> {
        const RULE: &str = "a memo has at most ten rows, each ten of '.', 'x', 'o', 'n' and 'i'";
        let read = |letter: char| {
            Some(Cell {
                mark: Mark::ALL[Mark::LETTERS.find(letter.to_ascii_lowercase())?],
                is_doubtful: letter.is_ascii_uppercase(),
            })
        };
        let mut memo = Memo::default();
        for (index, row) in rows.iter().enumerate() {
            let cells: Vec<Cell> = row.chars().map(read).collect::<Option<_>>().ok_or(RULE)?;
            *memo.0.get_mut(index).ok_or(RULE)? = cells.try_into().map_err(|_| RULE)?;
        }
        Ok(memo)
    }
}
