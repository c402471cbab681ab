//! Small things that belong to no layer.

pub mod clean;
pub mod lines;
mod stop;

pub use stop::Stop;
