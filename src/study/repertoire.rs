//! The openings that a player means to play, and the drill that goes over them. Positions are compared
//! in their canonical orientation, so turned and transposed games are the same game.

use serde::{Deserialize, Serialize};

use crate::game_core::othello::{Color, Game, IllegalMove, Position, Square, SquareSet};
use crate::notation::othello::transcript;

/// A line that is always right comes back after at most two to this power of drills.
const HIGHEST_STREAK: u8 = 6;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Repertoire {
    lines: Vec<Line>,
    /// How many drills have been done. It is the clock by which lines fall due.
    drills: u64,
}

/// One opening, from the usual start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub color: Color,
    moves: Vec<Square>,
    /// How many times in a row it was drilled without a miss.
    pub streak: u8,
    due: u64,
}

/// The move with which a game left a repertoire.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Departure {
    /// Whose repertoire.
    pub color: Color,
    pub ply: usize,
    pub number: usize,
    pub played: Square,
    pub expected: SquareSet,
}

fn canonical(position: Position) -> Position {
    position.after_forced_pass().canonical().0
}

impl Line {
    /// The line's moves, as far as they are legal.
    pub fn game(&self) -> Game {
        Game::replay(Position::START, self.moves.iter().copied())
    }

    /// Each move as the positions before and after it.
    fn steps(&self) -> Vec<(Position, Position)> {
        let game = self.game();
        let placings = game.plies().iter().filter(|ply| ply.mv.square().is_some());
        placings
            .map(|ply| (canonical(ply.before), canonical(ply.after)))
            .collect()
    }

    /// The moves that go on with the line in a position, as it is turned.
    fn moves_in(&self, position: Position) -> SquareSet {
        let (position, wanted) = (position.after_forced_pass(), canonical(position));
        let step = self.steps().into_iter().find(|step| step.0 == wanted);
        let follows = |&square: &Square| {
            step.is_some_and(|(_, after)| position.place(square).map(canonical) == Ok(after))
        };
        position.legal_moves().iter().filter(follows).collect()
    }
}

impl Repertoire {
    /// A line starts from the usual position, and has a move of its side.
    pub fn can_hold(color: Color, game: &Game) -> bool {
        game.start() == Position::START && game.plies().iter().any(|ply| ply.before.turn() == color)
    }

    /// Black's first, and then by their moves.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// A line that is part of another is not kept by itself.
    pub fn add(&mut self, color: Color, game: &Game) {
        let line = Line {
            color,
            moves: game.squares().collect(),
            streak: 0,
            due: self.drills,
        };
        let steps = line.steps();
        let is_known = |it: &Line| it.color == color && it.steps().starts_with(&steps);
        if Repertoire::can_hold(color, game) && !self.lines.iter().any(is_known) {
            (self.lines).retain(|it| it.color != color || !steps.starts_with(&it.steps()));
            self.lines.push(line);
            (self.lines).sort_by_cached_key(|it| (it.color, transcript::squares(&it.game())));
        }
    }

    pub fn remove(&mut self, line: &Line) {
        (self.lines).retain(|it| (it.color, &it.moves) != (line.color, &line.moves));
    }

    fn lines_of(&self, color: Color) -> impl Iterator<Item = &Line> {
        self.lines.iter().filter(move |line| line.color == color)
    }

    /// The moves that a side's repertoire has in a position, for whoever is to move.
    pub fn moves(&self, color: Color, position: Position) -> SquareSet {
        let each = self.lines_of(color).map(|line| line.moves_in(position));
        each.fold(SquareSet::EMPTY, |all, moves| all | moves)
    }

    /// Where a game left a side's repertoire for good. `None` if it followed a line as far as either goes.
    pub fn departure(&self, color: Color, game: &Game) -> Option<Departure> {
        let steps: Vec<_> = self.lines_of(color).flat_map(Line::steps).collect();
        let is_known = |&plies: &usize| {
            let position = canonical(game.position_after(plies));
            steps
                .iter()
                .any(|step| step.0 == position || step.1 == position)
        };
        let ply = (0..=game.plies().len()).rfind(is_known)?;
        let expected = self.moves(color, game.position_after(ply));
        Some(Departure {
            color,
            ply,
            number: game.up_to(ply + 1).squares().count(),
            played: game.plies().get(ply)?.mv.square()?,
            expected: Some(expected).filter(|it| !it.is_empty())?,
        })
    }

    /// A line that was missed is back after one other, and a known one ever later.
    pub fn note_drill(&mut self, line: &Line, was_right: bool) {
        self.drills = self.drills.saturating_add(1);
        let count = self.lines.len() as u64;
        let is_it = |it: &&mut Line| (it.color, &it.moves) == (line.color, &line.moves);
        if let Some(line) = self.lines.iter_mut().find(is_it) {
            let streak = line.streak.saturating_add(1);
            let wait;
            (line.streak, wait) = match was_right {
                true => (streak, count + (1 << streak.min(HIGHEST_STREAK))),
                false => (0, 1),
            };
            line.due = self.drills.saturating_add(wait);
        }
    }

    /// The line whose turn it is.
    pub fn next_to_drill(&self) -> Option<&Line> {
        self.most_due(self.lines.iter())
    }

