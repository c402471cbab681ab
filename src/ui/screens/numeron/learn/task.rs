//! Working through a lesson or some puzzles.

use crate::game_core::numeron::{Digit, Place};
use crate::learn::numeron::{Attempt, Chapter, Credit, Goal, LENGTH};
use crate::learn::path::{GameKind, Progress};
use crate::play::numeron::Marking;
use crate::text::numeron::NumeronText;
use crate::text::numeron::learn::{self as text, CourseText};
use crate::text::othello::learn::LearnText;
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, KeypadKey, Pane, Target};
use crate::ui::framework::keymap::Command;
use crate::ui::screens::dialog::Note;
use crate::ui::screens::path::{Ending, ProgressTracker};

use crate::ui::widgets::numeron::{Key, KeypadState, MemoCursor, MemoInput};

/// How many ticks the cards take to turn over, and the confetti to fall.
pub(super) const CHEER_TICKS: u8 = 14;

pub struct TaskScreen {
    pub(super) chapter: Chapter,
    pub(super) tracker: ProgressTracker,
    pub(super) keypad: KeypadState,
    pub(super) cursor: MemoCursor,
    pub(super) is_in_memo: bool,

    pub(super) cheer_left: u8,
}

impl TaskScreen {
    pub fn new(chapter: Chapter, progress: &Progress) -> TaskScreen {
        TaskScreen {
            chapter,
            tracker: ProgressTracker::knowing(progress),
            keypad: KeypadState::default(),
            cursor: MemoCursor::default(),
            is_in_memo: false,
            cheer_left: 0,
        }
    }

    pub(super) fn goal(&self) -> Goal {
        self.chapter.attempt().task().goal
    }

    pub(super) fn keys(&self, language: Language) -> Vec<Key> {
        if self.chapter.attempt().is_solved() {
            let solution = Key::Command(Command::Hint, CourseText::Solution.say(language));
            let solution = (self.goal() == Goal::Find).then_some(solution);
            return solution
                .into_iter()
                .chain([Key::Submit(LearnText::Next.say(language))])
                .collect();
        }
        let erase = (self.goal() != Goal::CrossOut).then_some(Key::Erase);
        let hint = Key::Command(Command::Hint, NumeronText::HintKey.say(language));
        let submit = Key::Submit(NumeronText::OkKey.say(language));
        Key::digits().chain(erase).chain([hint, submit]).collect()
    }

    /// Where crossing out is the task, the keypad does it, and the memo only shows it.
    fn can_enter_memo(&self) -> bool {
        self.goal().has_memo() && self.goal() != Goal::CrossOut
    }

    fn act(&mut self, context: &mut Context, action: impl FnOnce(&mut Attempt)) {
        let credit = self.chapter.act(action);
        let attempt = self.chapter.attempt();
        match credit {
            Some(Credit::Star) => self.tracker.earn_star(&attempt.task().id, context),
            Some(Credit::Later) => self.tracker.postpone(&attempt.task().id, context),
            None => {}
        }
        if attempt.is_ready() || attempt.is_solved() {
            self.keypad.rest();
        }
        if attempt.is_solved() {
            self.is_in_memo = false;
            self.cheer_left = if context.preferences.settings.animation {
                CHEER_TICKS
            } else {
                0
            };
        }
    }

    fn mark(&mut self, place: Option<Place>, digit: Digit, context: &mut Context) {
        self.act(context, |attempt| attempt.mark(place, digit));
    }

    fn turn_to(&mut self, index: usize) {
        self.chapter.turn_to(index);

        self.keypad.rest();
        self.is_in_memo = false;
    }

    fn go_on(&mut self, context: &mut Context) {
        let progress = self.tracker.progress();
        if self.chapter.advance(progress) {
            return self.turn_to(self.chapter.index());
        }
        let title = context.say(self.chapter.topic());
        let ending = Ending::new(GameKind::Numeron, title, self.chapter.ids(), progress);
        context.replace(Box::new(ending));
    }

