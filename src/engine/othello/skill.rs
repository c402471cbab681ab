//! The opponent that keeps pace: a strength between the levels, which follows the player's results.

use std::cmp::Ordering;
use std::fmt;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::level::{Level, NotALevel};
use crate::game_core::chance::Chance;

const TENTHS: u8 = 10;

/// The most and the least that one game moves the skill, in levels.
const LONGEST_STEP: f32 = 1.0;
const SHORTEST_STEP: f32 = 0.2;

/// A strength from level 1.0 to level 10.0, in tenths. It is stored as that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Skill(u8);

/// A finished game against the opponent that keeps pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PacedGame {
    /// How well the opponent played.
    pub skill: Skill,
    /// `Greater` if the player won, and `Less` if the opponent did.
    pub result: Ordering,
}

impl Skill {
    /// The skill for the game after `games`, which are oldest first. It rises after the player's win
    /// and falls after a loss: in short steps once the two take turns, and in longer ones during a run.
    pub fn after(games: impl IntoIterator<Item = PacedGame>) -> Skill {
        let mut next = Skill::from(Level::DEFAULT);
        let mut step = LONGEST_STEP;
        let mut latest = Ordering::Equal;
        let mut run = 0;
        for PacedGame { skill, result } in games {
            if result == Ordering::Equal {
                next = skill;
                continue;
            }
            if result == latest.reverse() {
                step = (step * 0.6).max(SHORTEST_STEP);
                run = 0;
            } else if run >= 3 {
                step = (step * 1.5).min(LONGEST_STEP);
            }
            latest = result;
            run += 1;
            next = skill.moved_by(if result.is_gt() { step } else { -step });
        }
        next
    }

    /// The level to play one move at. At 6.3 it is level 7 three times in ten, and otherwise level 6.
    pub fn level_for_move(self, chance: &mut Chance) -> Level {
        let above = chance.random_range(0..TENTHS) < self.0 % TENTHS;
        Level::new(self.0 / TENTHS + u8::from(above)).unwrap_or(Level::STRONGEST)
    }

    /// The level that it is most like.
    pub fn nearest_level(self) -> Level {
        Level::new((self.0 + TENTHS / 2) / TENTHS).unwrap_or(Level::STRONGEST)
    }

    fn moved_by(self, levels: f32) -> Skill {
        let tenths = f32::from(self.0) + (levels * f32::from(TENTHS)).round();
        Skill((tenths as u8).clamp(TENTHS, Level::STRONGEST.get() * TENTHS))
    }
}

impl From<Level> for Skill {
    fn from(level: Level) -> Skill {
        Skill(level.get() * TENTHS)
    }
}

impl From<Skill> for f64 {
    fn from(skill: Skill) -> f64 {
        f64::from(skill.0) / f64::from(TENTHS)
    }
}

impl TryFrom<f64> for Skill {
    type Error = NotALevel;

    fn try_from(levels: f64) -> Result<Skill, NotALevel> {
        if !(1.0..=f64::from(Level::STRONGEST.get())).contains(&levels) {
            return Err(NotALevel);
        }
        Ok(Skill((levels * f64::from(TENTHS)).round() as u8))
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{:.1}", f64::from(*self)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game_core::chance::seeded;

    /// The skill of each game in a row of wins, losses and draws, and of the game after them.
    fn skills(results: &str) -> String {
        let mut games = Vec::new();
        for letter in results.chars() {
            let result = match letter {
                'W' => Ordering::Greater,
                'L' => Ordering::Less,
                _ => Ordering::Equal,
            };
            let skill = Skill::after(games.clone());
            games.push(PacedGame { skill, result });
        }
        let played = games.iter().map(|game| format!("{} ", game.skill));
        format!("{}{}", played.collect::<String>(), Skill::after(games))
    }

    #[test]
    fn steps_shorten_as_wins_and_losses_take_turns_and_lengthen_in_a_run() {
        assert_eq!(skills(""), "2.0");
        assert_eq!(skills("WWLDWLW"), "2.0 3.0 4.0 3.4 3.4 3.8 3.6 3.8");
        assert!(skills("WLWLWWWWWW").ends_with("2.6 2.8 3.0 3.2 3.5 4.0 4.7"));
    }

    #[test]
    fn a_skill_stays_within_the_levels() {
        assert_eq!(skills("LLL"), "2.0 1.0 1.0 1.0");
        assert!(skills(&"W".repeat(12)).ends_with("10.0 10.0"));
    }

    #[test]
    fn a_skill_mixes_the_two_levels_around_it() {
        let mut chance = seeded(0);
        let mut sum_of_a_thousand = |skill: Skill| -> u32 {
            let levels = (0..1000).map(|_| skill.level_for_move(&mut chance).get());
            levels.map(u32::from).sum()
        };
        assert!((6250..6350).contains(&sum_of_a_thousand(Skill(63))));
        assert_eq!(sum_of_a_thousand(Skill(60)), 6000);
        assert_eq!(sum_of_a_thousand(Skill(100)), 10_000);
        let nearest = [64, 65].map(|tenths| Skill(tenths).nearest_level().get());
        assert_eq!(nearest, [6, 7]);
    }

    #[test]
    fn a_skill_is_stored_as_a_number_of_levels() {
        assert_eq!(serde_json::to_string(&Skill(63)).unwrap(), "6.3");
        assert_eq!(serde_json::from_str::<Skill>("6.3").unwrap(), Skill(63));
        assert!(serde_json::from_str::<Skill>("0.9").is_err());
        assert!(serde_json::from_str::<Skill>("10.1").is_err());
    }
}
