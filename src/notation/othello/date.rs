//! Dates, which every program spells in its own way.

use std::fmt;

use crate::support::clean::narrow;

const MONTHS: [&str; 12] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
];

/// As much of a date as is sure. It is written as in ISO 8601: `2025-03-04`, `2025-03` or `2025`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    pub year: u16,
    month: Option<i8>,
    day: Option<i8>,
}

impl Date {
    /// Reads any order of year, month and day, or Unix seconds. Of `03/04/2025` only the year is sure.
    pub fn read(text: &str) -> Option<Date> {
        let text = narrow(text).to_lowercase();
        if let (9..=10, Ok(seconds)) = (text.len(), text.parse()) {
            let date =
                jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::from_second(seconds).ok()?);
            return Some(Date::new(
                date.year().try_into().ok()?,
                Some(date.month()),
                Some(date.day()),
            ));
        }
        let numbers = text.split(|it: char| !it.is_ascii_digit() && it != '?');
        let numbers: Vec<&str> = numbers.filter(|it| !it.is_empty()).collect();
        let is_year = |it: &&str| matches!(it.len(), 4 | 8) && !it[..4].contains('?');
        let at = numbers.iter().position(is_year)?;
        let year = numbers[at][..4].parse().ok()?;
        let number = |at: usize| numbers.get(at)?.parse::<i8>().ok();
        let named = (1..).zip(MONTHS).find(|(_, name)| text.contains(name));
        Some(match (named, at) {
            _ if numbers[at].len() == 8 => Date::new(
                year,
                numbers[at][4..6].parse().ok(),
                numbers[at][6..].parse().ok(),
            ),
            (Some((month, _)), _) => Date::new(year, Some(month), number(usize::from(at == 0))),
            (None, 0) => Date::new(year, number(1), number(2)),
            (None, _) => match (number(0), number(1)) {
                (Some(day), Some(month)) if day > 12 || day == month => {
                    Date::new(year, Some(month), Some(day))
                }
                (Some(month), Some(day @ 13..)) => Date::new(year, Some(month), Some(day)),
                _ => Date::new(year, None, None),
            },
        })
    }

    fn new(year: u16, month: Option<i8>, day: Option<i8>) -> Date {
        let month = month.filter(|month| (1..=12).contains(month));
        let exists = |&day: &i8| {
            month.is_some_and(|month| jiff::civil::Date::new(year as i16, month, day).is_ok())
        };
        Date {
            year,
            month,
            day: day.filter(exists),
        }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:04}", self.year)?;
        (self.month.iter().chain(&self.day)).try_for_each(|part| write!(f, "-{part:02}"))
    }
}
