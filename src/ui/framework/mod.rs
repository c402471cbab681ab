//! What screens and widgets are built on: events, effects, keys, colours and click targets.

pub mod art;
pub mod click_targets;
pub mod context;
pub mod draw_context;
pub mod event;
pub mod fallback;
pub mod geometry;
pub mod job;
pub mod keymap;
mod look;
pub mod notice;
pub mod room;
mod screen;
pub mod stack;
#[cfg(test)]
pub mod testing;
pub mod text_layout;
pub mod theme;

pub use look::Look;
pub use screen::Screen;
