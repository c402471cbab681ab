//! WTHOR, the binary database of the French Othello Federation.

use encoding_rs::WINDOWS_1252;

use super::record::detail;
use super::replay::Replay;
use super::{Details, GameRecord, MOST_GAMES, Outcome, ReadError, Unsupported};
use crate::game_core::othello::{Move, Position, Square};

const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;
const PLAYER_BYTES: usize = 20;
const TOURNAMENT_BYTES: usize = 26;

/// The players and tournaments that games refer to by number.
#[derive(Clone, Debug, Default)]
pub struct Names {
    players: Vec<Option<String>>,
    tournaments: Vec<Option<String>>,
}

impl Names {
    /// Reads the bytes of `WTHOR.JOU` and `WTHOR.TRN`. Either may be empty.
    pub fn read(players: &[u8], tournaments: &[u8]) -> Names {
        Names {
            players: slots(players, PLAYER_BYTES),
            tournaments: slots(tournaments, TOURNAMENT_BYTES),
        }
    }
}

fn slots(file: &[u8], width: usize) -> Vec<Option<String>> {
    let name = |slot: &[u8]| {
        let text = slot.split(|&byte| byte == 0).next()?;
        detail(&WINDOWS_1252.decode_without_bom_handling(text).0)
    };
    let slots = file.get(HEADER_BYTES..).unwrap_or_default().chunks(width);
    slots.take(1 << u16::BITS).map(name).collect()
}

/// Whether these are the bytes of a `.wtb` file. It has no magic number, but a month and a day in
/// its header, and three zero bytes in a row, as no text has.
pub fn is_game_file(bytes: &[u8]) -> bool {
    bytes.len() >= HEADER_BYTES && bytes[2] <= 31 && bytes[3] <= 31 && bytes[7..10] == [0; 3]
}

/// The games of a `.wtb` file.
pub(super) struct Games<'a> {
    rest: &'a [u8],
    /// How many more games the header promises.
    promised: u32,
    year: u16,
    pub names: Option<&'a Names>,
}

impl<'a> Games<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Games<'a>, ReadError> {
        let (header, rest) =
            (bytes.split_first_chunk::<HEADER_BYTES>()).ok_or(ReadError::CutShort)?;
        let promised = u32::from_le_bytes([header[4], header[5], header[6], header[7]]);
        match (header[12], header[13]) {
            _ if rest.len() / GAME_BYTES > MOST_GAMES => Err(ReadError::TooManyGames),
            _ if promised == 0 => Err(ReadError::NoGame),
            (_, 1) => Err(Unsupported::Solitaire.into()),
            (0 | 8, _) => Ok(Games {
                rest,
                promised,
                year: u16::from_le_bytes([header[10], header[11]]),
                names: None,
            }),
            (size, _) => Err(Unsupported::BoardSize(size.into()).into()),
        }
    }

    fn read(&self, game: &[u8; GAME_BYTES]) -> Result<GameRecord, ReadError> {
        let name = |names: Option<&Vec<Option<String>>>, at: usize| {
            let number = u16::from_le_bytes([game[at], game[at + 1]]);
            names?.get(usize::from(number))?.clone()
        };
        let players = self.names.map(|names| &names.players);
        Ok(GameRecord {
            details: Details {
                event: name(self.names.map(|names| &names.tournaments), 0),
                black: name(players, 2),
                white: name(players, 4),
                date: (self.year != 0).then(|| self.year.to_string()),
                result: Outcome::from_black_score(game[6]),
            },
            ..replay(&game[8..])?
        })
    }
}

/// Plays moves that are stored as ten times the row plus the column. Zeros pad the end, or in some
/// files another byte that is no square.
fn replay(moves: &[u8]) -> Result<GameRecord, ReadError> {
    let square = |code: u8| Square::new((code % 10).wrapping_sub(1), (code / 10).wrapping_sub(1));
    let padding = match *moves {
        [.., one, other] if one == other && square(one).is_none() => one,
        _ => 0,
    };
    let length = (moves.iter())
        .rposition(|&code| code != 0 && code != padding)
        .map_or(0, |last| last + 1);
    let mut replay = Replay::new(Some(Position::START));
    for &code in &moves[..length] {
        let square = match square(code) {
            Some(square) => square,
            None if replay.is_over() => continue,
            None => return Err(replay.not_a_move(&code.to_string())),
        };
        let spelling = [b'a' + square.column(), b'1' + square.row()];
        replay.play(
            Move::Place(square),
            str::from_utf8(&spelling).unwrap_or_default(),
        )?;
    }
    replay.finish()
}

impl Iterator for Games<'_> {
    type Item = Result<GameRecord, ReadError>;

    /// Whole games beyond the promised number are read too, since headers go stale.
    fn next(&mut self) -> Option<Self::Item> {
        let Some((game, rest)) = self.rest.split_first_chunk() else {
            return (std::mem::take(&mut self.promised) > 0).then_some(Err(ReadError::CutShort));
        };
        self.rest = rest;
        self.promised = self.promised.saturating_sub(1);
        Some(self.read(game))
    }
}
