//! Working through a chapter: take an answer, show what it leads to, then try again or go on.

use super::replay::Replay;
use crate::learn::othello::{
    Answer, Attempt, Chapter, ChapterSession, Hint, Manner, Standing, Verdict,
};
use crate::learn::path::{GameKind, Progress};
use crate::text::keys::KeyLabel;
use crate::text::othello::learn::LearnText;
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::job::Pending;
use crate::ui::framework::keymap::Command;
use crate::ui::screens::path::{Ending, ProgressTracker};
use crate::ui::widgets::cycled;
use crate::ui::widgets::othello::cursor::{Cursor, Pointing};

/// What the screen is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Asking,
    /// A right move is being answered.
    Watching,
    /// The board shows where a wrong try leads, until the discs are put back.
    Mistaken,
    Solved,
}

/// Where the last exercise leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    NextStep,
    Back,
}

pub struct ExerciseScreen {
    pub(super) session: ChapterSession,
    pub(super) tracker: ProgressTracker,
    pub(super) exit: Exit,
    pub(super) cursor: Cursor,
    /// Which of a question's choices is lit.
    pub(super) choice: usize,
    pub(super) replay: Option<Replay>,
    judging: Option<Pending<(Attempt, Verdict)>>,
}

impl ExerciseScreen {
    /// The chapter must not be empty.
    pub fn new(chapter: Chapter, progress: &Progress, exit: Exit) -> ExerciseScreen {
        ExerciseScreen {
            session: ChapterSession::new(chapter, progress),
            tracker: ProgressTracker::knowing(progress),
            exit,
            cursor: Cursor::default(),
            choice: 0,
            replay: None,
            judging: None,
        }
    }

    pub(super) fn phase(&self) -> Phase {
        let Some(replay) = &self.replay else {
            return Phase::Asking;
        };
        match replay.verdict.standing {
            Standing::Solved => Phase::Solved,
            Standing::Wrong if !replay.verdict.line.is_empty() => Phase::Mistaken,
            _ if replay.has_shown_all() => Phase::Asking,
            _ => Phase::Watching,
        }
    }

    fn turn_to(&mut self, index: usize) {
        if self.session.turn_to(index) {
            self.choice = 0;
            self.replay = None;
            self.judging = None;
        }
    }

    fn submit(&mut self, answer: Answer, context: &mut Context) {
        let mut attempt = self.session.attempt().clone();
        let task = context.think(move |worker| {
            if let Some(verdict) = attempt.answer(answer, &mut worker.engine(), &worker.stop) {
                worker.reply((attempt, verdict));
            }
        });
        self.judging = Some(task.into());
    }

    fn take_verdict(&mut self, context: &mut Context) {
        let Some((attempt, verdict)) = self.judging.as_mut().and_then(Pending::take) else {
            return;
        };
        self.judging = None;
        self.session.accept(attempt, &verdict);
        if self.session.has_earned_star() {
            self.tracker.earn_star(&self.session.exercise().id, context);
        }
        if let Some(set) = self
            .session
            .practised()
            .filter(|&set| self.tracker.progress().has_missed(set))
        {
            self.tracker
                .change(context, move |progress| progress.note_practice(set));
        }
        self.replay = Some(Replay::new(verdict, context.preferences.settings.animation));
    }

    fn give_hint(&mut self, context: &mut Context) {
        self.replay = None;
        if let Hint::Answer(answer) = self.session.give_hint() {
            let exercise = self.session.exercise();
            self.tracker.postpone(&exercise.id, context);
            self.cursor.square = answer.square().unwrap_or(self.cursor.square);
            self.choice = exercise
                .choices
                .iter()
                .position(|&it| it == answer)
                .unwrap_or(0);
        }
    }

