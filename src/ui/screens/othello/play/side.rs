//! What stands beside the board: the faces, the score, and the coach or the moves.

use ratatui::layout::{Constraint, Layout, Rect, Size};

use super::Play;
use crate::game_core::othello::Color;
use crate::play::othello::{Phase, Talk};
use crate::session::{OthelloSession, Player};
use crate::text::othello::{self, Narrator};
use crate::ui::framework::context::Preferences;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::Pane;
use crate::ui::framework::geometry::below;
use crate::ui::widgets::cycled;
use crate::ui::widgets::face::{Character, Face, Mood};
use crate::ui::widgets::othello::faces::Faces;
use crate::ui::widgets::othello::move_list::MoveList;
use crate::ui::widgets::othello::score::{Score, Side};

/// The least rows worth giving to the move list.
const LEAST_LIST: u16 = 4;

/// The faces that the players chose. Anyone else gets one that is not at the table yet.
pub(super) fn faces(session: &OthelloSession, preferences: &Preferences) -> [Character; 2] {
    let [black, white] = Color::BOTH.map(|color| match session.seating().person() {
        Some(person) => (color == person).then(|| preferences.player().face),
        None => preferences.face_of(session.people().players[color.seat()]),
    });
    let other_than = |taken| cycled(Character::FOR_PLAYERS, taken, 1);
    let black = black.or(white.map(other_than)).unwrap_or(Character::Bear);
    [black, white.unwrap_or(other_than(black))]
}

impl Play {
    pub(super) fn draw_side(&mut self, frame: &mut DrawContext, area: Rect) {
        let look = frame.look();
        let has_list = !look.settings.young_reader;
        let advice = self.advice(look);
        let needed = advice.as_ref().map_or(0, |it| it.least_height(area.width));

        // The column is as tall as the board, whose squares have so many rows.
        let (faces, score, gap) = match area.height / 8 {
            0 | 1 => (0, 2, 0),
            2 => (6, 6, 0),
            3 => (9, 7, 0),
            4 => (12, 7, 1),
            _ => (12, 11, 1),
        };
        // The faces give way to words that must be read. One in letters is one row, but it speaks too.
        let faces = faces.min(area.height.saturating_sub(score + 2 * gap + needed));
        let faces = match Face::size_in(look, Size::new(area.width / 2, faces)) {
            _ if faces < Faces::LEAST_ROWS => 0,
            size => size.height.max(Faces::LEAST_ROWS),
        };
        let heights = [
            Constraint::Length(faces),
            Constraint::Length(score),
            Constraint::Fill(1),
        ];
        let [faces, score, mut rest] = Layout::vertical(heights).spacing(gap).areas(area);
        self.draw_faces(frame, faces);
        if !self.draw_banner(frame, score) {
            self.draw_score(frame, score);
        }

        if let Some(advice) = advice {
            let height = advice.height(rest.width).min(rest.height);
            if height + LEAST_LIST <= rest.height || !(has_list && self.is_reading_moves()) {
                frame.widget(Rect { height, ..rest }, advice);
                rest = below(rest, height);
            }
        }
        if has_list && rest.height >= LEAST_LIST {
            let list = MoveList::new(look, self.driver.controller.session().game());
            frame.stateful_widget(
                rest,
                list.focused(self.focus == Pane::Moves),
                &mut self.moves,
            );
        }
    }

    fn draw_faces(&self, frame: &mut DrawContext, area: Rect) {
        let look = frame.look();
        let speaker = self
            .session()
            .seating()
            .cpu_opponent()
            .filter(|_| look.settings.opponent_talks);
        let words = speaker.and_then(|color| {
            let words = othello::talk(self.talk(color)?, self.character(color));
            Some((color, look.say(words)))
        });
        let faces = Color::BOTH.map(|color| (self.character(color), self.mood(color)));
        frame.widget(area, Faces { look, faces, words });
    }

    fn character(&self, color: Color) -> Character {
        match self.session().seating().player(color) {
            Player::Cpu(_) if self.session().skill().is_some() => Character::Monkey,
            Player::Cpu(level) => Character::of_othello_level(level),
            Player::Person | Player::Remote => self.faces[color as usize],
        }
    }

    fn talk(&self, color: Color) -> Option<Talk> {
        Talk::of(self.session(), color).filter(|_| !self.is_counting())
    }

    fn mood(&self, color: Color) -> Mood {
        let is_thinking = self.session().position().turn() == color
            && matches!(
                self.controller().phase(),
                Phase::CpuThinking { .. } | Phase::CpuReady { .. }
            );
        match self.talk(color) {
            Some(
                Talk::LostCorner | Talk::LostAnotherCorner | Talk::ManyFlipped | Talk::MustPass,
            ) => Mood::Surprised,
            // A child who wins should not have made anyone cry, and one who loses is not shown crying.
            Some(Talk::Lost) if self.session().seating().cpu_opponent() == Some(color) => {
                Mood::Surprised
            }
            Some(Talk::Lost) => Mood::Calm,
            _ if is_thinking => Mood::Thinking,
            Some(Talk::NearTheEnd) | None => Mood::Calm,
            Some(_) => Mood::Happy,
        }
    }

    fn draw_score(&self, frame: &mut DrawContext, area: Rect) {
        let (look, session, shown) = (frame.look(), self.session(), self.shown());
        let narrator = Narrator::new(session, look.settings, look.language);
        let sides = Color::BOTH.map(|color| Side {
            name: narrator.name(color),
            discs: shown.discs(color).len(),
            time_left: self.controller().time_left(color),
        });
        let marked = match session.outcome() {
            _ if self.is_counting() => None,
            Some(outcome) if self.moves.browsing.is_none() => outcome.winner(),
            _ => Some(shown.turn()),
        };
        frame.widget(
            area,
            Score {
                look,
                sides,
                marked,
            },
        );
    }
}
