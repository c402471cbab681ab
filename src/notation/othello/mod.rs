//! Othello games as text and files.
