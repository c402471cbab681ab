//! Links, which hold a game in their parameters and much else that looks like squares.

use super::draft::reach;
use super::line::Line;
use super::words;
use crate::game_core::othello::Position;
use crate::notation::othello::board_string::{self, split_side};

/// Under a name of no known meaning, fewer legal moves than this may be an id.
const FEWEST_UNNAMED: usize = 4;

/// The game in the link that a text begins with.
pub fn read(link: &str) -> Line<'static> {
    let (mut board, mut side, mut moves) = (None, None, None);
    let opens_game = |text: &&str| reach(Position::START, &words::split(text).0) >= FEWEST_UNNAMED;
    for part in link.replace("&amp;", "&").split(['?', '&', '#']) {
        let (key, value) = part.split_once('=').unwrap_or(("", part));
        // Only a board string has a blank in it: before its side.
        let word = percent_decoded(value.split(' ').next().unwrap_or_default());
        match (key, board_string::find(&percent_decoded(value))) {
            ("id" | "user", _) => {}
            ("moves" | "kifu" | "transcript", _) => moves = Some(word),
            ("start_color" | "turn", _) => side = split_side(&word).map(|(side, _)| side),
            (_, Some(Ok((found, _)))) => board = Some(found),
            (_, Some(Err(cause))) => return Line::Refused(cause),
            _ => moves = moves.or(word.split('/').find(opens_game).map(String::from)),
        }
    }
    match (
        board.map(|it| side.map_or(it, |side| it.with_side(side))),
        moves,
    ) {
        (None, None) => Line::Nothing,
        (board, moves) => Line::Game(board, moves.unwrap_or_default()),
    }
}

fn percent_decoded(text: &str) -> String {
    let text = percent_encoding::percent_decode_str(text).decode_utf8_lossy();
    text.replace('+', " ")
}
