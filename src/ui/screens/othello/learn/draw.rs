//! How an exercise looks.

use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::exercise::{ExerciseScreen, Exit, Phase};
use super::replay::Replay;
use crate::game_core::othello::{Color, Position, SquareSet};
use crate::learn::othello::{Goal, Hint, Manner, Standing};
use crate::text::othello::learn::{self, LearnText, Side};
use crate::ui::framework::Look;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Pane, Target};
use crate::ui::framework::geometry::{below, centered, inset, row};
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::{columns, wrap};
use crate::ui::widgets::face::{Face, Mood};
use crate::ui::widgets::othello::board::{self, Board};
use crate::ui::widgets::othello::counts::Counts;
use crate::ui::widgets::stars::{BigStars, star_line};

/// The card holds the longest task with its response at 80x24.
const CARD_HEIGHT: u16 = 16;
const WIDE_CARD_HEIGHT: u16 = 14;

fn styled_lines(
    text: &str,
    width: u16,
    style: Style,
) -> impl Iterator<Item = Line<'static>> + use<> {
    wrap(text, width)
        .into_iter()
        .map(move |line| Line::styled(line, style))
}

impl ExerciseScreen {
    pub(super) fn draw_all(&self, frame: &mut DrawContext) {
        let (look, chapter) = (frame.look(), self.session.chapter());
        let progress = self.tracker.progress();
        frame.heading(
            &frame.say(LearnText::Heading {
                title: frame.say(&chapter.topic),
            }),
            "",
        );
        let corner = star_line(look, progress, chapter.ids()).right_aligned();
        frame.line(row(frame.window(), 0), corner);

        let (board, side) = board::tall_layout(frame.body());
        frame.widget(board, self.board(look));
        frame.align_status_with(board);
        self.draw_status(frame);

        // What room the words leave goes to a face, and then to the stars.
        let card = if side.width < 50 {
            CARD_HEIGHT
        } else {
            WIDE_CARD_HEIGHT
        };
        let spare = side.height.saturating_sub(card + Counts::HEIGHT);
        let face = Face::size_in(look, Size::new(side.width, spare))
            .height
            .min(spare);
        let stars = progress.stars_of(chapter.ids());
        let big_stars = BigStars::new(look, stars.earned, stars.all);
        let room = Size::new(side.width, (spare - face).saturating_sub(4));
        let star_rows = Some(big_stars.size_in(room).height + 4).filter(|&rows| rows > 5);
        let heights = [star_rows.unwrap_or(0), face, card, Counts::HEIGHT];
        let [above, portrait, card, counts] =
            Layout::vertical(heights).flex(Flex::Center).areas(side);
        frame.widget(
            centered(above, above.width, above.height.saturating_sub(4)),
            big_stars,
        );
        frame.widget(portrait, Face::new(look, self.session.host(), self.mood()));
        self.draw_card(frame, card);
        // The counts would give away the answer to a question about them.
        let is_secret = matches!(self.goal(), Goal::CountDiscs(_) | Goal::WhoWon);
        if !is_secret || self.phase() == Phase::Solved {
            frame.widget(counts, self.counts(look));
        }
    }

    fn goal(&self) -> Goal {
        self.session.attempt().goal
    }

    fn learner(&self) -> Color {
        self.session.exercise().position.turn()
    }

    fn mood(&self) -> Mood {
        match self.replay.as_ref().map(|replay| replay.verdict.standing) {
            Some(Standing::Wrong) => Mood::Surprised,
            Some(_) => Mood::Happy,
            None if self.session.hint().is_some() => Mood::Thinking,
            None => Mood::Calm,
        }
    }

    /// The replay, once its moves are all on the board.
    fn finished_replay(&self) -> Option<&Replay> {
        self.replay.as_ref().filter(|it| it.has_shown_all())
    }

    fn shown(&self) -> Position {
        let latest = self.replay.as_ref().and_then(|it| it.plies().last());
        latest.map_or(self.session.attempt().position, |ply| ply.after)
    }

