//! How a task looks: what is known, the cards for the answer, and the keys.

use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span};

use super::{CHEER_TICKS, NumeronDesk, keys};
use crate::game_core::numeron::{Answer, Code, Digit};
use crate::learn::numeron::{Attempt, Goal};
use crate::text::numeron::learn::{self as text, CourseText};
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::geometry::{below, centered, inset, row};
use crate::ui::framework::room::Room;
use crate::ui::widgets::list::Selection;
use crate::ui::widgets::numeron::{
    CallHistory, Card, CardSize, Cards, Keypad, MemoGrid, Tone, answer_line,
};

impl NumeronDesk {
    pub(super) fn draw_all(&mut self, attempt: &Attempt, frame: &mut DrawContext) -> Rect {
        let (look, goal, body) = (frame.look(), attempt.exercise.goal, frame.body());
        let (width, heights) = match frame.room() {
            Room::Large => (144, [10, 17, 8]),
            Room::Medium => (98, [8, 13, 3]),
            _ if body.height < 20 => (78, [8, 9, 1]),
            _ => (78, [8, 9, 3]),
        };
        let whole = centered(body, width, heights.iter().sum());
        let [speech, work, mut keys_area] = Layout::vertical(heights).areas(whole);
        // A single row of keys would touch the cards, and the status has a row to spare.
        keys_area.y += u16::from(keys_area.height == 1);
        let shares = match goal.has_memo() || goal == Goal::Probe {
            true => [27, 23, 28],
            false => [400, 300, 0],
        };
        let [clues, answer, notes] = Layout::horizontal(Constraint::from_fills(shares)).areas(work);
        known(attempt, frame, clues);
        let turned = 1.0 - f32::from(self.cheer_left) / f32::from(CHEER_TICKS);
        entry(attempt, turned, frame, answer);
        if goal == Goal::Probe {
            numbers_left(attempt, frame, notes);
        } else if goal.has_memo() {
            let grid = MemoGrid {
                look,
                length: attempt.exercise.length(),
                memo: attempt.memo(),
                possible: &[],
                is_focused: self.is_in_memo,
            };
            frame.stateful_widget(notes, grid, &mut self.cursor);
        }
        let keypad = Keypad {
            look,
            keys: &keys(goal, look.language),
            dimmed: attempt.memo().ruled_out(attempt.exercise.length()),
            is_focused: !self.is_in_memo,
        };
        if !attempt.is_solved() {
            frame.stateful_widget(keys_area, keypad, &mut self.keypad);
        }
        frame.align_status_with(speech);
        speech
    }
}

/// The clues, or the cards that lie open.
pub(super) fn known(attempt: &Attempt, frame: &mut DrawContext, area: Rect) {
    // Once the task is solved, the cards that it was about show why.
    let against = |code: Code, other: Code| {
        let card = |&digit: &Digit| {
            let tone = match other.place_of(digit) {
                _ if !attempt.is_solved() => Tone::Plain,
                None => Tone::Key,
                place if place == code.place_of(digit) => Tone::Good,
                Some(_) => Tone::Accent,
            };
            Card::new(digit.to_char(), tone)
        };
        code.digits().iter().map(card).collect()
    };
    let rows = match attempt.exercise.goal {
        Goal::Eats { secret, call } | Goal::Bites { secret, call } => vec![
            (CourseText::Secret, against(secret, call)),
            (CourseText::Call, against(call, secret)),
        ],
        Goal::Slash(secret) => vec![(CourseText::Secret, Card::of_code(secret, Tone::Plain))],
        Goal::Shuffle(secret) | Goal::Change(secret) => {
            vec![(CourseText::YourNumber, Card::of_code(secret, Tone::Plain))]
        }
        _ => {
            let clues = &attempt.exercise.clues;
            let history = CallHistory {
                title: frame.say(CourseText::Clues),
                fewest_rows: clues.len(),
                lit_rows: &attempt.lit_clues(),
                ..CallHistory::new(frame.look(), attempt.exercise.length(), clues)
            };
            return frame.stateful_widget(area, history, &mut Selection::default());
        }
    };
    let places = Layout::vertical(vec![Constraint::Length((area.height - 1) / 2); rows.len()]);
    for ((label, cards), &place) in rows
        .iter()
        .zip(places.flex(Flex::Center).split(area).iter())
    {
        let [name, table] = Layout::horizontal([Constraint::Length(15), Constraint::Fill(1)])
            .spacing(2)
            .areas(place);
        let size = CardSize::fitting(cards.len(), table.as_size());
        frame.line(
            centered(name, name.width, 1),
            Line::styled(frame.say(label), frame.theme.strong).right_aligned(),
        );
        frame.widget(
            Rect {
                width: size.row_width(cards.len()),
                ..table
            },
            Cards::new(frame.look(), cards),
        );
    }
}

fn entry(attempt: &Attempt, turned: f32, frame: &mut DrawContext, area: Rect) {
    let goal = attempt.exercise.goal;
    let typed: String = attempt
        .typed()
        .iter()
        .map(|digit| digit.to_char())
        .collect();
    let cards = match attempt.tried() {
        Some(entry) if attempt.is_solved() => Card::turning(
            &Card::of_code(entry, Tone::Accent),
            &Card::of_code(entry, Tone::Good),
            turned,
        ),
        Some(entry) => Card::of_code(entry, Tone::Bad),
        None if goal == Goal::CrossOut => {
            let crossed = attempt.memo().ruled_out(attempt.exercise.length());
            let tone = if attempt.is_solved() {
                Tone::Good
            } else {
                Tone::Accent
            };
            let slots = attempt.exercise.answer.digit_set() - crossed;
            let slots = slots.iter().map(|_| Card::new(' ', Tone::Slot));
            crossed
                .iter()
                .map(|digit| Card::new(digit.to_char(), tone))
                .chain(slots)
                .collect()
        }
        None => Card::of_entry(&typed, attempt.exercise.digits()),
    };
    let room = Size::new(area.width, (area.height / 2).max(5));
    let size = CardSize::fitting(cards.len(), room);
    let whole = centered(area, area.width, 1 + size.height);
    let label = frame.say(text::entry_label(goal));
    frame.centered_paragraph(row(whole, 0), &label, frame.theme.accent.bold());
    let place = centered(below(whole, 1), size.row_width(cards.len()), size.height);
    frame.widget(place, Cards::new(frame.look(), &cards));
}

/// Each number that is left, with the answer that it gives to the probe.
fn numbers_left(attempt: &Attempt, frame: &mut DrawContext, area: Rect) {
    let theme = frame.theme;
    let inner = inset(
        frame.panel(area, &frame.say(CourseText::NumbersLeft), false),
        1,
    );
    let line = |secret: Code| {
        let mut line = Line::from(Span::styled(secret.to_string(), theme.strong));
        if let Some(call) = attempt.tried() {
            line.push_span(Span::styled(" → ", theme.dim));
            line.extend(answer_line(Answer::to(call, secret), false, theme));
        }
        [line.centered(), Line::default()]
    };
    let lines: Vec<Line> = attempt
        .exercise
        .survey()
        .sample
        .into_iter()
        .flat_map(line)
        .collect();
    frame.lines(
        centered(inner, inner.width, (lines.len() as u16).saturating_sub(1)),
        lines,
    );
}
