//! The games that a player has kept.

use ratatui::text::Line;

use super::{Review, game_line};
use crate::store::StoreError;
use crate::store::library::Library;
use crate::study::Study;
use crate::text::Say;
use crate::text::othello::study::{self, StudyText};
use crate::text::shell::ShellText;
use crate::ui::framework::Look;
use crate::ui::framework::context::Context;
use crate::ui::framework::event::Event;
use crate::ui::framework::job::Running;
use crate::ui::framework::keymap::Command;
use crate::ui::screens::dialog::Confirmation;
use crate::ui::screens::othello::picker::{Preview, PreviewPicker, Shelf};

#[derive(Default)]
pub struct LibraryShelf {
    library: Library,
    reading: Running,
}

type Picker = PreviewPicker<LibraryShelf>;

impl LibraryShelf {
    fn list(&mut self, context: &mut Context) {
        self.reading = context.start(|worker| worker.reply(worker.store().library()), take_list);
    }
}

fn take_list(picker: &mut Picker, listed: Result<Library, StoreError>, context: &mut Context) {
    picker.shelf.library = listed
        .map_err(|problem| context.warn(problem))
        .unwrap_or_default();
    picker
        .shelf
        .library
        .problems
        .first()
        .inspect(|problem| context.warn(problem));
}

fn take_study(picker: &mut Picker, read: Result<Option<Study>, StoreError>, context: &mut Context) {
    match read {
        Ok(Some(study)) => context.open(Box::new(Review::of(study))),
        Ok(None) => picker.shelf.list(context),
        Err(problem) => context.warn(problem),
    }
}

impl Shelf for LibraryShelf {
    const HEADING: &dyn Say = &StudyText::LibraryTitle;
    const RULES: &dyn Say = &StudyText::EmptyLibrary;
    const SEARCH: Option<StudyText> = Some(StudyText::Search);
    const TYPES_AT_ONCE: bool = true;

    fn title(&self, count: usize, look: Look) -> String {
        look.say(StudyText::Games { count })
    }

    fn len(&self) -> usize {
        self.library.entries.len()
    }

    fn line(&self, index: usize, width: u16, look: Look) -> Line<'static> {
        let row = &self.library.entries[index];
        game_line(&row.details, &row.first_moves, width, look)
    }

    fn preview(&self, index: usize, _: Look) -> Preview {
        let row = &self.library.entries[index];
        Preview::new(row.position, study::details(row.details.clone()))
    }

    fn advice(&self, look: Look) -> String {
        match self.len() {
            0 if self.reading.is_waiting() => look.say(ShellText::Loading),
            0 => look.say(StudyText::EmptyLibrary),
            _ => String::new(),
        }
    }

    fn update(&mut self, event: &Event, chosen: Option<usize>, context: &mut Context) -> bool {
        match (
            event,
            chosen.map(|index| self.library.entries[index].id.clone()),
        ) {
            (Event::Shown, _) => self.list(context),
            (Event::Command(Command::Confirm), Some(id)) => {
                self.reading = context.start(
                    move |worker| worker.reply(worker.store().study(&id)),
                    take_study,
                )
            }
            (Event::Command(Command::Delete), Some(_)) => context.open(Confirmation::new(
                context.say(StudyText::DeleteStudy),
                Command::Delete,
            )),
            (Event::Confirmed(Command::Delete), Some(id)) => {
                context.write(move |store| store.delete_study(&id));
                self.list(context);
            }
            _ => return false,
        }
        true
    }

    fn commands(&self) -> Vec<Command> {
        vec![Command::Delete]
    }

    fn words(&self, index: usize) -> &str {
        &self.library.entries[index].words
    }
}
