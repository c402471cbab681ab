//! What is chosen before a game of Numer0n.

use serde::{Deserialize, Serialize};

use super::{NumeronSession, Seating};
use crate::engine::numeron::Level;
use crate::game_core::numeron::{BestOf, Format, ItemRule, Length, Rules, TurnTime};
use crate::game_core::seat::Seat;
use crate::session::{AssistantSession, Seed, Session};

/// Who calls first against the CPU.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FirstCall {
    Person,
    Cpu,
    Toss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// Find a drawn number in as few calls as you can
    Solo,
    /// A duel against the CPU
    Cpu,
    /// A duel between two people at one keyboard
    Two,
    /// Advice for a game played with cards
    Assist,
}

/// The choices made before a game, on the set-up screen or the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default = "Setup::offered")]
pub struct Setup {
    pub mode: Mode,
    pub digits: Length,
    pub level: Level,
    pub solo_items: ItemRule,
    pub duel_items: ItemRule,
    pub match_items: ItemRule,
    pub equal_turns: bool,
    pub best_of: Option<BestOf>,
    pub clock: Option<TurnTime>,
    pub first_call: FirstCall,
}

impl Default for Setup {
    fn default() -> Setup {
        let (solo, duel) = (Rules::solo(Length::DEFAULT), Rules::duel(Length::DEFAULT));
        Setup {
            mode: Mode::Solo,
            digits: Length::DEFAULT,
            level: Level::Normal,
            solo_items: solo.items,
            duel_items: duel.items,
            match_items: ItemRule::All,
            equal_turns: duel.equal_turns,
            best_of: None,
            clock: None,
            first_call: FirstCall::Person,
        }
    }
}

impl Setup {
    /// What the set-up screen offers until something else is chosen.
    pub fn offered() -> Setup {
        Setup {
            best_of: Some(BestOf::Three),
            ..Setup::default()
        }
    }

    /// The choice of items that applies to a format.
    pub fn items(&mut self, format: Format) -> &mut ItemRule {
        match (format, self.best_of) {
            (Format::Solo, _) => &mut self.solo_items,
            (Format::Duel, None) => &mut self.duel_items,
            (Format::Duel, Some(_)) => &mut self.match_items,
        }
    }

    pub fn rules(mut self, format: Format) -> Rules {
        Rules {
            format,
            length: self.digits,
            items: *self.items(format),
            equal_turns: self.equal_turns,
            best_of: self.best_of.filter(|_| format == Format::Duel),
            clock: self.clock.filter(|_| format == Format::Duel),
        }
    }

    pub fn start(self, seed: Seed) -> Session {
        let seating = match self.mode {
            Mode::Solo => Seating::Solo,
            Mode::Cpu => Seating::Cpu {
                level: self.level,
                person: match self.first_call {
                    FirstCall::Person => Seat::First,
                    FirstCall::Cpu => Seat::Second,
                    FirstCall::Toss => Seat::BOTH[seed.value as usize % 2],
                },
            },
            Mode::Two => Seating::Shared,
            Mode::Assist => {
                return Session::Assistant(AssistantSession::new(self.digits));
            }
        };
        Session::Numeron(NumeronSession::new(
            self.rules(seating.format()),
            seating,
            seed,
        ))
    }
}
