//! Where the panes of a Numer0n screen go.

use ratatui::layout::Constraint::{Fill, Length as Exactly};
use ratatui::layout::{Layout, Rect};

use crate::game_core::numeron::{Format, Length};
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::geometry::{centered, row};
use crate::ui::widgets::cards::CardSize;

/// The columns for the words before a row of cards.
pub const LABEL_WIDTH: u16 = 16;

/// A history with fewer rows than this, borders included, is of little use.
const SHORTEST_HISTORY: u16 = 7;

pub struct Areas {
    /// The number under attack from the left history, and in a duel the other one.
    pub numbers: [Rect; 2],
    pub card_size: CardSize,
    pub histories: [Rect; 2],
    /// The same area for both when they must share it as tabs.
    pub memo: Rect,
    pub items: Rect,
    pub keypad: Rect,
}

impl Areas {
    pub fn new(frame: &mut DrawContext, format: Format, length: Length, item_rows: usize) -> Areas {
        let body = centered(frame.body(), 180, 50);
        let (digits, is_duel) = (u16::from(length.get()), format == Format::Duel);
        let number_width = if is_duel { body.width / 2 } else { body.width };
        let card_size = CardSize::fitting(
            frame,
            digits,
            number_width - LABEL_WIDTH,
            (body.height / 5).max(3),
        );
        let body = centered(
            body,
            (2 * (LABEL_WIDTH + card_size.row_width(digits) + 1)).max(110),
            body.height,
        );

        frame.align_status_with(body);
        let margin = u16::from(body.height > 24);
        let [top, middle, bottom] =
            Layout::vertical([Exactly(card_size.height()), Fill(1), Exactly(1 + margin)])
                .spacing(margin)
                .areas(body);
        let halves = |area| Layout::horizontal([Fill(1), Fill(1)]).areas::<2>(area);
        let (memo_height, items_height) = (digits + 3, item_rows.max(1) as u16 + 2);
        let lower_height = memo_height.max(items_height);
        let [left, right] = halves(middle);

        let (histories, memo, items) = if !is_duel {
            let is_tabbed = memo_height + items_height > middle.height;
            let [items, memo] = if is_tabbed {
                [right; 2]
            } else {
                Layout::vertical([Exactly(items_height), Fill(1)]).areas(right)
            };
            ([left, Rect::ZERO], memo, items)
        } else if middle.height >= lower_height + SHORTEST_HISTORY {
            let [upper, lower] = Layout::vertical([Fill(1), Exactly(lower_height)]).areas(middle);
            (halves(upper), halves(lower)[0], halves(lower)[1])
        } else {
            let [theirs, tabs] =
                Layout::vertical([Exactly(SHORTEST_HISTORY), Fill(1)]).areas(right);
            ([left, theirs], tabs, tabs)
        };
        let numbers = if is_duel {
            halves(top)
        } else {
            [top, Rect::ZERO]
        };
        Areas {
            numbers,
            card_size,
            histories,
            memo,
            items,
            keypad: row(bottom, 0),
        }
    }

    /// The room of the memo and the items together.
    pub fn tools(&self) -> Rect {
        self.memo.union(self.items)
    }
}
