//! Codes laid out so that 32 of them are answered at once.

use super::kernel::{self, LANES, Row, Table};
use crate::game_core::numeron::{Answer, Code, Digit, DigitSet, Length};

/// The code of digits that are known to differ.
pub fn code_of(digits: &[Digit]) -> Code {
    Code::new(digits).expect("the solver only arranges one to ten different digits")
}

/// Every code of a length that `allowed` permits, ascending. Given the digits used so far, it
/// says which may come next.
pub fn codes_where(length: Length, allowed: impl Fn(DigitSet) -> DigitSet) -> Vec<Code> {
    fn extend(
        digits: &mut [Digit],
        used: DigitSet,
        allowed: &impl Fn(DigitSet) -> DigitSet,
        codes: &mut Vec<Code>,
    ) {
        let (place, mut open) = (usize::from(used.len()), allowed(used).0 & !used.0);
        while let Some(digit) = Digit::new(open.trailing_zeros() as u8) {
            open &= open - 1;
            digits[place] = digit;
            if place + 1 == digits.len() {
                codes.push(code_of(digits));
            } else {
                extend(digits, DigitSet(used.0 | 1 << digit.get()), allowed, codes);
            }
        }
    }
    let mut codes = Vec::new();
    let mut digits: Vec<Digit> = Digit::all().take(length.digits()).collect();
    extend(&mut digits, DigitSet::default(), &allowed, &mut codes);
    codes
}

/// Every code of a length, ascending.
pub fn all_codes(length: Length) -> Vec<Code> {
    codes_where(length, |_| DigitSet(u16::MAX))
}

/// Packs an answer into a byte below [`slots`], so that it can be added up place by place.
pub fn slot(answer: Answer, length: Length) -> u8 {
    answer.eat * (length.get() + 1) + answer.bite
}

/// How many values [`slot`] spans. The last is a hit.
pub fn slots(length: Length) -> usize {
    length.digits() * (length.digits() + 1) + 1
}

/// One for each digit of a code, and zero for the others.
pub fn bite_table(code: Code) -> Table {
    // Built in a register: a table that is written a byte at a time is slow to read back.
    let set = |table: u128, digit: &Digit| table | 1 << (8 * digit.get());
    code.digits().iter().fold(0, set).to_le_bytes()
}

/// Adds a code's key to `tables`: for each place, what each digit there adds to the [`slot`] of
/// the answer. Call and secret can trade roles, since the answer is the same.
pub fn push_key(code: Code, tables: &mut Vec<Table>) {
    let bites = bite_table(code);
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
