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

/// One player's attack.
struct Side {
    seat: Seat,
    clues: Vec<Clue>,
    rows: Option<Later<Vec<ClueReview>>>,
    selection: Selection,
}

impl Side {
    fn new(seat: Seat, clues: Vec<Clue>) -> Side {
        Side {
            seat,
            clues,
            rows: None,
            selection: Selection::choosing(0),
        }
    }

    fn rows(&self) -> Option<&[ClueReview]> {
        Some(self.rows.as_ref()?.get()?)
    }
}

pub struct Review {
    length: Length,
    items: ItemRule,
    /// For the players' names; the assistant has none.
    session: Option<NumeronSession>,
    shown: Side,
    /// The opponent's side of a duel.
    other: Option<Side>,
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

    fn of_side(session: &NumeronSession, first: Seat) -> Review {
        let record = session.record();
        let side = |seat: Seat| Side::new(seat, record.clues_about(seat.other()));
        Review {
            items: record.rules().items,
            session: Some(session.clone()),
            other: (record.rules().format == Format::Duel).then(|| side(first.other())),
            ..Review::new(session.length(), side(first))
        }
    }

    pub fn of_notes(session: &AssistantSession) -> Review {
        let side = Side::new(Seat::First, session.clues().into());
        Review::new(session.length(), side)
    }

    fn new(length: Length, shown: Side) -> Review {
        Review {
            length,
            items: ItemRule::All,
            session: None,
            shown,
            other: None,
            in_bits: false,
            is_for_young_reader: false,
        }
    }

    fn start_reviewing(&mut self, context: &mut Context) {
        let (length, items, clues) = (self.length, self.items, self.shown.clues.clone());
        let rows = context.load(move |worker| engine::review(length, items, &clues, &worker.stop));
        self.shown.rows = Some(rows);
    }
}

impl Screen for Review {
    fn update(&mut self, event: Event, context: &mut Context) {
        self.is_for_young_reader = context.preferences.settings.young_reader;
        let count = self.shown.rows().map_or(0, <[_]>::len);
        self.shown.selection.update(&event, Pane::Main, count);
        match (event, &mut self.other) {
            (Event::Command(Command::Back), _) => context.close(),
            (Event::Command(Command::Figures), _) => self.in_bits = !self.in_bits,
            (Event::Command(Command::OtherSide | Command::PreviousPane), Some(other)) => {
                std::mem::swap(&mut self.shown, other);
            }
            _ => {}
        }
        if self.shown.rows.is_none() {
            self.start_reviewing(context);
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        draw::review(self, frame);
    }

    fn commands(&self) -> Vec<Command> {
        let other_side = self.other.is_some().then_some(Command::OtherSide);
        let figures = (!self.is_for_young_reader).then_some(Command::Figures);
        [
            Some(Command::Arrows),
            other_side,
            figures,
            Some(Command::Back),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn rules(&self, language: Language) -> String {
        ReviewText::About.say(language)
    }
}
