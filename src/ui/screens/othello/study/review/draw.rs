//! How a review looks.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::Review;
use crate::engine::othello::Grade;
use crate::game_core::othello::{Color, Game};
use crate::notation::othello::Outcome;
use crate::text::Count;
use crate::text::othello::review::{self, ReviewText};
use crate::ui::framework::Look;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::Pane;
use crate::ui::framework::geometry::inset;
use crate::ui::framework::text_layout::{padded, wrap};
use crate::ui::widgets::othello::board::{self, Board, Label};
use crate::ui::widgets::othello::counts::{StateLine, count_line};
use crate::ui::widgets::othello::graph::Graph;
use crate::ui::widgets::othello::move_list::MoveList;

/// In characters. A comment is wrapped for every frame, and a file may hold megabytes of one.
const LONGEST_SHOWN: usize = 20_000;

impl Review {
    pub(super) fn draw_all(&mut self, frame: &mut DrawContext) {
        let (look, shown) = (frame.look(), self.study.line_shown());
        self.draw_heading(frame, &shown);
        let (board_area, side) = board::tall_layout(frame.body());
        frame.widget(board_area, self.board(look, &shown));
        frame.align_status_with(board_area);

        let lines = self.word_lines(look, side.width.saturating_sub(4));
        let wanted = (lines.len() + 2).min(side.height.into()) as u16;
        // The graph has an even number of rows, so that its middle lies between two.
        let (mut table, mut graph) = ((side.height - 2) / 4, (side.height / 9 * 2).min(10));
        if shown.position().is_over() {
            (table, graph) = (0, graph + table / 2 * 2);
        }
        // Long words take their room from the list of moves, which keeps a row, and then the graph's.
        let room = side.height - table - 5;
        let graph = if wanted + graph > room { 0 } else { graph };
        let words = wanted.max(side.height / 12 + 4).min(room - graph);
        let heights = [
            Length(2),
            Length(words),
            Length(table),
            Length(graph),
            Fill(1),
        ];
        let [players, words, table, graph, moves] = Layout::vertical(heights).areas(side);
        self.draw_players(frame, players);
        let caption = review::caption(&self.study, frame.language);
        let inner = frame.pane(words, Pane::Words, &caption, self.focus == Pane::Words);
        frame.widget(inset(inner, 1), self.words.showing(look, lines));
        if !table.is_empty() {
            self.draw_table(frame, table);
        }
        if !graph.is_empty() {
            frame.widget(graph, self.graph(look));
        }
        let plies = 0..self.study.line().plies().len();
        let notes: Vec<Line> = plies.map(|ply| self.note(look, ply)).collect();
        let note = |ply: usize| notes[ply].clone();
        let list = MoveList::new(look, self.study.line()).focused(self.focus == Pane::Moves);
        self.moves.browsing = Some(self.study.shown());
        frame.stateful_widget(moves, list.notes(&note), &mut self.moves);
        self.draw_status(frame, &shown);
    }

