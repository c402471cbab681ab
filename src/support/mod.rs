//! Small things that belong to no layer.

pub mod clean;
mod decode;
pub mod keyboard_layout;
pub mod lines;
mod stop;

pub use decode::decode;
pub use stop::Stop;
