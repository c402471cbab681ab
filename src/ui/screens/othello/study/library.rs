//! The games that a player has kept. While it is open, their own are reviewed if they never were.

use ratatui::layout::Rect;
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
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::Event;
use crate::ui::framework::job::{Running, Worker};
use crate::ui::framework::keymap::Command;
use crate::ui::screens::dialog::Confirmation;
use crate::ui::screens::picker::{PreviewPicker, Shelf};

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

    fn awaiting_review(&self) -> Vec<String> {
        let due = self.library.entries.iter().filter(|row| row.awaits_review);
        due.map(|row| row.id.clone()).collect()
    }
}

fn take_list(picker: &mut Picker, listed: Result<Library, StoreError>, context: &mut Context) {
    let shelf = &mut picker.shelf;
    shelf.library = listed.map_err(|it| context.warn(it)).unwrap_or_default();
    if let Some(problem) = shelf.library.problems.first() {
        context.warn(problem);
    }
    let due = shelf.awaiting_review();
    let review = move |worker: &Worker<Study>| {
        for id in due.iter().take_while(|_| !worker.stop.is_raised()) {
            if let Ok(Some(mut study)) = worker.store().study(id) {
                study.review_in_full(&Engine::on_every_core(), &worker.stop);
                worker.reply(study);
            }
        }
    };
    (shelf.reviewing).get_or_insert_with(|| context.start(review, take_review));
}

fn take_review(picker: &mut Picker, study: Study, context: &mut Context) {
    context.write(move |store| store.save_study(study));
    picker.shelf.list(context);
}

/// Every game that can be read, as SGF if the file's name says so and else as PGN.
fn all_games(store: &Store, name: &str) -> String {
    let is_sgf = name.to_lowercase().ends_with(".sgf");
    let format = if is_sgf { Format::Sgf } else { Format::Pgn };
    let rows = store.library().unwrap_or_default().entries;
    let studies = rows.iter().rev().flat_map(|row| store.study(&row.id).ok()?);
    let games = studies.map(|it| write_annotated(&it.record_to_export(), format));
    games.collect::<Vec<_>>().join("\n\n")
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
    const SEARCH: Option<&dyn Say> = Some(&StudyText::Search);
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
        let mut line = Line::from(Span::styled(format!("{percent:>4}"), look.theme.accent));
        line.extend(game_line(&row.details, &row.moves, width - 4, look));
        line
    }

    fn preview(&self, index: usize, frame: &mut DrawContext, area: Rect) -> String {
        let row = &self.library.entries[index];
        super::show(row.position, frame, area);
        study::details(&row.details)
    }

    fn advice(&self, look: Look) -> String {
        match (self.len(), self.awaiting_review().len()) {
            (0, _) if self.listing.is_waiting() => look.say(ShellText::Loading),
            (0, _) => look.say(StudyText::EmptyLibrary),
            (_, 0) => look.say(StudyText::HowToExport),
            (_, count) => look.say(StudyText::Reviewing { count }),
        }
    }

    fn update(&mut self, event: &Event, chosen: Option<usize>, context: &mut Context) -> bool {
        let id = chosen.map(|index| self.library.entries[index].id.clone());
        match (event, id) {
            (Event::Shown, _) => self.list(context),
            (Event::Hidden, _) => (self.reviewing, self.listing) = Default::default(),
            (Event::Command(Command::Export), _) if self.len() > 0 => {
                export::ask_for_name("library.pgn", context)
            }
            (Event::Entered(Command::Export, name), _) => {
                self.exporting = export::save::<Picker>(name.clone(), all_games, context)
            }
            (Event::Command(Command::Confirm), Some(id)) => {
                let read = move |it: &Worker<_>| it.reply(it.store().study(&id));
                self.opening = context.start(read, take_study);
            }
            (Event::Command(Command::Delete), Some(_)) => {
                let question = context.say(StudyText::DeleteStudy);
                context.open(Confirmation::new(question, Command::Delete));
            }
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
