//! The games that a player has kept. While it is open, their own are reviewed if they never were.

use ratatui::text::{Line, Span};

use super::review::export;
use super::{Review, game_line};
use crate::engine::othello::Engine;
use crate::notation::othello::{Format, write_annotated};
use crate::store::library::Library;
use crate::store::{Store, StoreError};
use crate::study::Study;
use crate::text::Say;
use crate::text::othello::study::{self, StudyText};
use crate::text::shell::ShellText;
use crate::ui::framework::Look;
use crate::ui::framework::context::Context;
use crate::ui::framework::event::Event;
use crate::ui::framework::job::{Running, Worker};
use crate::ui::framework::keymap::Command;
use crate::ui::screens::dialog::Confirmation;
use crate::ui::screens::othello::picker::{Preview, PreviewPicker, Shelf};

#[derive(Default)]
pub struct LibraryShelf {
    library: Library,
    listing: Running,
    opening: Running,
    reviewing: Option<Running>,
    exporting: Running,
}

type Picker = PreviewPicker<LibraryShelf>;

impl LibraryShelf {
    fn list(&mut self, context: &mut Context) {
        self.listing = context.start(|worker| worker.reply(worker.store().library()), take_list);
    }
}

fn take_list(picker: &mut Picker, listed: Result<Library, StoreError>, context: &mut Context) {
    let library = listed
        .map_err(|problem| context.warn(problem))
        .unwrap_or_default();
    library
        .problems
        .first()
        .inspect(|problem| context.warn(problem));
    let due = library.entries.iter().filter(|row| row.awaits_review);
    let due: Vec<String> = due.map(|row| row.id.clone()).collect();
    let review = move |worker: &Worker<Study>| {
        for id in due.iter().take_while(|_| !worker.stop.is_raised()) {
            if let Ok(Some(mut study)) = worker.store().study(id) {
                study.review_in_full(&Engine::on_every_core(), &worker.stop);
                study
                    .take_unsaved()
                    .into_iter()
                    .for_each(|it| worker.reply(it));
            }
        }
    };
    picker.shelf.library = library;
    picker
        .shelf
        .reviewing
        .get_or_insert_with(|| context.start(review, take_review));
}

fn take_review(picker: &mut Picker, study: Study, context: &mut Context) {
    context.write(move |store| store.save_study(study));
    picker.shelf.list(context);
}

/// Every game that can be read, as SGF if the file's name says so and else as PGN.
fn all_games(store: &Store, name: &str) -> String {
    let format = if name.to_lowercase().ends_with(".sgf") {
        Format::Sgf
    } else {
        Format::Pgn
    };
    let rows = store
        .library()
        .unwrap_or_default()
        .entries
        .into_iter()
        .rev();
    let studies = rows.filter_map(|row| store.study(&row.id).ok()?);
    let games: Vec<String> = studies
        .map(|it| write_annotated(&it.record_to_export(), format))
        .collect();
    games.join("\n\n")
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
        let percent = row.percent.map_or(String::new(), |it| format!("{it:.0}%"));
        let mut line = game_line(&row.details, &row.moves, width - 4, look);
        line.spans
            .insert(0, Span::styled(format!("{percent:>4}"), look.theme.accent));
        line
    }

    fn preview(&self, index: usize, _: Look) -> Preview {
        let row = &self.library.entries[index];
        Preview::new(row.position, study::details(row.details.clone()))
    }

    fn advice(&self, look: Look) -> String {
        match self.len() {
            0 if self.listing.is_waiting() => look.say(ShellText::Loading),
            0 => look.say(StudyText::EmptyLibrary),
            _ => look.say(
                match self
                    .library
                    .entries
                    .iter()
                    .filter(|it| it.awaits_review)
                    .count()
                {
                    0 => StudyText::HowToExport,
                    count => StudyText::Reviewing { count },
                },
            ),
        }
    }

    fn update(&mut self, event: &Event, chosen: Option<usize>, context: &mut Context) -> bool {
        match (
            event,
            chosen.map(|index| self.library.entries[index].id.clone()),
        ) {
            (Event::Shown, _) => self.list(context),
            (Event::Hidden, _) => (self.reviewing, self.listing) = Default::default(),
            (Event::Command(Command::Export), _) if self.len() > 0 => {
                export::ask_for_name("library.pgn", context)
            }
            (Event::Entered(Command::Export, name), _) => {
                let file = name.clone();
                self.exporting = export::save::<Picker>(
                    name.clone(),
                    move |store| all_games(store, &file),
                    context,
                );
            }
            (Event::Command(Command::Confirm), Some(id)) => {
                self.opening = context.start(
                    move |worker| worker.reply(worker.store().study(&id)),
                    take_study,
                )
            }
            (Event::Command(Command::Delete), Some(_)) => context.open(Confirmation::new(
                context.say(StudyText::DeleteStudy),
                Command::Delete,
            )),
            (Event::Confirmed(Command::Delete), Some(id)) => {
                // Its review must not bring it back.
                self.reviewing = None;
                context.write(move |store| store.delete_study(&id));
                self.list(context);
            }
            _ => return false,
        }
        true
    }

    fn commands(&self) -> Vec<Command> {
        vec![Command::Export, Command::Delete]
    }

    fn words(&self, index: usize) -> &str {
        &self.library.entries[index].words
    }
}
