//! A few words beside the board, with buttons for what can be done about them.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Widget};

use crate::ui::framework::Look;
use crate::ui::framework::event::Target;
use crate::ui::framework::geometry::{inset, row};
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::{columns, wrap};

/// The border and a blank, on both sides.
const MARGINS: u16 = 4;

pub struct Advice<'a> {
    pub look: Look<'a>,
    pub title: String,
    /// The colour of the title and the border.
    pub tone: Style,
    pub text: String,
    pub buttons: Vec<(Command, String)>,
    /// The button that Enter presses, while the game waits for one.
    pub chosen: Option<Command>,
}

impl Advice<'_> {
    /// The rows that it needs, and never more than one blank one.
    pub fn height(&self, width: u16) -> u16 {
        let inner = width.saturating_sub(MARGINS);
        let text = if self.text.is_empty() {
            0
        } else {
            wrap(&self.text, inner).len()
        };
        let buttons = self.button_rows(inner).len();
        (text + usize::from(text > 0 && buttons > 0) + buttons + 2) as u16
    }

    fn button_rows(&self, width: u16) -> Vec<Vec<&(Command, String)>> {
        let mut rows: Vec<Vec<_>> = Vec::new();
        let mut left = 0;
        for button in &self.buttons {
            let needed = columns(&button.1) + 3;
            match rows.last_mut().filter(|_| needed <= left) {
                Some(row) => row.push(button),
                None => {
                    rows.push(vec![button]);
                    left = width + 1;
                }
            }
            left = left.saturating_sub(needed);
        }
        rows
    }
}

impl Widget for Advice<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut frame = self.look.on(buffer);
        let border = match self.chosen {
            Some(_) => BorderType::Thick,
            None => BorderType::Rounded,
        };
        let block = Block::bordered()
            .border_type(border)
            .border_style(self.tone)
            .title(Span::styled(format!(" {} ", self.title), self.tone.bold()));
        let inner = inset(block.inner(area), 1);
        frame.widget(area, block);

        // The buttons must all be there, so it is the text that gives way.
        let rows = self.button_rows(inner.width);
        let first = inner.height.saturating_sub(rows.len() as u16);
        let text = Rect {
            height: first,
            ..inner
        };
        frame.paragraph(text, &self.text, Style::new());
        for (index, buttons) in (first..).zip(rows) {
            let mut rest = row(inner, index);
            for &(command, ref label) in buttons {
                let is_chosen = self.chosen == Some(command);
                rest = frame.button(rest, label, is_chosen, Target::Command(command));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::framework::testing::Rendered;

    #[test]
    fn buttons_run_on_into_a_second_row_and_can_be_clicked() {
        let advice = Rendered::new(30, 6, |look, area, buffer| {
            let buttons = [
                (Command::Undo, "Take it back"),
                (Command::Hint, "Hint"),
                (Command::Review, "Review"),
            ];
            let advice = Advice {
                look,
                title: "Coach".into(),
                tone: look.theme.bad,
                text: "Look out!".into(),
                buttons: buttons
                    .map(|(command, label)| (command, label.into()))
                    .into(),
                chosen: Some(Command::Undo),
            };
            assert_eq!(advice.height(area.width), area.height);
            advice.render(area, buffer)
        });
        let theme = advice.theme;
        assert_eq!(Some(advice.cell("Coach").fg), theme.bad.fg);
        assert_eq!(Some(advice.cell("Take").bg), theme.chosen_button.bg);
        assert_eq!(Some(advice.cell("Hint").bg), theme.button.bg);
        assert_eq!(
            advice.target("Review"),
            Some(Target::Command(Command::Review))
        );
    }
}
