//! An exercise under way: its hints, and the games that are played out in it.

use super::judge::{self, Finding, Standing, Verdict};
use super::{Answer, Exercise, Goal, Manner, Source, lessons, puzzles};
use crate::engine::othello::coach::facts::after;
use crate::engine::othello::coach::{Ideas, NamedLine};
use crate::engine::othello::{Engine, Level, Strength, Terms};
use crate::game_core::chance::seeded;
use crate::game_core::othello::{Game, Position, Square, SquareSet};
use crate::learn::Topic;
use crate::learn::runner::{Effort, Task};
use crate::support::Stop;

/// After more wrong tries or lost games than this, the nudge comes unasked.
const PATIENCE: u64 = 1;
/// In a short game, hints are exact from so many empty squares on, and before that this level's.
const EXACT_EMPTIES: u8 = 16;
const HINTING_LEVEL: Level = Level::new(9).unwrap();

/// How much has been given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Nudge,
    Answer(Answer),
}

/// How far a learner has come in one exercise.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub exercise: Exercise,
    pub position: Position,
    /// What would be right now.
    pub answers: Vec<Answer>,
    /// The squares that have been pointed out.
    pub found: SquareSet,
    /// What the latest answer led to, while that is on the board.
    pub verdict: Option<Verdict>,
    pub hint: Option<Hint>,
    /// What the coach may speak of when a move from a game is tried again.
    pub taught: Ideas,
    wrong_tries: u64,
    effort: Effort,
}

impl Task for Attempt {
    fn find(id: &str) -> Option<Attempt> {
        let mut taught = lessons().iter().flat_map(|lesson| &lesson.exercises);
        let exercise = taught.find(|it| it.id == id).cloned();
        Some(Attempt::new(&exercise.or_else(|| puzzles::find(id))?))
    }

    fn pages(lesson: &str) -> Vec<Attempt> {
        lessons::pages(lesson)
    }

    fn id(&self) -> Option<&str> {
        let is_file = matches!(self.exercise.source, Source::File(_));
        (!is_file && self.exercise.goal != Goal::Watch).then_some(&self.exercise.id)
    }

    fn topic(&self) -> Option<Topic> {
        self.exercise.idea.map(Topic::Othello)
    }

    fn effort(&self) -> Effort {
        self.effort
    }
}

impl Attempt {
    pub fn new(exercise: &Exercise) -> Attempt {
        Attempt {
            exercise: exercise.clone(),
            position: exercise.position,
            answers: exercise.answers.clone(),
            found: SquareSet::EMPTY,
            verdict: None,
            hint: None,
            taught: Ideas::ALL,
            wrong_tries: 0,
            effort: Effort::default(),
        }
    }

    /// A page: some moves to watch, and then squares to look at.
    pub fn showing(game: &Game, marks: SquareSet, source: Source) -> Attempt {
        let mut page = Attempt::new(&Exercise::at(game.start(), Goal::Watch, Vec::new(), source));
        let verdict = Verdict::new(Standing::Solved, Finding::Right).showing(game);
        page.verdict = Some(Verdict { marks, ..verdict });
        (page.effort.is_solved, page.exercise.dots) = (true, false);
        page
    }

    /// A nudge, and when asked again the answer. `None` if stopped.
    pub fn give_hint(&mut self, engine: &mut Engine, stop: &Stop) -> Option<()> {
        self.solve_problem(engine, stop)?;
        let answer = self.hint.and(self.answers.first());
        self.effort.was_shown |= answer.is_some();
        self.hint = Some(answer.map_or(Hint::Nudge, |&answer| Hint::Answer(answer)));
        self.verdict = None;
        Some(())
    }

    /// Judges an answer, and moves on if it is a step in the right direction. `None` if stopped.
    pub fn answer(&mut self, answer: Answer, engine: &mut Engine, stop: &Stop) -> Option<Verdict> {
        let is_slip = self.exercise.goal.manner() == Manner::Play
            && (answer.square()).is_some_and(|square| self.position.place(square).is_err());
        let verdict = match answer.square().filter(|_| is_slip) {
            Some(square) => judge::illegal(self.position, square),
            None => self.judge(answer, engine, stop)?,
        };
        let is_wrong = verdict.standing == Standing::Wrong;
        self.wrong_tries += u64::from(is_wrong);
        self.hint = (is_wrong && self.wrong_tries > PATIENCE).then_some(Hint::Nudge);
        self.effort.has_erred |= is_wrong && !is_slip;
        self.effort.is_solved = verdict.standing == Standing::Solved;
        Some(self.verdict.insert(verdict).clone())
    }

    fn judge(&mut self, answer: Answer, engine: &mut Engine, stop: &Stop) -> Option<Verdict> {
        self.solve_problem(engine, stop)?;
        let (goal, position) = (self.exercise.goal, self.position);
        let is_right = self.answers.contains(&answer);
        let Some(square) = answer.square() else {
            return Some(judge::choice(goal, position, is_right));
        };
        if let Source::File(scores) = &self.exercise.source {
            return Some(judge::scored(scores, square, is_right));
        }
        Some(match goal {
            _ if goal.manner() == Manner::Point => self.point(square, is_right),
            Goal::Beat(level) => self.play_against(level, square, engine, stop)?,
            Goal::Follow(line) if is_right => self.follow(line, square),
            Goal::Win if is_right => self.play_on(square, engine, stop)?,
            Goal::Win | Goal::Best => self.play_out(square, is_right, engine, stop)?,
            Goal::Improve => {
                let judgement = engine.judge(position, square, self.taught, stop)?;
                judge::coached(&judgement, is_right, self.taught)
            }
            _ if is_right => judge::right_move(goal, position, square),
            _ => judge::wrong_move(goal, position, square),
        })
    }

