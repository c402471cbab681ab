//! Small things that belong to no layer.

pub mod clean;
pub mod keyboard_layout;
pub mod lines;
mod stop;

pub use stop::Stop;
