//! Codes laid out so that 32 of them are answered at once.

use super::kernel::{self, LANES, Row, Table};
use crate::game_core::numeron::{Answer, Code, Digit, Length};

/// The code of digits that are known to differ.
pub fn code_of(digits: &[Digit]) -> Code {
    Code::new(digits).expect("the solver only arranges one to ten different digits")
}

/// Every code of a length for which `may_follow` allows each digit after those before it,
/// ascending.
pub fn codes_where(length: Length, may_follow: &impl Fn(&[Digit], Digit) -> bool) -> Vec<Code> {
    fn extend(
        start: &mut Vec<Digit>,
        length: Length,
        may_follow: &impl Fn(&[Digit], Digit) -> bool,
        codes: &mut Vec<Code>,
    ) {
        if start.len() == length.digits() {
            return codes.push(code_of(start));
        }
        for digit in Digit::all() {
            if !start.contains(&digit) && may_follow(start, digit) {
                start.push(digit);
                extend(start, length, may_follow, codes);
                start.pop();
            }
        }
    }
    let mut codes = Vec::new();
    extend(&mut Vec::new(), length, may_follow, &mut codes);
    codes
}

/// Every code of a length, ascending.
pub fn all_codes(length: Length) -> Vec<Code> {
    codes_where(length, &|_, _| true)
}

/// Packs an answer into a byte below [`slots`], so that it can be added up place by place.
pub fn slot(answer: Answer, length: Length) -> u8 {
    answer.eat * (length.get() + 1) + answer.bite
}

/// How many values [`slot`] spans. The last is a hit.
pub fn slots(length: Length) -> usize {
    length.digits() * (length.digits() + 1) + 1
}

/// Adds a code's key to `tables`: for each place, what each digit there adds to the [`slot`] of
/// the answer. Call and secret can trade roles, since the answer is the same.
pub fn push_key(code: Code, tables: &mut Vec<Table>) {
    let mut bites = Table::default();
    for digit in code.digits() {
        bites[usize::from(digit.get())] = 1;
    }
    let start = tables.len();
    tables.resize(start + code.length().digits(), bites);
    for (table, digit) in tables[start..].iter_mut().zip(code.digits()) {
        table[usize::from(digit.get())] = code.length().get() + 1;
    }
}

/// Codes in batches of [`LANES`], where a batch has one row of digits for each place.
pub struct Columns {
    codes: Vec<Code>,
    rows: Vec<Row>,
    places: usize,
}

impl Columns {
    pub fn new(length: Length, codes: Vec<Code>) -> Columns {
        let places = length.digits();
        let mut rows = vec![Row::default(); codes.len().div_ceil(LANES) * places];
        for (batch, codes) in rows.chunks_mut(places).zip(codes.chunks(LANES)) {
            for (lane, code) in codes.iter().enumerate() {
                for (row, digit) in batch.iter_mut().zip(code.digits()) {
                    row[lane] = digit.get();
                }
            }
        }
        Columns {
            codes,
            rows,
            places,
        }
    }

    pub fn codes(&self) -> &[Code] {
        &self.codes
    }

    /// Each batch's codes and rows. The last may have fewer codes than lanes.
    pub fn batches(&self) -> impl Iterator<Item = (&[Code], &[Row])> {
        (self.codes.chunks(LANES)).zip(self.rows.chunks_exact(self.places))
    }

    /// The [`slot`] of each code's answer to a key, written in `buffer`.
    pub fn answers<'a>(&self, key: &[Table], buffer: &'a mut Vec<Row>) -> &'a [u8] {
        buffer.resize(self.codes.len().div_ceil(LANES), Row::default());
        kernel::answer(&self.rows, key, buffer);
        &buffer.as_flattened()[..self.codes.len()]
    }
}
