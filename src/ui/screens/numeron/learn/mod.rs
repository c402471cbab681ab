//! The cards, memo and keys with which Numer0n's lessons and puzzles are worked.

mod draw;

use ratatui::layout::Rect;

use crate::game_core::numeron::Digit;
use crate::learn::character::Mood;
use crate::learn::numeron::{Attempt, Goal, Remark, moments};
use crate::learn::path::{GameKind, Progress};
use crate::play::numeron::Marking;
use crate::session::{NumeronSession, Session};
use crate::text::numeron::NumeronText;
use crate::text::numeron::learn::{self as text, CourseText};
use crate::text::shell::ShellText;
use crate::text::{Language, Say};
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, KeypadKey, Target};
use crate::ui::framework::geometry::centered;
use crate::ui::framework::job::Worker;
use crate::ui::framework::keymap::Command;
use crate::ui::framework::{Look, Screen};
use crate::ui::screens::dialog::Note;
use crate::ui::screens::lesson::{Desk, LessonScreen};
use crate::ui::widgets::numeron::{Key, KeypadState, MemoCursor, MemoInput};
use crate::ui::widgets::speech::Speech;

/// How many ticks the cards take to turn over.
const CHEER_TICKS: u8 = 14;
/// How many of the latest saved games are searched for missed chances.
const RECENT_GAMES: usize = 40;

#[derive(Default)]
pub struct NumeronDesk {
    keypad: KeypadState,
    cursor: MemoCursor,
    is_in_memo: bool,
    cheer_left: u8,
}

/// A child's look back at a game, if it has moments to show.
pub fn look_back(session: &NumeronSession) -> Option<Box<dyn Screen>> {
    LessonScreen::<NumeronDesk>::detour(ShellText::Review, moments::of(session))
}

fn keys(goal: Goal, language: Language) -> Vec<Key> {
    let erase = (goal != Goal::CrossOut).then_some(Key::Erase);
    let hint = Key::Command(Command::Hint, NumeronText::HintKey.say(language));
    let submit = Key::Submit(NumeronText::OkKey.say(language));
    Key::digits().chain(erase).chain([hint, submit]).collect()
}

/// Where crossing out is the task, the keypad does it, and the memo only shows it.
fn can_enter_memo(goal: Goal) -> bool {
    goal.has_memo() && goal != Goal::CrossOut
}

fn press(attempt: &mut Attempt, keys: impl IntoIterator<Item = char>) {
    let digits = keys.into_iter().filter_map(Digit::from_char);
    digits.for_each(|digit| attempt.press(digit));
}

impl NumeronDesk {
    fn use_keys(&mut self, attempt: &mut Attempt, event: &Event, language: Language) -> bool {
        use Command::*;
        let goal = attempt.exercise.goal;
        match self.keypad.translate(event.clone(), &keys(goal, language)) {
            Some(Event::Command(Back)) if self.is_in_memo => self.is_in_memo = false,
            Some(Event::Command(Up | Down | Memo | NextPane)) => {
                self.is_in_memo = !self.is_in_memo && can_enter_memo(goal);
            }
            Some(Event::Command(Hint)) => attempt.give_hint(),
            Some(Event::Command(Erase | Delete)) => attempt.erase(),
            Some(Event::Char(key)) => {
                self.keypad.rest();
                press(attempt, [key]);
            }
            Some(Event::Paste(text)) => {
                press(attempt, text.chars().take(attempt.exercise.digits().max(1)))
            }
            Some(Event::Click(Target::Keypad(key))) => {
                self.is_in_memo = false;
                match key {
                    KeypadKey::Char(key) => press(attempt, [key]),
                    KeypadKey::Erase => attempt.erase(),
                    KeypadKey::Submit => attempt.submit(),
                }
            }
            other => return other.is_none(),
        }
        true
    }
}

impl Desk for NumeronDesk {
    const GAME: GameKind = GameKind::Numeron;
    const RULES: &dyn Say = &CourseText::Rules;
    const GRADES: u8 = 3;
    type Task = Attempt;

