//! What is on the screen, and how it answers keys and clicks. Nothing here does I/O: a screen
//! asks for [`Effect`]s, and `runtime` carries them out.

mod app;
mod canvas;
mod context;
mod event;
mod fallback;
mod footer;
#[cfg(test)]
mod harness;
mod help;
mod job;
mod keymap;
pub mod screens;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

pub use app::{App, Input};
pub use context::{Effect, Profile};
pub use fallback::ColorDepth;
pub use job::{Job, Workshop};
pub use screens::Screen;
