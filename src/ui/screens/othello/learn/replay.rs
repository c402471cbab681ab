//! Shows a verdict's moves one after another, slowly enough to follow.

use crate::game_core::othello::Ply;
use crate::learn::othello::Verdict;
use crate::ui::widgets::othello::flip::Flip;

/// Ticks between two moves: time to see a reply, and less in a long line.
const PAUSE: u32 = 18;
const SHORT_PAUSE: u32 = 11;
/// Ticks for which the stars spread after the last move.
const AFTERGLOW: u32 = 9;

pub struct Replay {
    pub verdict: Verdict,
    pub flip: Option<Flip>,
    shown: usize,
    /// Since the latest move was shown.
    ticks: u32,
    is_animated: bool,
}

impl Replay {
    /// Starts with the first move on the board.
    pub fn new(verdict: Verdict, is_animated: bool) -> Replay {
        let mut replay = Replay {
            verdict,
            flip: None,
            shown: 0,
            ticks: 0,
            is_animated,
        };
        replay.advance();
        replay
    }

    fn advance(&mut self) {
        if let Some(&ply) = self.verdict.line.get(self.shown) {
            self.flip = self.is_animated.then(|| Flip::of(ply));
            (self.shown, self.ticks) = (self.shown + 1, 0);
        }
    }

    /// The moves that are on the board so far.
    pub fn plies(&self) -> &[Ply] {
        &self.verdict.line[..self.shown]
    }

    pub fn has_shown_all(&self) -> bool {
        self.shown == self.verdict.line.len()
    }

    /// How far the celebration has spread, from 1 to 3.
    pub fn glow(&self) -> usize {
        match self.is_animated {
            true => (1 + self.ticks / 4).min(3) as usize,
            false => 3,
        }
    }

    pub fn is_moving(&self) -> bool {
        !self.has_shown_all() || (self.is_animated && self.ticks < AFTERGLOW)
    }

    pub fn tick(&mut self) {
        self.flip = self.flip.and_then(Flip::next);
        self.ticks = self.ticks.saturating_add(1);
        if self.ticks >= if self.shown < 3 { PAUSE } else { SHORT_PAUSE } {
            self.advance();
        }
    }

    /// Jumps to the end.
    pub fn skip(&mut self) {
        (self.shown, self.ticks, self.flip) = (self.verdict.line.len(), 0, None);
    }
}
