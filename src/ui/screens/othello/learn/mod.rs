//! The board on which Othello's lessons, puzzles and problems are worked.

mod draw;

use std::collections::HashSet;

use ratatui::layout::Rect;

use super::study::Review;
use crate::engine::othello::Engine;
use crate::engine::othello::coach::Idea;
use crate::game_core::othello::Game;
use crate::learn::othello::problems::Problem;
use crate::learn::othello::{Answer, Attempt, Goal, Hint, Manner, Source, Standing};
use crate::learn::othello::{lessons, moments, puzzles};
use crate::learn::path::{GameKind, Progress};
use crate::learn::runner::Task;
use crate::session::Session;
use crate::support::Stop;
use crate::text::keys::KeyLabel;
use crate::text::othello::learn::{self as text, LearnText};
use crate::text::{Language, Say};
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::job::{Running, Worker};
use crate::ui::framework::keymap::Command;
use crate::ui::framework::{Look, Screen};
use crate::ui::screens::lesson::{Desk, LessonScreen};
use crate::ui::widgets::cycled;
use crate::ui::widgets::othello::board::Board;
use crate::ui::widgets::othello::cursor::{Cursor, Pointing};
use crate::ui::widgets::othello::playback::Playback;
use crate::ui::widgets::speech::Speech;

/// So many saved games, and as many studies, are searched near their end, and the latest throughout.
const RECENT_GAMES: usize = 40;
const LOOKED_BACK_ON: usize = 4;

pub type Lesson = LessonScreen<OthelloDesk>;

/// The lesson on an idea of the coach's, without its short game. It leads back.
pub fn lesson_on(idea: Idea) -> Option<Box<dyn Screen>> {
    let lesson = lessons().iter().find(|it| it.ideas.contains(&idea))?;
    let tries = (lesson.exercises.iter()).filter(|it| !matches!(it.goal, Goal::Beat(_)));
    let tasks = Attempt::pages(&lesson.id).into_iter();
    Lesson::detour(lesson.title.clone(), tasks.chain(tries.map(Attempt::new)))
}

pub fn problems(problems: Vec<Problem>) -> Option<Box<dyn Screen>> {
    Lesson::detour(LearnText::Problems, problems.into_iter().map(Attempt::from))
}

/// What the desk is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Asking,
    /// Moves are being played out.
    Watching,
    /// The board shows where a wrong try leads, until the discs are put back.
    Mistaken,
    Solved,
}

#[derive(Default)]
pub struct OthelloDesk {
    cursor: Cursor,
    /// Which of a question's choices is lit.
    choice: usize,
    /// The moves of the attempt's verdict.
    playback: Option<Playback>,
    judging: Running,
}

impl OthelloDesk {
    fn phase(&self, attempt: &Attempt) -> Phase {
        match &attempt.verdict {
            _ if self.is_busy() => Phase::Watching,
            Some(it) if it.standing == Standing::Solved => Phase::Solved,
            Some(it) if it.standing == Standing::Wrong && !it.line.is_empty() => Phase::Mistaken,
            _ => Phase::Asking,
        }
    }

    /// Shows what has become of an attempt. A page waits before its first move, and an answer does not.
    fn show(&mut self, attempt: &Attempt, context: &Context) {
        let is_animated = context.preferences.settings.animation;
        self.playback = attempt.verdict.as_ref().and_then(|verdict| {
            let start = verdict.line.first()?.before;
            let mut playback = Playback::new(start, verdict.line.clone(), is_animated);
            if attempt.exercise.goal != Goal::Watch {
                playback.advance();
            }
            Some(playback)
        });
        if let Some(Hint::Answer(answer)) = attempt.hint {
            self.cursor.square = answer.square().unwrap_or(self.cursor.square);
            let mut choices = attempt.exercise.choices.iter();
            self.choice = choices.position(|&it| it == answer).unwrap_or(0);
        }
    }

    /// Has the engine work on a copy of the attempt, which then takes its place.
    fn work(
        &mut self,
        attempt: &Attempt,
        context: &mut Context,
        work: impl FnOnce(&mut Attempt, &mut Engine, &Stop) -> Option<()> + Send + 'static,
    ) {
        let mut attempt = attempt.clone();
        let job = move |worker: &Worker<Attempt>| {
            if work(&mut attempt, &mut worker.engine(), &worker.stop).is_some() {
                worker.reply(attempt);
            }
        };
        self.judging = context.start(job, |screen: &mut Lesson, attempt, context| {
            screen.desk.show(&attempt, context);
            *screen.runner.task_mut() = attempt;
            screen.credit(context);
        });
    }

    /// What an event answers, if it is the desk's. Typing a choice's first character lights it.
    fn answer_in(&mut self, attempt: &Attempt, event: &Event) -> Option<Option<Answer>> {
        let choices = &attempt.exercise.choices;
        if choices.is_empty() {
            return Some(match self.cursor.update(event)? {
                Pointing::Chose(square) => Some(Answer::Square(square)),
                Pointing::Moved => None,
            });
        }
        let name = |choice: &Answer| choice.say(Language::English).to_lowercase();
        self.choice = match *event {
            Event::Click(Target::Row(Pane::Main, index)) => {
                return Some(choices.get(index).copied());
            }
            Event::Command(Command::Confirm) => return Some(choices.get(self.choice).copied()),
            Event::Command(command) => {
                let (right, down) = command.arrow()?;
                cycled(0..choices.len(), self.choice, (right + down).into())
            }
            Event::Char(key) => {
                (choices.iter()).position(|it| name(it).starts_with(key.to_ascii_lowercase()))?
            }
            _ => return None,
        };
        Some(None)
    }
}

