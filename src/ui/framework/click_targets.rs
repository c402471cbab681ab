//! What can be clicked. Drawing notes it, so the mouse cannot disagree with the layout.

use std::cell::RefCell;

use ratatui::layout::{Position, Rect};

use super::event::{Pane, Target};

/// Where each target was drawn. Later ones lie on top.
#[derive(Default)]
pub struct ClickTargets(RefCell<Vec<(Rect, Target)>>);

impl ClickTargets {
    pub fn add(&self, area: Rect, target: Target) {
        self.0.borrow_mut().push((area, target));
    }

    pub fn clear(&self) {
        self.0.borrow_mut().clear();
    }

    pub fn target_at(&self, at: Position) -> Option<Target> {
        self.topmost(at, Some)
    }

    pub fn pane_at(&self, at: Position) -> Option<Pane> {
        self.topmost(at, |target| match target {
            Target::Pane(pane) => Some(pane),
            _ => None,
        })
    }

    fn topmost<T>(&self, at: Position, pick: impl Fn(Target) -> Option<T>) -> Option<T> {
        let targets = self.0.borrow();
        let under = targets.iter().rev().filter(|(area, _)| area.contains(at));
        under.map(|&(_, target)| target).find_map(pick)
    }
}
