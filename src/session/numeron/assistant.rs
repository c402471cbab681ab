//! The notes of a game of Numer0n that is played with real cards.

use super::memo::Memo;
use crate::game_core::numeron::{Clue, Length, Refusal};

/// Clues that a person copies from the table. Any of them can be corrected.
#[derive(Clone, Debug, PartialEq)]
pub struct AssistantSession {
    length: Length,
    clues: Vec<Clue>,
    memo: Memo,
}

impl AssistantSession {
    pub fn new(length: Length) -> AssistantSession {
        AssistantSession {
            length,
            clues: Vec::new(),
            memo: Memo::default(),
        }
    }

    pub fn length(&self) -> Length {
        self.length
    }

    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    pub fn memo(&self) -> &Memo {
        &self.memo
    }

    pub fn memo_mut(&mut self) -> &mut Memo {
        &mut self.memo
    }

    /// Corrects the entry at `index`, or adds one if there is none.
    pub fn enter(&mut self, index: usize, clue: Clue) -> Result<(), Refusal> {
        if !clue.fits(self.length) {
            return Err(Refusal::UnfitAnswer);
        }
        match self.clues.get_mut(index) {
            Some(entry) => *entry = clue,
            None => self.clues.push(clue),
        }
        Ok(())
    }

    pub fn remove(&mut self, index: usize) {
        if index < self.clues.len() {
            self.clues.remove(index);
        }
    }

    /// How many of the entries are calls.
    pub fn calls(&self) -> usize {
        let is_call = |clue: &&Clue| clue.item().is_none();
        self.clues.iter().filter(is_call).count()
    }

    /// The latest entry is a call that hit.
    pub fn is_solved(&self) -> bool {
        matches!(self.clues.last(), Some(Clue::Call { answer, .. }) if answer.is_hit(self.length))
    }
}
