//! How a review looks.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;

use super::Review;
use crate::engine::othello::Grade;
use crate::game_core::othello::{Color, Game, Position};
use crate::notation::othello::Outcome;
use crate::text::Count;
use crate::text::othello::OthelloText;
use crate::text::study::{self, StudyText};
use crate::ui::framework::Look;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::Pane;
use crate::ui::framework::geometry::row;
use crate::ui::widgets::notice::Notice;
use crate::ui::widgets::othello::board::{self, Board};
use crate::ui::widgets::othello::counts::{Counts, StateLine, count_line};
use crate::ui::widgets::othello::graph::Graph;
use crate::ui::widgets::othello::move_list::MoveList;

impl Review {
    pub(super) fn draw_all(&mut self, frame: &mut DrawContext) {
        let shown = self.game_shown();
        self.draw_heading(frame, &shown);
        let (board_area, side) = board::tall_layout(frame.body());
        let look = frame.look();
        frame.widget(board_area, self.board(look, &shown));

        let heights = [
            Constraint::Length(Counts::HEIGHT),
            // An even number of rows inside, so that the middle lies between two.
            Constraint::Length((side.height / 6 * 2).clamp(6, 14)),
            Constraint::Fill(1),
        ];
        let [players, chart, moves] = Layout::vertical(heights).areas(side);
        self.draw_players(frame, players, shown.position());
        let real_plies = self.study.real_plies(shown.plies().len());
        let title = match self.black_lead(&shown) {
            None => StudyText::Graph,
            Some((lead, _)) if lead.abs() < 0.5 => StudyText::Even,
            Some((lead, exact)) => StudyText::Ahead {
                color: if lead > 0.0 {
                    Color::Black
                } else {
                    Color::White
                },
                discs: study::discs(lead.abs(), exact),
            },
        };
        let lead = |plies| self.study.black_lead(plies).map_or(0.0, |(lead, _)| lead);
        let graph = Graph {
            look,
            title: look.say(title),
            leads: (1..=self.study.record().game.plies().len())
                .map(lead)
                .collect(),
            mistakes: self.study.mistakes().map(|mistake| mistake.ply).collect(),
            shown: real_plies,
        };
        frame.widget(chart, graph);
        let notes: Vec<Span> = (0..self.study.game().plies().len())
            .map(|ply| self.note(frame, ply))
            .collect();
        let note = |ply: usize| notes[ply].clone().into();
        let list = MoveList::new(look, self.study.game())
            .focused(self.focus == Pane::Moves)
            .notes(&note);
        frame.stateful_widget(moves, list, &mut self.moves);
        self.draw_status(frame, &shown);
    }

    fn draw_heading(&self, frame: &mut DrawContext, shown: &Game) {
        let details = &self.study.record().details;
        let trying = self.study.is_trying().then(|| frame.say(StudyText::Trying));
        let parts = [
            Some(frame.say(StudyText::ReviewTitle)),
            trying,
            details.event.clone(),
            details.date.clone(),
        ];
        let title: Vec<String> = parts.into_iter().flatten().collect();
        let corner = match (self.study.progress(), shown.squares().count()) {
            ((done, all), _) if done < all => frame.say(StudyText::Analysing { done, all }),
            (_, 0) => String::new(),
            (_, number) => frame.say(StudyText::AfterMove { number }),
        };
        frame.heading(&title.join(" · "), &corner);
    }

    /// While values are on the board, the best of them says who is ahead.
    fn black_lead(&self, shown: &Game) -> Option<(f32, bool)> {
        let plies = shown.plies().len();
        let sign = if shown.position().turn() == Color::Black {
            1.0
        } else {
            -1.0
        };
        let best = self
            .advisor
            .values()
            .and_then(|values| values.moves.first());
        let judged = self
            .study
            .black_lead(plies)
            .filter(|_| self.study.real_plies(plies) == plies);
        best.map(|best| (sign * best.discs, best.exact)).or(judged)
    }

