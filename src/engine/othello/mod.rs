//! The Othello engine.
