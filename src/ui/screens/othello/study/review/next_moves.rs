//! All that is known about the moves of the position on the board, in one table.

use std::cmp::Reverse;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Review;
use crate::engine::othello::{Basis, MoveValue};
use crate::game_core::othello::Square;
use crate::store::archive::{Continuation, Filter};
use crate::text::othello::review::ReviewText;
use crate::ui::framework::Look;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Pane, Target};
use crate::ui::framework::geometry::below;
use crate::ui::framework::text_layout::{columns, padded};

/// What the player's files say about a legal move.
#[derive(Clone, Copy)]
pub struct NextMove {
    pub square: Square,
    is_in_repertoire: bool,
    /// In the archive, and in the player's own games.
    played: [Option<Continuation>; 2],
}

/// The text at the right of a column.
fn right(text: &str, width: u16) -> String {
    " ".repeat(width.saturating_sub(columns(text)).into()) + text
}

/// How often a move was played, and how it scored.
fn tally(played: Continuation) -> String {
    let score = played.score().map(|it| format!("{:.0}%", 100.0 * it));
    format!("{} {:>4}", played.games, score.unwrap_or_default())
}

impl Review {
    pub(super) fn look_up(&self) -> Vec<NextMove> {
        let (position, all) = (self.study.position(), Filter::default());
        let repertoire = self.repertoire.moves(position.turn(), position);
        let archive = self.archive.as_ref().map(|it| it.survey(position));
        let own = self.own_games.get().map(|it| it.survey(position, &all));
        let surveys = [archive, own].map(|it| it.unwrap_or_default().continuations);
        let find =
            |square, all: &[Continuation]| all.iter().find(|it| it.square == square).copied();
        let row = |square| NextMove {
            square,
            is_in_repertoire: repertoire.contains(square),
            played: surveys.each_ref().map(|all| find(square, all)),
        };
        position.legal_moves().iter().map(row).collect()
    }

    /// Best first.
    pub(super) fn values(&self) -> &[MoveValue] {
        self.advisor.values().map_or(&[], |it| &it.moves)
    }

    /// The study's own moves come first, then the repertoire's, the most played and the best.
    pub(super) fn next_moves(&self) -> Vec<NextMove> {
        let in_study = self.study.continuations(self.study.shown());
        let mut rows = self.known.clone();
        rows.sort_by_key(|row| self.values().iter().position(|it| it.square == row.square));
        rows.sort_by_key(|row| {
            let games = row.played.map(|it| it.map(|it| it.games));
            Reverse((in_study.contains(&row.square), row.is_in_repertoire, games))
        });
        rows
    }

    fn table_line(&self, row: NextMove, look: Look) -> Line<'static> {
        let (study, theme, square) = (&self.study, look.theme, row.square);
        let is_in_study = study.continuations(study.shown()).contains(&square);
        let in_study = if is_in_study { '+' } else { ' ' };
        let in_repertoire = if row.is_in_repertoire { '★' } else { ' ' };
        let (mut value, mut basis) = (String::new(), String::new());
        if let Some(found) = self.values().iter().find(|it| it.square == square) {
            value = format!("{:+.*}", usize::from(!found.exact), found.discs + 0.0);
            let depth = self.advisor.values().map_or(0, |it| it.depth);
            basis = look.say(Basis::of(study.position(), square, depth, found.exact));
        }
        let [archive, own] = row.played.map(|it| it.map(tally).unwrap_or_default());
        Line::from_iter([
            Span::styled(square.to_string(), theme.strong),
            Span::styled(format!("{in_study}{in_repertoire}"), theme.accent),
            Span::raw(format!("{value:>5} ")),
            Span::styled(padded(&basis, 6), theme.dim),
            Span::raw(format!("{archive:>12}")),
            Span::styled(format!("{own:>10}"), theme.info),
        ])
    }

    pub(super) fn draw_table(&self, frame: &mut DrawContext, area: Rect) {
        let (look, rows) = (frame.look(), self.next_moves());
        let archive = match &self.archive {
            None if self.bookmarked.get().is_none() => ReviewText::ReadingArchive,
            Some(view) if view.filter != Filter::default() => ReviewText::FilteredColumn,
            _ => ReviewText::ArchiveColumn,
        };
        let header = padded(&look.say(ReviewText::MoveColumns), 17)
            + &right(&look.say(archive), 12)
            + &right(&look.say(ReviewText::OwnColumn), 10);
        let style = match self.focus {
            Pane::Main => look.theme.accent.bold(),
            _ => look.theme.dim,
        };
        frame.clickable(area, Target::Pane(Pane::Main));
        frame.line(area, Span::styled(header, style));
        let line = |_: &DrawContext, row: usize| self.table_line(rows[row], look);
        let mut list = below(area, 1);
        // The scroll bar needs a column.
        list.width -= 1;
        frame.widget(list, self.table.list(look, Pane::Main, rows.len(), line));
    }
}
