//! Study's front page: its five jobs.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Review;
use super::editor::Editor;
use super::files::read_text;
use super::library::LibraryShelf;
use super::openings::Openings;
use super::repertoire::RepertoireShelf;
use crate::game_core::othello::{Game, Position};
use crate::notation::othello::named_openings;
use crate::text::Say;
use crate::text::othello::study::StudyText;
use crate::ui::framework::Look;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::Event;
use crate::ui::framework::job::Running;
use crate::ui::framework::keymap::Command;
use crate::ui::screens::picker::{PreviewPicker, Shelf};

/// Each job's name, and what it is for.
const JOBS: [(StudyText, StudyText); 5] = [
    (StudyText::AnalysisBoard, StudyText::AboutBoard),
    (StudyText::Library, StudyText::AboutLibrary),
    (StudyText::NamedOpenings, StudyText::AboutOpenings),
    (StudyText::Repertoire, StudyText::AboutRepertoire),
    (StudyText::Files, StudyText::AboutFiles),
];

#[derive(Default)]
pub struct Home {
    reading: Running,
}

impl Shelf for Home {
    const HEADING: &dyn Say = &StudyText::Study;
    const RULES: &dyn Say = &StudyText::FileRules;

    fn len(&self) -> usize {
        JOBS.len()
    }

    fn line(&self, index: usize, _: u16, look: Look) -> Line<'static> {
        Span::styled(format!(" {}  ", index + 1), look.theme.dim)
            + Span::raw(look.say(&JOBS[index].0))
    }

    /// Each job has an opening for its picture.
    fn preview(&self, index: usize, frame: &mut DrawContext, area: Rect) -> String {
        let opening = &named_openings()[3 * index];
        super::show(opening.game.position(), frame, area);
        frame.say(&JOBS[index].1)
    }

    fn advice(&self, look: Look) -> String {
        look.say(StudyText::HowToPaste)
    }

    fn update(&mut self, event: &Event, chosen: Option<usize>, context: &mut Context) -> bool {
        use Command::{Confirm, Edit};
        match (event, chosen) {
            (Event::Command(Confirm), Some(0)) => context.open(Review::new(Game::default())),
            (Event::Command(Confirm), Some(1)) => {
                context.open(PreviewPicker::of(LibraryShelf::default()))
            }
            (Event::Command(Confirm), Some(2)) => context.open(PreviewPicker::of(Openings::new())),
            (Event::Command(Confirm), Some(3)) => {
                context.open(PreviewPicker::of(RepertoireShelf::default()))
            }
            (Event::Command(Confirm), _) => self.reading = read_text::<Home>(".", context),
            (Event::Command(Edit), _) => context.open(Box::new(Editor::new(Position::START))),
            (Event::Paste(text), _) => self.reading = read_text::<Home>(text, context),
            _ => return false,
        }
        true
    }

    fn commands(&self) -> Vec<Command> {
        vec![Command::Edit]
    }
}
