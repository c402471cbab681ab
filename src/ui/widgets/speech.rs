//! A character, what they say, and the buttons that answer.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::widgets::Widget;

use super::buttons::{Button, ButtonRow, button_rows};
use super::face::{Character, Face, Mood};
use crate::ui::framework::Look;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::geometry::{below, inset};
use crate::ui::framework::text_layout::{columns, wrap};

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
    /// Their last row stands in the lower border, unless there is room above it.
    pub buttons: Vec<Button>,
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

    /// The least rows of the box alone, if it is so wide.
    pub fn least_height(&self, width: u16) -> u16 {
        let lines: u16 = self.said(width).iter().map(|&(.., lines)| lines).sum();
        lines + 1 + self.button_rows(width)
    }

    /// The rows that leave room for a small face beside the box.
    pub fn height(&self, width: u16) -> u16 {
        let face = Face::size_in(self.look, Size::new(width / 4, Face::SMALL.height));
        let beside = width.saturating_sub(face.width + 2);
        (self.least_height(beside) + u16::from(!self.buttons.is_empty())).max(face.height)
    }

    /// With no buttons, it is the lower border alone.
    fn button_rows(&self, width: u16) -> u16 {
        button_rows(&self.buttons, width.saturating_sub(2))
            .len()
            .max(1) as u16
    }

    /// Each paragraph that has words, with its lines in a box that is so wide.
    fn said(&self, width: u16) -> Vec<(&str, Mood, u16)> {
        let lines = |text: &str| wrap(text, width.saturating_sub(MARGINS)).len() as u16;
        let said = self.paragraphs.iter().filter(|(text, _)| !text.is_empty());
        said.map(|(text, mood)| (text.as_str(), *mood, lines(text)))
            .collect()
    }

    /// The places of the face and of the box.
    fn split(&self, area: Rect) -> [Rect; 2] {
        if area.width > 5 * area.height {
            let face = Face::size_in(self.look, Size::new(area.width / 4, area.height)).width + 2;
            let beside = area.width - face;
            let has_room = self.least_height(beside) <= area.height
                && (self.buttons.iter()).all(|it| columns(&it.0) + MARGINS <= beside)
                && self.button_rows(beside) == self.button_rows(area.width);
            let face = face * u16::from(has_room);
            return Layout::horizontal([Constraint::Length(face), Constraint::Fill(1)]).areas(area);
        }
        let words = self
            .least_height(area.width)
            .max(USUAL_HEIGHT)
            .min(area.height);
        let spare = area.height - words;
        let face = Face::size_in(self.look, Size::new(area.width, spare)).height;
        let heights = [face.min(spare), words];
        Layout::vertical(heights).flex(Flex::Center).areas(area)
    }

    fn draw_words(&self, frame: &mut DrawContext, area: Rect) {
        let mut said = self.said(area.width + MARGINS);
        let lines = |said: &[(&str, Mood, u16)]| said.iter().map(|it| it.2).sum::<u16>();
        while said.len() > 1 && lines(&said) > area.height {
            said.remove(0);
        }
        let airy = lines(&said) + said.len().saturating_sub(1) as u16;
        let (height, gap) = if airy <= area.height {
            (airy, 1)
        } else {
            (lines(&said), 0)
        };
        let mut rest = below(area, area.height.saturating_sub(height) / 2);
        for (text, mood, _) in said {
            let style = match mood {
                Mood::Calm => frame.theme.strong,
                Mood::Happy => frame.theme.good,
                Mood::Thinking => frame.theme.info,
                Mood::Sad | Mood::Surprised => frame.theme.accent,
            };
            rest = below(frame.paragraph(rest, text, style), gap);
        }
    }
}

impl Widget for Speech<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut frame = self.look.on(buffer);
        let [portrait, bubble] = self.split(area);
        let mut moods = self.paragraphs.iter().map(|&(_, mood)| mood);
        let mood = moods.find(|&mood| mood != Mood::Calm).unwrap_or(Mood::Calm);
        frame.widget(portrait, Face::new(self.look, self.character, mood));

        frame.panel(bubble, &self.title, mood == Mood::Happy);
        // The buttons must all be there, so it is the words that give way.
        let rows = [
            Constraint::Fill(1),
            Constraint::Length(self.button_rows(bubble.width)),
        ];
        let mut inner = inset(below(bubble, 1), 1);
        let is_roomy = self.least_height(bubble.width) < bubble.height;
        inner.height -= u16::from(is_roomy && !self.buttons.is_empty());
        let [words, answers] = Layout::vertical(rows).areas(inner);
        self.draw_words(&mut frame, inset(words, 1));
        let (look, buttons) = (self.look, self.buttons);
        frame.widget(answers, ButtonRow { look, buttons });
    }
}
