//! What is said in Numer0n's lessons and puzzles.