    fn update_solved(&mut self, event: Event, context: &mut Context) {
        let keys = self.keys(context.language());
        match self.keypad.translate(event, &keys) {
            Some(Event::Click(Target::Keypad(KeypadKey::Submit))) => self.go_on(context),
            Some(Event::Command(Command::Hint)) => {
                let steps = text::solution(self.chapter.attempt().task(), context.language());
                context.open(Note::new(context.say(CourseText::Solution), steps));
            }
            _ => {}
        }
    }

    fn update_unsolved(&mut self, event: Event, context: &mut Context) {
        match self.cursor.update(&event, LENGTH, self.is_in_memo) {
            Some(MemoInput::Moved) => return,
            Some(MemoInput::Left) => {
                self.is_in_memo = false;
                return;
            }
            Some(MemoInput::Marked(Marking::Digit(digit))) => {
                return self.mark(None, digit, context);
            }
            Some(MemoInput::Marked(Marking::Cell(place, digit))) => {
                return self.mark(Some(place), digit, context);
            }
            None => {}
        }
        let keys = self.keys(context.language());
        match self.keypad.translate(event, &keys) {
            Some(Event::Command(
                Command::Up | Command::Down | Command::Memo | Command::NextPane,
            )) => {
                self.is_in_memo = !self.is_in_memo && self.can_enter_memo();
            }
            Some(Event::Command(Command::Hint)) => self.act(context, Attempt::give_hint),
            Some(Event::Char(key)) => {
                self.keypad.rest();
                self.press(key, context);
            }
            Some(Event::Paste(text)) => text
                .chars()
                .take(LENGTH.digits())
                .for_each(|key| self.press(key, context)),
            Some(Event::Click(Target::Keypad(key))) => {
                self.is_in_memo = false;
                match key {
                    KeypadKey::Char(key) => self.press(key, context),
                    KeypadKey::Erase => self.act(context, Attempt::erase),
                    KeypadKey::Submit => self.act(context, Attempt::submit),
                }
            }
            Some(Event::Command(Command::Erase | Command::Delete)) => {
                self.act(context, Attempt::erase)
            }
            _ => {}
        }
    }

    fn press(&mut self, key: char, context: &mut Context) {
        if let Some(digit) = Digit::from_char(key) {
            self.act(context, |attempt| attempt.press(digit));
        }
    }
}

impl Screen for TaskScreen {
    fn update(&mut self, event: Event, context: &mut Context) {
        if event.is_deliberate() {
            self.cheer_left = 0;
        }
        let index = self.chapter.index();
        match event {
            Event::Tick => self.cheer_left = self.cheer_left.saturating_sub(1),
            Event::Command(Command::Back) if self.is_in_memo => self.is_in_memo = false,
            Event::Command(Command::Back) => context.close(),
            Event::Command(Command::PageUp) => self.turn_to(index.saturating_sub(1)),
            Event::Command(Command::PageDown) => self.turn_to(index + 1),
            Event::Click(Target::Row(Pane::Main, index)) => self.turn_to(index),
            _ if self.chapter.attempt().is_solved() => self.update_solved(event, context),
            _ => self.update_unsolved(event, context),
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        self.draw_all(frame);
    }

    fn commands(&self) -> Vec<Command> {
        use Command::*;
        let is_solved = self.chapter.attempt().is_solved();
        let has_pages = self.chapter.ids().len() > 1;
        [
            (Digits, !is_solved),
            (Confirm, true),
            (Hint, !is_solved || self.goal() == Goal::Find),
            (Memo, !is_solved && self.can_enter_memo()),
            (Back, true),
            (Arrows, !is_solved),
            (Erase, !is_solved && self.goal() != Goal::CrossOut),
            (PageUp, has_pages),
            (PageDown, has_pages),
        ]
        .into_iter()
        .filter_map(|(command, is_offered)| is_offered.then_some(command))
        .collect()
    }

    fn footer(&self) -> Vec<Command> {
        let mut commands = self.commands();
        // Turning pages skips tasks, which a beginner should not be invited to do.
        commands.retain(|command| !matches!(command, Command::PageUp | Command::PageDown));
        commands
    }

    fn rules(&self, language: Language) -> String {
        CourseText::Rules.say(language)
    }

    fn is_ticking(&self) -> bool {
        self.cheer_left > 0
    }
}
