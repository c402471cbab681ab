//! The results of two people against each other, and the handicap that follows them.

use super::{Tally, result_for};
use crate::game_core::seat::Seat;
use crate::session::Session;
use crate::session::othello::Opening;

/// One person's results against another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rivalry {
    pub numeron: Tally,
    pub othello: Tally,
    /// The corners that this person gets in the next game of Othello; the other's, if negative.
    pub handicap: i8,
}

impl Rivalry {
    /// With one more game, older than the others, in which this person had `seat`. `None` while it
    /// goes on, and for one that began in the middle of somebody else's.
    pub fn with_earlier(mut self, session: Session, seat: Seat) -> Option<Rivalry> {
        match session.into_local() {
            Session::Numeron(game) => {
                let winner = game.record().outcome()?.winner();
                self.numeron.add(result_for(seat, winner));
            }
            Session::Othello(game) if game.opening() != Opening::Given => {
                let winner = game.outcome()?.winner();
                let next = game.opening().after_result(winner);
                if let (0, Opening::Handicap { color, corners }) = (self.othello.games(), next) {
                    let corners = corners.min(Opening::MOST_CORNERS) as i8;
                    self.handicap = corners * if color.seat() == seat { 1 } else { -1 };
                }
                let winner = winner.map(|color| color.seat());
                self.othello.add(result_for(seat, winner));
            }
            _ => return None,
        }
        Some(self)
    }
}
