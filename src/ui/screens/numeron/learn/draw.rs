//! How a task looks: who sets it, what is known, the cards for the answer, and the keys.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Span};

use super::task::{CHEER_TICKS, TaskScreen};
use crate::game_core::numeron::{Answer, Code, Digit, Place};
use crate::learn::numeron::{Goal, LENGTH, Topic, puzzles_solved};
use crate::text::numeron::learn::{self as text, CourseText};
use crate::text::othello::learn::LearnText;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Pane, Target};
use crate::ui::framework::geometry::{below, centered, inset, row};
use crate::ui::widgets::confetti::Confetti;
use crate::ui::widgets::list::Selection;
use crate::ui::widgets::numeron::{
    CallHistory, Card, CardSize, Cards, Keypad, MemoGrid, Tone, answer_line,
};
use crate::ui::widgets::stars::star_line;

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
    fn new(body: Rect, goal: Goal) -> Areas {
        let (width, speech, work, keys) = match (body.width, body.height) {
            (136.., 49..) => (136, 12, 29, 8),
            (100.., 31..) => (104, 8, 20, 3),
            (100.., 26..) => (104, 8, body.height - 11, 3),
            _ => (78, 8, 9, 3),
        };
        let whole = centered(body, width, speech + work + keys);
        let [speech, work, keys] = Layout::vertical([speech, work, keys]).areas(whole);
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
        } else if width < 100 {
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

impl TaskScreen {
    pub(super) fn draw_all(&mut self, frame: &mut DrawContext) {
        let (look, goal) = (frame.look(), self.goal());
        let areas = Areas::new(frame.body(), goal);
        let attempt = self.chapter.attempt();
        self.draw_heading(frame);
        if attempt.is_solved() && !attempt.was_shown() {
            let confetti = Confetti {
                look,
                progress: self.cheer_progress(),
            };
            frame.widget(areas.entry, confetti);
        }
        self.draw_speech(frame, areas.speech);
        self.draw_known(frame, areas.known);
        self.draw_entry(frame, areas.entry);
        if goal == Goal::Probe {
            self.draw_numbers_left(frame, areas.notes);
        } else if goal.has_memo() {
            let grid = MemoGrid {
                look,
                length: LENGTH,
                memo: attempt.memo(),
                possible: &[],
                is_focused: self.is_in_memo,
            };
            frame.stateful_widget(areas.notes, grid, &mut self.cursor);
        }
        let keypad = Keypad {
            look,
            keys: &self.keys(look.language),
            dimmed: attempt.memo().ruled_out(LENGTH),
            is_focused: !self.is_in_memo,
        };
        frame.stateful_widget(areas.keys, keypad, &mut self.keypad);
        let how = match goal {
            _ if attempt.is_solved() => look.say(LearnText::HowToGoOn),
            _ if self.is_in_memo => look.say(CourseText::HowToMark),
            Goal::CrossOut => look.say(CourseText::HowToCross),
            _ => look.say(CourseText::HowToType),
        };
        frame.align_status_with(areas.speech);
        frame.status(Span::default(), Span::styled(how, look.theme.dim));
    }

    fn cheer_progress(&self) -> f32 {
        1.0 - f32::from(self.cheer_left) / f32::from(CHEER_TICKS)
    }

    fn draw_heading(&self, frame: &mut DrawContext) {
        let (topic, progress) = (self.chapter.topic(), self.tracker.progress());
        let title = frame.say(CourseText::Heading {
            title: frame.say(topic),
        });
        if let Topic::Endless(grade, _) = topic {
            return frame.heading(&title, &format!("★ {}", puzzles_solved(grade, progress)));
        }
        frame.heading(&title, "");
        // A click on a star turns to its task.
        let (bar, ids) = (row(frame.window(), 0), self.chapter.ids());
        let stars = Layout::horizontal(vec![2; ids.len()])
            .flex(Flex::End)
            .split(bar);
        for (index, (id, &place)) in ids.iter().zip(stars.iter()).enumerate() {
            frame.line(place, star_line(frame.look(), progress, [id]));
            frame.clickable(place, Target::Row(Pane::Main, index));
        }
    }

    fn draw_known(&self, frame: &mut DrawContext, area: Rect) {
        let attempt = self.chapter.attempt();
        // Once the task is solved, the cards that it was about show why.
        let lit = |code: Code, tone: &dyn Fn(Place, Digit) -> Tone| {
            let card = |(place, &digit): (Place, &Digit)| {
                Card::new(
                    digit.to_char(),
                    if attempt.is_solved() {
                        tone(place, digit)
                    } else {
                        Tone::Plain
                    },
                )
            };
            LENGTH
                .places()
                .zip(code.digits())
                .map(card)
                .collect::<Vec<Card>>()
        };
        let against = |other: Code| {
            move |place, digit| match other.place_of(digit) {
                Some(same) if same == place => Tone::Good,
                Some(_) => Tone::Accent,
                None => Tone::Key,
            }
        };
        let rows = match self.goal() {
            Goal::Eats { secret, call } | Goal::Bites { secret, call } => vec![
                (CourseText::Secret, lit(secret, &against(call))),
                (CourseText::Call, lit(call, &against(secret))),
            ],
            Goal::Slash(secret) => vec![(CourseText::Secret, Card::of_code(secret, Tone::Plain))],
            Goal::Shuffle(secret) | Goal::Change(secret) => {
                vec![(CourseText::YourNumber, Card::of_code(secret, Tone::Plain))]
            }
            _ => {
                let clues = &attempt.task().clues;
                let history = CallHistory {
                    title: frame.say(CourseText::Clues),
                    fewest_rows: clues.len(),
                    lit_rows: &attempt.lit_clues(),
                    ..CallHistory::new(frame.look(), LENGTH, clues)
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

    fn draw_entry(&self, frame: &mut DrawContext, area: Rect) {
        let (attempt, goal) = (self.chapter.attempt(), self.goal());
        let typed: String = attempt
            .typed()
            .iter()
            .map(|digit| digit.to_char())
            .collect();
        let cards = match attempt.tried() {
            Some(entry) if attempt.is_solved() => Card::turning(
                &Card::of_code(entry, Tone::Accent),
                &Card::of_code(entry, Tone::Good),
                self.cheer_progress(),
            ),
            Some(entry) => Card::of_code(entry, Tone::Bad),
            None if goal == Goal::CrossOut => {
                let crossed = attempt.memo().ruled_out(LENGTH);
                let tone = if attempt.is_solved() {
                    Tone::Good
                } else {
                    Tone::Accent
                };
                let slots = attempt.task().answer.digit_set() - crossed;
                let slots = slots.iter().map(|_| Card::new(' ', Tone::Slot));
                crossed
                    .iter()
                    .map(|digit| Card::new(digit.to_char(), tone))
                    .chain(slots)
                    .collect()
            }
            None => Card::of_entry(&typed, goal.digits()),
        };
        // Many cards go in two rows, and stay large.
        let rows: Vec<&[Card]> = cards
            .chunks(if cards.len() > 4 && area.width < 40 {
                cards.len().div_ceil(2)
            } else {
                cards.len().max(1)
            })
            .collect();
        let room = Rect {
            height: (area.height - 2) / rows.len().max(1) as u16,
            ..area
        };
        let size = CardSize::fitting(rows.first().map_or(0, |row| row.len()), room.as_size());
        let whole = centered(area, area.width, 1 + size.height * rows.len() as u16);
        let label = Line::styled(
            frame.say(text::entry_label(goal)),
            frame.theme.accent.bold(),
        );
        frame.line(centered(row(whole, 0), label.width() as u16, 1), label);
        for (index, cards) in (0..).zip(rows) {
            let place = Rect {
                height: size.height,
                ..below(whole, 1 + index * size.height)
            };
            frame.widget(
                centered(place, size.row_width(cards.len()), size.height),
                Cards::new(frame.look(), cards),
            );
        }
    }

    /// Each number that is left, with the answer that it gives to the probe.
    fn draw_numbers_left(&self, frame: &mut DrawContext, area: Rect) {
        let (attempt, theme) = (self.chapter.attempt(), frame.theme);
        let inner = inset(
            frame.panel(area, &frame.say(CourseText::NumbersLeft), false),
            1,
        );
        let line = |secret: Code| {
            let digits: String = secret
                .digits()
                .iter()
                .map(|digit| format!("{digit} "))
                .collect();
            let mut line = Line::from(Span::styled(digits, theme.strong));
            if let Some(call) = attempt.tried() {
                line.push_span(Span::styled(" → ", theme.dim));
                line.extend(answer_line(Answer::to(call, secret), false, theme));
            }
            [line.centered(), Line::default()]
        };
        let lines: Vec<Line> = attempt
            .task()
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
}
