//! All that is known about the moves of the position on the board, in one table.

use std::cmp::Reverse;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Review;
use crate::engine::othello::{Basis, MoveValue};
use crate::game_core::othello::Square;
use crate::store::archive::{Filter, Tally};
use crate::text::othello::review::ReviewText;
use crate::ui::framework::Look;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Pane, Target};
use crate::ui::framework::geometry::below;
use crate::ui::framework::text_layout::{columns, padded};

/// The text at the right of a column.
fn right(text: &str, width: u16) -> String {
    " ".repeat(width.saturating_sub(columns(text)).into()) + text
}

/// How often a move was played, and how it scored.
fn tally(it: Tally) -> String {
    match it.results {
        0 => format!("{}     ", it.games),
        results => format!(
            "{} {:3.0}%",
            it.games,
            50.0 * it.points as f64 / results as f64
        ),
    }
}

impl Review {
    /// Best first.
    pub(super) fn values(&self) -> &[MoveValue] {
        self.advisor.values().map_or(&[], |it| &it.moves)
    }

    /// In the archive, and in the player's own games.
    fn tallies(&self, square: Square) -> [Option<Tally>; 2] {
        (self.surveys.each_ref()).map(|it| it.moves.get(&square).copied())
    }

    /// Tells whether the study has a move, and whether the repertoire has.
    fn marks(&self) -> impl Fn(Square) -> [bool; 2] + use<> {
        let (study, position) = (&self.study, self.study.position());
        let in_study = study.continuations(study.shown());
        let in_repertoire = self.repertoire.moves(position.turn(), position);
        move |square| [in_study.contains(&square), in_repertoire.contains(square)]
    }

    /// The study's own moves come first, then the repertoire's, the most played and the best.
    pub(super) fn next_moves(&self) -> Vec<Square> {
        let (mut rows, marks) = (
            Vec::from_iter(self.study.position().legal_moves()),
            self.marks(),
        );
        rows.sort_by_key(|&square| {
            let games = self.tallies(square).map(|it| it.map(|it| it.games));
            let rank = self.values().iter().position(|it| it.square == square);
            (Reverse((marks(square), games)), rank)
        });
        rows
    }

    fn table_line(&self, square: Square, marks: [bool; 2], look: Look) -> Line<'static> {
        let (study, theme) = (&self.study, look.theme);
        let in_study = if marks[0] { '+' } else { ' ' };
        let in_repertoire = if marks[1] { '★' } else { ' ' };
        let (mut value, mut basis) = (String::new(), String::new());
        if let Some(found) = self.values().iter().find(|it| it.square == square) {
            value = format!("{:+.*}", usize::from(!found.exact), found.discs + 0.0);
            let depth = self.advisor.values().map_or(0, |it| it.depth);
            basis = look.say(Basis::of(study.position(), square, depth, found.exact));
        }
        let [archive, own] = self
            .tallies(square)
            .map(|it| it.map(tally).unwrap_or_default());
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
        let (look, rows, marks) = (frame.look(), self.next_moves(), self.marks());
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
        let line = |_: &DrawContext, row: usize| self.table_line(rows[row], marks(rows[row]), look);
        let mut list = below(area, 1);
        // The scroll bar needs a column.
        list.width -= 1;
        frame.widget(list, self.table.list(look, Pane::Main, rows.len(), line));
    }
}
