//! Links, which hold a game in their parameters and much else that looks like squares.

use super::draft::reach;
use super::words;
use crate::game_core::othello::Position;
use crate::notation::othello::ReadError;
use crate::notation::othello::board_string::{self, Board};

/// Under a name of no known meaning, fewer legal moves than this may be an id.
const FEWEST_UNNAMED: usize = 4;

/// The board and the moves of the link in a line. `None` if it has no link.
pub fn read(line: &str) -> Option<Result<(Option<Board>, String), ReadError>> {
    let link = &line[line.find("://").or(line.find("www."))?..];
    let (mut board, mut side, mut moves, mut unnamed) = (None, None, None, None);
    for part in link.split(['?', '&', '#']) {
        let part = part.trim_start_matches("amp;");
        let (key, value) = part.split_once('=').unwrap_or(("", part));
        let value = percent_decoded(value);
        let found = board_string::find(&value).map(|(_, found)| found.map(|(it, _)| it));
        // Only a board string has a blank in it: before its side.
        let written = part.split([' ', ')', '>', '"', ']']).next()?;
        let value = percent_decoded(written.split_once('=').map_or(written, |(_, it)| it));
        match key {
            "kifu" | "moves" | "transcript" => moves = Some(value),
            "start_color" | "turn" | "side" => {
                side = board_string::split_side(&value).map(|it| it.0)
            }
            "id" | "user" => {}
            _ if found.is_some() => board = found,
            _ => {
                unnamed = value
                    .split('/')
                    .find(|it| opens_game(it))
                    .map(str::to_owned)
                    .or(unnamed)
            }
        }
    }
    let with_side = |board: Board| side.map_or(board, |side| board.with_side(side));
    let moves = moves.or(unnamed).unwrap_or_default();
    Some(board.transpose().map(|board| (board.map(with_side), moves)))
}

fn opens_game(text: &str) -> bool {
    reach(Position::START, &words::split(text).0, |square| square) >= FEWEST_UNNAMED
}

fn percent_decoded(text: &str) -> String {
    (text.replace("%20", " ").replace("%2C", ",")).replace('+', " ")
}
