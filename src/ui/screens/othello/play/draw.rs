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
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Pane, Target};
use crate::ui::framework::geometry::{below, inset, row};
use crate::ui::framework::keymap::Command;
use crate::ui::screens::othello::board::{self, Board};
use crate::ui::screens::othello::panels;
use crate::ui::widgets::notice::Notice;

impl Play {
    pub(super) fn draw_all(&self, frame: &mut DrawContext) {
        let (session, game) = (&self.session, self.session.game());
        let corner = match session.outcome() {
            None => frame.say(OthelloText::MoveNumber {
                number: game.squares().count() + 1,
            }),
            Some(_) => String::new(),
        };
        frame.heading(
            &othello::title(session, frame.settings, frame.language),
            &corner,
        );

        let plies = self.moves.plies_shown(game);
        let position = game.position_after(plies);
        let (board_area, side) = board::layout(frame.body());
        self.board(frame, position, plies).draw(frame, board_area);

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
        panels::draw_counts(frame, counts, position, to_move, |frame, color| {
            othello::Narrator::new(session, frame.settings, frame.language).name(color)
        });
        self.moves
            .draw(frame, moves, game, self.focus == Pane::Moves, |_, _| {
                Span::default()
            });
        match session.outcome() {
            Some(outcome) => self.draw_ending(frame, extra, outcome),
            None => self.draw_coach(frame, extra),
        }
        self.draw_status(frame, position);
        self.popup.draw(frame);
        self.line.iter().for_each(|line| line.draw(frame));
    }

    fn may_move(&self) -> bool {
        self.session.due() == Some(Player::Person) && self.moves.browsing.is_none()
    }

    fn board(&self, frame: &DrawContext, position: Position, plies: usize) -> Board {
        let is_browsing = self.moves.browsing.is_some();
        let has_cursor = !is_browsing && !self.is_watching() && self.session.outcome().is_none();
        Board {
            cursor: has_cursor.then_some(self.cursor.square),
            shows_legal_moves: is_browsing || self.session.outcome().is_none(),
            shows_sandwich: frame.settings.flip_preview && self.may_move() && self.flip.is_none(),
            last_move: (self.session.game().latest_disc(plies)).map(|(_, square)| square),
            pointed: self.advisor.hint().into_iter().collect(),
            labels: self.advisor.labels(),
            flip: self.flip.filter(|_| !is_browsing),
            ..self.cursor.board(position)
        }
    }

    fn draw_coach(&self, frame: &mut DrawContext, area: Rect) {
        let inner = inset(
            frame.panel(area, &frame.say(CoachText::Title), self.is_offering()),
            1,
        );
        let Some((remark, mover)) = self.remark else {
            frame.paragraph(inner, &frame.say(CoachText::Waiting), frame.theme.dim);
            return;
        };
        let style = if remark.is_warning() {
            frame.theme.accent
        } else {
            frame.theme.good
        };
        frame.paragraph(inner, &frame.say(coach::remark(remark, mover)), style);
        if self.is_offering() {
            self.offer.draw(frame, row(inner, 2));
        } else if remark.is_warning() {
            frame.button(
                row(inner, 2),
                &frame.say(CoachText::TakeBack),
                false,
                Target::Command(Command::Undo),
            );
        }
    }

    fn draw_ending(&self, frame: &mut DrawContext, area: Rect, outcome: Outcome) {
        let inner = inset(
            frame.panel(
                area,
                &frame.say(ShellText::Result),
                self.focus == Pane::Board,
            ),
            1,
        );
        let mut headline = vec![Span::styled(frame.say(outcome), frame.theme.accent.bold())];
        if let Some(winner) = outcome.winner() {
            headline.splice(..0, [panels::chip(frame, winner), " ".into()]);
        }
        frame.line(inner, Line::from(headline).centered());
        if outcome.winner().is_some() && outcome.winner() == self.session.seating().person() {
            frame.line(
                row(inner, 1),
                Line::styled(frame.say(ShellText::YouWin), frame.theme.good).centered(),
            );
        }
        if let Some(explanation) = othello::score_explained(self.session.position(), frame.language)
        {
            frame.paragraph(
                Rect {
                    height: 3,
                    ..below(inner, 2)
                },
                &explanation,
                frame.theme.dim,
            );
        }
        self.ending.draw(frame, row(inner, 5));
    }

    fn draw_status(&self, frame: &mut DrawContext, shown: Position) {
        let area = frame.status_area();
        let news = othello::Narrator::new(&self.session, frame.settings, frame.language).news();
        let result = self.session.outcome().map(|outcome| frame.say(outcome));
        panels::draw_state(frame, &news, self.session.position().turn(), result);
        let detail = self
            .notice
            .clone()
            .or_else(|| self.line.as_ref()?.notice(frame.language))
            .unwrap_or_else(|| self.detail(frame, shown));
        frame.line(row(area, 1), detail.span(frame.theme));
    }

    /// The second line of the status, when there is no notice.
    fn detail(&self, frame: &DrawContext, shown: Position) -> Notice {
        let square = self.cursor.square;
        let text = if let Some(plies) = self.moves.browsing {
            match self.session.game().up_to(plies).squares().count() {
                0 => OthelloText::BrowsingStart,
                number => OthelloText::Browsing { number },
            }
        } else if let Some(thinking) = &self.thinking {
            let name = othello::Narrator::new(&self.session, frame.settings, frame.language)
                .name(shown.turn());
            let dots = if frame.settings.animation {
                1 + thinking.ticks as usize / 5 % 3
            } else {
                3
            };
            return Notice::quiet(frame.say(ShellText::Thinking { name }) + &".".repeat(dots));
        } else if self.advisor.is_seeking_hint() {
            OthelloText::LookingForHint
        } else if let Some(square) = self.advisor.hint() {
            OthelloText::Hint { square }
        } else if let Some(analysis) = self.advisor.values() {
            return Notice::plain(values_explained(
                frame,
                analysis,
                self.may_move().then_some(square),
            ));
        } else if self.paused && self.is_watching() && self.session.outcome().is_none() {
            OthelloText::Paused
        } else if self.session.due() == Some(Player::Remote) {
            let name = othello::Narrator::new(&self.session, frame.settings, frame.language)
                .name(shown.turn());
            return Notice::quiet(frame.say(ShellText::WaitingFor { name }));
        } else if !self.may_move() {
            return Notice::quiet(String::new());
        } else {
            return Notice::quiet(frame.say(match shown.flips(square).len() {
                0 => OthelloText::HowToMove,
                flipped => OthelloText::WouldFlip {
                    square,
                    discs: Count::Discs(flipped),
                },
            }));
        };
        Notice::plain(frame.say(text))
    }
}

/// How deep the values go, after the value under the cursor, which the cursor may hide.
fn values_explained(frame: &DrawContext, analysis: &Analysis, cursor: Option<Square>) -> String {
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
        frame.say(depth),
    ])
}
