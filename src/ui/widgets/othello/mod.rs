//! Othello's widgets.
