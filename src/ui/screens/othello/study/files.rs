//! The files of a folder, and reading the games in them.

use std::path::{Path, PathBuf};

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Review;
use crate::game_core::othello::Position;
use crate::store::archive::Archive;
use crate::store::folder::{self, FolderEntry};
use crate::store::import::{ImportError, display_name};
use crate::support::Stop;
use crate::text::Say;
use crate::text::othello::study::StudyText;
use crate::text::shell::ShellText;
use crate::ui::framework::Look;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::Event;
use crate::ui::framework::job::Running;
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::tail;
use crate::ui::screens::picker::{PreviewPicker, Shelf};

/// The first row stands for the whole folder.
pub struct Files {
    folder: PathBuf,
    entries: Vec<FolderEntry>,
    reading: Running,
}

/// What a path, or a typed text, turned out to be.
enum Found {
    Folder(PathBuf, Vec<FolderEntry>),
    Games(Box<Archive>),
}

fn games_at(path: &Path, stop: &Stop) -> Result<Found, ImportError> {
    Ok(Found::Games(Archive::open(path, stop)?.into()))
}

fn look_at(path: &Path, stop: &Stop) -> Result<Found, ImportError> {
    match folder::list(path)? {
        Some((folder, entries)) => Ok(Found::Folder(folder, entries)),
        None => games_at(path, stop),
    }
}

/// Opens what is found on top of the shelf `S`. One folder takes the place of another.
fn read<S: Shelf>(
    path: PathBuf,
    work: impl FnOnce(&Path, &Stop) -> Result<Found, ImportError> + Send + 'static,
    context: &mut Context,
) -> Running {
    let name = tail(&display_name(path.file_name().map_or(&path, Path::new)), 40);
    let take = move |picker: &mut PreviewPicker<S>, found, context: &mut Context| {
        context.clear_notice();
        match found {
            Ok(Found::Games(archive)) => context.open(super::screen_for(*archive)),
            Ok(Found::Folder(folder, entries)) => {
                if (picker as &dyn std::any::Any).is::<PreviewPicker<Files>>() {
                    context.close();
                }
                context.preferences.folder = folder.clone();
                let reading = Running::default();
                context.open(PreviewPicker::of(Files {
                    folder,
                    entries,
                    reading,
                }));
            }
            Err(error) => match Review::of_sheet_in(&error) {
                Some(review) => context.open(review),
                None => context.warn(StudyText::CannotOpen {
                    name: name.clone(),
                    cause: context.say(error),
                }),
            },
        }
    };
    context.tell(ShellText::Loading);
    context.start(move |worker| worker.reply(work(&path, &worker.stop)), take)
}

/// The text is a path if there is such a file, and else games.
pub fn read_text<S: Shelf>(text: &str, context: &mut Context) -> Running {
    let (text, from) = (text.to_owned(), context.preferences.folder.clone());
    let named = text.trim().into();
    let work = move |_: &Path, stop: &Stop| match folder::named_by(&text, &from) {
        Some(path) => look_at(&path, stop),
        None => Ok(Found::Games(Archive::from_text(&text)?.into())),
    };
    read::<S>(named, work, context)
}

impl Shelf for Files {
    const HEADING: &dyn Say = &StudyText::Study;
    const RULES: &dyn Say = &StudyText::FileRules;
    const SEARCH: Option<&dyn Say> = Some(&StudyText::Field);
    const TYPES_AT_ONCE: bool = true;

    fn len(&self) -> usize {
        self.entries.len()
    }

    fn line(&self, index: usize, _: u16, look: Look) -> Line<'static> {
        match &self.entries[index] {
            _ if index == 0 => Line::styled(
                format!(" {}", look.say(StudyText::WholeFolder)),
                look.theme.accent,
            ),
            entry if entry.is_folder => Line::styled(format!(" {}/", entry.name), look.theme.info),
            entry => format!(" {}", entry.name).into(),
        }
    }

    fn preview(&self, _: usize, frame: &mut DrawContext, area: Rect) -> String {
        super::show(Position::START, frame, area);
        tail(&display_name(&self.folder), 78)
    }

    fn advice(&self, look: Look) -> String {
        look.say(StudyText::Formats)
    }

    fn update(&mut self, event: &Event, chosen: Option<usize>, context: &mut Context) -> bool {
        self.reading = match (event, chosen) {
            (Event::Command(Command::Back), _) if self.reading.is_waiting() => Running::default(),
            (Event::Command(Command::Confirm), Some(0)) => {
                read::<Files>(self.folder.clone(), games_at, context)
            }
            (Event::Command(Command::Confirm), Some(row)) => {
                read::<Files>(self.entries[row].path.clone(), look_at, context)
            }
            (Event::Paste(text) | Event::Entered(_, text), _) => read_text::<Files>(text, context),
            _ => return false,
        };
        true
    }

    fn words(&self, index: usize) -> &str {
        &self.entries[index].words
    }
}
