//! The way into a study: a line to paste or type into, above the files of a folder.

use std::path::{Path, PathBuf};

use ratatui::layout::{Constraint, Layout};
use ratatui::text::{Line, Span};

use super::editor::Editor;
use super::library::LibraryScreen;
use super::openings::Openings;
use super::repertoire::RepertoireScreen;
use crate::game_core::othello::Position;
use crate::store::archive::Archive;
use crate::store::folder::{self, FolderEntry};
use crate::store::import::{ImportError, display_name};
use crate::text::othello::study::StudyText;
use crate::text::shell::ShellText;
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::{centered, inset};
use crate::ui::framework::job::Task;
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::tail;
use crate::ui::widgets::field::Field;
use crate::ui::widgets::list::Selection;

const LONGEST_ENTRY: usize = 1000;

/// The rows above the files.
const TOOLS: [Row; 4] = [Row::Library, Row::Openings, Row::Repertoire, Row::SetUp];

enum Row {
    Library,
    Openings,
    Repertoire,
    SetUp,
    WholeFolder,
    Entry(FolderEntry),
}

/// What a path, or the typed text, turned out to be.
enum Found {
    Folder(PathBuf, Vec<FolderEntry>),
    Games(Box<Archive>),
}

/// What is being read, under the name by which a failure will speak of it.
struct Reading {
    name: String,
    task: Task<Result<Found, ImportError>>,
}

pub struct Opener {
    folder: PathBuf,
    rows: Vec<Row>,
    list: Selection,
    typed: Field,
    reading: Option<Reading>,
}

impl Opener {
    pub fn new(context: &mut Context) -> Opener {
        let folder = context.preferences.folder.clone();
        let mut opener = Opener {
            folder: folder.clone(),
            rows: TOOLS.into(),
            list: Selection::choosing(0),
            typed: Field::new("", LONGEST_ENTRY),
            reading: None,
        };
        opener.read(display_name(&folder), move || look_at(&folder), context);
        opener
    }

    fn read(
        &mut self,
        name: String,
        work: impl FnOnce() -> Result<Found, ImportError> + Send + 'static,
        context: &mut Context,
    ) {
        let task = context.think(|worker| worker.reply(work()));
        self.reading = Some(Reading { name, task });
    }

    fn clear(&mut self) {
        self.typed = Field::new("", LONGEST_ENTRY);
    }

    fn choose(&mut self, row: usize, context: &mut Context) {
        let folder = self.folder.clone();
        match self.rows.get(row) {
            Some(Row::Library) => context.open(Box::new(LibraryScreen::new())),
            Some(Row::Openings) => context.open(Box::new(Openings::new())),
            Some(Row::Repertoire) => context.open(Box::new(RepertoireScreen::new())),
            Some(Row::SetUp) => context.open(Box::new(Editor::new(Position::START))),
            Some(Row::WholeFolder) => {
                self.read(display_name(&folder), move || games_at(&folder), context)
            }
            Some(Row::Entry(entry)) => {
                let path = entry.path.clone();
                self.read(entry.name.clone(), move || look_at(&path), context);
            }
            None => {}
        }
    }

    /// The text is a path if there is such a file, and else a game.
    fn submit(&mut self, text: String, context: &mut Context) {
        let folder = self.folder.clone();
        let name = tail(&display_name(Path::new(text.trim())), 24);
        let work = move || match folder::named_by(&text, &folder) {
            Some(path) => look_at(&path),
            None => Ok(Found::Games(Archive::from_text(&text)?.into())),
        };
        self.read(name, work, context);
    }

