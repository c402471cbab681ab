//! Deduction puzzles in five grades.
