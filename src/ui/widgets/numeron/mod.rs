//! Numer0n's widgets.

mod cards;
mod history;
mod items;
mod keypad;
mod memo;
mod pegs;
mod player;
mod stage;
#[cfg(test)]
mod tests;

pub use cards::{Card, CardSize, Cards, Tone};
pub use history::CallHistory;
pub use items::{ItemPanel, ItemRow};
pub use keypad::{Key, Keypad, KeypadState, key_of};
pub use memo::{MemoCursor, MemoGrid, MemoInput};
pub use pegs::answer_line;
pub use player::PlayerPanel;
pub use stage::{Caption, Stage};
