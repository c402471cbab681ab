//! The board of a game, with what the coach points at and the show at the end.

use ratatui::layout::Rect;

use super::{Play, Scene};
use crate::engine::othello::coach::{Reason, Tone, merit};
use crate::game_core::othello::{Color, Position, SquareSet};
use crate::play::othello::Phase;
use crate::session::othello::Outcome;
use crate::text::banner::BannerText;
use crate::text::othello::Narrator;
use crate::ui::framework::Look;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::text_layout::padded;
use crate::ui::widgets::confetti::Confetti;
use crate::ui::widgets::othello::board::{Board, sandwich};
use crate::ui::widgets::othello::celebration::Banner;

impl Play {
    /// The position that is on the board now.
    pub(super) fn shown(&self) -> Position {
        let game = self.session().game();
        match &self.scene {
            Scene::Game => game.position_after(self.moves.plies_shown(game)),
            Scene::Punishment(playback) => playback.position(),
            Scene::Ending(ending) => ending.piles().unwrap_or(game.position()),
        }
    }

    pub(super) fn draw_board(&self, frame: &mut DrawContext, area: Rect) {
        let look = frame.look();
        frame.widget(area, self.board(look));
        if let Scene::Ending(ending) = self.scene
            && let Some(progress) = ending.confetti()
        {
            frame.widget(frame.body(), Confetti { look, progress });
        }
    }

    /// Draws the result, once the discs are counted, and says whether it did.
    pub(super) fn draw_banner(&self, frame: &mut DrawContext, area: Rect) -> bool {
        let is_due = matches!(self.scene, Scene::Ending(ending) if ending.shows_result());
        let Some(outcome) = self.session().outcome().filter(|_| is_due) else {
            return false;
        };
        let word = match (outcome.winner(), self.session().seating().person()) {
            (None, _) => BannerText::Draw,
            (_, None) => BannerText::Bravo,
            (winner, person) if winner == person => BannerText::YouWin,
            _ => BannerText::NiceTry,
        };
        let banner = Banner {
            look: frame.look(),
            word: &frame.say(word),
            line: &self.result_line(frame.look(), outcome),
            is_festive: self.is_festive(),
        };
        frame.widget(area, banner);
        true
    }

    /// The discs as they were just counted, which the official score may exceed.
    fn result_line(&self, look: Look, outcome: Outcome) -> String {
        let Outcome::Scored(_) = outcome else {
            return look.say(outcome);
        };
        let narrator = Narrator::new(self.session(), look.settings, look.language);
        let [black, white] = Color::BOTH.map(|color| self.session().position().discs(color).len());
        let [left, right] = Color::BOTH.map(|color| padded(&narrator.name(color), 11));
        format!(
            "{}  {black} - {white}  {}",
            left.trim_end(),
            right.trim_end()
        )
    }

    fn board<'a>(&self, look: Look<'a>) -> Board<'a> {
        let (game, position) = (self.session().game(), self.shown());
        let last_move = game.latest_disc(self.moves.plies_shown(game));
        let plain = Board {
            cursor: None,
            last_move: last_move.map(|(_, square)| square),
            flip: self.flip,
            ..self.cursor.board(look, position)
        };
        match &self.scene {
            Scene::Punishment(playback) => {
                let next = playback.next_move();
                Board {
                    last_move: playback.last_move(),
                    flip: playback.flip(),
                    pointed: next.or(playback.last_move()).into_iter().collect(),
                    lit: next.map_or(SquareSet::EMPTY, |next| sandwich(position, next)),
                    ..plain
                }
            }
            Scene::Ending(ending) if ending.piles().is_some() => Board::new(look, position),
            Scene::Ending(_) => plain,
            Scene::Game if self.moves.browsing.is_some() => Board {
                shows_legal_moves: true,
                labels: self.values.labels(),
                flip: None,
                ..plain
            },
            Scene::Game => {
                let phase = self.controller().phase();
                let is_played = !self.session().seating().is_watched()
                    && !matches!(phase, Phase::Warned | Phase::Over);
                let may_move = phase == Phase::PersonToMove;
                let (pointed, lit) = self.taught();
                Board {
                    cursor: is_played.then_some(self.cursor.square),
                    shows_legal_moves: may_move || phase == Phase::Paused,
                    shows_sandwich: look.settings.flip_preview && may_move && self.flip.is_none(),
                    labels: self.values.labels(),
                    pointed,
                    lit,
                    ..plain
                }
            }
        }
    }

    /// The squares that a hint or the coach names, and those that lead to them.
    fn taught(&self) -> (SquareSet, SquareSet) {
        let position = self.session().position();
        if let Some(hint) = self.controller().hint() {
            let reason = merit(position, hint, self.controller().taught)
                .map_or(SquareSet::EMPTY, Reason::squares);
            return (SquareSet::EMPTY.with(hint), reason);
        }
        let Some(remark) = self.controller().remark() else {
            return Default::default();
        };
        let reply = remark
            .plies()
            .get(1)
            .filter(|reply| reply.before == position)
            .copied();
        let line = reply.and_then(|reply| reply.mv.square());
        let line = line.map_or(SquareSet::EMPTY, |reply| {
            sandwich(position, reply).with(reply)
        });
        match remark.tone {
            Some(Tone::Warn) => (remark.squares(), line),
            _ => (SquareSet::EMPTY, remark.squares()),
        }
    }
}
