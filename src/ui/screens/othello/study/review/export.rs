//! Copies or saves a study in any format. A diagram or a picture is of the position on the board.

use std::io;
use std::path::PathBuf;

use super::Review;
use crate::notation::othello::{Details, Format, picture, write_annotated};
use crate::store::import::display_name;
use crate::store::{Store, folder};
use crate::text::othello::review::ReviewText;
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::job::Running;
use crate::ui::framework::keymap::Command;
use crate::ui::screens::dialog::{Picker, Prompt};
use crate::ui::widgets::field::Field;

/// A row for each format, and a last one for the numbered diagram.
pub fn ask_for_kind(context: &mut Context) {
    let mut rows = Vec::from(Format::ALL.map(|format| context.say(format)));
    rows.push(context.say(ReviewText::Numbered));
    let title = context.say(ReviewText::Export);
    context.open(Picker::new(title, Command::Export, rows));
}

impl Review {
    /// Makes the text, and asks whether to copy it (row 0) or to save it.
    pub(super) fn export(&mut self, row: usize, context: &mut Context) {
        let (mut record, shown) = (self.study.record_to_export(), self.study.line_shown());
        let format = Format::ALL.get(row).copied();
        if matches!(format, Some(Format::Diagram | Format::Svg)) && shown != record.game {
            (record.game, record.details.result) = (shown, None);
        }
        let (text, ending) = match format {
            Some(it @ (Format::Transcript | Format::Diagram)) => {
                (write_annotated(&record, it), "txt")
            }
            Some(it) => (write_annotated(&record, it), it.name()),
            None => (picture::numbered_svg(&record), "svg"),
        };
        self.export_name = format!("{}.{ending}", file_stem(&record.details));
        self.exported = text;
        let rows = [ReviewText::CopyIt, ReviewText::SaveIt].map(|row| context.say(row));
        let title = context.say(ReviewText::Export);
        context.open(Picker::new(title, Command::Copy, rows.into()));
    }
}

pub fn ask_for_name(name: &str, context: &mut Context) {
    let folder = display_name(&context.preferences.folder);
    let question = context.say(match &*folder {
        "." => ReviewText::AskFileHere,
        _ => ReviewText::AskFile { folder },
    });
    let field = Field::new(name, 1000);
    context.open(Prompt::new(question, Command::Export, field));
}

/// Makes a text from the store and the name, saves it as a new file, and then tells the screen `S` how that went.
pub fn save<S: Screen>(
    name: String,
    text: impl FnOnce(&Store, &str) -> String + Send + 'static,
    context: &mut Context,
) -> Running {
    let from = context.preferences.folder.clone();
    let save = move |store: &Store| folder::save_new(&name, &from, &(text(store, &name) + "\n"));
    let tell = |_: &mut S, saved: io::Result<PathBuf>, context: &mut Context| match saved {
        Ok(path) => context.praise(ReviewText::SavedTo {
            path: display_name(&path),
        }),
        Err(it) => context.refuse(ReviewText::NotSaved { cause: it.kind() }),
    };
    context.start(|worker| worker.reply(save(worker.store())), tell)
}

/// The players and the date, without anything that could mean something in a path.
fn file_stem(details: &Details) -> String {
    let facts = [&details.black, &details.white, &details.date];
    let words = facts.into_iter().flatten();
    let words = words.flat_map(|text| text.split(|it: char| !it.is_alphanumeric()));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).take(8).collect();
    match words.is_empty() {
        true => "othello".into(),
        false => words.join("-").chars().take(60).collect(),
    }
}
