//! How a game of Othello looks.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::Play;
use crate::engine::othello::Analysis;
use crate::game_core::othello::{Position, Square};
use crate::session::Player;
use crate::session::othello::Outcome;
use crate::text::coach::{self, CoachText};
use crate::text::othello::{self, OthelloText};
use crate::text::shell::ShellText;
use crate::text::{Count, sentences};
use crate::ui::canvas::Canvas;
use crate::ui::event::{Pane, Target};
use crate::ui::keymap::Command;
use crate::ui::screens::othello::board::{self, Board};
use crate::ui::screens::othello::panels;
use crate::ui::widgets::notice::Notice;
use crate::ui::widgets::{below, inset, row};

impl Play {
    pub(super) fn draw_all(&self, canvas: &mut Canvas) {
        let (session, game) = (&self.session, self.session.game());
        let corner = match session.outcome() {
            None => canvas.say(OthelloText::MoveNumber {
                number: game.squares().count() + 1,
            }),
            Some(_) => String::new(),
        };
        canvas.heading(
            &othello::title(session, canvas.settings, canvas.language),
            &corner,
        );

        let plies = self.moves.plies_shown(game);
        let position = game.position_after(plies);
        let (board_area, side) = board::layout(canvas.body());
        self.board(canvas, position, plies).draw(canvas, board_area);

        let extra_height = match session.outcome() {
            Some(_) => 8,
            None if self.remark.is_some()
                || self.coach_is_on == Some(true) && !self.is_watching() =>
            {
                5
            }
            None => 0,
        };
        let heights = [
            Constraint::Length(panels::COUNTS_HEIGHT),
            Constraint::Fill(1),
            Constraint::Length(extra_height),
        ];
        let [counts, moves, extra] = Layout::vertical(heights).areas(side);
        let to_move = (session.outcome().is_none() || self.moves.browsing.is_some())
            .then_some(position.turn());
        panels::draw_counts(canvas, counts, position, to_move, |canvas, color| {
            othello::player_name(session, color, canvas.settings, canvas.language)
        });
        self.moves
            .draw(canvas, moves, game, self.focus == Pane::Moves, |_, _| {
                Span::default()
            });
        match session.outcome() {
            Some(outcome) => self.draw_ending(canvas, extra, outcome),
            None => self.draw_coach(canvas, extra),
        }
        self.draw_status(canvas, position);
        self.popup.draw(canvas);
        self.line.iter().for_each(|line| line.draw(canvas));
    }

    fn may_move(&self) -> bool {
        self.session.due() == Some(Player::Person) && self.moves.browsing.is_none()
    }

    fn board(&self, canvas: &Canvas, position: Position, plies: usize) -> Board {
        let is_browsing = self.moves.browsing.is_some();
        let has_cursor = !is_browsing && !self.is_watching() && self.session.outcome().is_none();
        Board {
            cursor: has_cursor.then_some(self.cursor.square),
            shows_legal_moves: is_browsing || self.session.outcome().is_none(),
            shows_sandwich: canvas.settings.flip_preview && self.may_move() && self.flip.is_none(),
            last_move: (self.session.game().latest_disc(plies)).map(|(_, square)| square),
            pointed: self.advisor.hint().into_iter().collect(),
            labels: self.advisor.labels(),
            flip: self.flip.filter(|_| !is_browsing),
            ..self.cursor.board(position)
        }
    }

    fn draw_coach(&self, canvas: &mut Canvas, area: Rect) {
        let inner = inset(
            canvas.panel(area, &canvas.say(CoachText::Title), self.is_offering()),
            1,
        );
        let Some((remark, mover)) = self.remark else {
            canvas.paragraph(inner, &canvas.say(CoachText::Waiting), canvas.theme.dim);
            return;
        };
        let style = if remark.is_warning() {
            canvas.theme.accent
        } else {
            canvas.theme.good
        };
        canvas.paragraph(inner, &canvas.say(coach::remark(remark, mover)), style);
        if self.is_offering() {
            self.offer.draw(canvas, row(inner, 2));
        } else if remark.is_warning() {
            canvas.button(
                row(inner, 2),
                &canvas.say(CoachText::TakeBack),
                false,
                Target::Command(Command::Undo),
            );
        }
    }

