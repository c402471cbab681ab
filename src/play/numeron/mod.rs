//! The controller of a game of Numer0n.
