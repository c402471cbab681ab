//! The screens, driven through the harness.

mod keys;
mod learn;
mod numeron;
mod numeron_course;
mod othello;
mod pictures;
mod players;
mod random;
mod records;
mod remote;
mod shell;
mod study;
mod windows;
