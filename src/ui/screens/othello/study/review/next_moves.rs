//! All that is known about the moves of the position on the board, in one table.

use std::cmp::Reverse;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::engine::othello::{Analysis, Basis, MoveValue};
use crate::game_core::othello::{Position, Square, SquareSet};
use crate::store::archive::Continuation;
use crate::text::othello::review::ReviewText;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Pane, Target};
use crate::ui::framework::geometry::below;
use crate::ui::framework::text_layout::{columns, padded};
use crate::ui::widgets::list::Selection;

/// What the player's files say about a position.
pub struct Known {
    pub position: Position,
    pub repertoire: SquareSet,
    /// What the archive's games played, and the player's own.
    pub played: [Vec<Continuation>; 2],
}

pub struct NextMove<'a> {
    pub square: Square,
    /// The study has a line that goes on with it.
    is_in_study: bool,
    is_in_repertoire: bool,
    value: Option<(&'a MoveValue, Basis)>,
    played: [Option<&'a Continuation>; 2],
}

impl Known {
    /// Every legal move: the study's own first, then the repertoire's, the most played and the best.
    pub fn moves<'a>(
        &'a self,
        in_study: &[Square],
        analysis: Option<&'a Analysis>,
    ) -> Vec<NextMove<'a>> {
        let values = analysis.map_or(&[][..], |it| &it.moves);
        let depth = analysis.map_or(0, |it| it.depth);
        let row = |square| NextMove {
            square,
            is_in_study: in_study.contains(&square),
            is_in_repertoire: self.repertoire.contains(square),
            value: values
                .iter()
                .find(|it| it.square == square)
                .map(|it| (it, Basis::of(self.position, square, depth, it.exact))),
            played: self
                .played
                .each_ref()
                .map(|all| all.iter().find(|it| it.square == square)),
        };
        let mut rows: Vec<NextMove> = self.position.legal_moves().iter().map(row).collect();
        rows.sort_by_key(|row| {
            let games = row.played.map(|it| it.map(|it| it.games));
            let rank = values.iter().position(|it| it.square == row.square);
            (
                Reverse((row.is_in_study, row.is_in_repertoire, games)),
                rank,
            )
        });
        rows
    }
}

/// The text at the right of a column.
fn right(text: String, width: u16) -> String {
    " ".repeat(width.saturating_sub(columns(&text)).into()) + &text
}

/// `archive` heads the column of the archive's games.
pub fn draw(
    frame: &mut DrawContext,
    area: Rect,
    archive: ReviewText,
    rows: &[NextMove],
    list: &Selection,
    has_focus: bool,
) {
    let look = frame.look();
    let theme = look.theme;
    let header = [
        padded(&look.say(ReviewText::NextColumn), 6),
        padded(&look.say(ReviewText::ValueColumn), 11),
        right(look.say(archive), 12),
        right(look.say(ReviewText::OwnColumn), 10),
    ];
    frame.clickable(area, Target::Pane(Pane::Main));
    frame.line(
        area,
        Line::styled(
            header.concat(),
            if has_focus { theme.accent } else { theme.dim },
        ),
    );
    let line = |_: &DrawContext, index: usize| {
        let row = &rows[index];
        let mark = |is_set, mark| if is_set { mark } else { " " };
        let value = row
            .value
            .map(|(it, _)| format!("{:+.*}", usize::from(!it.exact), it.discs + 0.0));
        let basis = row.value.map(|(_, basis)| look.say(basis));
        let [archive, own] = row.played.map(|played| {
            played.map_or(String::new(), |it| {
                let score = it.score().map(|score| format!("{:.0}%", 100.0 * score));
                format!("{} {:>4}", it.games, score.unwrap_or_default())
            })
        });
        Line::from_iter([
            Span::styled(row.square.to_string(), theme.strong),
            Span::styled(
                [mark(row.is_in_study, "+"), mark(row.is_in_repertoire, "★")].concat(),
                theme.accent,
            ),
            Span::raw(right(value.unwrap_or_default(), 5) + " "),
            Span::styled(padded(&basis.unwrap_or_default(), 6), theme.dim),
            Span::raw(right(archive, 12)),
            Span::styled(right(own, 10), theme.info),
        ])
    };
    let list = list.list(frame.look(), Pane::Main, rows.len(), line);
    frame.widget(
        Rect {
            width: area.width - 1,
            ..below(area, 1)
        },
        list,
    );
}
