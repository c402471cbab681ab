//! Keeps a game in step with the other terminal.