    /// Enter or a click while moves are on show: finish them, put the discs back, or go on.
    fn proceed(&mut self, context: &mut Context) {
        match (self.phase(), &mut self.replay) {
            (_, Some(replay)) if !replay.has_shown_all() => replay.skip(),
            (Phase::Solved, _) => match (self.session.next(), self.exit) {
                (Some(index), _) => self.turn_to(index),
                (None, Exit::Back) => context.close(),
                (None, Exit::NextStep) => {
                    let (chapter, progress) = (self.session.chapter(), self.tracker.progress());
                    let tasks = chapter.ids().map(String::from).collect();
                    let title = context.say(&chapter.topic);
                    context.replace(Box::new(Ending::new(
                        GameKind::Othello,
                        title,
                        tasks,
                        progress,
                    )));
                }
            },
            _ => self.replay = None,
        }
    }

    /// The choice that an event submits. Typing an answer's first character lights it.
    fn choose(&mut self, event: &Event) -> Option<Answer> {
        let choices = &self.session.exercise().choices;
        match *event {
            Event::Click(Target::Row(Pane::Main, index)) => self.choice = index,
            Event::Command(Command::Confirm) => {}
            Event::Command(command) => {
                let (right, down) = command.arrow()?;
                self.choice = cycled(0..choices.len(), self.choice, (right + down).into());
                return None;
            }
            Event::Char(key) => {
                self.choice = choices.iter().position(|choice| {
                    let label = choice.say(Language::English).to_lowercase();
                    label.starts_with(key.to_ascii_lowercase())
                })?;
                return None;
            }
            _ => return None,
        }
        choices.get(self.choice).copied()
    }

    fn answer_in(&mut self, event: &Event) -> Option<Answer> {
        if self.session.attempt().goal.manner() == Manner::Choose {
            return self.choose(event);
        }
        match self.cursor.update(event)? {
            Pointing::Chose(square) => Some(Answer::Square(square)),
            Pointing::Moved => None,
        }
    }
}

impl Screen for ExerciseScreen {
    fn update(&mut self, event: Event, context: &mut Context) {
        self.tracker.update(&event, context);
        let (phase, index) = (self.phase(), self.session.index());
        match event {
            Event::Tick => self.replay.iter_mut().for_each(Replay::tick),
            Event::Replied => self.take_verdict(context),
            Event::Command(Command::Back) => context.close(),
            Event::Command(Command::PageUp) => self.turn_to(index.saturating_sub(1)),
            Event::Command(Command::PageDown) => self.turn_to(index + 1),
            Event::Command(Command::Hint) if phase != Phase::Solved => self.give_hint(context),
            // The second half of a double click must not sweep away what the first one showed.
            Event::Click(Target::Square(_))
                if phase == Phase::Solved || (phase == Phase::Mistaken && self.is_ticking()) => {}
            Event::Command(Command::Confirm) | Event::Click(Target::Square(_))
                if phase != Phase::Asking =>
            {
                self.proceed(context)
            }
            _ if phase == Phase::Solved => {}
            event => {
                // Reaching for another square puts the discs back too.
                let is_reaching = matches!(event, Event::Char(_))
                    || matches!(event, Event::Command(key) if key.arrow().is_some());
                if is_reaching && phase == Phase::Mistaken {
                    self.replay = None;
                }
                if let Some(answer) = self.answer_in(&event).filter(|_| self.judging.is_none()) {
                    self.submit(answer, context);
                }
            }
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        self.draw_all(frame);
    }

    fn commands(&self) -> Vec<Command> {
        use Command::*;
        match self.phase() {
            Phase::Solved => vec![Confirm, Back, PageUp, PageDown],
            _ => vec![Arrows, Confirm, Hint, Back, PageDown, PageUp],
        }
    }

    fn confirm_label(&self) -> KeyLabel {
        match (self.phase(), self.session.attempt().goal.manner()) {
            (Phase::Asking, Manner::Play) => KeyLabel::Play,
            _ => KeyLabel::Confirm,
        }
    }

    fn rules(&self, language: Language) -> String {
        LearnText::Rules.say(language)
    }

    fn is_ticking(&self) -> bool {
        self.replay.as_ref().is_some_and(Replay::is_moving)
    }
}