    fn board<'a>(&self, look: Look<'a>) -> Board<'a> {
        let (goal, is_asking) = (self.goal(), self.phase() == Phase::Asking);
        let plies = self.replay.as_ref().map_or(&[][..], Replay::plies);
        let flip = self.replay.as_ref().and_then(|replay| replay.flip);
        let hinted = match self.session.hint() {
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
            shows_legal_moves: (is_asking && self.session.exercise().dots) || self.marks_moves(),
            shows_sandwich: look.settings.flip_preview
                && goal.manner() == Manner::Play
                && flip.is_none(),
            last_move: plies.iter().rev().find_map(|ply| ply.mv.square()),
            pointed: hinted.into_iter().chain(subject).collect::<SquareSet>()
                | marks.unwrap_or_default()
                | self.session.attempt().found,
            flip,
            ..self.cursor.board(look, position)
        }
    }

    /// The verdict marks somebody's moves, which are easier to count with a dot in each.
    fn marks_moves(&self) -> bool {
        match self.goal() {
            Goal::CountMoves(_) => self.replay.is_some(),
            Goal::FlipFewest | Goal::LeaveFewestMoves => self.phase() != Phase::Asking,
            _ => false,
        }
    }

    fn counts<'a>(&self, look: Look<'a>) -> Counts<'a> {
        let position = self.shown();
        let name = |color| match color == self.learner() {
            true => format!("{} ({})", look.say(Side(color)), look.say(LearnText::You)),
            false => look.say(Side(color)),
        };
        Counts {
            look,
            position,
            to_move: (!position.is_over()).then_some(position.turn()),
            names: Color::BOTH.map(name),
        }
    }

    fn draw_card(&self, frame: &mut DrawContext, area: Rect) {
        let title = frame.say(LearnText::TaskNumber {
            number: self.session.index() + 1,
            all: self.session.chapter().exercises.len(),
        });
        let cheered = self
            .finished_replay()
            .filter(|_| self.phase() == Phase::Solved);
        let inner = inset(frame.panel(area, &title, cheered.is_some()), 1);
        let inner = if area.height == WIDE_CARD_HEIGHT && cheered.is_none() {
            below(inset(inner, 1), 1)
        } else {
            inner
        };
        let [text, buttons] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(inner);
        match cheered {
            Some(replay) => {
                let lines = self.celebration(frame.look(), replay, text.width);
                frame.lines(centered(text, text.width, lines.len() as u16), lines);
            }
            None => {
                let task = learn::task(self.session.exercise(), frame.language);
                let (response, style) = self.response(frame.look());
                let task = styled_lines(&task, text.width, frame.theme.strong);
                let response = styled_lines(&response.unwrap_or_default(), text.width, style);
                frame.lines(text, task.chain([Line::default()]).chain(response));
            }
        }
        self.draw_buttons(frame, buttons);
    }

    fn finding(&self, look: Look, replay: &Replay) -> Option<String> {
        learn::finding(replay.verdict.finding, self.learner(), look.language)
    }

    /// What the last answer led to, or else the hint.
    fn response(&self, look: Look) -> (Option<String>, Style) {
        let (theme, session) = (look.theme, &self.session);
        // With no moves to speak of, a nudge helps more than the same refusal again.
        let has_news =
            |replay: &&Replay| session.hint().is_none() || !replay.verdict.line.is_empty();
        match (self.replay.as_ref().filter(has_news), session.hint()) {
            // The words wait for the reply that they speak of, but not for all of a long line.
            (Some(replay), _) if replay.has_shown_all() || replay.plies().len() >= 2 => {
                match replay.verdict.standing {
                    Standing::Wrong => (self.finding(look, replay), theme.accent),
                    Standing::Onward => (self.finding(look, replay), theme.good),
                    Standing::Solved => (None, theme.good),
                }
            }
            (None, Some(hint)) => {
                let text = learn::hint(hint, session.exercise(), session.attempt(), look.language);
                (Some(text), theme.info)
            }
            _ => (None, theme.base),
        }
    }

    fn celebration(&self, look: Look, replay: &Replay, width: u16) -> Vec<Line<'static>> {
        let (theme, has_star) = (look.theme, self.session.has_earned_star());
        let cheers = [
            LearnText::WellDone,
            LearnText::ThatsIt,
            LearnText::Brilliant,
        ];
        let (cheer, glow) = match has_star {
            true => (&cheers[self.session.index() % cheers.len()], replay.glow()),
            false => (&LearnText::YouDidIt, 0),
        };
        let mut lines = vec![Line::from_iter([
            Span::styled("★ ".repeat(glow), theme.accent),
            Span::styled(format!(" {} ", look.say(cheer)), theme.good.bold()),
            Span::styled(" ★".repeat(glow), theme.accent),
        ])];
        let exercise = self.session.exercise();
        let comes_back =
            self.tracker.progress().is_postponed(&exercise.id) && self.exit == Exit::NextStep;
        for (text, style) in [
            (self.finding(look, replay), theme.base),
            (learn::praise(exercise, look.language), theme.base),
            (
                comes_back.then(|| look.say(LearnText::StarLater)),
                theme.info,
            ),
        ] {
            if let Some(text) = text {
                lines.push(Line::default());
                lines.extend(styled_lines(&text, width, style));
            }
        }
        lines.into_iter().map(Line::centered).collect()
    }

    fn draw_buttons(&self, frame: &mut DrawContext, area: Rect) {
        let button = |text, command, lit| (frame.say(text), Target::Command(command), lit);
        let choices = self.session.exercise().choices.iter().enumerate();
        let hint = match self.session.hint() {
            None => LearnText::Hint,
            Some(_) => LearnText::ShowAnswer,
        };
        let onward = match (self.session.next(), self.exit) {
            (None, Exit::Back) => LearnText::BackToGame,
            _ => LearnText::Next,
        };
        let buttons: Vec<(String, Target, bool)> = match self.phase() {
            Phase::Asking => choices
                .map(|(index, choice)| {
                    // Without colour, only the arrow tells which choice is lit.
                    let arrow = if index == self.choice { '▸' } else { ' ' };
                    let label = format!("{arrow}{} ", frame.say(choice));
                    (label, Target::Row(Pane::Main, index), index == self.choice)
                })
                .chain([button(hint, Command::Hint, false)])
                .collect(),
            _ if self.finished_replay().is_none() => Vec::new(),
            Phase::Solved => vec![button(onward, Command::Confirm, true)],
            _ => vec![button(LearnText::TryAgain, Command::Confirm, true)],
        };
        let width: u16 = buttons.iter().map(|(label, ..)| columns(label) + 3).sum();
        let mut rest = centered(area, width.saturating_sub(1), 1);
        for (label, target, lit) in buttons {
            rest = frame.button(rest, &label, lit, target);
        }
    }

    fn draw_status(&self, frame: &mut DrawContext) {
        let plies = self.replay.as_ref().map_or(&[][..], Replay::plies);
        let how = match (self.phase(), self.goal().manner()) {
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
