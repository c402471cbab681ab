//! The rules of Numer0n.
//!
//! A [`Record`] is everything that both players know. A [`Keeper`] holds one secret and answers
//! questions about it. A [`Table`] is a record with the keepers that are in this process.

mod action;
mod audit;
mod carried;
mod clue;
mod code;
mod item;
mod keeper;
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
pub use keeper::Keeper;
pub use record::{Outcome, Record, Step};
pub use rules::{BestOf, Format, ItemRule, Rules, TurnTime};
pub use table::Table;
