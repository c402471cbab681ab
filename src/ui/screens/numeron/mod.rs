//! Numer0n's screens, and the panes that they share.

mod assistant;
mod deduction;
mod desk;
mod history;
mod items;
mod keypad;
mod layout;
pub mod learn;
mod memo;
mod number;
mod options;
mod play;
mod review;

pub use assistant::Assistant;
pub use history::answer_spans;
pub use options::Options;
pub use play::Play;
pub use review::Review;
