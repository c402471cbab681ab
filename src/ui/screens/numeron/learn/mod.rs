//! The screens of Numer0n's lessons and puzzles.
