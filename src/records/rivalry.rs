//! The results of two people against each other, and the handicap that follows them.

use super::{Tally, numeron_winner, result_for};
use crate::game_core::seat::Seat;
use crate::session::Session;
use crate::session::othello::Opening;

const MOST_CORNERS: i8 = 4;

/// How a game between two people ended. `winner` is `None` for a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SharedResult {
    Numeron {
        winner: Option<Seat>,
    },
    Othello {
        winner: Option<Seat>,
        opening: Opening,
    },
}

impl SharedResult {
    /// `None` while the game goes on, and for one that began in the middle of somebody else's.
    pub fn of(session: &Session) -> Option<SharedResult> {
        match session {
            Session::Numeron(game) => Some(SharedResult::Numeron {
                winner: numeron_winner(game.record().outcome()?),
            }),
            Session::Othello(game) if game.opening() != Opening::Given => {
                Some(SharedResult::Othello {
                    winner: game.outcome()?.winner().map(|color| color.seat()),
                    opening: game.opening(),
                })
            }
            _ => None,
        }
    }
}

/// One person's results against another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rivalry {
    pub numeron: Tally,
    pub othello: Tally,
    /// The corners that this person gets in the next game of Othello; the other's, if negative.
    pub handicap: i8,
}

impl Rivalry {
    /// The same results, as the other person has them.
    pub fn reversed(self) -> Rivalry {
        let [numeron, othello] =
            [self.numeron, self.othello].map(|Tally { won, lost, drawn }| Tally {
                won: lost,
                lost: won,
                drawn,
            });
        Rivalry {
            numeron,
            othello,
            handicap: -self.handicap,
        }
    }

    /// Adds the next game, in which this person had `seat`. Whoever had corners gets one fewer after
    /// a win and one more after a loss. An even game stays even.
    pub fn add(&mut self, result: SharedResult, seat: Seat) {
        match result {
            SharedResult::Numeron { winner } => self.numeron.add(result_for(seat, winner)),
            SharedResult::Othello { winner, opening } => {
                let result = result_for(seat, winner);
                self.othello.add(result);
                self.handicap = match opening {
                    Opening::Handicap { color, corners } => {
                        let corners = corners.min(MOST_CORNERS as u8) as i8;
                        let own = if color.seat() == seat {
                            corners
                        } else {
                            -corners
                        };
                        (own - result as i8).clamp(-MOST_CORNERS, MOST_CORNERS)
                    }
                    _ => 0,
                };
            }
        }
    }
}
