//! The items that a player holds.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::StatefulWidget;

use crate::game_core::numeron::{Item, Record, Refusal};
use crate::game_core::seat::Seat;
use crate::text::numeron::{self, NumeronText};
use crate::ui::framework::Look;
use crate::ui::framework::event::{Pane, Target};
use crate::ui::framework::geometry::centered;
use crate::ui::framework::text_layout::{columns, padded};
use crate::ui::widgets::list::Selection;

const NAME_WIDTH: u16 = 9;

/// An item, with the reason if it cannot be used now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ItemRow {
    pub item: Item,
    pub usable: Result<(), Refusal>,
}

impl ItemRow {
    pub fn held_by(seat: Seat, record: &Record) -> Vec<ItemRow> {
        let row = |item| ItemRow {
            item,
            usable: record.check_item(seat, item),
        };
        record.loadout(seat).iter().map(row).collect()
    }

    /// The item's name, and a few words on it: the fewest if `is_brief`.
    fn spans(self, look: Look, is_brief: bool) -> [Span<'static>; 2] {
        let theme = look.theme;
        let about = if is_brief {
            numeron::gist(self.item)
        } else {
            numeron::about(self.item).0
        };
        let (style, remark) = match self.usable {
            Err(Refusal::AlreadyUsed(used)) if used == self.item => {
                (theme.dim.crossed_out(), look.say(NumeronText::Used))
            }
            Err(Refusal::AlreadyUsed(_)) => (theme.dim, String::new()),
            Err(Refusal::Pointless(_)) => (theme.dim, look.say(NumeronText::NoUse)),
            Err(_) => (theme.info, look.say(about)),
            Ok(()) => (theme.info.bold(), look.say(about)),
        };
        let remark = Span::styled(remark, self.usable.map_or(theme.dim, |()| Style::new()));
        [Span::styled(look.say(self.item), style), remark]
    }

    /// The name, and the words beside it.
    pub fn line(self, look: Look, is_brief: bool) -> Line<'static> {
        let [name, remark] = self.spans(look, is_brief);
        let gap = padded("", NAME_WIDTH.saturating_sub(name.width() as u16));
        Line::from_iter([name, gap.into(), remark])
    }

    /// It can be used, now or in a later turn.
    pub fn is_left(self) -> bool {
        !matches!(
            self.usable,
            Err(Refusal::AlreadyUsed(_) | Refusal::Pointless(_))
        )
    }
}

pub struct ItemPanel<'a> {
    pub look: Look<'a>,
    pub rows: &'a [ItemRow],
    /// The classic rule allows one use in all, which the title then says.
    pub is_classic: bool,
    pub is_focused: bool,
    /// They are the opponent's, and cannot be clicked.
    pub is_theirs: bool,
}

impl ItemPanel<'_> {
    /// The names alone, three to a row. One that is gone leaves a dash, which shows without colour.
    fn names(&self, inner: Rect) -> Vec<(Rect, Line<'static>)> {
        let mut cells = Vec::new();
        for (items, line) in self.rows.chunks(3).zip(inner.rows()) {
            let most = if inner.width >= 21 {
                usize::MAX
            } else {
                usize::from(inner.width / 3 - 1).max(1)
            };
            let name = |item: &ItemRow| -> String {
                self.look.say(item.item).chars().take(most).collect()
            };
            let width: u16 = items.iter().map(|item| columns(&name(item)) + 1).sum();
            let mut place = centered(line, width - 1, 1);
            for item in items {
                place.width = columns(&name(item));
                let style = item.spans(self.look, true)[0].style;
                let text = if item.is_left() || self.look.theme.has_color {
                    name(item)
                } else {
                    "-".into()
                };
                cells.push((place, Line::styled(text, style).centered()));
                place.x += place.width + 1;
            }
        }
        cells
    }
}

impl StatefulWidget for ItemPanel<'_> {
    type State = Selection;

    fn render(self, area: Rect, buffer: &mut Buffer, selection: &mut Selection) {
        let (mut frame, theme) = (self.look.on(buffer), self.look.theme);
        let left = self.rows.iter().filter(|row| row.is_left()).count();
        let title = match self.is_classic {
            true => frame.say(NumeronText::OneUseInAll),
            false => frame.say(NumeronText::ItemsLeft { count: left }),
        };
        let inner = if area.height > 2 {
            frame.panel(area, &title, self.is_focused)
        } else {
            area
        };
        let height = inner.height / self.rows.len().max(1) as u16;
        let cells = match height {
            0 => self.names(inner),
            _ => {
                let is_brief = (self.rows.iter())
                    .any(|row| row.line(self.look, false).width() + 1 > inner.width.into());
                let lines = self.rows.iter().map(|row| row.line(self.look, is_brief));
                let rows = inner.rows().step_by(height.into());
                rows.map(|row| Rect {
                    x: row.x + 1,
                    width: row.width - 1,
                    ..row
                })
                .zip(lines)
                .collect()
            }
        };
        for (index, (place, line)) in cells.into_iter().enumerate() {
            let is_chosen = !self.is_theirs && selection.chosen == Some(index);
            frame.line(
                place,
                if is_chosen {
                    line.patch_style(theme.selected).underlined()
                } else {
                    line
                },
            );
            if is_chosen {
                frame.put(place.x.saturating_sub(1), place.y, '▸', theme.accent);
            }
            if !self.is_theirs {
                frame.clickable(place, Target::Row(Pane::Items, index));
            }
        }
    }
}
