//! A character, what they say, and the buttons that answer.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::buttons::ButtonRow;
use super::face::{Character, Face, Mood};
use crate::ui::framework::Look;
use crate::ui::framework::event::Target;
use crate::ui::framework::geometry::{centered, inset, row};
use crate::ui::framework::text_layout::wrap;

/// The border and a blank, on both sides of the words.
const MARGINS: u16 = 4;
/// Under a face, the box keeps this height unless the words need more, so that little jumps.
const USUAL_HEIGHT: u16 = 11;

/// The face is beside the words in a wide area, and else above them. It gives way to them.
pub struct Speech<'a> {
    pub look: Look<'a>,
    pub character: Character,
    pub title: String,
    /// The mood colours each. If they do not all fit, the first ones go.
    pub paragraphs: Vec<(String, Mood)>,
    /// They stand in the lower border, each with whether it is lit.
    pub buttons: Vec<(String, Target, bool)>,
}

impl<'a> Speech<'a> {
    pub fn new(look: Look<'a>, paragraphs: Vec<(String, Mood)>) -> Speech<'a> {
        Speech {
            look,
            character: Character::COACH,
            title: String::new(),
            paragraphs,
            buttons: Vec::new(),
        }
    }

    fn blocks(&self, width: u16) -> Vec<Vec<Line<'static>>> {
        let theme = self.look.theme;
        let block = |(text, mood): &(String, Mood)| {
            let style = match mood {
                Mood::Calm => theme.strong,
                Mood::Happy => theme.good,
                Mood::Thinking => theme.info,
                Mood::Sad | Mood::Surprised => theme.accent,
            };
            let lines = wrap(text, width.saturating_sub(MARGINS)).into_iter();
            lines.map(|line| Line::styled(line, style)).collect()
        };
        let said = self.paragraphs.iter().filter(|(text, _)| !text.is_empty());
        said.map(block).collect()
    }

    /// The places of the face and of the box.
    fn split(&self, area: Rect) -> [Rect; 2] {
        let needed = |width| self.blocks(width).concat().len() as u16 + 2;
        if area.width > 5 * area.height {
            let face = Face::size_in(self.look, Size::new(area.width / 4, area.height)).width + 2;
            let face = face * u16::from(needed(area.width - face) <= area.height);
            return Layout::horizontal([Constraint::Length(face), Constraint::Fill(1)]).areas(area);
        }
        let words = needed(area.width).max(USUAL_HEIGHT).min(area.height);
        let spare = area.height - words;
        let face = Face::size_in(self.look, Size::new(area.width, spare)).height;
        let heights = [face.min(spare), words];
        Layout::vertical(heights).flex(Flex::Center).areas(area)
    }
}

impl Widget for Speech<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut frame = self.look.on(buffer);
        let [portrait, bubble] = self.split(area);
        let mut moods = self.paragraphs.iter().map(|&(_, mood)| mood);
        let mood = moods.find(|&mood| mood != Mood::Calm).unwrap_or(Mood::Calm);
        frame.widget(portrait, Face::new(self.look, self.character, mood));

        let inner = inset(frame.panel(bubble, &self.title, mood == Mood::Happy), 1);
        let (mut blocks, room) = (self.blocks(bubble.width), usize::from(inner.height));
        while blocks.len() > 1 && blocks.concat().len() > room {
            blocks.remove(0);
        }
        let airy = blocks.join(&Line::default());
        let lines = if airy.len() <= room {
            airy
        } else {
            blocks.concat()
        };
        frame.lines(centered(inner, inner.width, lines.len() as u16), lines);

        let (look, buttons) = (self.look, self.buttons);
        let border = row(bubble, bubble.height.saturating_sub(1));
        frame.widget(border, ButtonRow { look, buttons });
    }
}