    fn draw_ending(&self, canvas: &mut Canvas, area: Rect, outcome: Outcome) {
        let inner = inset(
            canvas.panel(
                area,
                &canvas.say(ShellText::Result),
                self.focus == Pane::Board,
            ),
            1,
        );
        let mut headline = vec![Span::styled(
            canvas.say(outcome),
            canvas.theme.accent.bold(),
        )];
        if let Some(winner) = outcome.winner() {
            headline.splice(..0, [panels::chip(canvas, winner), " ".into()]);
        }
        canvas.line(inner, Line::from(headline).centered());
        if outcome.winner().is_some() && outcome.winner() == self.session.seating.person() {
            canvas.line(
                row(inner, 1),
                Line::styled(canvas.say(ShellText::YouWin), canvas.theme.good).centered(),
            );
        }
        if let Some(explanation) =
            othello::score_explained(self.session.position(), canvas.language)
        {
            canvas.paragraph(
                Rect {
                    height: 3,
                    ..below(inner, 2)
                },
                &explanation,
                canvas.theme.dim,
            );
        }
        self.ending.draw(canvas, row(inner, 5));
    }

    fn draw_status(&self, canvas: &mut Canvas, shown: Position) {
        let area = canvas.status_area();
        let news = othello::news(&self.session, canvas.settings, canvas.language);
        let result = self.session.outcome().map(|outcome| canvas.say(outcome));
        panels::draw_state(canvas, &news, self.session.position().turn(), result);
        let detail = self
            .notice
            .clone()
            .or_else(|| self.line.as_ref()?.notice(canvas.language))
            .unwrap_or_else(|| self.detail(canvas, shown));
        canvas.line(row(area, 1), detail.span(canvas.theme));
    }

    /// The second line of the status, when there is no notice.
    fn detail(&self, canvas: &Canvas, shown: Position) -> Notice {
        let square = self.cursor.square;
        let text = if let Some(plies) = self.moves.browsing {
            match self.session.game().up_to(plies).squares().count() {
                0 => OthelloText::BrowsingStart,
                number => OthelloText::Browsing { number },
            }
        } else if let Some(thinking) = &self.thinking {
            let name = othello::player_name(
                &self.session,
                shown.turn(),
                canvas.settings,
                canvas.language,
            );
            let dots = if canvas.settings.animation {
                1 + thinking.ticks as usize / 5 % 3
            } else {
                3
            };
            return Notice::quiet(canvas.say(ShellText::Thinking { name }) + &".".repeat(dots));
        } else if self.advisor.is_seeking_hint() {
            OthelloText::LookingForHint
        } else if let Some(square) = self.advisor.hint() {
            OthelloText::Hint { square }
        } else if let Some(analysis) = self.advisor.values() {
            return Notice::plain(values_explained(
                canvas,
                analysis,
                self.may_move().then_some(square),
            ));
        } else if self.paused && self.is_watching() && self.session.outcome().is_none() {
            OthelloText::Paused
        } else if self.session.due() == Some(Player::Remote) {
            let name = othello::player_name(
                &self.session,
                shown.turn(),
                canvas.settings,
                canvas.language,
            );
            return Notice::quiet(canvas.say(ShellText::WaitingFor { name }));
        } else if !self.may_move() {
            return Notice::quiet(String::new());
        } else {
            return Notice::quiet(canvas.say(match shown.flips(square).len() {
                0 => OthelloText::HowToMove,
                flipped => OthelloText::WouldFlip {
                    square,
                    discs: Count::Discs(flipped),
                },
            }));
        };
        Notice::plain(canvas.say(text))
    }
}

/// How deep the values go, after the value under the cursor, which the cursor may hide.
fn values_explained(canvas: &Canvas, analysis: &Analysis, cursor: Option<Square>) -> String {
    let under_cursor = analysis
        .moves
        .iter()
        .find(|value| Some(value.square) == cursor);
    let depth = if analysis.moves.iter().all(|value| value.exact) {
        OthelloText::ValuesExact
    } else {
        OthelloText::ValuesAtDepth {
            depth: analysis.depth,
        }
    };
    sentences([
        under_cursor
            .map(|value| format!("{} {:+.1} ·", value.square, value.discs))
            .unwrap_or_default(),
        canvas.say(depth),
    ])
}
