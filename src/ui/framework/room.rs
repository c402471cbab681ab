//! The sizes of window that screens are laid out for.

use ratatui::layout::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Room {
    /// An editor's panel: small art or none.
    Tiny,
    /// The usual terminal, even under tmux. Every screen works here.
    Small,
    Medium,
    Large,
}

impl Room {
    /// The largest room that fits in a window.
    pub fn of(window: Size) -> Room {
        let rooms = [Room::Large, Room::Medium, Room::Small];
        let fitting = rooms.into_iter().find(|room| room.fits(window));
        fitting.unwrap_or(Room::Tiny)
    }

    /// The smallest window of this kind.
    pub const fn least(self) -> Size {
        match self {
            Room::Tiny => Size::new(60, 14),
            Room::Small => Size::new(80, 22),
            Room::Medium => Size::new(100, 30),
            Room::Large => Size::new(150, 44),
        }
    }

    pub fn fits(self, window: Size) -> bool {
        window.width >= self.least().width && window.height >= self.least().height
    }

    /// One of four values, which are given from the smallest room to the largest.
    pub fn pick<T: Copy>(self, values: [T; 4]) -> T {
        values[self as usize]
    }
}
