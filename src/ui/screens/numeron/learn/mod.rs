//! The screens of Numer0n's lessons and puzzles.

mod draw;
mod grades;
mod speech;
mod task;

pub use grades::GradeList;
pub use task::TaskScreen;
