//! Studying Othello: one analysis board, and the lists that lead to it.

mod archive;
mod drill;
mod editor;
mod files;
mod form;
mod home;
mod library;
mod openings;
mod own_games;
mod repertoire;
mod review;

pub use review::Review;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::game_core::othello::{Game, Position};
use crate::notation::othello::{Details, Outcome};
use crate::store::archive::{Archive, ArchiveView};
use crate::text::othello::study::StudyText;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::text_layout::padded;
use crate::ui::framework::{Look, Screen};
use crate::ui::screens::picker::PreviewPicker;
use crate::ui::widgets::othello::board::Board;

pub fn front_page() -> Box<dyn Screen> {
    PreviewPicker::of(home::Home::default())
}

/// A lone game opens on the board, and anything more as a list.
pub fn screen_for(archive: Archive) -> Box<dyn Screen> {
    match archive.lone_record() {
        Some(record) => Review::new(record),
        None => {
            let (archive, filter) = (archive.into(), Default::default());
            archive::ArchiveShelf::at(ArchiveView { archive, filter }, Game::default())
        }
    }
}

/// The screen for pasted games. A score sheet with a wrong move opens at that move. Anything else
/// that cannot be read gets a warning, and changes nothing.
pub fn screen_for_paste(text: &str, context: &mut Context) -> Option<Box<dyn Screen>> {
    let error = match Archive::from_text(text) {
        Ok(archive) => return Some(screen_for(archive)),
        Err(error) => error,
    };
    let sheet = Review::of_sheet_in(&error);
    if sheet.is_none() {
        let cause = context.say(error);
        context.warn(StudyText::CannotPaste { cause });
    }
    Some(sheet?)
}

/// Opens pasted games on top of the present screen.
pub fn open_paste(text: &str, context: &mut Context) {
    if let Some(screen) = screen_for_paste(text, context) {
        context.open(screen);
    }
}

fn show(position: Position, frame: &mut DrawContext, area: Rect) {
    frame.widget(area, Board::new(frame.look(), position));
}

/// A game in a list: who played and how it ended, and the event too if there is room. A game without
/// players goes by its event, or else by `label`.
fn game_line(details: &Details, label: &str, width: u16, look: Look) -> Line<'static> {
    const NAME: u16 = 22;
    let text =
        |text: &Option<String>, width| padded(text.as_deref().unwrap_or_default(), width) + " ";
    let name = (width.saturating_sub(13) / 2).min(NAME);
    let points = details.result.map(Outcome::points).unwrap_or_default();
    let points = Span::styled(format!("{points:^5} "), look.theme.info);
    let title = details.event.as_deref().unwrap_or(label);
    let (first, second) = match (&details.black, &details.white) {
        (None, None) => (padded(title, 2 * name + 1) + " ", String::new()),
        (black, white) => (text(black, name), text(white, name)),
    };
    let year = text(&details.year().map(|year| year.to_string()), 4);
    let event = text(&details.event, width.saturating_sub(2 * name + 14));
    Span::raw(format!(" {first}"))
        + points
        + Span::raw(second)
        + Span::styled(year + &event, look.theme.dim)
}
