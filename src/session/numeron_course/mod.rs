//! Numer0n's lessons and puzzles.
