//! Numer0n clues as text.
