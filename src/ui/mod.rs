//! What is on the screen, and how it answers keys and clicks. Nothing here does I/O: a screen
//! asks for [`Effect`]s, and `runtime` carries them out.

mod app;
mod framework;
#[cfg(test)]
mod harness;
pub mod screens;
#[cfg(test)]
mod tests;
mod widgets;

pub use app::{App, Expecting, Input};
pub use framework::Screen;
pub use framework::art::{Graphics, Protocol};
pub use framework::context::{Effect, Preferences};
pub use framework::fallback::{Capabilities, ColorDepth, Glyphs};
pub use framework::job::{Job, JobResources};
