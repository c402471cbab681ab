//! Shows moves one after another, slowly enough to follow.

use super::flip::Flip;
use crate::game_core::othello::{Ply, Position, Square};

/// Ticks before a move: time to see a reply, and less in a long line.
const PAUSE: u32 = 17;
const SHORT_PAUSE: u32 = 11;

pub struct Playback {
    start: Position,
    plies: Vec<Ply>,
    shown: usize,
    /// Since the latest move was shown.
    ticks: u32,
    is_animated: bool,
    flip: Option<Flip>,
}

impl Playback {
    /// Begins on `start`, before the first of the moves.
    pub fn new(start: Position, plies: Vec<Ply>, is_animated: bool) -> Playback {
        Playback {
            start,
            plies,
            shown: 0,
            ticks: 0,
            is_animated,
            flip: None,
        }
    }

    /// The moves that are on the board so far.
    pub fn plies(&self) -> &[Ply] {
        &self.plies[..self.shown]
    }

    pub fn has_shown_all(&self) -> bool {
        self.shown == self.plies.len()
    }

    pub fn position(&self) -> Position {
        let latest = self.plies[..self.shown].last();
        latest.map_or(self.start, |ply| ply.after)
    }

    pub fn last_move(&self) -> Option<Square> {
        let mut latest_first = self.plies[..self.shown].iter().rev();
        latest_first.find_map(|ply| ply.mv.square())
    }

    /// The square that is about to be played.
    pub fn next_move(&self) -> Option<Square> {
        self.plies.get(self.shown)?.mv.square()
    }

    pub fn flip(&self) -> Option<Flip> {
        self.flip
    }

    pub fn is_moving(&self) -> bool {
        self.shown < self.plies.len() || self.flip.is_some()
    }

    pub fn tick(&mut self) {
        self.flip = self.flip.and_then(Flip::next);
        self.ticks = self.ticks.saturating_add(1);
        if self.ticks >= if self.shown < 3 { PAUSE } else { SHORT_PAUSE } {
            self.advance();
        }
    }

    /// Shows the next move now.
    pub fn advance(&mut self) {
        if let Some(&ply) = self.plies.get(self.shown) {
            self.flip = self.is_animated.then(|| Flip::of(ply));
            (self.shown, self.ticks) = (self.shown + 1, 0);
        }
    }

    /// Jumps to the end.
    pub fn skip(&mut self) {
        (self.shown, self.flip) = (self.plies.len(), None);
    }
}
