//! Where the parts of a Numer0n screen go.

use ratatui::layout::Constraint::{Fill, Length as Exactly, Max};
use ratatui::layout::{Layout, Rect};

use crate::game_core::numeron::Length;
use crate::ui::framework::geometry::{centered, inset};

/// The least width at which the memo shows all ten digits.
const MEMO_WIDTH: u16 = 26;

pub struct Areas {
    /// All of the rest together.
    pub whole: Rect,
    /// The person, and then their opponent or the hidden number.
    pub players: [Rect; 2],
    pub stage: Rect,
    pub keypad: Rect,
    /// The second is empty unless it is a duel.
    pub histories: [Rect; 2],
    /// Empty without items. The same as `memo` when the two must share it as tabs.
    pub items: Rect,
    pub memo: Rect,
}

/// What has to be found room for.
#[derive(Clone, Copy)]
pub struct Needs {
    pub length: Length,
    pub is_duel: bool,
    pub items: usize,
}

impl Areas {
    pub fn new(body: Rect, needs: Needs) -> Areas {
        let whole = centered(body, 198, 52);
        let side = whole.width.div_ceil(4).max(33);
        let stage_width = whole.width.saturating_sub(2 * side);
        let least = (6 * u16::from(needs.length.get())).max(2 * MEMO_WIDTH);
        if whole.height >= 29 && stage_width >= least {
            Areas::in_columns(whole, side, needs)
        } else {
            Areas::in_rows(centered(body, 130, 40), needs)
        }
    }

    /// The stage above, and the panes in a row below it.
    fn in_rows(whole: Rect, needs: Needs) -> Areas {
        let keypad_height = if whole.height < 26 { 1 } else { 3 };
        let top_height = ((whole.height - keypad_height) * 4 / 9).max(10);
        let [top, keypad, panes] =
            Layout::vertical([Exactly(top_height), Exactly(keypad_height), Fill(1)]).areas(whole);
        let [me, stage, them] = Layout::horizontal([Exactly(19), Fill(1), Exactly(19)]).areas(top);
        let [first, second, third] = Layout::horizontal([Fill(1); 3]).areas(panes);
        let (histories, items, memo) = match (needs.is_duel, needs.items) {
            (true, 0) => ([first, second], Rect::ZERO, third),
            (true, _) => ([first, second], third, third),
            (false, 0) => {
                let [history, memo] = Layout::horizontal([Fill(1); 2]).areas(panes);
                ([history, Rect::ZERO], Rect::ZERO, memo)
            }
            (false, _) => {
                let widths = [Fill(1), Exactly(25), Exactly(MEMO_WIDTH.max(third.width))];
                let [history, items, memo] = Layout::horizontal(widths).areas(panes);
                ([history, Rect::ZERO], items, memo)
            }
        };
        Areas {
            whole,
            players: [me, them],
            stage,
            keypad,
            histories,
            items,
            memo,
        }
    }

    /// Each player above their history, with the stage between the two.
    fn in_columns(whole: Rect, side: u16, needs: Needs) -> Areas {
        let is_large = whole.height >= 44 && side >= 42;
        let [left, middle, right] =
            Layout::horizontal([Exactly(side), Fill(1), Exactly(side)]).areas(whole);
        let column = Layout::vertical([Exactly(if is_large { 13 } else { 8 }), Fill(1)]);
        let ([me, mine], [them, theirs]) = (column.areas(left), column.areas(right));
        let keypad_height = if middle.width >= 80 { 8 } else { 6 };
        let places = u16::from(needs.length.get());
        let (middle, histories, [items, memo]) = if needs.is_duel {
            let height = (whole.height * 2 / 7)
                .max(9)
                .max((places + 3).min(whole.height - 20));
            let [middle, tools] = Layout::vertical([Fill(1), Exactly(height)]).areas(middle);
            let width = if needs.items == 0 { 0 } else { tools.width / 2 };
            let tools = Layout::horizontal([Exactly(width), Fill(1)]).areas(tools);
            (middle, [mine, theirs], tools)
        } else {
            let most = theirs
                .height
                .saturating_sub(places + 3)
                .max(needs.items as u16 + 2);
            let height = if needs.items == 0 {
                0
            } else {
                (theirs.height / 2)
                    .max(14)
                    .min(3 * needs.items as u16 + 2)
                    .min(most)
            };
            let tools = Layout::vertical([Exactly(height), Max(2 * places + 5)]).areas(theirs);
            let height = if is_large { 42 } else { 29 };
            (
                centered(middle, middle.width, height),
                [mine, Rect::ZERO],
                tools,
            )
        };
        let [stage, keypad] = Layout::vertical([Fill(1), Exactly(keypad_height)]).areas(middle);
        let stage = inset(stage, 1);
        Areas {
            whole,
            players: [me, them],
            stage,
            keypad,
            histories,
            items,
            memo,
        }
    }

    /// The room of the memo and the items together.
    pub fn tools(&self) -> Rect {
        match self.items.is_empty() {
            true => self.memo,
            false => self.memo.union(self.items),
        }
    }
}
