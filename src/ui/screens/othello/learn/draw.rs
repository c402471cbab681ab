//! How an exercise looks.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::desk::{Desk, Hint, Phase};
use super::replay::Replay;
use super::{layout, phrases, stars};
use crate::game_core::othello::{Position, SquareSet};
use crate::session::learn::{Answer, Goal, Manner, Source, Standing, Topic};
use crate::text::learn::{self, LearnText, Side};
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Pane, Target};
use crate::ui::framework::geometry::{centered, inset, row};
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::columns;
use crate::ui::screens::othello::board::Board;
use crate::ui::screens::othello::panels;

/// In a large window, the buttons stay near the words that they answer.
const TALLEST_CARD: u16 = 20;

impl Desk {
    pub(super) fn draw_all(&self, frame: &mut DrawContext) {
        let (title, topic) = (frame.say(&self.title), frame.say(&self.chapter.topic));
        let corner = Line::from(stars(frame, &self.chapter, &self.progress)).right_aligned();
        frame.heading(&format!("{title} · {topic}"), "");
        frame.line(row(frame.window(), 0), corner);

        let (board, side) = layout(frame);
        self.board(frame).draw(frame, board);
        // The counts would give away the answer to a question about them.
        let is_secret = matches!(self.attempt.goal, Goal::CountDiscs(_) | Goal::WhoWon)
            && self.phase() != Phase::Solved;
        let counts = if is_secret { 0 } else { panels::COUNTS_HEIGHT };
        let [card, counts] = Layout::vertical([
            Constraint::Length((side.height - counts).min(TALLEST_CARD)),
            Constraint::Length(counts),
        ])
        .areas(side);
        self.draw_card(frame, card);
        self.draw_counts(frame, counts);
        self.draw_status(frame);
    }

    /// The replay, once its moves are all on the board.
    fn finished_replay(&self) -> Option<&Replay> {
        self.replay.as_ref().filter(|it| it.has_shown_all())
    }

    fn shown(&self) -> Position {
        let latest = self.replay.as_ref().and_then(|it| it.plies().last());
        latest.map_or(self.attempt.position, |ply| ply.after)
    }

    fn board(&self, frame: &DrawContext) -> Board {
        let (goal, is_asking) = (self.attempt.goal, self.phase() == Phase::Asking);
        let plies = self.replay.as_ref().map_or(&[][..], Replay::plies);
        let flip = self.replay.as_ref().and_then(|replay| replay.flip);
        let hinted = match self.hint {
            Some(Hint::Answer(answer)) => answer.square(),
            _ => None,
        };
        let subject = goal.subject().filter(|_| plies.is_empty());
        let marks = self.finished_replay().map(|replay| replay.verdict.marks);
        let position = match goal {
            Goal::CountMoves(color) => self.shown().with_turn(color),
            _ => self.shown(),
        };
        let has_cursor = is_asking && goal.manner() != Manner::Choose;
        Board {
            cursor: has_cursor.then_some(self.cursor.square),
            shows_legal_moves: (is_asking && self.exercise().dots) || self.marks_moves(),
            shows_sandwich: frame.settings.flip_preview
                && goal.manner() == Manner::Play
                && flip.is_none(),
            last_move: plies.iter().rev().find_map(|ply| ply.mv.square()),
            pointed: hinted.into_iter().chain(subject).collect::<SquareSet>()
                | marks.unwrap_or_default()
                | self.attempt.found,
            flip,
            ..self.cursor.board(position)
        }
    }

    /// The verdict marks somebody's moves, which are easier to count with a dot in each.
    fn marks_moves(&self) -> bool {
        use Goal::*;
        let phase = self.phase();
        match self.attempt.goal {
            CountMoves(_) => self.replay.is_some(),
            FlipFewest | LeaveFewestMoves => phase != Phase::Asking,
            _ => false,
        }
    }

    fn draw_counts(&self, frame: &mut DrawContext, area: Rect) {
        let (shown, learner) = (self.shown(), self.exercise().position.turn());
        let to_move = (!shown.is_over()).then_some(shown.turn());
        panels::draw_counts(frame, area, shown, to_move, |frame, color| {
            let name = frame.say(Side(color));
            match color == learner {
                true => format!("{name} ({})", frame.say(LearnText::You)),
                false => name,
            }
        });
    }

    fn draw_card(&self, frame: &mut DrawContext, area: Rect) {
        let title = frame.say(LearnText::TaskNumber {
            number: self.index + 1,
            all: self.chapter.exercises.len(),
        });
        let cheered = self
            .finished_replay()
            .filter(|_| self.phase() == Phase::Solved);
        let inner = inset(frame.panel(area, &title, cheered.is_some()), 1);
        let [text, buttons] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(inner);
        match cheered {
            Some(replay) => {
                let lines = self.celebration(frame, replay, text.width);
                frame.lines(centered(text, text.width, lines.len() as u16), lines);
            }
            None => {
                let task = learn::task(self.exercise(), frame.language);
                let mut lines = phrases(&task, text.width, frame.theme.strong);
                lines.push(Line::default());
                lines.extend(self.response(frame, text.width));
                frame.lines(text, lines);
            }
        }
        self.draw_buttons(frame, buttons);
    }

