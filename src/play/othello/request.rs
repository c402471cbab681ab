//! What a front end asks of the controller, and what it gets back.

use super::Reply;
use crate::engine::othello::Skill;
use crate::game_core::othello::{IllegalMove, Ply, Square};

#[derive(Clone, Debug)]
pub enum Request {
    /// The game is in front of the players. Nothing runs before this.
    Resume,
    /// The players look away: the clock stops, and so does all thinking.
    Leave,
    /// Time has passed, or something has come from the other terminal.
    Tick,
    /// A job is done.
    Reply(Reply),
    Place(Square),
    Undo,
    Redo,
    Resign,
    Rematch(Rematch),
    Hint,
    /// The values of the moves are on the screen.
    Values,
    /// The player is about to open a review, of this game or of a pasted one.
    Study,
    /// Asks for the moves to show after a finished game.
    Debrief,
    SetCoach(bool),
    /// Keeps a move in spite of the coach's warning.
    GoOn,
    /// Stops a watched game, or lets it go on.
    TogglePause,
    /// Plays one move of a watched game.
    Step,
}

/// What a new game needs from outside.
#[derive(Clone, Debug, Default)]
pub struct Rematch {
    /// Used unless the players chose their own.
    pub seed: u64,
    /// What the opponent that keeps pace has come to.
    pub skill: Option<Skill>,
    /// A child who asks for the game again means the same colour too.
    pub keeps_color: bool,
}

/// Something for the front end to tell or show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Moved(Ply),
    Refused(IllegalMove, Square),
    NotYourTurn,
    /// A move was tried while the coach's warning waits for its answer.
    WarningStands,
    TookBack,
    Redone,
    NothingToUndo,
    NothingToRedo,
    Hinted(Square),
    /// The coach has something to say: see [`Controller::remark`](super::Controller::remark).
    Remarked,
    Ended,
    /// See [`Controller::debrief`](super::Controller::debrief).
    Debriefed,
    /// A rematch has begun.
    NewGame,
}