impl Desk for OthelloDesk {
    const GAME: GameKind = GameKind::Othello;
    const RULES: &dyn Say = &LearnText::Rules;
    const GRADES: u8 = 5;
    type Task = Attempt;

    fn begin(&mut self, attempt: &Attempt, context: &Context) {
        (self.choice, self.judging) = Default::default();
        self.show(attempt, context);
    }

    fn update(&mut self, attempt: &mut Attempt, event: &Event, context: &mut Context) -> bool {
        let phase = self.phase(attempt);
        let is_press = matches!(
            event,
            Event::Command(Command::Confirm) | Event::Click(Target::Square(_))
        );
        let is_reaching = matches!(event, Event::Char(_))
            || matches!(event, Event::Command(key) if key.arrow().is_some());
        match (event, phase) {
            (Event::Tick, _) => self.playback.iter_mut().for_each(Playback::tick),
            (Event::Command(Command::Analyse), _) => {
                context.open(Review::new(Game::new(attempt.position)))
            }
            // The second half of a double click must not sweep away what the first one showed.
            (Event::Click(Target::Square(_)), Phase::Mistaken) if self.is_ticking() => {}
            (_, Phase::Watching) if is_press => self.playback.iter_mut().for_each(Playback::skip),
            (_, Phase::Mistaken) if is_press => (attempt.verdict, self.playback) = (None, None),
            _ if attempt.effort().is_solved => return false,
            (Event::Command(Command::Hint), _) if !self.judging.is_waiting() => {
                self.work(attempt, context, Attempt::give_hint)
            }
            _ => {
                // Reaching for another square puts the discs back too.
                if is_reaching && phase == Phase::Mistaken {
                    (attempt.verdict, self.playback) = (None, None);
                }
                match self.answer_in(attempt, event) {
                    Some(Some(answer)) if !self.judging.is_waiting() => {
                        self.work(attempt, context, move |attempt, engine, stop| {
                            attempt.answer(answer, engine, stop).map(drop)
                        })
                    }
                    other => return other.is_some(),
                }
            }
        }
        true
    }

    fn draw(&mut self, attempt: &Attempt, frame: &mut DrawContext) -> Rect {
        self.draw_board(attempt, frame)
    }

    fn preview(attempt: &Attempt, frame: &mut DrawContext, area: Rect) {
        let board = Board {
            pointed: attempt.exercise.goal.subject().into_iter().collect(),
            ..Board::new(frame.look(), attempt.position)
        };
        frame.widget(area, board);
    }

    fn speech<'a>(&self, attempt: &Attempt, look: Look<'a>) -> Speech<'a> {
        Speech {
            buttons: self.buttons(attempt, look),
            ..Speech::new(look, self.paragraphs(attempt, look.language))
        }
    }

    fn status(&self, attempt: &Attempt, look: Look) -> [String; 2] {
        let how = match (self.phase(attempt), attempt.exercise.goal.manner()) {
            _ if self.judging.is_waiting() => LearnText::Judging,
            (Phase::Asking, Manner::Choose) => LearnText::HowToChoose,
            (Phase::Asking, _) => LearnText::HowToPlay,
            (Phase::Mistaken, _) => LearnText::HowToRetry,
            _ => LearnText::HowToSkip,
        };
        let plies = self.playback.as_ref().map_or(&[][..], Playback::plies);
        [text::narration(plies, look.language), look.say(how)]
    }

    fn commands(&self, attempt: &Attempt) -> Vec<Command> {
        use Command::*;
        let mut commands = match attempt.effort().is_solved {
            true => vec![Confirm],
            false => vec![Arrows, Confirm, Hint],
        };
        if let Source::File(_) = attempt.exercise.source {
            commands.extend([Analyse, Rotate]);
        }
        commands
    }

    fn confirm_label(&self, attempt: &Attempt) -> KeyLabel {
        match (self.phase(attempt), attempt.exercise.goal.manner()) {
            (Phase::Asking, Manner::Play) => KeyLabel::Play,
            _ => KeyLabel::Confirm,
        }
    }

    fn is_busy(&self) -> bool {
        self.playback.as_ref().is_some_and(|it| !it.has_shown_all())
    }

    fn is_ticking(&self) -> bool {
        self.playback.as_ref().is_some_and(Playback::is_moving)
    }

    fn find_own(worker: &Worker<Attempt>, progress: &Progress) {
        // The menu and the list of saved games name any file that cannot be read.
        let saved = worker.store().games().flatten().map(|game| game.session);
        let games = saved
            .take(RECENT_GAMES)
            .chain(worker.store().own_studies().take(RECENT_GAMES));
        let finished = games.filter_map(|game| match game.into_local() {
            Session::Othello(game) => game.outcome().map(|_| game),
            _ => None,
        });
        let (mut seen, stop) = (HashSet::new(), &worker.stop);
        for (age, game) in finished.take_while(|_| !stop.is_raised()).enumerate() {
            let engine = &mut worker.engine();
            let retry =
                (age < LOOKED_BACK_ON).then(|| moments::retry_of(&game, progress, engine, stop));
            let ending = puzzles::mistake(&game, engine, stop).map(|it| Attempt::new(&it));
            let tasks = ending.into_iter().chain(retry.flatten());
            (tasks.filter(|it| seen.insert(it.exercise.id.clone())))
                .for_each(|it| worker.reply(it));
        }
    }
}
