//! Writes transcripts: squares in the order played, such as `f5d6c3`, perhaps after a board string.

use crate::game_core::othello::{Game, Position, Square};

/// The squares played, run together. A set-up position comes first, with a semicolon.
pub fn write(game: &Game) -> String {
    if game.start() == Position::START {
        squares(game)
    } else {
        with_board(game)
    }
}

/// The same, but the board if no move has been made, so that there is always something to copy.
pub fn write_for_copying(game: &Game) -> String {
    if game.plies().is_empty() {
        game.start().to_string()
    } else {
        write(game)
    }
}

/// The squares played, run together, whatever the start.
pub fn squares(game: &Game) -> String {
    game.squares().flat_map(Square::name).collect()
}

/// Like [`write`], but never empty, so that a game without moves keeps its line in a file. A second
/// semicolon closes it, or the next line could pass for its moves.
pub(super) fn write_line(game: &Game) -> String {
    if game.plies().is_empty() {
        with_board(game) + ";"
    } else {
        write(game)
    }
}

fn with_board(game: &Game) -> String {
    let line = format!("{}; {}", game.start(), squares(game));
    line.trim_end().to_owned()
}
