//! The rows of the item pane.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::game_core::numeron::{Item, Refusal};
use crate::text::numeron::{self, NumeronText};
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::text_layout::padded;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemRow {
    /// Passes up the defence step.
    EndTurn,
    /// An item, with the reason if it cannot be used now.
    Item(Item, Result<(), Refusal>),
}

impl ItemRow {
    pub fn line(self, frame: &DrawContext) -> Line<'static> {
        let theme = frame.theme;
        let ItemRow::Item(item, usable) = self else {
            return Line::styled(
                format!(" {}", frame.say(NumeronText::EndTurn)),
                theme.strong,
            );
        };
        let remark = match usable {
            Err(Refusal::AlreadyUsed(_)) => frame.say(NumeronText::Used),
            Err(Refusal::Pointless(_)) => frame.say(NumeronText::PointlessHere),
            _ => frame.say(numeron::about(item).0),
        };
        let name = Span::styled(
            format!(" {}", padded(&frame.say(item), 10)),
            if usable.is_ok() {
                theme.info.bold()
            } else {
                theme.dim
            },
        );
        Line::from_iter([
            name,
            Span::styled(
                remark,
                if usable.is_ok() {
                    Style::new()
                } else {
                    theme.dim
                },
            ),
        ])
    }
}
