//! The two sides of a disc.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::game_core::seat::Seat;

/// A side. `!color` is its opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Color {
    Black,
    White,
}

impl Color {
    pub const BOTH: [Color; 2] = [Color::Black, Color::White];

    pub fn of_seat(seat: Seat) -> Color {
        Color::BOTH[seat as usize]
    }

    /// Black sits first.
    pub fn seat(self) -> Seat {
        match self {
            Color::Black => Seat::First,
            Color::White => Seat::Second,
        }
    }
}

impl Not for Color {
    type Output = Color;

    fn not(self) -> Color {
        match self {
            Color::Black => Color::White,
            Color::White => Color::Black,
        }
    }
}
