//! Studying Othello: opening games, reviewing them, browsing archives and setting up positions.

mod archive;
mod editor;
mod game_table;
mod library;
mod opener;
mod openings;
mod repertoire;
mod review;

pub use opener::Opener;
pub use review::Review;

use crate::store::archive::Archive;
use crate::text::othello::study::StudyText;
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;

/// A lone game opens in the review, and anything more as a list.
pub fn screen_for(archive: Archive) -> Box<dyn Screen> {
    match archive.lone_record() {
        Some(record) => Box::new(Review::new(record)),
        None => Box::new(archive::Browser::new(archive)),
    }
}

/// The screen for pasted games. A paste that holds none gets a warning, and changes nothing.
pub fn screen_for_paste(text: &str, context: &mut Context) -> Option<Box<dyn Screen>> {
    read_paste(text, context).map(screen_for)
}

/// Opens pasted games on top of the present screen.
pub fn open_paste(text: &str, context: &mut Context) {
    if let Some(screen) = screen_for_paste(text, context) {
        context.open(screen);
    }
}

fn read_paste(text: &str, context: &mut Context) -> Option<Archive> {
    let read = Archive::from_text(text);
    if let Err(error) = &read {
        let cause = context.say(error);
        context.warn(StudyText::CannotPaste { cause });
    }
    read.ok()
}
