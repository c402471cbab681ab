//! The three lines that narrow an archive: player, tournament and year.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::store::archive::Filter;
use crate::support::clean::narrow;
use crate::text::study::StudyText;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::{padded, tail};
use crate::ui::widgets::field;

const LABELS: [StudyText; 3] = [StudyText::Player, StudyText::Tournament, StudyText::Year];
const LABEL_WIDTH: u16 = 12;
const YEAR: usize = 2;

#[derive(Default)]
pub struct FilterPane {
    texts: [String; 3],
    row: usize,
}

impl FilterPane {
    pub const HEIGHT: u16 = 5;

    /// A year counts once it has all four digits.
    pub fn filter(&self) -> Filter {
        let [player, tournament, year] = self.texts.clone();
        Filter {
            player,
            tournament,
            year: year.parse().ok().filter(|_| year.len() == 4),
        }
    }

    /// Says whether the event was the pane's.
    pub fn update(&mut self, event: &Event) -> bool {
        match *event {
            Event::Command(Command::Up) => self.row = self.row.saturating_sub(1),
            Event::Command(Command::Down) => self.row = (self.row + 1).min(YEAR),
            Event::Click(Target::Row(Pane::Filter, row)) => self.row = row.min(YEAR),
            _ => {
                let edited = field::edit(&mut self.texts[self.row], event, 60);
                let year = narrow(&self.texts[YEAR]);
                self.texts[YEAR] = year.chars().filter(char::is_ascii_digit).take(4).collect();
                return edited;
            }
        }
        true
    }

    pub fn draw(&self, frame: &mut DrawContext, area: Rect, focused: bool) {
        let inner = frame.pane(area, Pane::Filter, &frame.say(StudyText::Filter), focused);
        for (index, (place, label)) in inner.rows().zip(LABELS).enumerate() {
            let caret = if focused && index == self.row {
                "_"
            } else {
                ""
            };
            let text = tail(
                &format!("{}{caret}", self.texts[index]),
                inner.width - LABEL_WIDTH,
            );
            let label = padded(&format!(" {}", frame.say(label)), LABEL_WIDTH);
            let spans = [
                Span::styled(label, frame.theme.dim),
                Span::styled(text, frame.theme.strong),
            ];
            frame.line(place, Line::from_iter(spans));
            frame.clickable(place, Target::Row(Pane::Filter, index));
        }
    }
}
