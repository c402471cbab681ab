//! The characters whose faces stand for opponents and players.

use serde::{Deserialize, Serialize};

use crate::engine::{numeron, othello};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Character {
    Chick,
    Kitten,
    Rabbit,
    Panda,
    Fox,
    Owl,
    Wolf,
    Eagle,
    Tiger,
    Dragon,
    /// The Othello opponent that keeps pace.
    Monkey,
    Frog,
    Puppy,
    Raccoon,
    Wizard,
    Bear,
    Penguin,
    Piglet,
    Koala,
    Robot,
    Hamster,
    Sheep,
    Lion,
    Unicorn,
    Turtle,
}

use Character::*;

impl Character {
    /// No CPU has one of these.
    pub const FOR_PLAYERS: [Character; 5] = [Bear, Penguin, Piglet, Koala, Robot];
    /// More faces for players, which stars win.
    pub const PRIZES: [Character; 4] = [Hamster, Sheep, Lion, Unicorn];
    pub const COACH: Character = Turtle;

    pub fn of_othello_level(level: othello::Level) -> Character {
        let weakest_first = [
            Chick, Kitten, Rabbit, Panda, Fox, Owl, Wolf, Eagle, Tiger, Dragon,
        ];
        weakest_first[usize::from(level.get()) - 1]
    }

    pub fn of_numeron_level(level: numeron::Level) -> Character {
        match level {
            numeron::Level::Easy => Frog,
            numeron::Level::Normal => Puppy,
            numeron::Level::Hard => Raccoon,
            numeron::Level::Master => Wizard,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mood {
    Calm,
    Happy,
    /// Sorry, with no tears. Never for a player's own face.
    Sad,
    Surprised,
    Thinking,
}
