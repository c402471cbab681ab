//! The built program in a pseudo-terminal, used as a person would use it.
#![cfg(unix)]

mod numeron;
mod othello;
mod pty;
mod shell;