    /// The comment, and then what there is to say of the position.
    fn word_lines(&self, look: Look, width: u16) -> Vec<Line<'static>> {
        let story = match &self.sheet {
            Some(sheet) => look.say(ReviewText::Mend {
                cause: look.say(&sheet.cause),
            }),
            None => review::story(&self.study, &self.repertoire, look.language),
        };
        let mut lines = Vec::new();
        let mut add = |text: &str, style| {
            let styled = |line| Line::from(Span::styled(line, style));
            lines.extend(wrap(text, width).into_iter().map(styled))
        };
        if let Some(comment) = self.study.comment(self.study.shown()) {
            let start: String = comment.chars().take(LONGEST_SHOWN).collect();
            let ellipsis = if start == comment { "" } else { "…" };
            add(&(start + ellipsis), look.theme.accent);
        }
        add(&story, look.theme.base);
        lines
    }

    fn draw_heading(&self, frame: &mut DrawContext, shown: &Game) {
        let details = self.study.details();
        let title = [
            Some(frame.say(ReviewText::Title)),
            (!self.study.is_in_game()).then(|| frame.say(ReviewText::Trying)),
            details.event.clone(),
            details.date.clone(),
        ];
        let ((done, all), number) = (self.study.progress(), shown.squares().count());
        let corner = [
            (done < all).then_some(ReviewText::Analysing { done, all }),
            (done == all && self.pass.is_some()).then_some(ReviewText::Deepening),
            self.study.is_kept().then_some(ReviewText::Kept),
            (number > 0).then_some(ReviewText::AfterMove { number }),
        ];
        let corner: Vec<String> = corner.iter().flatten().map(|it| frame.say(it)).collect();
        let title: Vec<String> = title.into_iter().flatten().collect();
        frame.heading(&title.join(" · "), &corner.join(" · "));
    }

    fn board<'a>(&self, look: Look<'a>, shown: &Game) -> Board<'a> {
        let better = self.better_move().map(|verdict| verdict.best);
        // A value is the next mover's, and on the lit square would seem to be that of the better move.
        let mut labels = self.advisor.labels();
        labels.retain(|label| !self.hides_values && Some(label.square) != better);
        labels.extend(better.map(|square| Label {
            square,
            text: "!".into(),
            stands_out: true,
            exact: false,
        }));
        let cures = self.sheet.as_ref().map(|it| it.cures(shown));
        Board {
            cursor: (self.focus == Pane::Board).then_some(self.cursor.square),
            shows_legal_moves: true,
            last_move: shown.squares().last(),
            pointed: cures.unwrap_or(better.into_iter().collect()),
            labels,
            ..self.cursor.board(look, shown.position())
        }
    }

    fn graph<'a>(&'a self, look: Look<'a>) -> Graph<'a> {
        let study = &self.study;
        let lead = study.black_lead(study.shown());
        let lead_after = |plies| study.black_lead(plies).map_or(0.0, |(lead, _)| lead);
        Graph {
            look,
            game: study.game(),
            title: look.say(review::lead(lead.filter(|_| study.is_in_game()))),
            leads: (1..=study.game().plies().len()).map(lead_after).collect(),
            mistakes: study.mistakes(self.mistakes_of).map(|it| it.ply).collect(),
            shown: study.shown().min(study.branch().unwrap_or(usize::MAX)),
        }
    }

    fn draw_players(&self, frame: &mut DrawContext, area: Rect) {
        let (details, position) = (self.study.details(), self.study.position());
        let names = [&details.black, &details.white];
        for ((place, color), name) in area.rows().zip(Color::BOTH).zip(names) {
            let name = name.clone().unwrap_or_else(|| frame.say(color));
            let name = padded(&name, area.width.saturating_sub(27).clamp(13, 24));
            let is_due = position.turn() == color && !position.is_over();
            let mut line = count_line(frame.look(), position, color, &name, is_due);
            if let Some(accuracy) = self.study.accuracy(color, None) {
                let percent = accuracy.percent.round() as u8;
                let mistakes = Count::Mistakes(accuracy.mistakes);
                let text = match frame.settings.young_reader {
                    true => frame.say(ReviewText::Mistakes { mistakes }),
                    false => frame.say(ReviewText::Accuracy { percent, mistakes }),
                };
                line.push_span(Span::styled(text, frame.theme.info));
            }
            frame.line(place, line);
        }
    }

    /// What follows a move in the list: the game's own move where a variation leaves it, or else the
    /// loss. `+` marks a move that has alternatives, and `*` a comment.
    fn note(&self, look: Look, ply: usize) -> Line<'static> {
        let (study, theme) = (&self.study, look.theme);
        if study.branch() == Some(ply) {
            let played = study.game().plies()[ply].mv;
            return Span::styled(look.say(ReviewText::InPlaceOf { played }), theme.info).into();
        }
        let mut line = Line::default();
        if let Some(verdict) = study.verdict(ply).filter(|it| it.loss > 0.0) {
            let style = match verdict.grade() {
                Grade::Sound => theme.dim,
                Grade::Mistake => theme.accent,
                Grade::Blunder => theme.bad,
            };
            let text = format!("{:2}-{:.0}", verdict.grade().mark(), verdict.loss);
            line.push_span(Span::styled(text, style));
        }
        let marks = [
            (study.continuations(ply).len() > 1, '+'),
            (study.comment(ply + 1).is_some(), '*'),
        ];
        let marks: String = marks.iter().filter(|it| it.0).map(|it| it.1).collect();
        line + Span::styled(marks, theme.info)
    }

    fn draw_status(&self, frame: &mut DrawContext, shown: &Game) {
        let outcome = match shown.position().score() {
            Some(score) => Some(Outcome::Score(score)),
            None => self.study.outcome().filter(|_| shown == self.study.game()),
        };
        let state = StateLine {
            look: frame.look(),
            news: review::news(&self.study, frame.language),
            turn: shown.position().turn(),
            result: outcome.map(|outcome| frame.say(outcome)),
        };
        frame.widget(frame.status_area(), state);
        let best = self.best_line().map(|it| review::best_line(it.0, it.1));
        let best = best.map(|it| frame.say(it)).unwrap_or_default();
        frame.detail(Span::styled(best, frame.theme.info));
    }
}
