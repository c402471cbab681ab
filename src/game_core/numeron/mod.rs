//! The rules of Numer0n.
//!
//! A [`Record`] is everything that both players know. A [`Table`] is a record with the secrets that
//! are kept in this process, and answers questions about them.

mod action;
mod audit;
mod carried;
mod clue;
mod code;
mod item;
mod record;
mod rules;
mod table;
#[cfg(test)]
mod tests;

pub use action::{Action, Event, Intent, Refusal};
pub use audit::{Falsehood, audit};
pub use clue::{Answer, Clue, Halves, Question};
pub use code::{Code, CodeError, Digit, DigitSet, Half, Length, Place};
pub use item::{Item, ItemSet};
pub use record::{Outcome, Record, Step};
pub use rules::{BestOf, Format, ItemRule, Rules, TurnTime};
pub use table::Table;
