//! How an archive looks.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use super::Browser;
use crate::game_core::othello::Position;
use crate::notation::othello::opening_name;
use crate::store::archive::Continuation;
use crate::text::othello::study::{self, StudyText};
use crate::ui::framework::Look;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::Pane;
use crate::ui::framework::geometry::{inset, row};
use crate::ui::screens::othello::study::game_table;
use crate::ui::widgets::notice::Notice;
use crate::ui::widgets::othello::board::{self, Board, Label};

impl Browser {
    pub(super) fn draw_all(&self, frame: &mut DrawContext) {
        let opening = opening_name(&self.line).map(|name| frame.say(name));
        let filter = study::filter(&self.filter.borrow(), frame.language);
        let title = [vec![frame.say(StudyText::ArchiveTitle)], filter].concat();
        frame.heading(&title.join(" · "), &opening.unwrap_or_default());
        let (board_area, side) = board::tall_layout(frame.body());
        frame.widget(board_area, self.board(frame.look()));
        frame.align_status_with(board_area);

        let heights = [Length((side.height * 2 / 5).min(13)), Fill(1)];
        let [continuations, games] = Layout::vertical(heights).areas(side);
        self.draw_continuations(frame, continuations);
        let count = self.survey.games.len();
        let title = frame.say(StudyText::Games { count });
        let inner = frame.pane(games, Pane::Main, &title, self.focus == Pane::Main);
        game_table::draw(frame, inner, &self.games, count, |row| {
            let index = self.survey.games[row];
            let details = self.archive.details(index).unwrap_or_default();
            (
                format!("#{}", index + 1),
                details,
                self.archive.outcome(index),
            )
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
    fn board<'a>(&self, look: Look<'a>) -> Board<'a> {
        if let Some(start) = self.set_up_start() {
            return Board {
                cursor: None,
                ..self.cursor.board(look, start)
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
            ..self.cursor.board(look, position)
        }
    }

    fn draw_continuations(&self, frame: &mut DrawContext, area: Rect) {
        let title = frame.say(StudyText::Played);
        let inner = frame.pane(area, Pane::Moves, &title, self.focus == Pane::Moves);
        let (played, theme) = (&self.survey.continuations, frame.theme);
        if played.is_empty() {
            let text = match self.survey.games.is_empty() {
                true => StudyText::NoneFound,
                false => StudyText::NothingPlayed,
            };
            frame.paragraph(inset(inner, 1), &frame.say(text), theme.dim);
            return;
        }
        let figure = |text: String| Line::from(text).right_aligned();
        let titles = [
            StudyText::ValueColumn,
            StudyText::GamesColumn,
            StudyText::ScoreColumn,
        ];
        let header = [Line::default()]
            .into_iter()
            .chain(titles.map(|it| figure(frame.say(it))));
        let table = Table::default()
            .widths([Length(3), Length(6), Length(7), Length(5), Fill(1)])
            .header(Row::new(header).style(theme.dim));
        let (values, longest_bar) = (self.advisor.labels(), inner.width.saturating_sub(27));
        let row = |_: &DrawContext, row: usize| {
            let Continuation { square, games, .. } = played[row];
            let value = values.iter().find(|label| label.square == square);
            let score = played[row].score();
            let bar = (score.unwrap_or(0.0) * f64::from(longest_bar)).round() as usize;
            Row::new([
                Line::styled(format!(" {square}"), theme.strong),
                figure(value.map_or(String::new(), |label| label.text.clone())).style(theme.accent),
                figure(games.to_string()),
                figure(score.map_or(String::new(), |score| format!("{:.0}%", 100.0 * score))),
                Span::styled("━".repeat(bar), theme.info).into(),
            ])
        };
        (self.continuations).draw_table(frame, inner, Pane::Moves, table, played.len(), row);
    }

    fn draw_status(&self, frame: &mut DrawContext) {
        let details = self
            .chosen_game()
            .and_then(|index| self.archive.details(index));
        let area = frame.status_area();
        frame.line(area, study::details(details.unwrap_or_default()));
        let advice = match self.archive.problem_count() {
            0 if self.focus != Pane::Main => Notice::quiet(frame.say(StudyText::HowToExplore)),
            0 if self.chosen_game().is_none() => Notice::quiet(String::new()),
            0 => Notice::quiet(frame.say(StudyText::HowToBrowse)),
            count => Notice::bad(frame.say(StudyText::LeftOut { count })),
        };
        let detail = self.notice.clone().unwrap_or(advice);
        frame.line(row(area, 1), detail.span(frame.theme));
    }
}
