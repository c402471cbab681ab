//! The items that a player holds.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::StatefulWidget;

use crate::game_core::numeron::{Item, Refusal};
use crate::text::numeron::{self, NumeronText};
use crate::ui::framework::Look;
use crate::ui::framework::event::Pane;
use crate::ui::framework::geometry::{inset, row};
use crate::ui::framework::text_layout::padded;
use crate::ui::widgets::list::Selection;

const NAME_WIDTH: u16 = 9;

/// An item, with the reason if it cannot be used now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ItemRow {
    pub item: Item,
    pub usable: Result<(), Refusal>,
}

impl ItemRow {
    /// The item's name, and a few words on it.
    pub fn spans(self, look: Look) -> [Span<'static>; 2] {
        let theme = look.theme;
        let name = look.say(self.item);
        let (name, remark) = match self.usable {
            Err(Refusal::AlreadyUsed(_)) => (
                Span::styled(name, theme.dim.crossed_out()),
                look.say(NumeronText::Used),
            ),
            Err(Refusal::Pointless(_)) => (
                Span::styled(name, theme.dim),
                look.say(NumeronText::PointlessHere),
            ),
            Err(_) => (
                Span::styled(name, theme.info),
                look.say(numeron::about(self.item).0),
            ),
            Ok(()) => (
                Span::styled(name, theme.info.bold()),
                look.say(numeron::about(self.item).0),
            ),
        };
        [
            name,
            Span::styled(remark, self.usable.map_or(theme.dim, |()| Style::new())),
        ]
    }

    /// The name, and the words beside it.
    pub fn line(self, look: Look) -> Line<'static> {
        let [name, remark] = self.spans(look);
        side_by_side(name, remark)
    }
}

fn side_by_side(name: Span<'static>, remark: Span<'static>) -> Line<'static> {
    let gap = padded("", NAME_WIDTH.saturating_sub(name.width() as u16));
    Line::from_iter([name, gap.into(), remark])
}

pub struct ItemPanel<'a> {
    pub look: Look<'a>,
    pub rows: &'a [ItemRow],
    /// The classic rule allows one use in all, which the lower edge then says.
    pub is_classic: bool,
    pub is_focused: bool,
}

impl StatefulWidget for ItemPanel<'_> {
    type State = Selection;

    fn render(self, area: Rect, buffer: &mut Buffer, selection: &mut Selection) {
        let mut frame = self.look.on(buffer);
        let theme = frame.theme;
        let inner = frame.pane(
            area,
            Pane::Items,
            &frame.say(NumeronText::Items),
            self.is_focused,
        );
        if self.is_classic {
            let note = format!(" {} ", frame.say(NumeronText::OneUseInAll));
            let edge = inset(row(area, area.height.saturating_sub(1)), 1);
            frame.line(edge, Span::styled(note, theme.accent).into_centered_line());
        }
        let count = self.rows.len();
        let height = (inner.height / count.max(1) as u16).clamp(1, 3);
        for (index, place) in selection.tall_rows(&mut frame, inner, Pane::Items, count, height) {
            let place = Rect {
                height: height.saturating_sub(1).max(1),
                ..place
            };
            if selection.chosen == Some(index) {
                frame.fill(place, theme.selected);
                frame.put(place.x, place.y, '▸', theme.accent);
            }
            let text = Rect {
                x: place.x + 1,
                width: place.width.saturating_sub(1),
                ..place
            };
            let entry = self.rows[index];
            let fits = |row: &ItemRow| row.line(self.look).width() <= text.width.into();
            let [name, remark] = entry.spans(self.look);
            if height > 2 {
                frame.lines(text, [name.into(), remark.into()]);
            } else if self.rows.iter().all(fits) {
                frame.line(row(text, 0), entry.line(self.look));
            } else {
                let gist = match entry.usable {
                    Err(Refusal::AlreadyUsed(_)) => remark.content.to_string(),
                    Err(Refusal::Pointless(_)) => frame.say(NumeronText::NoUse),
                    _ => frame.say(numeron::gist(entry.item)),
                };
                frame.line(text, side_by_side(name, Span::styled(gist, remark.style)));
            }
        }
    }
}