    /// Finds the answers of a file's problem.
    fn solve_problem(&mut self, engine: &mut Engine, stop: &Stop) -> Option<()> {
        if let Source::File(scores) = &mut self.exercise.source {
            if scores.is_empty() {
                *scores = puzzles::scores(self.position, engine, stop)?;
            }
            let best = scores.iter().map(|&(_, margin)| margin).max();
            self.answers = puzzles::answers(scores, |margin| Some(margin) == best);
        }
        Some(())
    }

    fn point(&mut self, square: Square, is_right: bool) -> Verdict {
        if self.found.contains(square) {
            return Verdict::new(Standing::Onward, Finding::FoundAlready);
        }
        if !is_right {
            return judge::wrong_square(self.exercise.goal, self.position, square);
        }
        self.found = self.found.with(square);
        self.answers.retain(|left| left.square() != Some(square));
        match self.answers.len() {
            0 => judge::all_found(self.exercise.goal, self.position),
            left => Verdict::new(Standing::Onward, Finding::MoreToFind(left)),
        }
    }

    /// Makes a move of an opening and its reply, if there is one.
    fn follow(&mut self, line: NamedLine, square: Square) -> Verdict {
        let reply = line.moves(after(self.position, square)).iter().next();
        let mut game = Game::new(self.position);
        _ = [square]
            .into_iter()
            .chain(reply)
            .try_for_each(|it| game.place(it));
        self.position = game.position();
        self.answers = line
            .moves(self.position)
            .iter()
            .map(Answer::Square)
            .collect();
        let verdict = match self.answers.is_empty() {
            true => Verdict::new(Standing::Solved, Finding::Right),
            false => Verdict::new(Standing::Onward, Finding::YourMove),
        };
        verdict.showing(&game)
    }

    /// Makes a move of a short game, and the opponent's replies. A game not won starts again.
    fn play_against(
        &mut self,
        level: Level,
        square: Square,
        engine: &mut Engine,
        stop: &Stop,
    ) -> Option<Verdict> {
        let (learner, mut chance) = (self.position.turn(), seeded(self.wrong_tries));
        let mut choose = |position: Position, level| {
            if level == Level::STRONGEST {
                return engine.solve(position, stop)?.best.square();
            }
            let terms = Terms {
                strength: Strength::Level(level),
                book: false,
                most_time: None,
            };
            Some(engine.choose_on(terms, position, &mut chance, stop)?.square)
        };
        let game = play_line(self.position, square, false, |now| choose(now, level))?;
        self.position = game.position();
        let verdict = match self.position.score() {
            Some(score) if score.winner() == Some(learner) => {
                Verdict::new(Standing::Solved, Finding::Won(score))
            }
            Some(score) => {
                self.position = self.exercise.position;
                self.answers = self.exercise.answers.clone();
                Verdict::new(Standing::Wrong, Finding::GameLost(score))
            }
            None => {
                let is_late = self.position.empties().len() <= EXACT_EMPTIES;
                let level = if is_late {
                    Level::STRONGEST
                } else {
                    HINTING_LEVEL
                };
                self.answers = vec![Answer::Square(choose(self.position, level)?)];
                Verdict::new(Standing::Onward, Finding::YourMove)
            }
        };
        Some(verdict.showing(&game))
    }

    /// Makes a winning move, and the best replies until it is the learner's turn again.
    fn play_on(&mut self, square: Square, engine: &mut Engine, stop: &Stop) -> Option<Verdict> {
        let best = |now| engine.solve(now, stop)?.best.square();
        let game = play_line(self.position, square, false, best)?;
        self.position = game.position();
        let scores = puzzles::scores(self.position, engine, stop)?;
        self.answers = puzzles::answers(&scores, |score| score > 0);
        let verdict = match self.position.score() {
            Some(score) => Verdict::new(Standing::Solved, Finding::Won(score)),
            None => Verdict::new(Standing::Onward, Finding::StillWinning),
        };
        Some(verdict.showing(&game))
    }

    /// Shows how the game ends after a move, if neither side errs from then on.
    fn play_out(
        &self,
        square: Square,
        is_right: bool,
        engine: &mut Engine,
        stop: &Stop,
    ) -> Option<Verdict> {
        let best = |now| engine.solve(now, stop)?.best.square();
        let game = play_line(self.position, square, true, best)?;
        let score = game.position().score()?;
        let verdict = match self.exercise.goal {
            _ if is_right => Verdict::new(Standing::Solved, Finding::BestEnding(score)),
            Goal::Win => Verdict::new(Standing::Wrong, Finding::NoWin(score)),
            _ => Verdict::new(Standing::Wrong, Finding::NotBest(score)),
        };
        Some(verdict.showing(&game))
    }
}

/// A move and those that `choose` makes after it, to the end or until the same side can move again.
fn play_line(
    start: Position,
    first: Square,
    to_the_end: bool,
    mut choose: impl FnMut(Position) -> Option<Square>,
) -> Option<Game> {
    let (mut game, mut square) = (Game::new(start), first);
    loop {
        game.place(square).ok()?;
        game.pass_if_forced();
        let now = game.position();
        if now.is_over() || (!to_the_end && now.turn() == start.turn()) {
            return Some(game);
        }
        square = choose(now)?;
    }
}
