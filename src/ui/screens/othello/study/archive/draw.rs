//! How an archive looks.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::{Browser, FilterPane};
use crate::game_core::othello::{Color, Position};
use crate::notation::othello::{Outcome, opening_name};
use crate::store::archive::Continuation;
use crate::text::study::StudyText;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::Pane;
use crate::ui::framework::geometry::{inset, row};
use crate::ui::framework::text_layout::padded;
use crate::ui::screens::othello::board::{self, Board, Label};
use crate::ui::widgets::notice::Notice;

impl Browser {
    pub(super) fn draw_all(&self, frame: &mut DrawContext) {
        let opening = opening_name(&self.line).map(|name| frame.say(name));
        frame.heading(
            &frame.say(StudyText::ArchiveTitle),
            &opening.unwrap_or_default(),
        );
        let (board_area, side) = board::tall_layout(frame.body());
        self.board().draw(frame, board_area);

        let heights = [
            Constraint::Length(FilterPane::HEIGHT),
            Constraint::Length((side.height / 3 - 1).min(12)),
            Constraint::Fill(1),
        ];
        let [filter, continuations, games] = Layout::vertical(heights).areas(side);
        self.filter.draw(frame, filter, self.focus == Pane::Filter);
        self.draw_continuations(frame, continuations);
        let count = self.survey.games.len();
        let inner = frame.pane(
            games,
            Pane::Main,
            &frame.say(StudyText::Games { count }),
            self.focus == Pane::Main,
        );
        self.games
            .draw(frame, inner, Pane::Main, count, |frame, row| {
                self.game_line(frame, self.survey.games[row], inner.width)
            });
        self.draw_status(frame);
    }

    /// A game or problem that begins elsewhere shows its own start while the list has the keys.
    fn set_up_start(&self) -> Option<Position> {
        let start = self.archive.record(self.chosen_game()?)?.game.start();
        (self.focus == Pane::Main && self.line.plies().is_empty() && start != Position::START)
            .then_some(start)
    }

    /// Each move that was played carries its share of the games.
    fn board(&self) -> Board {
        if let Some(start) = self.set_up_start() {
            return Board {
                cursor: None,
                ..self.cursor.board(start)
            };
        }
        let (position, played) = (self.line.position(), &self.survey.continuations);
        let all: usize = played.iter().map(|continuation| continuation.games).sum();
        let label = |(rank, continuation): (usize, &Continuation)| Label {
            square: continuation.square,
            text: match (100 * continuation.games + all / 2) / all {
                0 => "<1%".to_owned(),
                share => format!("{share}%"),
            },
            stands_out: rank == 0,
        };
        Board {
            cursor: (self.focus == Pane::Board).then_some(self.cursor.square),
            shows_legal_moves: true,
            last_move: self.line.squares().last(),
            labels: played.iter().enumerate().map(label).collect(),
            ..self.cursor.board(position)
        }
    }

    fn draw_continuations(&self, frame: &mut DrawContext, area: Rect) {
        let inner = frame.pane(
            area,
            Pane::Moves,
            &frame.say(StudyText::Played),
            self.focus == Pane::Moves,
        );
        let played = &self.survey.continuations;
        if played.is_empty() {
            frame.line(
                inset(inner, 1),
                Span::styled(frame.say(StudyText::NothingPlayed), frame.theme.dim),
            );
        }
        self.continuations
            .draw(frame, inner, Pane::Moves, played.len(), |frame, row| {
                let Continuation { square, games, .. } = played[row];
                let score = played[row].score().map(|score| {
                    let bar = "━".repeat((score * f64::from(inner.width - 20)).round() as usize);
                    format!("{:>5.0}% {bar}", 100.0 * score)
                });
                Line::from_iter([
                    Span::styled(format!(" {square}"), frame.theme.strong),
                    Span::raw(format!("{games:>8}")),
                    Span::styled(score.unwrap_or_default(), frame.theme.info),
                ])
            });
    }

    /// Black, the score with Black's first, White and the year.
    fn game_line(&self, frame: &DrawContext, index: usize, width: u16) -> Line<'static> {
        let details = self.archive.details(index).unwrap_or_default();
        let score = match self.archive.outcome(index) {
            Some(Outcome::Score(score)) => format!("{:>2}-{:<2}", score.black, score.white),
            Some(Outcome::Winner(Color::Black)) => " 1-0 ".to_owned(),
            Some(Outcome::Winner(Color::White)) => " 0-1 ".to_owned(),
            None => " ".repeat(5),
        };
        let number = format!("#{}", index + 1);
        let name = |name: &Option<String>, stand_in| {
            padded(name.as_deref().unwrap_or(stand_in), (width - 13) / 2)
        };
        let year = details.year().map(|year| format!(" {year}"));
        Line::from_iter([
            Span::raw(name(&details.black, &number)),
            Span::styled(format!(" {score} "), frame.theme.info),
            Span::raw(name(&details.white, "")),
            Span::styled(year.unwrap_or_default(), frame.theme.dim),
        ])
    }

    fn draw_status(&self, frame: &mut DrawContext) {
        let details = self
            .chosen_game()
            .and_then(|index| self.archive.details(index))
            .unwrap_or_default();
        let facts: Vec<String> = [details.black, details.white, details.event, details.date]
            .into_iter()
            .flatten()
            .collect();
        let area = frame.status_area();
        frame.line(area, facts.join(" · "));
        let detail = self
            .notice
            .clone()
            .unwrap_or_else(|| match self.archive.problem_count() {
                0 if self.focus != Pane::Main => Notice::quiet(frame.say(StudyText::HowToExplore)),
                0 if self.chosen_game().is_none() => Notice::quiet(String::new()),
                0 => Notice::quiet(frame.say(StudyText::HowToBrowse)),
                count => Notice::bad(frame.say(StudyText::LeftOut { count })),
            });
        frame.line(row(area, 1), detail.span(frame.theme));
    }
}
