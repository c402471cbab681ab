//! How a task looks: what is known, the cards for the answer, and the keys.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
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

/// Where the parts go.
struct Areas {
    speech: Rect,
    /// The clues, or the cards that lie open.
    known: Rect,
    entry: Rect,
    /// The memo, or the numbers that a probe must tell apart.
    notes: Rect,
    keys: Rect,
}

impl Areas {
    fn new(body: Rect, room: Room, goal: Goal) -> Areas {
        let (width, speech, work, keys) = match room {
            Room::Large => (136, 9, body.height.min(46) - 17, 8),
            Room::Medium => (98, 8, body.height.min(31) - 11, 3),
            _ if body.height < 20 => (78, 8, 9, 1),
            _ => (78, 8, 9, 3),
        };
        let whole = centered(body, width, speech + work + keys);
        let [speech, work, keys] = Layout::vertical([speech, work, keys]).areas(whole);
        // A single row of keys would touch the cards, and the status has a row to spare.
        let keys = Rect {
            y: keys.y + u16::from(keys.height == 1),
            ..keys
        };
        let has_notes = goal.has_memo() || goal == Goal::Probe;
        let [known, entry, notes] = if !has_notes {
            let [known, entry] =
                Layout::horizontal([Constraint::Fill(4), Constraint::Fill(3)]).areas(work);
            // The answer's card is no larger than those that it is about.
            [
                known,
                centered(entry, entry.width, (work.height / 2 + 2).max(7)),
                Rect::default(),
            ]
        } else if room < Room::Medium {
            Layout::horizontal([27, 23, 28]).areas(work)
        } else {
            let [known, side] = Layout::horizontal([Constraint::Fill(2), Constraint::Fill(3)])
                .spacing(1)
                .areas(work);
            let [entry, notes] = Layout::vertical([
                Constraint::Fill(1),
                Constraint::Length(if work.height > 24 { 11 } else { 9 }),
            ])
            .areas(side);
            [known, entry, notes]
        };
        Areas {
            speech,
            known,
            entry,
            notes,
            keys,
        }
    }
}

impl NumeronDesk {
    pub(super) fn draw_all(&mut self, attempt: &Attempt, frame: &mut DrawContext) -> Rect {
        let (look, goal) = (frame.look(), attempt.exercise.goal);
        let areas = Areas::new(frame.body(), frame.room(), goal);
        known(attempt, frame, areas.known);
        let turned = 1.0 - f32::from(self.cheer_left) / f32::from(CHEER_TICKS);
        entry(attempt, turned, frame, areas.entry);
        if goal == Goal::Probe {
            numbers_left(attempt, frame, areas.notes);
        } else if goal.has_memo() {
            let grid = MemoGrid {
                look,
                length: attempt.exercise.length(),
                memo: attempt.memo(),
                possible: &[],
                is_focused: self.is_in_memo,
            };
            frame.stateful_widget(areas.notes, grid, &mut self.cursor);
        }
        let keypad = Keypad {
            look,
            keys: &keys(goal, look.language),
            dimmed: attempt.memo().ruled_out(attempt.exercise.length()),
            is_focused: !self.is_in_memo,
        };
        if !attempt.is_solved() {
            frame.stateful_widget(areas.keys, keypad, &mut self.keypad);
        }
        frame.align_status_with(areas.speech);
        areas.speech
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
            let area = centered(area, area.width, 4 * clues.len() as u16 + 9);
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
    let room = below(area, 2).as_size();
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
