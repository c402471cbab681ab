//! The actions of a game in order, with those that were taken back.

/// A list with a "now" in it: what lies after now can be redone until something new happens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timeline<A> {
    actions: Vec<A>,
    now: usize,
}

impl<A> Default for Timeline<A> {
    fn default() -> Self {
        Timeline {
            actions: Vec::new(),
            now: 0,
        }
    }
}

impl<A> Timeline<A> {
    /// The actions up to now, oldest first.
    #[inline]
    pub fn done(&self) -> &[A] {
        &self.actions[..self.now]
    }

    /// The actions that were taken back, in the order that `redo` restores them.
    pub fn undone(&self) -> &[A] {
        &self.actions[self.now..]
    }

    /// Adds an action and forgets whatever was taken back.
    pub fn push(&mut self, action: A) {
        self.actions.truncate(self.now);
        self.actions.push(action);
        self.now += 1;
    }

    /// Takes back the latest action, if there is one.
    pub fn undo(&mut self) -> Option<&A> {
        self.now = self.now.checked_sub(1)?;
        self.actions.get(self.now)
    }

    /// Restores the action that was last taken back, if there is one.
    pub fn redo(&mut self) -> Option<&A> {
        let action = self.actions.get(self.now)?;
        self.now += 1;
        Some(action)
    }
}
