//! Numer0n and Othello, full screen, in a terminal.
//!
//! Each module imports only from those below it; `docs/architecture.md` has the map.

mod cli;

#[cfg(any(fuzzing, test))]
pub mod fuzzing;

mod plain;

#[cfg(feature = "train")]
mod train;

mod runtime;

mod ui;

mod text;

mod protocol;

mod net;

mod store;

mod play;

mod learn;

mod study;

mod records;

mod session;

mod engine;

mod notation;

mod game_core;

mod support;

#[cfg(test)]
mod layers;
#[cfg(test)]
mod testing;

// The fuzzer's build leaves out all that its targets do not reach.
#[cfg(not(fuzzing))]
pub use cli::run;
