//! Numer0n's screens, and the panes that they share.

mod assistant;
pub mod daily;
mod layout;
pub mod learn;
mod options;
mod panes;
mod play;
mod review;

pub use assistant::Assistant;
pub use options::Options;
pub use play::Play;
pub use review::Review;