    fn take_reply(&mut self, context: &mut Context) {
        let Some(reading) = self.reading.take() else {
            return;
        };
        let reply = reading.task.replies().next();
        match reply {
            None => self.reading = Some(reading),
            Some(Ok(Found::Folder(folder, entries))) => {
                context.preferences.folder = folder.clone();
                // The first listing may come after the person has begun to type.
                if self.rows.len() > TOOLS.len() {
                    self.clear();
                    self.list = Selection::choosing(TOOLS.len());
                }
                self.folder = folder;
                self.rows = TOOLS.into();
                let has_files = entries.iter().any(|entry| !entry.is_folder);
                self.rows.extend(has_files.then_some(Row::WholeFolder));
                self.rows.extend(entries.into_iter().map(Row::Entry));
            }
            Some(Ok(Found::Games(archive))) => {
                self.clear();
                context.open(super::screen_for(*archive));
            }
            Some(Err(error)) => {
                let (name, cause) = (reading.name, context.say(error));
                context.warn(StudyText::CannotOpen { name, cause });
            }
        }
    }

    fn line(&self, frame: &DrawContext, row: usize) -> Line<'static> {
        let theme = frame.theme;
        let (text, style) = match &self.rows[row] {
            Row::Library => (frame.say(StudyText::Library), theme.accent),
            Row::Openings => (frame.say(StudyText::NamedOpenings), theme.accent),
            Row::Repertoire => (frame.say(StudyText::Repertoire), theme.accent),
            Row::SetUp => (frame.say(StudyText::SetUp), theme.accent),
            Row::WholeFolder => (frame.say(StudyText::WholeFolder), theme.accent),
            Row::Entry(entry) if entry.is_folder => (format!("{}/", entry.name), theme.info),
            Row::Entry(entry) => return format!(" {}", entry.name).into(),
        };
        Line::styled(format!(" {text}"), style)
    }
}

fn games_at(path: &Path) -> Result<Found, ImportError> {
    Ok(Found::Games(Archive::open(path)?.into()))
}

fn look_at(path: &Path) -> Result<Found, ImportError> {
    match folder::list(path)? {
        Some((folder, entries)) => Ok(Found::Folder(folder, entries)),
        None => games_at(path),
    }
}

impl Screen for Opener {
    fn update(&mut self, event: Event, context: &mut Context) {
        let is_typed = !self.typed.text().is_empty();
        if is_typed && self.typed.update(&event) {
            return;
        }
        self.list.update(&event, Pane::Main, self.rows.len());
        match event {
            Event::Replied | Event::Shown => self.take_reply(context),
            Event::Paste(text) => self.submit(text, context),
            Event::Command(Command::Confirm) if is_typed => {
                self.submit(self.typed.text().into(), context)
            }
            Event::Command(Command::Confirm) => self.choose(self.list.chosen.unwrap_or(0), context),
            Event::Click(Target::Row(Pane::Main, row)) => self.choose(row, context),
            Event::Command(Command::Back) if !is_typed => context.close(),
            Event::Command(Command::Back) => self.clear(),
            event => _ = self.typed.update(&event),
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        frame.heading(&frame.say(StudyText::Study), "");
        let whole = centered(
            frame.body(),
            100,
            (self.rows.len().min(200) as u16 + 5).max(20),
        );
        frame.align_status_with(whole);
        let [entry, files] =
            Layout::vertical([Constraint::Length(3), Constraint::Fill(1)]).areas(whole);
        let is_typed = !self.typed.text().is_empty();
        let inner = inset(
            frame.panel(entry, &frame.say(StudyText::Field), is_typed),
            1,
        );
        frame.line(
            inner,
            self.typed.line(inner.width, true).style(frame.theme.strong),
        );
        let title = tail(&display_name(&self.folder), files.width - 6);
        let inner = frame.pane(files, Pane::Main, &title, !is_typed);
        self.list
            .draw(frame, inner, Pane::Main, self.rows.len(), |frame, row| {
                self.line(frame, row)
            });
        let status = match self.reading {
            Some(_) => frame.say(ShellText::Loading),
            None => frame.say(StudyText::Formats),
        };
        frame.status(Span::styled(status, frame.theme.dim), Span::default());
    }

    fn commands(&self) -> Vec<Command> {
        vec![Command::Arrows, Command::Confirm, Command::Back]
    }

    fn rules(&self, language: Language) -> String {
        StudyText::OpenerRules.say(language)
    }

    fn is_typing(&self) -> bool {
        true
    }
}