    fn update(&mut self, attempt: &mut Attempt, event: &Event, context: &mut Context) -> bool {
        if attempt.is_solved() {
            self.cheer_left = self
                .cheer_left
                .saturating_sub((*event == Event::Tick).into());
            if *event == Event::Command(Command::Hint) {
                let steps = text::solution(&attempt.exercise, context.language());
                context.open(Note::new(context.say(CourseText::Solution), steps));
            }
            return false;
        }
        let was_ready = attempt.is_ready();
        match self
            .cursor
            .update(event, attempt.exercise.length(), self.is_in_memo)
        {
            Some(MemoInput::Moved) => {}
            Some(MemoInput::Left) => self.is_in_memo = false,
            Some(MemoInput::Marked(Marking::Digit(digit))) => attempt.mark(None, digit),
            Some(MemoInput::Marked(Marking::Cell(place, digit))) => {
                attempt.mark(Some(place), digit)
            }
            None if self.use_keys(attempt, event, context.language()) => {}
            None => return false,
        }
        if attempt.is_ready() && !was_ready {
            self.keypad.rest();
        }
        if attempt.is_solved() {
            self.is_in_memo = false;
            self.cheer_left = CHEER_TICKS * u8::from(context.preferences.settings.animation);
        }
        true
    }

    fn draw(&mut self, attempt: &Attempt, frame: &mut DrawContext) -> Rect {
        self.draw_all(attempt, frame)
    }

    fn preview(attempt: &Attempt, frame: &mut DrawContext, area: Rect) {
        draw::known(attempt, frame, centered(area, 56, 17));
    }

    fn speech<'a>(&self, attempt: &Attempt, look: Look<'a>) -> Speech<'a> {
        let (exercise, language) = (&attempt.exercise, look.language);
        let mut said = vec![(text::ask(exercise, language), Mood::Calm)];
        match attempt.remark() {
            Remark::None => {}
            Remark::Solved => said = vec![(text::praise(exercise, language), Mood::Calm)],
            Remark::Wrong(correction) => {
                let words = text::correction(correction, exercise, language);
                said.push((words, Mood::Surprised));
            }
            &Remark::Crossed { left } => {
                said.push((look.say(CourseText::MoreToCross { left }), Mood::Happy))
            }
            // More than the last two would be a wall of words.
            Remark::Hint => said.extend(
                (attempt.hints().iter().rev().take(2).rev())
                    .map(|hint| (text::hint(hint, exercise.goal, language), Mood::Thinking)),
            ),
        }
        let mut speech = Speech::new(look, said);
        if attempt.is_solved() && exercise.goal == Goal::Find {
            let target = Target::Command(Command::Hint);
            (speech.buttons).push((look.say(CourseText::Solution), target, false));
        }
        speech
    }

    fn status(&self, attempt: &Attempt, look: Look) -> [String; 2] {
        let how = match attempt.exercise.goal {
            _ if self.is_in_memo => CourseText::HowToMark,
            Goal::CrossOut => CourseText::HowToCross,
            _ => CourseText::HowToType,
        };
        [String::new(), look.say(how)]
    }

    fn commands(&self, attempt: &Attempt) -> Vec<Command> {
        use Command::*;
        match (attempt.is_solved(), attempt.exercise.goal) {
            (true, Goal::Find) => vec![Confirm, Hint],
            (true, _) => vec![Confirm],
            (false, goal) if can_enter_memo(goal) => vec![Digits, Confirm, Hint, Memo, Arrows],
            (false, _) => vec![Digits, Confirm, Hint, Arrows],
        }
    }

    fn is_ticking(&self) -> bool {
        self.cheer_left > 0
    }

    fn find_own(worker: &Worker<Attempt>, _: &Progress) {
        for game in worker.store().games().flatten().take(RECENT_GAMES) {
            if let Session::Numeron(session) = game.session.into_local()
                && let Some(attempt) = moments::missed(&session)
            {
                worker.reply(attempt);
            }
        }
    }
}
