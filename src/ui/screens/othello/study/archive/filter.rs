//! The three lines that narrow an archive: player, tournament and year.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::notation::outside::narrow;
use crate::store::archive::Filter;
use crate::text::study::StudyText;
use crate::ui::canvas::Canvas;
use crate::ui::event::{Event, Pane, Target};
use crate::ui::keymap::Command;
use crate::ui::widgets::{field, padded, tail};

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

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, focused: bool) {
        let inner = canvas.pane(area, Pane::Filter, &canvas.say(StudyText::Filter), focused);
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
            let label = padded(&format!(" {}", canvas.say(label)), LABEL_WIDTH);
            let spans = [
                Span::styled(label, canvas.theme.dim),
                Span::styled(text, canvas.theme.strong),
            ];
            canvas.line(place, Line::from_iter(spans));
            canvas.hotspot(place, Target::Row(Pane::Filter, index));
        }
    }
}
