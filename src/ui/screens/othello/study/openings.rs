//! The named openings, to look at, to study and to play.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Review, repertoire};
use crate::notation::othello::{NamedOpening, named_openings};
use crate::store::archive::fold;
use crate::text::Say;
use crate::text::othello::review::squares;
use crate::text::othello::study::StudyText;
use crate::ui::framework::Look;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::Event;
use crate::ui::framework::keymap::Command;
use crate::ui::screens::othello::play_on;
use crate::ui::screens::picker::Shelf;

/// Each with its names as a search compares them.
pub struct Openings(Vec<(NamedOpening, String)>);

impl Openings {
    pub fn new() -> Openings {
        let with_names = |it: NamedOpening| {
            let names = fold(&format!("{} {}", it.name.english, it.name.japanese));
            (it, names)
        };
        Openings(named_openings().iter().cloned().map(with_names).collect())
    }
}

impl Shelf for Openings {
    const HEADING: &dyn Say = &StudyText::OpeningsTitle;
    const RULES: &dyn Say = &StudyText::RepertoireRules;
    const SEARCH: Option<&dyn Say> = Some(&StudyText::FindOpening);

    fn len(&self) -> usize {
        self.0.len()
    }

    fn line(&self, index: usize, _: u16, look: Look) -> Line<'static> {
        let NamedOpening { game, name, depth } = &self.0[index].0;
        let (number, square) = (game.squares().count(), squares(game.squares().last()));
        Span::raw(format!(" {}{}  ", "  ".repeat(*depth), look.say(name)))
            + Span::styled(format!("{number}.{square}"), look.theme.dim)
    }

    fn preview(&self, index: usize, frame: &mut DrawContext, area: Rect) -> String {
        let game = &self.0[index].0.game;
        super::show(game.position(), frame, area);
        squares(game.squares())
    }

    fn advice(&self, look: Look) -> String {
        look.say(StudyText::HowToOpen)
    }

    fn update(&mut self, event: &Event, chosen: Option<usize>, context: &mut Context) -> bool {
        match (event, chosen.map(|index| self.0[index].0.game.clone())) {
            (Event::Command(Command::Confirm), Some(game)) => context.open(Review::new(game)),
            (Event::Command(Command::PlayOn), Some(game)) => context.open(play_on(game, context)),
            (Event::Command(Command::AddLine), Some(_)) => repertoire::ask_for_side(context),
            (&Event::Picked(Command::AddLine, row), Some(game)) => {
                repertoire::add(row, game, context)
            }
            _ => return false,
        }
        true
    }

    fn commands(&self) -> Vec<Command> {
        vec![Command::PlayOn, Command::AddLine]
    }

    fn words(&self, index: usize) -> &str {
        &self.0[index].1
    }
}
