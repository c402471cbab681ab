//! Numer0n's lessons and puzzles, and its whole path.
