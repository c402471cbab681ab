//! The games that a player has kept, with a line to search them.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::text::Span;

use super::{Review, game_table};
use crate::game_core::othello::Position;
use crate::store::StoreError;
use crate::store::library::{Library, LibraryRow};
use crate::study::Study;
use crate::text::othello::review::ReviewText;
use crate::text::othello::study::{self, StudyText};
use crate::text::shell::ShellText;
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::inset;
use crate::ui::framework::job::Pending;
use crate::ui::framework::keymap::Command;
use crate::ui::screens::dialog::Confirmation;
use crate::ui::widgets::field::Field;
use crate::ui::widgets::list::Selection;
use crate::ui::widgets::othello::board::{self, Board};

enum Read {
    List(Library),
    Study(Box<Study>),
}

pub struct LibraryScreen {
    library: Library,
    reading: Option<Pending<Result<Read, StoreError>>>,
    query: Field,
    /// The entries that match it.
    found: Vec<usize>,
    list: Selection,
}

impl LibraryScreen {
    pub fn new() -> LibraryScreen {
        LibraryScreen {
            library: Library::default(),
            reading: None,
            query: Field::new("", 100),
            found: Vec::new(),
            list: Selection::choosing(0),
        }
    }

    fn chosen(&self) -> Option<&LibraryRow> {
        self.library
            .entries
            .get(*self.found.get(self.list.chosen?)?)
    }

    /// Reads the study with an id, or else the list, which is also the answer if the study is gone.
    fn read(&mut self, id: Option<String>, context: &mut Context) {
        let task = context.think(move |worker| {
            let store = worker.store();
            worker.reply(match id.and_then(|id| store.study(&id).transpose()) {
                Some(study) => study.map(|study| Read::Study(study.into())),
                None => store.library().map(Read::List),
            })
        });
        self.reading = Some(task.into());
    }

    fn search(&mut self, row: usize) {
        self.found = self.library.search(self.query.text());
        self.list.chosen = Some(row.min(self.found.len().saturating_sub(1)));
    }

    fn take_reply(&mut self, context: &mut Context) {
        let Some(reply) = self.reading.as_mut().and_then(Pending::take) else {
            return;
        };
        self.reading = None;
        match reply {
            Ok(Read::List(library)) => {
                library
                    .problems
                    .first()
                    .inspect(|problem| context.warn(problem));
                self.library = library;
                self.search(self.list.chosen.unwrap_or(0));
            }
            Ok(Read::Study(study)) => context.open(Box::new(Review::of(*study))),
            Err(problem) => context.warn(problem),
        }
    }
}

impl Screen for LibraryScreen {
    fn update(&mut self, event: Event, context: &mut Context) {
        if self.list.update(&event, Pane::Main, self.found.len())
            && !matches!(event, Event::Click(_))
        {
            return;
        }
        match (event, self.chosen().map(|entry| entry.id.clone())) {
            (Event::Shown, _) => self.read(None, context),
            (Event::Replied, _) => self.take_reply(context),
            (Event::Command(Command::Back), _) => context.close(),
            (Event::Command(Command::Confirm) | Event::Click(Target::Row(..)), Some(id)) => {
                self.read(Some(id), context)
            }
            (Event::Command(Command::Delete), Some(_)) => context.open(Confirmation::new(
                context.say(StudyText::DeleteStudy),
                Command::Delete,
            )),
            (Event::Confirmed(Command::Delete), Some(id)) => {
                context.write(move |store| store.delete_study(&id));
                self.read(None, context);
            }
            (event, _) if self.query.update(&event) => self.search(0),
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        frame.heading(&frame.say(StudyText::LibraryTitle), "");
        let (board_area, side) = board::tall_layout(frame.body());
        let position = self
            .chosen()
            .map_or(Position::START, |entry| entry.position);
        frame.widget(board_area, Board::new(frame.look(), position));
        frame.align_status_with(board_area);
        let [search, games] = Layout::vertical([Length(3), Fill(1)]).areas(side);
        let inner = inset(frame.panel(search, &frame.say(StudyText::Search), false), 1);
        frame.line(inner, self.query.line(inner.width, true));

        let count = self.found.len();
        let inner = frame.pane(
            games,
            Pane::Main,
            &frame.say(StudyText::Games { count }),
            true,
        );
        if self.library.entries.is_empty() {
            let text = match self.reading {
                Some(_) => frame.say(ShellText::Loading),
                None => frame.say(StudyText::EmptyLibrary),
            };
            frame.paragraph(inset(inner, 1), &text, frame.theme.dim);
            return;
        }
        game_table::draw(frame, inner, &self.list, count, |row| {
            let entry = &self.library.entries[self.found[row]];
            let label = entry.first_moves.clone().unwrap_or_default();
            (label, entry.details.clone(), entry.details.result)
        });
        if let Some(entry) = self.chosen() {
            let mine = entry
                .mine
                .map(|color| frame.say(ReviewText::IWas { color }));
            let mine = Span::styled(mine.unwrap_or_default(), frame.theme.dim);
            frame.status(study::details(entry.details.clone()).into(), mine);
        }
    }

    fn commands(&self) -> Vec<Command> {
        vec![
            Command::Arrows,
            Command::Confirm,
            Command::Delete,
            Command::Back,
        ]
    }

    fn rules(&self, language: Language) -> String {
        StudyText::EmptyLibrary.say(language)
    }

    fn is_typing(&self) -> bool {
        true
    }
}
