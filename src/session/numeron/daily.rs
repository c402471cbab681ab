//! The daily Numer0n: one secret for each date, the same for everyone.

use jiff::civil::Date;
use sha2::{Digest, Sha256};

use super::{NumeronSession, Seed};
use crate::game_core::numeron::{Code, Digit, Length};

const LENGTH: Length = Length::DEFAULT;

/// The day of daily number 1.
pub const FIRST_DAY: Date = Date::constant(2026, 1, 1);

pub fn number(date: Date) -> i32 {
    1 + (date - FIRST_DAY).get_days()
}

/// The secret of a day gone by may be known, as with a chosen seed.
pub fn game_on(date: Date, today: Date) -> NumeronSession {
    let mut game = game(date);
    game.marks.seeded = date < today;
    game
}

/// The game of a date, not yet begun.
pub fn game(date: Date) -> NumeronSession {
    NumeronSession {
        daily: Some(date),
        ..NumeronSession::solo_against(secret(date), Seed::chosen_or_fresh(None))
    }
}

/// Every release must agree on this, so it uses no random generator. `docs/records.md` states it.
fn secret(date: Date) -> Code {
    let hash = Sha256::digest(format!("biteflip daily {date}"));
    let mut number = (hash.iter().take(4)).fold(0, |number, &byte| number << 8 | u32::from(byte));
    let mut unused: Vec<Digit> = Digit::all().collect();
    let digits: Vec<Digit> = (LENGTH.places())
        .map(|_| {
            let choices = unused.len() as u32;
            let digit = unused.remove((number % choices) as usize);
            number /= choices;
            digit
        })
        .collect();
    Code::new(&digits).expect("no digit is taken twice")
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use jiff::ToSpan;
    use jiff::civil::date;

    use super::*;
    use crate::game_core::seat::Seat;

    #[test]
    fn the_secret_of_a_date_never_changes() {
        for (day, number) in [
            (date(2026, 12, 25), "230"),
            (date(2027, 1, 1), "580"),
            (date(2028, 2, 29), "132"),
        ] {
            let game = game(day);
            assert_eq!(game.secret(Seat::Second), number.parse().ok());
            assert!(!game.marks.seeded);
        }
    }

    #[test]
    fn every_number_gets_its_day() {
        let days = date(2026, 1, 1).series(1.day()).take(10_000);
        assert_eq!(days.map(secret).collect::<HashSet<_>>().len(), 720);
    }
}
