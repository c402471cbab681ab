//! How an exercise looks.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::desk::{Desk, Hint, Phase};
use super::replay::Replay;
use super::{layout, phrases, stars};
use crate::game_core::othello::{Position, SquareSet};
use crate::session::learn::{Answer, Goal, Manner, Source, Standing, Topic};
use crate::text::learn::{self, LearnText, Side};
use crate::ui::canvas::Canvas;
use crate::ui::event::{Pane, Target};
use crate::ui::keymap::Command;
use crate::ui::screens::othello::board::Board;
use crate::ui::screens::othello::panels;
use crate::ui::widgets::{centered, columns, inset, row};

/// In a large window, the buttons stay near the words that they answer.
const TALLEST_CARD: u16 = 20;

impl Desk {
    pub(super) fn draw_all(&self, canvas: &mut Canvas) {
        let (title, topic) = (canvas.say(&self.title), canvas.say(&self.chapter.topic));
        let corner = Line::from(stars(canvas, &self.chapter, &self.progress)).right_aligned();
        canvas.heading(&format!("{title} · {topic}"), "");
        canvas.line(row(canvas.window(), 0), corner);

        let (board, side) = layout(canvas);
        self.board(canvas).draw(canvas, board);
        // The counts would give away the answer to a question about them.
        let is_secret = matches!(self.attempt.goal, Goal::CountDiscs(_) | Goal::WhoWon)
            && self.phase() != Phase::Solved;
        let counts = if is_secret { 0 } else { panels::COUNTS_HEIGHT };
        let [card, counts] = Layout::vertical([
            Constraint::Length((side.height - counts).min(TALLEST_CARD)),
            Constraint::Length(counts),
        ])
        .areas(side);
        self.draw_card(canvas, card);
        self.draw_counts(canvas, counts);
        self.draw_status(canvas);
    }

    /// The replay, once its moves are all on the board.
    fn finished_replay(&self) -> Option<&Replay> {
        self.replay.as_ref().filter(|it| it.has_shown_all())
    }

    fn shown(&self) -> Position {
        let latest = self.replay.as_ref().and_then(|it| it.plies().last());
        latest.map_or(self.attempt.position, |ply| ply.after)
    }

    fn board(&self, canvas: &Canvas) -> Board {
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
            shows_sandwich: canvas.settings.flip_preview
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

    fn draw_counts(&self, canvas: &mut Canvas, area: Rect) {
        let (shown, learner) = (self.shown(), self.exercise().position.turn());
        let to_move = (!shown.is_over()).then_some(shown.turn());
        panels::draw_counts(canvas, area, shown, to_move, |canvas, color| {
            let name = canvas.say(Side(color));
            match color == learner {
                true => format!("{name} ({})", canvas.say(LearnText::You)),
                false => name,
            }
        });
    }

    fn draw_card(&self, canvas: &mut Canvas, area: Rect) {
        let title = canvas.say(LearnText::TaskNumber {
            number: self.index + 1,
            all: self.chapter.exercises.len(),
        });
        let cheered = self
            .finished_replay()
            .filter(|_| self.phase() == Phase::Solved);
        let inner = inset(canvas.panel(area, &title, cheered.is_some()), 1);
        let [text, buttons] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(inner);
        match cheered {
            Some(replay) => {
                let lines = self.celebration(canvas, replay, text.width);
                canvas.lines(centered(text, text.width, lines.len() as u16), lines);
            }
            None => {
                let task = learn::task(self.exercise(), canvas.language);
                let mut lines = phrases(&task, text.width, canvas.theme.strong);
                lines.push(Line::default());
                lines.extend(self.response(canvas, text.width));
                canvas.lines(text, lines);
            }
        }
        self.draw_buttons(canvas, buttons);
    }

    fn finding(&self, canvas: &Canvas, replay: &Replay) -> Option<String> {
        let learner = self.exercise().position.turn();
        learn::finding(replay.verdict.finding, learner).map(|text| canvas.say(text))
    }

    /// What the last answer led to, or else the hint.
    fn response(&self, canvas: &Canvas, width: u16) -> Vec<Line<'static>> {
        let theme = canvas.theme;
        let (text, style) = match (&self.replay, self.hint) {
            // The words wait for the reply that they speak of, but not for all of a long line.
            (Some(replay), _) if replay.has_shown_all() || replay.plies().len() >= 2 => {
                match replay.verdict.standing {
                    Standing::Wrong => (self.finding(canvas, replay), theme.accent),
                    Standing::Onward => (self.finding(canvas, replay), theme.good),
                    Standing::Solved => (None, theme.good),
                }
            }
            (None, Some(hint)) => (Some(self.hint_text(canvas, hint)), theme.info),
            _ => (None, theme.base),
        };
        phrases(&text.unwrap_or_default(), width, style)
    }

    fn hint_text(&self, canvas: &Canvas, hint: Hint) -> String {
        let (exercise, position) = (self.exercise(), self.attempt.position);
        match (hint, &exercise.source) {
            (Hint::Answer(Answer::Square(square)), _) => {
                canvas.say(LearnText::HintSquare { square })
            }
            (Hint::Answer(answer), _) => canvas.say(LearnText::HintAnswer { answer }),
            (Hint::Nudge, Source::Lesson { hint, .. }) if position == exercise.position => {
                canvas.say(hint)
            }
            (Hint::Nudge, _) => {
                let good = self.attempt.answers.first().and_then(|it| it.square());
                let flipped = good.map_or(0, |square| position.flips(square).len());
                canvas.say(learn::hint_of_flips(flipped))
            }
        }
    }

    fn celebration(&self, canvas: &Canvas, replay: &Replay, width: u16) -> Vec<Line<'static>> {
        let theme = canvas.theme;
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
            Span::styled(format!(" {} ", canvas.say(cheer)), theme.good.bold()),
            Span::styled(" ★".repeat(replay.glow()), theme.accent),
        ]);
        let praise = match &self.exercise().source {
            Source::Lesson { praise, .. } => Some(canvas.say(praise)),
            _ => None,
        };
        let mut lines = vec![headline];
        for text in self.finding(canvas, replay).into_iter().chain(praise) {
            lines.push(Line::default());
            lines.extend(phrases(&text, width, theme.base));
        }
        lines.into_iter().map(Line::centered).collect()
    }

    fn draw_buttons(&self, canvas: &mut Canvas, area: Rect) {
        let button = |text, command, lit| (canvas.say(text), Target::Command(command), lit);
        let choices = self.exercise().choices.iter().enumerate();
        let buttons: Vec<(String, Target, bool)> = match self.phase() {
            Phase::Asking => choices
                .map(|(index, choice)| {
                    let label = format!(" {} ", canvas.say(choice));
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
            rest = canvas.button(rest, &label, lit, target);
        }
    }

    fn draw_status(&self, canvas: &mut Canvas) {
        let plies = self.replay.as_ref().map_or(&[][..], Replay::plies);
        let how = match (self.phase(), self.attempt.goal.manner()) {
            (Phase::Asking, Manner::Choose) => LearnText::HowToChoose,
            (Phase::Asking, _) => LearnText::HowToPlay,
            (Phase::Mistaken, _) if self.finished_replay().is_some() => LearnText::HowToRetry,
            _ => LearnText::HowToGoOn,
        };
        canvas.status(
            Span::raw(learn::narration(plies, canvas.language)),
            Span::styled(canvas.say(how), canvas.theme.dim),
        );
    }
}
