//! What screens and widgets are built on: events, effects, keys, colours and click targets.

pub mod context;
pub mod draw_context;
pub mod event;
pub mod fallback;
pub mod geometry;
pub mod job;
pub mod keymap;
mod screen;
pub mod text_layout;
pub mod theme;

pub use screen::Screen;
