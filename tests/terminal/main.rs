//! The built program in a pseudo-terminal, used as a person would use it.
#![cfg(unix)]

mod numeron;
mod othello;
mod peer;
mod pty;
mod relay;
mod saving;
mod shell;
mod terminals;
mod two_terminals;
mod unruly_peers;