    fn finding(&self, frame: &DrawContext, replay: &Replay) -> Option<String> {
        let learner = self.exercise().position.turn();
        learn::finding(replay.verdict.finding, learner).map(|text| frame.say(text))
    }

    /// What the last answer led to, or else the hint.
    fn response(&self, frame: &DrawContext, width: u16) -> Vec<Line<'static>> {
        let theme = frame.theme;
        let (text, style) = match (&self.replay, self.hint) {
            // The words wait for the reply that they speak of, but not for all of a long line.
            (Some(replay), _) if replay.has_shown_all() || replay.plies().len() >= 2 => {
                match replay.verdict.standing {
                    Standing::Wrong => (self.finding(frame, replay), theme.accent),
                    Standing::Onward => (self.finding(frame, replay), theme.good),
                    Standing::Solved => (None, theme.good),
                }
            }
            (None, Some(hint)) => (Some(self.hint_text(frame, hint)), theme.info),
            _ => (None, theme.base),
        };
        phrases(&text.unwrap_or_default(), width, style)
    }

    fn hint_text(&self, frame: &DrawContext, hint: Hint) -> String {
        let (exercise, position) = (self.exercise(), self.attempt.position);
        match (hint, &exercise.source) {
            (Hint::Answer(Answer::Square(square)), _) => {
                frame.say(LearnText::HintSquare { square })
            }
            (Hint::Answer(answer), _) => frame.say(LearnText::HintAnswer { answer }),
            (Hint::Nudge, Source::Lesson { hint, .. }) if position == exercise.position => {
                frame.say(hint)
            }
            (Hint::Nudge, _) => {
                let good = self.attempt.answers.first().and_then(|it| it.square());
                let flipped = good.map_or(0, |square| position.flips(square).len());
                frame.say(learn::hint_of_flips(flipped))
            }
        }
    }

    fn celebration(&self, frame: &DrawContext, replay: &Replay, width: u16) -> Vec<Line<'static>> {
        let theme = frame.theme;
        let cheers = [
            LearnText::WellDone,
            LearnText::ThatsIt,
            LearnText::Brilliant,
        ];
        let cheer = match (&self.chapter.topic, self.next()) {
            (Topic::Lesson { .. }, None) => &LearnText::LessonDone,
            _ => &cheers[self.index % cheers.len()],
        };
        let headline = Line::from_iter([
            Span::styled("★ ".repeat(replay.glow()), theme.accent),
            Span::styled(format!(" {} ", frame.say(cheer)), theme.good.bold()),
            Span::styled(" ★".repeat(replay.glow()), theme.accent),
        ]);
        let praise = match &self.exercise().source {
            Source::Lesson { praise, .. } => Some(frame.say(praise)),
            _ => None,
        };
        let mut lines = vec![headline];
        for text in self.finding(frame, replay).into_iter().chain(praise) {
            lines.push(Line::default());
            lines.extend(phrases(&text, width, theme.base));
        }
        lines.into_iter().map(Line::centered).collect()
    }

    fn draw_buttons(&self, frame: &mut DrawContext, area: Rect) {
        let button = |text, command, lit| (frame.say(text), Target::Command(command), lit);
        let choices = self.exercise().choices.iter().enumerate();
        let buttons: Vec<(String, Target, bool)> = match self.phase() {
            Phase::Asking => choices
                .map(|(index, choice)| {
                    let label = format!(" {} ", frame.say(choice));
                    (label, Target::Row(Pane::Main, index), index == self.choice)
                })
                .chain([button(LearnText::Hint, Command::Hint, false)])
                .collect(),
            _ if self.finished_replay().is_none() => Vec::new(),
            Phase::Solved => vec![button(LearnText::Next, Command::Confirm, true)],
            _ => vec![button(LearnText::TryAgain, Command::Confirm, true)],
        };
        let width: u16 = buttons.iter().map(|(label, ..)| columns(label) + 3).sum();
        let mut rest = centered(area, width.saturating_sub(1), 1);
        for (label, target, lit) in buttons {
            // Without colour, only the arrow tells which choice is lit.
            let label = match lit {
                true if label.starts_with(' ') => label.replacen(' ', "▸", 1),
                _ => label,
            };
            rest = frame.button(rest, &label, lit, target);
        }
    }

    fn draw_status(&self, frame: &mut DrawContext) {
        let plies = self.replay.as_ref().map_or(&[][..], Replay::plies);
        let how = match (self.phase(), self.attempt.goal.manner()) {
            (Phase::Asking, Manner::Choose) => LearnText::HowToChoose,
            (Phase::Asking, _) => LearnText::HowToPlay,
            (Phase::Mistaken, _) if self.finished_replay().is_some() => LearnText::HowToRetry,
            _ => LearnText::HowToGoOn,
        };
        frame.status(
            Span::raw(learn::narration(plies, frame.language)),
            Span::styled(frame.say(how), frame.theme.dim),
        );
    }
}