    /// Of some lines: a missed one whose turn has come, or else the one that is due first.
    fn most_due<'a>(&self, lines: impl Iterator<Item = &'a Line>) -> Option<&'a Line> {
        lines.min_by_key(|line| (!(line.streak == 0 && line.due == self.drills), line.due))
    }
}

/// How a drill stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillState {
    Asking,
    Done,
    Missed { played: Square, expected: SquareSet },
}

/// One go at one line. The drill plays the other side.
#[derive(Clone, Debug)]
pub struct Drill {
    pub line: Line,
    pub game: Game,
    pub standing: DrillState,
    /// Decides which way round the other side plays, where that makes no difference.
    chance: u64,
}

impl Drill {
    pub fn new(line: &Line, chance: u64) -> Drill {
        let mut drill = Drill {
            line: line.clone(),
            game: Game::default(),
            standing: DrillState::Asking,
            chance,
        };
        drill.answer();
        drill
    }

    /// Any move of the repertoire is right. One from another line changes over to that line.
    pub fn play(&mut self, square: Square, repertoire: &Repertoire) -> Result<(), IllegalMove> {
        let (position, color) = (self.game.position(), self.line.color);
        position.place(square)?;
        if !self.line.moves_in(position).contains(square) {
            let others =
                (repertoire.lines_of(color)).filter(|it| it.moves_in(position).contains(square));
            let Some(other) = repertoire.most_due(others) else {
                let expected = repertoire.moves(color, position);
                self.standing = DrillState::Missed {
                    played: square,
                    expected,
                };
                return Ok(());
            };
            self.line = other.clone();
        }
        self.game.place(square)?;
        self.answer();
        Ok(())
    }

    /// Plays for the other side until it is the player's turn, or the line ends.
    fn answer(&mut self) {
        loop {
            self.game.pass_if_forced();
            let position = self.game.position();
            let moves = self.line.moves_in(position);
            let choice = self.chance.checked_rem(moves.len().into());
            let Some(square) = choice.and_then(|index| moves.iter().nth(index as usize)) else {
                self.standing = DrillState::Done;
                return;
            };
            if position.turn() == self.line.color || self.game.place(square).is_err() {
                return;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{othello_game, square};

    fn repertoire(color: Color, lines: &[&str]) -> Repertoire {
        let mut repertoire = Repertoire::default();
        lines
            .iter()
            .for_each(|line| repertoire.add(color, &othello_game(line)));
        repertoire
    }

    #[test]
    fn a_line_is_kept_once_whichever_way_round_and_however_much_of_it_is_added() {
        let lines = repertoire(Color::Black, &["f5d6c3", "f5d6c3d3c4", "c4e3f6", "f5f6e6"]).lines;
        assert_eq!(
            lines.iter().map(|it| it.moves.len()).collect::<Vec<_>>(),
            [5, 3]
        );
        assert_eq!(repertoire(Color::White, &["f5"]), Repertoire::default());
    }

    #[test]
    fn a_game_leaves_where_it_last_stood_in_the_repertoire() {
        let tiger = repertoire(Color::Black, &["f5d6c3d3c4f4f6"]);
        let left = |moves| {
            let departure = tiger.departure(Color::Black, &othello_game(moves));
            departure.map(|it| (it.number, it.expected.iter().collect::<Vec<_>>()))
        };
        assert_eq!(left("f5d6c5f4"), Some((3, vec![square("c3")])));
        assert_eq!(left("c4e3f4"), Some((3, vec![square("f6")])));
        assert_eq!(left("f5d6c4d3c3f4e3"), Some((7, vec![square("f6")])));
        assert_eq!((left("f5d6c3"), left("f5d6c3d3c4f4f6f3")), (None, None));
        assert_eq!(tiger.departure(Color::White, &othello_game("f5f6")), None);
    }

    #[test]
    fn a_drill_plays_the_other_side_follows_a_change_of_line_and_stops_at_a_wrong_move() {
        let both = repertoire(Color::Black, &["f5d6c3d3c4", "f5d6c5f4e3"]);
        let standing = |moves: &[&str]| {
            let mut drill = Drill::new(&both.lines[0], 0);
            moves
                .iter()
                .for_each(|name| drill.play(square(name), &both).unwrap());
            drill.standing
        };
        assert_eq!(standing(&["f5", "c3"]), DrillState::Asking);
        assert_eq!(standing(&["c4", "f6", "f5"]), DrillState::Done);
        assert_eq!(standing(&["f5", "c5", "e3"]), DrillState::Done);
        let expected = [square("c3"), square("c5")].into_iter().collect();
        assert_eq!(
            standing(&["f5", "c6"]),
            DrillState::Missed {
                played: square("c6"),
                expected
            }
        );
        let white = Drill::new(&repertoire(Color::White, &["f5f6"]).lines[0], 3);
        assert_eq!(white.game.plies().len(), 1);
    }

    #[test]
    fn a_missed_line_comes_back_after_one_other() {
        let mut lines = repertoire(Color::Black, &["f5d6c3", "f5f4e3", "f5f6e6"]);
        let mut order = Vec::new();
        for was_right in [false, true, true, true] {
            let line = lines.next_to_drill().unwrap().clone();
            lines.note_drill(&line, was_right);
            order.push(line.moves[1].to_string());
        }
        assert_eq!(order, ["d6", "f4", "d6", "f6"]);
    }
}
