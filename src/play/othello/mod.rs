//! The controller of a game of Othello.
