//! Looks back over a game: how good each call and item was, and how lucky.

mod draw;
mod race;
mod table;
#[cfg(test)]
mod tests;

use crate::engine::numeron::{self as engine, ClueReview};
use crate::game_core::numeron::{Clue, Format, ItemRule, Length};
use crate::game_core::seat::Seat;
use crate::session::{AssistantSession, NumeronSession};
use crate::text::numeron::review::ReviewText;
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane};
use crate::ui::framework::job::Later;
use crate::ui::framework::keymap::Command;
use crate::ui::widgets::list::Selection;

/// One player's calls and items.
pub struct Review {
    length: Length,
    items: ItemRule,
    clues: Vec<Clue>,
    /// Whose they are, unless they are those of the one person here.
    owner: Option<(NumeronSession, Seat)>,
    rows: Later<Vec<ClueReview>>,
    selection: Selection,
    /// Skill and bits take the place of words.
    in_bits: bool,
    is_for_young_reader: bool,
}

impl Review {
    /// A duel opens as a race.
    pub fn of_game(session: &NumeronSession) -> Box<dyn Screen> {
        match session.record().rules().format {
            Format::Duel => Box::new(race::Race::of(session)),
            Format::Solo => Box::new(Review::of_side(session, Seat::First)),
        }
    }

    fn of_side(session: &NumeronSession, seat: Seat) -> Review {
        let record = session.record();
        Review {
            items: record.rules().items,
            owner: (session.seating().person() != Some(seat)).then(|| (session.clone(), seat)),
            ..Review::new(session.length(), record.clues_about(seat.other()))
        }
    }

    pub fn of_notes(session: &AssistantSession) -> Review {
        Review::new(session.length(), session.clues().into())
    }

    fn new(length: Length, clues: Vec<Clue>) -> Review {
        Review {
            length,
            items: ItemRule::All,
            clues,
            owner: None,
            rows: Later::default(),
            selection: Selection::choosing(0),
            in_bits: false,
            is_for_young_reader: false,
        }
    }
}

impl Screen for Review {
    fn update(&mut self, event: Event, context: &mut Context) {
        self.is_for_young_reader = context.preferences.settings.young_reader;
        let count = self.rows.get().map_or(0, Vec::len);
        self.selection.update(&event, Pane::Main, count);
        match event {
            Event::Shown if count == 0 => {
                let (length, items, clues) = (self.length, self.items, self.clues.clone());
                self.rows = context.load(move |it| engine::review(length, items, &clues, &it.stop));
            }
            Event::Command(Command::Back) => context.close(),
            Event::Command(Command::Figures) => self.in_bits = !self.in_bits,
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        draw::review(self, frame);
    }

    fn commands(&self) -> Vec<Command> {
        match self.is_for_young_reader {
            true => vec![Command::Arrows, Command::Back],
            false => vec![Command::Arrows, Command::Figures, Command::Back],
        }
    }

    fn rules(&self, language: Language) -> String {
        ReviewText::About.say(language)
    }
}
