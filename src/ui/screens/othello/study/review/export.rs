//! Copies or saves a study in any format. A diagram or a picture is of the position on the board.

use std::io::ErrorKind;
use std::path::PathBuf;

use crate::notation::othello::{Details, Format, write_annotated};
use crate::store::folder;
use crate::store::import::display_name;
use crate::study::Study;
use crate::text::othello::review::ReviewText;
use crate::ui::framework::context::Context;
use crate::ui::framework::event::Event;
use crate::ui::framework::job::Task;
use crate::ui::framework::keymap::Command;
use crate::ui::screens::dialog::{Note, Picker, Prompt};
use crate::ui::widgets::field::Field;
use crate::ui::widgets::notice::Notice;

#[derive(Default)]
pub struct Export {
    /// What is to be saved, while the file's name is asked for.
    text: String,
    saving: Option<Task<Result<PathBuf, ErrorKind>>>,
}

impl Export {
    /// Gives a notice when a file has been saved, or could not be.
    pub fn update(
        &mut self,
        event: &Event,
        study: &Study,
        context: &mut Context,
    ) -> Option<Notice> {
        match event {
            Event::Command(Command::Export) => {
                let copies = Format::ALL.map(|format| ReviewText::CopyAs { format });
                let saves = Format::ALL.map(|format| ReviewText::SaveAs { format });
                let rows = copies
                    .iter()
                    .chain(&saves)
                    .map(|row| context.say(row))
                    .collect();
                context.open(Picker::new(
                    context.say(ReviewText::Export),
                    Command::Export,
                    rows,
                ));
            }
            &Event::Picked(Command::Export, row) => {
                let format = Format::ALL[row % Format::ALL.len()];
                let mut record = study.record_to_export();
                if matches!(format, Format::Diagram | Format::Svg) {
                    record.game = study.line().up_to(study.shown());
                }
                let text = write_annotated(&record, format);
                if row < Format::ALL.len() {
                    Note::copy(text, context);
                    return None;
                }
                self.text = text + "\n";
                let ending = match format {
                    Format::Transcript | Format::Diagram => "txt",
                    _ => format.name(),
                };
                let folder = display_name(&context.preferences.folder);
                let question = context.say(ReviewText::AskFile { folder });
                let field = Field::new(&format!("{}.{ending}", file_stem(study.details())), 1000);
                context.open(Prompt::new(question, Command::Export, field));
            }
            Event::Entered(Command::Export, name) => {
                let (name, text) = (name.clone(), std::mem::take(&mut self.text));
                let from = context.preferences.folder.clone();
                let save =
                    move || folder::save_new(&name, &from, &text).map_err(|error| error.kind());
                self.saving = Some(context.think(move |worker| worker.reply(save())));
            }
            _ => {}
        }
        let saved = self.saving.as_ref()?.replies().next()?;
        Some(match saved.map(|path| display_name(&path)) {
            Ok(path) => Notice::good(context.say(ReviewText::SavedTo { path })),
            Err(cause) => Notice::bad(context.say(ReviewText::NotSaved { cause })),
        })
    }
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