    fn board<'a>(&self, look: Look<'a>, shown: &Game) -> Board<'a> {
        let verdict = self.study.latest_verdict(shown.plies().len());
        let better = verdict.filter(|verdict| verdict.grade() != Grade::Sound);
        Board {
            cursor: (self.focus == Pane::Board).then_some(self.cursor.square),
            shows_legal_moves: true,
            last_move: shown.squares().last(),
            pointed: better.map(|verdict| verdict.best).into_iter().collect(),
            labels: self.advisor.labels(),
            ..self.cursor.board(look, shown.position())
        }
    }

    fn draw_players(&self, frame: &mut DrawContext, area: Rect, position: Position) {
        let inner = frame.panel(area, &frame.say(StudyText::Players), false);
        let details = &self.study.record().details;
        for ((place, color), name) in inner
            .rows()
            .zip(Color::BOTH)
            .zip([&details.black, &details.white])
        {
            let name = name.clone().unwrap_or_else(|| frame.say(color));
            let is_due = position.turn() == color && !position.is_over();
            let mut line = count_line(frame.look(), position, color, &name, is_due);
            if let Some(accuracy) = self.study.accuracy(color) {
                let (percent, mistakes) = (
                    accuracy.percent.round() as u8,
                    Count::Mistakes(accuracy.mistakes),
                );
                let text = frame.say(StudyText::Accuracy { percent, mistakes });
                line.push_span(Span::styled(format!(" {text}"), frame.theme.info));
            }
            frame.line(place, line);
        }
    }

    /// What follows a move in the list: its loss, and the customary sign if that is large.
    fn note(&self, frame: &DrawContext, ply: usize) -> Span<'static> {
        let Some(verdict) = self
            .study
            .verdict(ply)
            .filter(|verdict| verdict.loss >= 0.5)
        else {
            return Span::default();
        };
        let style = match verdict.grade() {
            Grade::Sound => frame.theme.dim,
            Grade::Mistake => frame.theme.accent,
            Grade::Blunder => frame.theme.bad,
        };
        Span::styled(
            format!(
                "{:2} -{}",
                verdict.grade().mark(),
                study::discs(verdict.loss, verdict.exact)
            ),
            style,
        )
    }

    fn draw_status(&self, frame: &mut DrawContext, shown: &Game) {
        let (position, plies) = (shown.position(), shown.plies().len());
        let verdict = self.study.latest_verdict(plies);
        let news = match (verdict, shown.plies().last()) {
            (_, Some(ply)) if ply.mv.square().is_none() => frame.say(OthelloText::Passes {
                color: ply.before.turn(),
            }),
            (Some(verdict), _) => frame.say(study::verdict(
                verdict,
                shown.position_after(verdict.ply).turn(),
            )),
            _ => (shown.squares().last())
                .filter(|_| {
                    self.study.real_plies(plies) == plies
                        && plies <= self.study.record().dealt_plies()
                })
                .map(|square| frame.say(StudyText::Dealt { square }))
                .unwrap_or_default(),
        };
        let record = self.study.record();
        let outcome = match position.score() {
            Some(score) => Some(Outcome::Score(score)),
            None => record
                .outcome()
                .filter(|_| shown.plies() == record.game.plies()),
        };
        let state = StateLine {
            look: frame.look(),
            news,
            turn: position.turn(),
            result: outcome.map(|outcome| frame.say(outcome)),
        };
        frame.widget(frame.status_area(), state);
        let detail = match (&self.guess, verdict) {
            (Some(guess), _) => Notice::plain(frame.say(guess)),
            _ if self.study.is_trying() => Notice::plain(frame.say(StudyText::HowToTry)),
            (_, Some(verdict)) if !position.is_over() => {
                Notice::plain(frame.say(study::best_line(verdict)))
            }
            _ => Notice::quiet(frame.say(StudyText::HowToReview)),
        };
        let detail = self.notice.clone().unwrap_or(detail);
        frame.line(row(frame.status_area(), 1), detail.span(frame.theme));
    }
}
