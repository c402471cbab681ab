//! Working through a chapter: take an answer, show what it leads to, then try again or go on.

use super::finished;
use super::replay::Replay;
use crate::session::learn::{Answer, Attempt, Chapter, Exercise, Manner, Standing, Topic, Verdict};
use crate::store::progress::Progress;
use crate::text::keys::KeyLabel;
use crate::text::learn::LearnText;
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::job::Pending;
use crate::ui::framework::keymap::Command;
use crate::ui::screens::othello::cursor::{Cursor, Pointing};
use crate::ui::widgets::cycled;

/// What the desk is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Asking,
    /// A right move is being answered.
    Watching,
    /// The board shows where a wrong try leads, until the discs are put back.
    Mistaken,
    Solved,
}

/// How much has been given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Nudge,
    Answer(Answer),
}

pub struct Desk {
    pub(super) title: LearnText,
    pub(super) chapter: Chapter,
    pub(super) progress: Progress,
    pub(super) index: usize,
    pub(super) attempt: Attempt,
    pub(super) cursor: Cursor,
    /// Which of a question's choices is lit.
    pub(super) choice: usize,
    pub(super) hint: Option<Hint>,
    pub(super) replay: Option<Replay>,
    judging: Option<Pending<(Attempt, Verdict)>>,
}

impl Desk {
    /// Opens a chapter, which must not be empty, at what is next to solve.
    pub fn new(title: LearnText, chapter: Chapter, progress: Progress) -> Desk {
        let index = progress.next_in(&chapter).unwrap_or(0);
        Desk {
            attempt: Attempt::new(&chapter.exercises[index]),
            title,
            chapter,
            progress,
            index,
            cursor: Cursor::default(),
            choice: 0,
            hint: None,
            replay: None,
            judging: None,
        }
    }

    pub(super) fn exercise(&self) -> &Exercise {
        &self.chapter.exercises[self.index]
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

    /// The exercise after this one. A lesson goes through its tasks in order, and then back to
    /// any that were skipped; puzzles that are solved are passed over while others are left.
    pub(super) fn next(&self) -> Option<usize> {
        let exercises = &self.chapter.exercises;
        let mut later = self.index + 1..exercises.len();
        let first_open = self.progress.next_in(&self.chapter);
        let takes_all = first_open.is_none() || matches!(self.chapter.topic, Topic::Lesson { .. });
        later
            .find(|&index| takes_all || !self.progress.has_solved(&exercises[index]))
            .or(first_open)
    }

    fn turn_to(&mut self, index: usize) {
        if let Some(exercise) = self.chapter.exercises.get(index) {
            (self.index, self.attempt, self.choice) = (index, Attempt::new(exercise), 0);
            (self.hint, self.replay, self.judging) = (None, None, None);
        }
    }

    fn submit(&mut self, answer: Answer, context: &mut Context) {
        let mut attempt = self.attempt.clone();
        let task = context.think(move |worker| {
            if let Some(verdict) = attempt.answer(answer, &mut worker.engine(), &worker.stop) {
                worker.reply((attempt, verdict));
            }
        });
        self.judging = Some(task.into());
    }

    fn take_verdict(&mut self, context: &mut Context) {
        let Some((attempt, verdict)) = finished(&mut self.judging) else {
            return;
        };
        if verdict.standing == Standing::Solved {
            let id = self.exercise().id.clone();
            self.progress.solved.insert(id.clone());
            context.write(|store| store.update(|all: &mut Progress| _ = all.solved.insert(id)));
        }
        (self.attempt, self.hint) = (attempt, None);
        self.replay = Some(Replay::new(verdict, context.preferences.settings.animation));
    }

    fn give_hint(&mut self) {
        self.replay = None;
        let (Some(_), Some(&answer)) = (self.hint, self.attempt.answers.first()) else {
            return self.hint = Some(Hint::Nudge);
        };
        self.hint = Some(Hint::Answer(answer));
        self.cursor.square = answer.square().unwrap_or(self.cursor.square);
        let mut choices = self.exercise().choices.iter();
        self.choice = choices.position(|&choice| choice == answer).unwrap_or(0);
    }

    /// Enter or a click while moves are on show: finish them, put the discs back, or go on.
    fn proceed(&mut self, context: &mut Context) {
        match (self.phase(), &mut self.replay) {
            (_, Some(replay)) if !replay.has_shown_all() => replay.skip(),
            (Phase::Solved, _) => match self.next() {
                Some(index) => self.turn_to(index),
                None => context.close(),
            },
            _ => self.replay = None,
        }
    }

    /// The choice that an event submits. Typing an answer's first character lights it.
    fn choose(&mut self, event: &Event) -> Option<Answer> {
        let choices = &self.chapter.exercises[self.index].choices;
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
        if self.attempt.goal.manner() == Manner::Choose {
            return self.choose(event);
        }
        match self.cursor.update(event)? {
            Pointing::Chose(square) => Some(Answer::Square(square)),
            Pointing::Moved => None,
        }
    }
}

impl Screen for Desk {
    fn update(&mut self, event: Event, context: &mut Context) {
        let phase = self.phase();
        match event {
            Event::Tick => self.replay.iter_mut().for_each(Replay::tick),
            Event::Replied => self.take_verdict(context),
            Event::Command(Command::Back) => context.close(),
            Event::Command(Command::PageUp) => self.turn_to(self.index.saturating_sub(1)),
            Event::Command(Command::PageDown) => self.turn_to(self.index + 1),
            Event::Command(Command::Hint) if phase != Phase::Solved => self.give_hint(),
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
            Phase::Solved => vec![Confirm, PageUp, PageDown, Back],
            _ => vec![Arrows, Confirm, Hint, PageUp, PageDown, Back],
        }
    }

    fn confirm_label(&self) -> KeyLabel {
        match (self.phase(), self.attempt.goal.manner()) {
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
