//! Where the parts of a Numer0n screen go: a column for each player, and the stage between them.

use ratatui::layout::Constraint::{Fill, Length as Exactly};
use ratatui::layout::{Layout, Rect};

use crate::game_core::numeron::Length;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::geometry::centered;
use crate::ui::framework::room::Room;

/// The least that the stage needs for its title, its cards and its words.
const STAGE_ROWS: u16 = 7;

/// Each pair has the person on the left, and then their opponent or the hidden number.
pub struct Areas {
    /// All of the rest together.
    pub whole: Rect,
    pub players: [Rect; 2],
    /// The second is empty unless it is a duel.
    pub histories: [Rect; 2],
    /// Without an opponent, both are the one pane under the hidden number.
    pub items: [Rect; 2],
    pub stage: Rect,
    pub keypad: Rect,
    /// Empty in a tiny window, where the memo lies over the rest while it has the keys.
    pub memo: Rect,
}

impl Areas {
    pub fn new(frame: &DrawContext, length: Length, is_duel: bool, items: usize) -> Areas {
        let (room, places, items) = (frame.room(), u16::from(length.get()), items as u16);
        let whole = centered(
            frame.body(),
            room.pick([78, 98, 140, 198]),
            room.pick([17, 26, 40, 52]),
        );
        let side = (whole.width * 2 / 7).max(23);
        let [left, right] = match room {
            Room::Tiny => [(places + 12).max(17), 16],
            Room::Large if !is_duel => [whole.width / 3; 2],
            // The memo needs one more column than the items do.
            Room::Small if !is_duel => [side - 1, side + 1],
            _ => [side; 2],
        };
        let [left, middle, right] =
            Layout::horizontal([Exactly(left), Fill(1), Exactly(right)]).areas(whole);
        let item_rows = match (items, room) {
            (0, _) => 0,
            (_, Room::Tiny) => 2,
            (4.., Room::Small) => 4,
            (_, Room::Large) => 2 * items + 2,
            _ => items + 2,
        };
        let player = Exactly(room.pick([2, 6, 7, 13]));
        let column = Layout::vertical([player, Fill(1), Exactly(item_rows)]);
        let ([me, mine, my_items], [them, theirs, their_items]) =
            (column.areas(left), column.areas(right));
        let keypad_rows = if whole.height > 30 { 9 } else { 3 };
        let memo_rows = match room {
            _ if !is_duel => 0,
            Room::Tiny => 0,
            Room::Large if places <= 5 => 3 * places + 5,
            _ => (places + 3).min(whole.height.saturating_sub(keypad_rows + STAGE_ROWS)),
        };
        let [stage, keypad, memo] =
            Layout::vertical([Fill(1), Exactly(keypad_rows), Exactly(memo_rows)]).areas(middle);
        let mut areas = Areas {
            whole,
            players: [me, them],
            histories: [mine, theirs],
            items: [my_items, their_items],
            stage,
            keypad,
            memo,
        };
        if !is_duel {
            let [_, items, memo] =
                Layout::vertical([player, Exactly(item_rows), Fill(1)]).areas(right);
            areas.histories = [mine.union(my_items), Rect::ZERO];
            areas.items = [items; 2];
            areas.memo = if room == Room::Tiny { Rect::ZERO } else { memo };
        }
        areas
    }
}
