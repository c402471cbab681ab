//! The answers to `gogui-rules_*`, by which GoGui shows a game whose rules it does not know.

use crate::game_core::othello::{Color, Position, Square};

/// GoGui has row 1 at the bottom, as in Go. The rows come in its order, so that every disc stands on
/// the square of its own name.
pub fn board(position: Position) -> String {
    let row = |row| {
        let squares = Square::all().filter(|square| square.row() == row);
        let letter = |square| match position.disc_at(square) {
            Some(Color::Black) => 'X',
            Some(Color::White) => 'O',
            None => '.',
        };
        squares.map(letter).collect()
    };
    (0..8).rev().map(row).collect::<Vec<String>>().join("\n")
}

pub fn side_to_move(position: Position) -> String {
    format!("{:?}", position.turn()).to_lowercase()
}

/// In capitals, which GoGui compares with. No move at all tells it that the game is over.
pub fn legal_moves(position: Position) -> String {
    if position.must_pass() {
        return "pass".to_owned();
    }
    let squares = position.legal_moves().iter().map(|it| it.to_string());
    squares.collect::<Vec<_>>().join(" ").to_uppercase()
}

/// A sentence for the player.
pub fn final_result(position: Position) -> String {
    let Some(score) = position.score() else {
        return "The game is not over.".to_owned();
    };
    match score.winner() {
        Some(winner) => format!("{winner:?} wins {}-{}.", score.black, score.white),
        None => "The game is drawn.".to_owned(),
    }
}
