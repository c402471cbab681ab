//! How a session gets its optional parts, and how one game leads to the next.

use std::sync::Arc;

use super::setup::dealing_chance;
use super::{Clock, Opening, OthelloSession, Outcome, Seating, TimeControl};
use crate::engine::othello::Skill;
use crate::game_core::othello::Color;
use crate::notation::othello::OpeningList;
use crate::session::{People, RecordFlags, Seed};

impl OthelloSession {
    /// Says how the game's first position and moves came about.
    pub fn with_opening(self, opening: Opening) -> OthelloSession {
        OthelloSession { opening, ..self }
    }

    /// Deals a random opening from the user's own list, in place of the built-in one.
    pub fn dealt_from(self, list: Option<Arc<OpeningList>>) -> OthelloSession {
        let Some(list) = list.filter(|_| self.opening == Opening::Balanced) else {
            return self;
        };
        let mut game = list.deal(&mut dealing_chance(self.seed));
        let dealt = Some(game.plies().len());
        game.pass_if_forced();
        OthelloSession {
            game,
            dealt,
            list: Some(list),
            ..self
        }
    }

    /// Says that the first plies came from the user's own list of openings.
    pub fn with_dealt(self, dealt: Option<usize>) -> OthelloSession {
        let dealt = dealt.map(|plies| plies.min(self.game.plies().len()));
        OthelloSession { dealt, ..self }
    }

    pub fn with_people(self, people: People) -> OthelloSession {
        OthelloSession { people, ..self }
    }

    /// Starts both clocks afresh, or leaves the game without any.
    pub fn with_time_control(self, control: Option<TimeControl>) -> OthelloSession {
        let clock = control.map(Clock::new);
        OthelloSession { clock, ..self }
    }

    /// Makes the CPU, if a person plays against it, the opponent that keeps pace.
    pub fn with_skill(self, skill: Option<Skill>) -> OthelloSession {
        let (Some(skill), Seating::Cpu { person, .. }) = (skill, self.seating) else {
            return self;
        };
        let level = skill.nearest_level();
        OthelloSession {
            seating: Seating::Cpu { level, person },
            skill: Some(skill),
            ..self
        }
    }

    /// Puts back what a saved game holds beside its set-up and its moves.
    pub fn restored(
        self,
        marks: RecordFlags,
        resigned: Option<Color>,
        clock: Option<Clock>,
    ) -> OthelloSession {
        OthelloSession {
            marks,
            resigned,
            clock,
            ..self
        }
    }

    pub fn with_seating(self, seating: Seating) -> OthelloSession {
        OthelloSession { seating, ..self }
    }

    /// A new game with the colours exchanged. A handicap stays with its player, who keeps their
    /// colour. A chosen seed goes on to the next, so that a whole series repeats.
    pub fn rematch(&self, fresh_seed: u64) -> OthelloSession {
        let seed = Seed {
            value: match self.marks.seeded {
                true => self.seed.wrapping_add(1),
                false => fresh_seed,
            },
            chosen: self.marks.seeded,
        };
        let winner = self.outcome().and_then(Outcome::winner);
        let opening = match (self.opening, self.seating) {
            (Opening::Given, _) => Opening::Standard,
            (opening, Seating::Shared) => opening.after_result(winner),
            (opening, _) => opening,
        };
        let (seating, people) = match self.opening {
            Opening::Handicap { .. } => (self.seating, self.people.clone()),
            // The names in a file are those of whoever played its moves.
            Opening::Given if self.people.players == Default::default() => {
                (self.seating.swapped(), People::default())
            }
            _ => (self.seating.swapped(), self.people.swapped()),
        };
        OthelloSession::new(seating, opening, seed)
            .dealt_from(self.list.clone())
            .with_people(people)
            .with_skill(self.skill)
            .with_time_control(self.clock().map(Clock::control))
    }
}
