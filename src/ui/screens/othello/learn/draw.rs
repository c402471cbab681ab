//! How an exercise looks, and what is said at it.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::{OthelloDesk, Phase};
use crate::engine::othello::coach::Idea;
use crate::game_core::othello::{Color, Position, SquareSet};
use crate::learn::character::Mood;
use crate::learn::othello::{Attempt, Finding, Goal, Hint, Manner, Standing};
use crate::text::Language;
use crate::text::lesson::LessonText;
use crate::text::othello::learn::{self as text, LearnText, Side};
use crate::ui::framework::Look;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Pane, Target};
use crate::ui::framework::geometry::centered;
use crate::ui::framework::keymap::Command;
use crate::ui::widgets::othello::board::{self, Board};
use crate::ui::widgets::othello::counts::chip;
use crate::ui::widgets::othello::playback::Playback;

impl OthelloDesk {
    pub(super) fn draw_board(&self, attempt: &Attempt, frame: &mut DrawContext) -> Rect {
        let (board, side) = board::layout(frame.body());
        frame.widget(board, self.board(attempt, frame.look()));
        frame.align_status_with(board);
        let [speech, counts] = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)])
            .areas(centered(side, side.width, 30));
        frame.line(counts, self.counts(attempt, frame.look()).centered());
        speech
    }

    fn shown(&self, attempt: &Attempt) -> Position {
        (self.playback.as_ref()).map_or(attempt.position, Playback::position)
    }

    fn board<'a>(&self, attempt: &Attempt, look: Look<'a>) -> Board<'a> {
        let (goal, phase) = (attempt.exercise.goal, self.phase(attempt));
        let playback = self.playback.as_ref();
        let hinted = match attempt.hint {
            Some(Hint::Answer(answer)) => answer.square(),
            _ => playback
                .and_then(Playback::next_move)
                .filter(|_| goal == Goal::Watch),
        };
        let subject = goal.subject().filter(|_| playback.is_none());
        let verdict = attempt
            .verdict
            .as_ref()
            .filter(|_| phase != Phase::Watching);
        let position = match goal {
            Goal::CountMoves(color) => self.shown(attempt).with_turn(color),
            _ => self.shown(attempt),
        };
        let dots = match goal {
            // The verdict marks somebody's moves, which are easier to count with a dot in each.
            Goal::CountMoves(_) | Goal::CountReplies(_) | Goal::Show(Idea::Mobility)
                if verdict.is_some() =>
            {
                true
            }
            Goal::Watch => phase == Phase::Solved && attempt.exercise.dots,
            _ => phase == Phase::Asking && attempt.exercise.dots,
        };
        let flip = playback.and_then(Playback::flip);
        let has_cursor = phase == Phase::Asking && goal.manner() != Manner::Choose;
        Board {
            cursor: has_cursor.then_some(self.cursor.square),
            shows_legal_moves: dots,
            shows_sandwich: look.settings.flip_preview
                && goal.manner() == Manner::Play
                && flip.is_none(),
            last_move: playback.and_then(Playback::last_move),
            pointed: hinted.into_iter().chain(subject).collect::<SquareSet>()
                | verdict.map(|it| it.marks).unwrap_or_default()
                | attempt.found,
            flip,
            ..self.cursor.board(look, position)
        }
    }

    /// Who the learner is, and each side's discs unless that is the question.
    fn counts(&self, attempt: &Attempt, look: Look) -> Line<'static> {
        let (exercise, position) = (&attempt.exercise, self.shown(attempt));
        let is_secret = matches!(exercise.goal, Goal::CountDiscs(_) | Goal::WhoWon)
            && self.phase(attempt) != Phase::Solved;
        let side = |color| {
            let is_own = color == exercise.position.turn() && exercise.goal != Goal::Watch;
            let (name, style) = match is_own {
                true => (look.say(LearnText::You), look.theme.accent.bold()),
                false => (look.say(Side(color)), look.theme.dim),
            };
            let count = if is_secret {
                "?".into()
            } else {
                position.discs(color).len().to_string()
            };
            [
                chip(look, color),
                Span::styled(format!(" {name} {count:<5}"), style),
            ]
        };
        Color::BOTH.into_iter().flat_map(side).collect()
    }

    /// The task or its praise, with what the last answer led to and the hint.
    pub(super) fn paragraphs(&self, attempt: &Attempt, language: Language) -> Vec<(String, Mood)> {
        let (exercise, phase) = (&attempt.exercise, self.phase(attempt));
        // The words wait for the reply that they speak of, but not for all of a long line.
        let has_replied = (self.playback.as_ref()).is_some_and(|it| it.plies().len() >= 2);
        let verdict = attempt.verdict.as_ref().filter(|it| match it.standing {
            Standing::Wrong if has_replied && !matches!(exercise.goal, Goal::Beat(_)) => true,
            _ => phase != Phase::Watching,
        });
        let finding = verdict.filter(|it| it.finding != Finding::Right).map(|it| {
            let words = text::finding(it.finding, exercise.position.turn(), language);
            match it.standing {
                Standing::Wrong => (words, Mood::Surprised),
                _ => (words, Mood::Happy),
            }
        });
        if let Some(praise) = text::praise(exercise, language).filter(|_| phase == Phase::Solved) {
            return finding.into_iter().chain([(praise, Mood::Calm)]).collect();
        }
        let hint = attempt.hint.filter(|_| phase == Phase::Asking);
        let hint = hint.map(|hint| (text::hint(hint, attempt, language), Mood::Thinking));
        let task = (text::task(exercise, language), Mood::Calm);
        [task].into_iter().chain(finding).chain(hint).collect()
    }

    pub(super) fn buttons(&self, attempt: &Attempt, look: Look) -> Vec<(String, Target, bool)> {
        let button = |text, command, lit| (look.say(text), Target::Command(command), lit);
        let choice = |(index, choice)| {
            // Without colour, only the arrow tells which choice is lit.
            let arrow = if index == self.choice { '▸' } else { ' ' };
            let label = format!("{arrow}{} ", look.say(choice));
            (label, Target::Row(Pane::Main, index), index == self.choice)
        };
        let hint = attempt
            .hint
            .map_or(LessonText::Hint, |_| LessonText::ShowAnswer);
        match self.phase(attempt) {
            Phase::Asking => (attempt.exercise.choices.iter().enumerate().map(choice))
                .chain([button(hint, Command::Hint, false)])
                .collect(),
            Phase::Mistaken => vec![button(LessonText::TryAgain, Command::Confirm, true)],
            Phase::Watching | Phase::Solved => Vec::new(),
        }
    }
}
