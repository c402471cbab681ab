//! Mending a score sheet that has a wrong move in it.

use crate::game_core::othello::{Game, IllegalMove, Square, SquareSet};
use crate::notation::othello::{GameRecord, ReadError, Sheet};

impl Sheet {
    /// The sheet's game with `square` as the move that follows `line`, or else the sheet as far as it then
    /// goes. The move takes the place of the written one, unless only adding or dropping one mends it all.
    pub fn mended(&self, line: &Game, square: Square) -> Result<GameRecord, Box<Sheet>> {
        let slip = match &self.cause {
            ReadError::BadMove { token, .. } => token.parse().ok(),
            _ => None,
        };
        let written = self
            .before
            .game
            .squares()
            .map(Some)
            .chain([slip])
            .chain(self.after.iter().copied().map(Some));
        let rest: Vec<_> = written.skip(line.squares().count()).collect();
        let replay = |dropped: usize| {
            let mut before = GameRecord {
                game: line.clone(),
                tree: None,
                ..self.before.clone()
            };
            let mut moves = [Some(square)]
                .into_iter()
                .chain(rest.iter().copied().skip(dropped));
            let slip = moves.by_ref().find_map(|next| match next {
                Some(next) => before
                    .game
                    .place(next)
                    .err()
                    .map(|why| bad_move(&before.game, next, why)),
                None => Some(self.cause.clone()),
            });
            let after = moves.flatten().collect();
            match slip {
                Some(cause) => Err(Box::new(Sheet {
                    cause,
                    before,
                    after,
                })),
                None => Ok(before),
            }
        };
        replay(1).or_else(|replaced| replay(0).or_else(|_| replay(2)).map_err(|_| replaced))
    }

    /// The moves after `line` with which the rest of the sheet can be played.
    pub fn cures(&self, line: &Game) -> SquareSet {
        let moves = line.position().after_forced_pass().legal_moves().iter();
        moves
            .filter(|&square| self.mended(line, square).is_ok())
            .collect()
    }
}

fn bad_move(game: &Game, square: Square, why: IllegalMove) -> ReadError {
    let (number, token) = (game.squares().count() + 1, square.to_string());
    ReadError::BadMove { number, token, why }
}
